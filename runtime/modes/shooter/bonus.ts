// The rules of a bonus round: opening, waves, results.
import { soloRound } from '../../../content/builtin/resolve.ts';
import type { Content } from '../../../content/kinds/kinds.ts';
import type { Round } from '../../../content/kinds/round.ts';
import type { Ship } from '../../../content/kinds/ship.ts';
import { splitAddress } from '../../../content/pack/address.ts';
import { memoByItem } from '../../../content/pack/memo.ts';
import type { Flight } from '../../../content/sample/flights.ts';
import { isFlying, type Schedule, type ScheduledWave, scheduleOf } from '../../../content/sample/schedule.ts';
import { type RoundScore, scoreOf } from '../../../content/sample/score.ts';
import { secondsOf, ticksOf } from '../../core/time.ts';
import { moveBullets } from './gun.ts';
import type { BonusStage, ShooterEvent, ShooterState } from './state.ts';

/** The content behind a bonus stage. */
export interface BonusPlan {
  round: Round;
  schedule: Schedule;
}

const planFor = memoByItem((content: Content, address: string): BonusPlan => {
  const { kind, id } = splitAddress(address);
  const round = kind === 'patterns' ? soloRound(content, id) : content.rounds[id]!;
  return { round, schedule: scheduleOf(content, round) };
});

export const planOf = (content: Content, stage: BonusStage): BonusPlan => planFor(content, stage.address);

export function startBonus(content: Content, address: string): BonusStage {
  const stage: BonusStage = { address, phase: 'opening', phaseTicks: 0, destroyed: [], bonusPaid: false };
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

function shootAliens(
  state: ShooterState,
  stage: BonusStage,
  content: Content,
  ship: Ship,
  events: ShooterEvent[],
): void {
  if (state.bullets.length === 0) return;
  const { round, schedule } = planOf(content, stage);
  const targets = aliensInFlight(stage, schedule).map((alien) => ({
    alien,
    from: alien.flight.poseAt(secondsOf(stage.phaseTicks - 1) - alien.wave.startSeconds),
    to: alien.flight.poseAt(secondsOf(stage.phaseTicks) - alien.wave.startSeconds),
    box: round.alienBox,
  }));
  moveBullets(state, ship, content.field, targets, ({ alien, to }) => {
    const points = round.scoring.pointsPerHit;
    stage.destroyed[alien.waveIndex]!.push(alien.flightIndex);
    state.score += points;
    events.push({ type: 'hit', x: to.x, y: to.y, sprite: alien.wave.sprite, points });
  });
}

/** Plays one tick, and tells whether the round is over. */
export function stepBonus(
  state: ShooterState,
  stage: BonusStage,
  content: Content,
  ship: Ship,
  events: ShooterEvent[],
): boolean {
  const plan = planOf(content, stage);
  const { timing } = plan.round;
  const begin = (phase: BonusStage['phase']) => Object.assign(stage, { phase, phaseTicks: 0 });
  const hasLasted = (seconds: number) => stage.phaseTicks >= ticksOf(seconds);

  stage.phaseTicks++;
  shootAliens(state, stage, content, ship, events);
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
