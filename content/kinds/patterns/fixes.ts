import { withValueAt } from '../../data/path.ts';
import { angleOf } from '../../math/trig.ts';
import { centreOf, lengthOf, type Point, roundTo, type Size, subtract } from '../../math/vector.ts';
import { flightsFor, type LaneFlight } from './flights.ts';
import type { Lane, PathPoint, Pattern } from './schema.ts';
import { runOut, spreadOf, toFraction } from './ship-path.ts';
import { Track } from './track.ts';

/** The fraction of a flight at its start, or at its end. */
export type End = 0 | 1;

export const showsOnScreen = ({ x, y }: Point, sprite: Size, field: Size): boolean =>
  Math.abs(x - field.width / 2) < (field.width + sprite.width) / 2 &&
  Math.abs(y - field.height / 2) < (field.height + sprite.height) / 2;

/** Adds a straight run to one end of a lane, long enough to hide every ship there. What is drawn stays as it is. */
export function extendOffScreen(
  pattern: Pattern,
  laneIndex: number,
  end: End,
  { drawnFor, field, sprite }: { drawnFor: Size; field: Size; sprite: Size },
): Pattern {
  const lane = pattern.lanes[laneIndex]!;
  const track = new Track(spreadOf({ ...lane, ships: 1 }, drawnFor)(0));
  const tip = track.pointAt(end, { x: 0, y: 0 });
  const fromCentre = subtract(tip, centreOf(drawnFor));
  const outward = lengthOf(fromCentre) > 0 ? angleOf(fromCentre) : Math.PI / 2;
  const heading = track.length > 0 ? track.headingAt(end) + (end ? 0 : Math.PI) : outward;
  const drawn = withValueAt(lane.path, end ? [lane.path.length - 1, 'out'] : [0, 'in'], undefined);

  // Offsets, fans and radial copies all move the ends, so try longer runs until none of them shows.
  let extended = pattern;
  for (let margin = Math.max(sprite.width, sprite.height); margin < 4 * drawnFor.height; margin *= 1.3) {
    const point: PathPoint = {
      ...toFraction(runOut(tip, heading, drawnFor, Math.round(margin)), drawnFor),
      handles: 'corner',
    };
    extended = withValueAt(
      pattern,
      ['lanes', laneIndex, 'path'],
      end ? [...drawn, point] : [point, ...drawn],
    );
    const flights = flightsFor(extended, drawnFor, field).filter(
      (flight) => flight.entrant.lane === laneIndex,
    );
    if (!flights.some((flight) => showsOnScreen(flight.path.at(-end)!, sprite, field))) break;
  }
  return extended;
}

/** Nothing, when no flight time within the schema's range would do. */
export function slowDown(pattern: Pattern, factor: number): Pattern | undefined {
  const flightSeconds = Math.ceil(pattern.flightSeconds * factor * 10.5) / 10;
  return flightSeconds <= 60 ? { ...pattern, flightSeconds } : undefined;
}

/** The smallest change that should part two ships that fly on top of each other. */
export function spaceOut(
  pattern: Pattern,
  first: LaneFlight,
  second: LaneFlight,
  sprite: Size,
): { label: string; pattern: Pattern } | undefined {
  const { lane, group } = second.entrant;
  const withLane = (change: Partial<Lane>) =>
    withValueAt(pattern, ['lanes', lane], { ...pattern.lanes[lane], ...change });
  if (first.startSeconds === second.startSeconds && pattern.staggerSeconds > 0) {
    if (first.entrant.lane !== lane)
      return { label: 'Start after the previous lane', pattern: withLane({ start: 'after-previous' }) };
    if (first.entrant.group !== group)
      return { label: 'Enter by turns', pattern: withLane({ entry: 'alternating' }) };
  }
  const spriteSeconds = (Math.max(sprite.width, sprite.height) / second.length) * second.durationSeconds;
  const staggerSeconds = roundTo(spriteSeconds + 0.01, 100);
  return staggerSeconds <= 10
    ? { label: `Stagger by ${staggerSeconds} s`, pattern: { ...pattern, staggerSeconds } }
    : undefined;
}
