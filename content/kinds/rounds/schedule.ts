import { own, requireItem } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { roundTo, type Size } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import { checkedSize, type Flight, flightsOf, type LaneFlight, type Pose } from '../patterns/flights.ts';
import { requireFlyable } from '../patterns/path-pieces.ts';
import type { Pattern } from '../patterns/schema.ts';
import { patternsFlownBy } from './home.ts';
import type { Round } from './schema.ts';

export interface ScheduledWave<F extends Flight = Flight> {
  /** The ids of its pattern and, if it has one, its sprite. */
  pattern: string;
  sprite: string | undefined;
  facing: Pattern['facing'];
  /** Counted from the end of the round's opening. It ends when its last ship has left. */
  startSeconds: number;
  endSeconds: number;
  flights: readonly F[];
  /** If the project declares custom fields on waves. */
  custom?: Record<string, unknown>;
}

export interface Schedule<F extends Flight = Flight> {
  waves: ScheduledWave<F>[];
  ships: number;
  /** From the end of the opening until the last ship has left. */
  durationSeconds: number;
}

const quickened = memoByItem((pattern: Pattern, faster: number, tighter: number): Pattern =>
  faster === 1 && tighter === 1
    ? pattern
    : {
        ...pattern,
        flightSeconds: pattern.flightSeconds / faster,
        staggerSeconds: pattern.staggerSeconds / tighter,
      },
);

/** `cycle` is how often a campaign has played the round before. */
export function scheduleOf(
  content: Content,
  round: Round,
  size = content.field,
  cycle = 0,
): Schedule<LaneFlight> {
  const faster = 1 + (cycle * round.laterCycles.fasterPercent) / 100;
  const tighter = 1 + (cycle * round.laterCycles.tighterPercent) / 100;
  const hasCustom = content.customFields.some(({ on }) => on === 'waves');
  const waves = round.waves.map(({ pattern: id, sprite, startSeconds, custom }) => {
    const pattern = own(content.patterns, id);
    const flights = pattern ? flightsOf(quickened(pattern, faster, tighter), content.field, size) : [];
    const last = flights.at(-1);
    const endSeconds = roundTo(startSeconds + (last ? last.startSeconds + last.durationSeconds : 0), 1e9);
    return {
      pattern: id,
      sprite,
      facing: pattern?.facing ?? 'upright',
      startSeconds,
      endSeconds,
      flights,
      ...(hasCustom && custom && { custom }),
    };
  });
  return {
    waves,
    ships: waves.reduce((sum, wave) => sum + wave.flights.length, 0),
    durationSeconds: Math.max(0, ...waves.map((wave) => wave.endSeconds)),
  };
}

/** A round's waves with their times and flights, on a field of any size. */
export function createSchedule(pack: Content, roundId: string, size: Size = pack.field): Schedule {
  const [round, field] = [requireItem(pack.rounds, 'rounds', roundId), checkedSize(size)];
  requireFlyable(pack, `rounds/${roundId}`, patternsFlownBy(pack, `rounds/${roundId}`), field);
  return scheduleOf(pack, round, field);
}

/** Whether a ship has entered and not yet left. The margin absorbs the rounding of sums of seconds. */
export function isFlying(flight: Flight, secondsSinceWaveStart: number): boolean {
  const flown = secondsSinceWaveStart - flight.startSeconds + 1e-9;
  return flown >= 0 && flown < flight.durationSeconds;
}

/** How far to turn a sprite, in radians. Aliens are drawn facing down. */
export const spriteTurn = (facing: Pattern['facing'], pose: Pose): number =>
  facing === 'heading' ? pose.heading - Math.PI / 2 : 0;
