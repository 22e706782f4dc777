// The rules of a bonus round: opening, waves, results.

import { own, splitAddress } from '../../../content/data/address.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import { matchEntries } from '../../../content/diff/match.ts';
import type { Flight } from '../../../content/kinds/patterns/flights.ts';
import { entrantsOf } from '../../../content/kinds/patterns/formation.ts';
import type { Pattern } from '../../../content/kinds/patterns/schema.ts';
import { soloRound } from '../../../content/kinds/rounds/home.ts';
import {
  isFlying,
  type Schedule,
  type ScheduledWave,
  scheduleOf,
} from '../../../content/kinds/rounds/schedule.ts';
import type { Round } from '../../../content/kinds/rounds/schema.ts';
import { multiplierAfter, type RoundScore, scoreOf } from '../../../content/kinds/rounds/score.ts';
import { hashData } from '../../../content/math/hash.ts';
import { secondsOf, ticksOf } from '../../../content/math/time.ts';
import type { Content } from '../../../content/pack/content.ts';
import { moveBullets } from './gun.ts';
import type { BonusStage, Tick } from './state.ts';

/** The content behind a bonus stage. */
export interface BonusPlan {
  round: Round;
  schedule: Schedule;
}

const planFor = memoByItem((content: Content, address: string, cycle: number): BonusPlan => {
  const { kind, id } = splitAddress(address);
  const round = kind === 'patterns' ? soloRound(content, id) : content.rounds[id]!;
  return { round, schedule: scheduleOf(content, round, content.field, cycle) };
});

export const planOf = (content: Content, stage: BonusStage): BonusPlan =>
  planFor(content, stage.address, stage.cycle);

export function startBonus(content: Content, address: string, cycle: number): BonusStage {
  const stage: BonusStage = {
    type: 'bonus',
    address,
    cycle,
    phase: 'opening',
    phaseTicks: 0,
    destroyed: [],
    streak: 0,
    bonusPaid: false,
  };
  const { round } = planOf(content, stage);
  stage.destroyed = round.waves.map(() => []);
  if (round.timing.openingSeconds === 0) stage.phase = 'waves';
  return stage;
}

/** Where the ships that were hit in one version of a pattern stand in another's order of entry. */
function followHits(hits: number[], before: Pattern, after: Pattern): number[] {
  if (before === after) return hits;
  const origins = matchEntries(before.lanes, after.lanes, ({ path }) => hashData(path));
  const [older, newer] = [entrantsOf(before), entrantsOf(after)];
  return hits
    .map((hit) => {
      const { lane, group, ship } = older[hit]!;
      return newer.findIndex(
        (each) => origins[each.lane] === lane && each.group === group && each.ship === ship,
      );
    })
    .filter((index) => index >= 0);
}

/** A hit stays with its ship as waves and lanes come, go and move. Hits on ships that are gone are forgotten. */
export function adoptBonus(stage: BonusStage, content: Content, before: Content): void {
  const [older, newer] = [planOf(before, stage).round.waves, planOf(content, stage).round.waves];
  const origins = matchEntries(older, newer, ({ pattern, sprite }) => `${pattern} ${sprite}`);
  stage.destroyed = origins.map((from, wave) => {
    const pattern = own(content.patterns, newer[wave]!.pattern);
    if (from === undefined || !pattern || stage.destroyed[from]!.length === 0) return [];
    return followHits(stage.destroyed[from]!, before.patterns[older[from]!.pattern]!, pattern);
  });
}

export const hitsOf = (stage: BonusStage): number =>
  stage.destroyed.reduce((sum, wave) => sum + wave.length, 0);

export const resultOf = (stage: BonusStage, { round, schedule }: BonusPlan): RoundScore =>
  scoreOf(round, hitsOf(stage), schedule.ships);

export interface BonusAlien {
  wave: ScheduledWave;
  waveIndex: number;
  flight: Flight;
  flightIndex: number;
}

/** Where it is so many ticks into the waves. */
export const alienPose = ({ flight, wave }: BonusAlien, ticks: number) =>
  flight.poseAt(secondsOf(ticks) - wave.startSeconds);

/** The aliens that have entered, have not left and were not hit. */
export function aliensInFlight(stage: BonusStage, { waves }: Schedule): BonusAlien[] {
  const aliens: BonusAlien[] = [];
  if (stage.phase !== 'waves') return aliens;
  const now = secondsOf(stage.phaseTicks);
  waves.forEach((wave, waveIndex) => {
    wave.flights.forEach((flight, flightIndex) => {
      if (isFlying(flight, now - wave.startSeconds) && !stage.destroyed[waveIndex]!.includes(flightIndex)) {
        aliens.push({ wave, waveIndex, flight, flightIndex });
      }
    });
  });
  return aliens;
}

const isAnyoneLeft = (stage: BonusStage, { waves }: Schedule): boolean =>
  waves.some(({ startSeconds, flights }, wave) =>
    flights.some(
      (flight, ship) =>
        stage.phaseTicks < ticksOf(startSeconds + flight.startSeconds + flight.durationSeconds) &&
        !stage.destroyed[wave]!.includes(ship),
    ),
  );

function shootAliens(tick: Tick, stage: BonusStage): void {
  const { state, content, emit } = tick;
  if (state.bullets.length === 0) return;
  const { round, schedule } = planOf(content, stage);
  const targets = aliensInFlight(stage, schedule).map((alien) => ({
    alien,
    from: alienPose(alien, stage.phaseTicks - 1),
    to: alienPose(alien, stage.phaseTicks),
    box: round.alienBox,
  }));
  const hit = ({ alien, to }: (typeof targets)[number]) => {
    const points = round.scoring.pointsPerHit * multiplierAfter(round, stage.streak++);
    stage.destroyed[alien.waveIndex]!.push(alien.flightIndex);
    state.score += points;
    emit({ type: 'hit', x: to.x, y: to.y, sprite: alien.wave.sprite, points });
    return true;
  };
  moveBullets(tick, targets, hit, () => (stage.streak = 0));
}

/** Plays one tick, and tells whether the round is over. */
export function stepBonus(tick: Tick, stage: BonusStage): boolean {
  const { state, content, emit } = tick;
  const plan = planOf(content, stage);
  const { timing } = plan.round;
  const begin = (phase: BonusStage['phase']) => Object.assign(stage, { phase, phaseTicks: 0 });
  const hasLasted = (seconds: number) => stage.phaseTicks >= ticksOf(seconds);

  stage.phaseTicks++;
  shootAliens(tick, stage);
  if (stage.phase === 'opening') {
    if (stage.phaseTicks === 1) emit({ type: 'opening' });
    if (hasLasted(timing.openingSeconds)) begin('waves');
  } else if (stage.phase === 'waves' && !isAnyoneLeft(stage, plan.schedule)) {
    begin('results');
    emit({ type: 'results', perfect: resultOf(stage, plan).perfect });
  }
  if (stage.phase !== 'results') return false;

  if (!stage.bonusPaid && hasLasted(Math.min(timing.countUpSeconds, timing.resultsSeconds))) {
    state.score += resultOf(stage, plan).bonus;
    stage.bonusPaid = true;
  }
  return hasLasted(timing.resultsSeconds);
}
