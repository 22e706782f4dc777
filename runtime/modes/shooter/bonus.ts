// The rules of a bonus round: opening, waves, results.
import { soloRound } from '../../../content/builtin/resolve.ts';
import type { Content } from '../../../content/kinds/kinds.ts';
import type { Round } from '../../../content/kinds/round.ts';
import { secondsOf, ticksOf } from '../../../content/math/time.ts';
import { splitAddress } from '../../../content/pack/address.ts';
import { memoByItem } from '../../../content/pack/memo.ts';
import type { Flight } from '../../../content/sample/flights.ts';
import { isFlying, type Schedule, type ScheduledWave, scheduleOf } from '../../../content/sample/schedule.ts';
import { multiplierAfter, type RoundScore, scoreOf } from '../../../content/sample/score.ts';
import { moveBullets } from './gun.ts';
import type { BonusStage } from './state.ts';
import type { Tick } from './tick.ts';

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
  adoptBonus(stage, content);
  if (planOf(content, stage).round.timing.openingSeconds === 0) stage.phase = 'waves';
  return stage;
}

/** Hits on ships that no longer exist are forgotten, so that the tally never exceeds the total. */
export function adoptBonus(stage: BonusStage, content: Content): void {
  stage.destroyed = planOf(content, stage).schedule.waves.map(({ flights }, wave) =>
    (stage.destroyed[wave] ?? []).filter((ship) => ship < flights.length),
  );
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
  const { state, content, events } = tick;
  if (state.bullets.length === 0) return;
  const { round, schedule } = planOf(content, stage);
  const targets = aliensInFlight(stage, schedule).map((alien) => ({
    alien,
    from: alien.flight.poseAt(secondsOf(stage.phaseTicks - 1) - alien.wave.startSeconds),
    to: alien.flight.poseAt(secondsOf(stage.phaseTicks) - alien.wave.startSeconds),
    box: round.alienBox,
  }));
  const hit = ({ alien, to }: (typeof targets)[number]) => {
    const points = round.scoring.pointsPerHit * multiplierAfter(round, stage.streak++);
    stage.destroyed[alien.waveIndex]!.push(alien.flightIndex);
    state.score += points;
    events.push({ type: 'hit', x: to.x, y: to.y, sprite: alien.wave.sprite, points });
    return true;
  };
  moveBullets(tick, targets, hit, () => (stage.streak = 0));
}

/** Plays one tick, and tells whether the round is over. */
export function stepBonus(tick: Tick, stage: BonusStage): boolean {
  const { state, content, events } = tick;
  const plan = planOf(content, stage);
  const { timing } = plan.round;
  const begin = (phase: BonusStage['phase']) => Object.assign(stage, { phase, phaseTicks: 0 });
  const hasLasted = (seconds: number) => stage.phaseTicks >= ticksOf(seconds);

  stage.phaseTicks++;
  shootAliens(tick, stage);
  if (stage.phase === 'opening') {
    if (stage.phaseTicks === 1) events.push({ type: 'opening' });
    if (hasLasted(timing.openingSeconds)) begin('waves');
  } else if (stage.phase === 'waves' && !isAnyoneLeft(stage, plan.schedule)) {
    begin('results');
    events.push({ type: 'results', perfect: resultOf(stage, plan).perfect });
  }
  if (stage.phase !== 'results') return false;

  if (!stage.bonusPaid && hasLasted(Math.min(timing.countUpSeconds, timing.resultsSeconds))) {
    state.score += resultOf(stage, plan).bonus;
    stage.bonusPaid = true;
  }
  return hasLasted(timing.resultsSeconds);
}
