// Who flies a pattern, and when: its lanes' groups and their ships.
//
// A lane has mirrors × radialCopies groups, each of `ships` ships. Its mirrors are signs of x and y: (1, 1)
// always, then (−1, 1) for left-right, (1, −1) for top-bottom, or those two and (−1, −1) for both. Lanes with no
// points are passed over.
//
//   start = 0; free = 0
//   for each lane:
//     start = (start if lane.start is "with-previous", else free) + lane.delaySeconds
//     for each group, for each ship, both from 0:
//       turn = by lane.entry: "together" ship; "alternating" ship × groups + group; "in-turn" group × ships + ship
//       startSeconds = round((start + turn × staggerSeconds) × 1e9) ÷ 1e9
//       free = max(free, startSeconds + staggerSeconds)
//   sort by startSeconds

import { rotate, TAU } from '../../math/trig.ts';
import { add, centreOf, type Point, type Size, subtract } from '../../math/vector.ts';
import type { Lane, Pattern } from './schema.ts';

const MIRRORS: Record<Lane['mirror'], [x: number, y: number][]> = {
  none: [[1, 1]],
  'left-right': [
    [1, 1],
    [-1, 1],
  ],
  'top-bottom': [
    [1, 1],
    [1, -1],
  ],
  both: [
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ],
};

export const groupCount = (lane: Lane): number => MIRRORS[lane.mirror].length * lane.radialCopies;

export const laneShipCount = (lane: Lane): number =>
  lane.path.length > 0 ? lane.ships * groupCount(lane) : 0;

export const shipCount = (pattern: Pattern): number =>
  pattern.lanes.reduce((sum, lane) => sum + laneShipCount(lane), 0);

/** Takes a point of the drawn path, in pixels, to a group's path. Group 0 is the drawn one. */
export function groupMap(lane: Lane, group: number, field: Size): (point: Point) => Point {
  if (group === 0) return (point) => point;
  const mirrors = MIRRORS[lane.mirror];
  const [flipX, flipY] = mirrors[group % mirrors.length]!;
  const turn = (TAU * Math.floor(group / mirrors.length)) / lane.radialCopies;
  const centre = centreOf(field);
  return (point) => {
    const { x, y } = subtract(point, centre);
    return add(centre, rotate({ x: x * flipX, y: y * flipY }, turn));
  };
}

export interface Entrant {
  /** Its lane's index in the pattern. */
  lane: number;
  /** 0 for the drawn path; then its mirror images and radial copies. */
  group: number;
  /** Its place in the group, from 0. */
  ship: number;
  /** When it enters, counted from the start of the wave. */
  startSeconds: number;
}

/** How many staggers after its lane's first ship a ship enters. */
function turnOf(lane: Lane, group: number, ship: number): number {
  if (lane.entry === 'together') return ship;
  return lane.entry === 'alternating' ? ship * groupCount(lane) + group : group * lane.ships + ship;
}

/** Every ship of a pattern, in order of entry. */
export function entrantsOf({ lanes, staggerSeconds }: Pattern): Entrant[] {
  const entrants: Entrant[] = [];
  let previousStart = 0;
  let nextFree = 0;
  lanes.forEach((lane, index) => {
    if (lane.path.length === 0) return;
    previousStart = (lane.start === 'with-previous' ? previousStart : nextFree) + lane.delaySeconds;
    for (let group = 0; group < groupCount(lane); group++) {
      for (let ship = 0; ship < lane.ships; ship++) {
        // Rounded to a nanosecond, so that three staggers of 0.15 s are 0.45 s.
        const startSeconds =
          Math.round((previousStart + turnOf(lane, group, ship) * staggerSeconds) * 1e9) / 1e9;
        entrants.push({ lane: index, group, ship, startSeconds });
        nextFree = Math.max(nextFree, startSeconds + staggerSeconds);
      }
    }
  });
  return entrants.sort((a, b) => a.startSeconds - b.startSeconds);
}
