// Which bodies meet during a substep. They are sorted into square bins, so that each is compared only with those near it.
import { clamp, type Size } from '../../../content/math/vector.ts';
import { meetingTime } from '../../rooms/grid.ts';
import type { Bodies } from './bodies.ts';

/** `a` is the lower index. */
interface Meeting {
  time: number;
  a: number;
  b: number;
}

// Scratch space, kept between calls so that they make no garbage. Nothing in it outlasts a call.
const scratch = {
  binOf: new Int32Array(0),
  /** The bodies bin by bin, and where each bin begins among them. */
  sorted: new Int32Array(0),
  starts: new Int32Array(0),
  /** In the sorted order: the x, y and radius of a circle that holds the whole of each body's move. */
  bounds: new Float64Array(0),
};

/** Rounding must never make a circle too small. */
const SLACK_PX = 1e-3;

/** The share of `seconds` after which two bodies touch: 0 if they overlap, and above 1 if they do not meet. */
export function timeToTouch(
  { x, y, speedX, speedY, radius }: Bodies,
  a: number,
  b: number,
  seconds: number,
): number {
  const gapX = x[a]! - x[b]!;
  const gapY = y[a]! - y[b]!;
  const reach = radius[a]! + radius[b]!;
  if (gapX * gapX + gapY * gapY < reach * reach) return 0;
  return meetingTime(
    gapX,
    gapY,
    (speedX[a]! - speedX[b]!) * seconds,
    (speedY[a]! - speedY[b]!) * seconds,
    reach,
  );
}

/** A counting sort. Bins are numbered row by row, with an empty border, so that a bin's neighbours need no check. Gives the bins in a row. */
function sortIntoBins(
  { x, y, speedX, speedY, radius }: Bodies,
  room: Size,
  seconds: number,
  size: number,
): number {
  const count = x.length;
  const columns = Math.floor(room.width / size) + 3;
  const rows = Math.floor(room.height / size) + 3;
  const bins = columns * rows;
  if (scratch.starts.length <= bins) scratch.starts = new Int32Array(bins + 1);
  if (scratch.sorted.length < count) {
    scratch.binOf = new Int32Array(count);
    scratch.sorted = new Int32Array(count);
    scratch.bounds = new Float64Array(3 * count);
  }
  const { binOf, sorted, starts, bounds } = scratch;
  starts.fill(0, 0, bins + 1);
  for (let body = 0; body < count; body++) {
    const bin =
      clamp(((y[body]! / size) | 0) + 1, 1, rows - 2) * columns +
      clamp(((x[body]! / size) | 0) + 1, 1, columns - 2);
    binOf[body] = bin;
    starts[bin]!++;
  }
  for (let bin = 0, total = 0; bin <= bins; bin++) starts[bin] = total += starts[bin]!;
  for (let body = 0; body < count; body++) {
    const at = --starts[binOf[body]!]!;
    const halfX = (speedX[body]! * seconds) / 2;
    const halfY = (speedY[body]! * seconds) / 2;
    sorted[at] = body;
    bounds[3 * at] = x[body]! + halfX;
    bounds[3 * at + 1] = y[body]! + halfY;
    bounds[3 * at + 2] = radius[body]! + Math.sqrt(halfX * halfX + halfY * halfY) + SLACK_PX;
  }
  return columns;
}

/**
 * The earliest first. No body reaches farther than `reach` from where its centre now is. Once it has `most`, it looks
 * only for those of the first body.
 */
export function findMeetings(
  bodies: Bodies,
  room: Size,
  seconds: number,
  reach: number,
  most = Infinity,
): Meeting[] {
  const count = bodies.x.length;
  const meetings: Meeting[] = [];
  if (count < 2) return meetings;
  // Wide enough that bodies which can meet are in neighbouring bins, and never far more bins than bodies.
  const size = Math.max(2 * reach, Math.sqrt((room.width * room.height) / (4 * count)));
  const columns = sortIntoBins(bodies, room, seconds, size);
  const { binOf, sorted, starts, bounds } = scratch;

  let one = 0;
  for (; one < count && meetings.length < most; one++) {
    const bin = binOf[sorted[one]!]!;
    const x = bounds[3 * one]!;
    const y = bounds[3 * one + 1]!;
    const radius = bounds[3 * one + 2]!;
    // Each pair is seen once: from the rest of this bin and the one on its right, and then from the three below.
    const beside = starts[bin + 2]! - (one + 1);
    const firstBelow = starts[bin + columns - 1]!;
    const near = beside + starts[bin + columns + 2]! - firstBelow;
    for (let index = 0; index < near; index++) {
      const other = index + (index < beside ? one + 1 : firstBelow - beside);
      const gapX = bounds[3 * other]! - x;
      const gapY = bounds[3 * other + 1]! - y;
      const both = bounds[3 * other + 2]! + radius;
      if (gapX * gapX + gapY * gapY > both * both) continue;
      const a = Math.min(sorted[one]!, sorted[other]!);
      const b = Math.max(sorted[one]!, sorted[other]!);
      const time = timeToTouch(bodies, a, b, seconds);
      if (time <= 1) meetings.push({ time, a, b });
    }
  }
  if (one < count) {
    const known = new Set(meetings.filter(({ a }) => a === 0).map(({ b }) => b));
    for (let b = 1; b < count; b++) {
      const time = timeToTouch(bodies, 0, b, seconds);
      if (time <= 1 && !known.has(b)) meetings.push({ time, a: 0, b });
    }
  }
  // The order of those at the same moment is part of the rules.
  return meetings.sort(
    (one, other) =>
      one.time - other.time || one.b - other.b || binOf[one.a]! - binOf[other.a]! || other.a - one.a,
  );
}
