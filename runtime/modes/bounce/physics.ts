// Circles with mass, restitution and friction, in a grid of walls.
//
// Invariant: a body's position changes only through a sweep against the walls, so none can leave the room.
import { type Grid, meetingTime, sweepWalls, tileAt, tileIn, wallHit } from './grid.ts';

/** One entry in each list for each body. Speeds are in pixels a second. */
export interface Bodies {
  x: number[];
  y: number[];
  speedX: number[];
  speedY: number[];
  radius: number[];
  mass: number[];
  bounce: number[];
  /** How fast it slows, per second. */
  friction: number[];
}

export type Body = { [Key in keyof Bodies]: number };

export const noBodies = (): Bodies => ({
  x: [],
  y: [],
  speedX: [],
  speedY: [],
  radius: [],
  mass: [],
  bounce: [],
  friction: [],
});

const keysOf = (bodies: Bodies) => Object.keys(bodies) as (keyof Bodies)[];

export function addBody(bodies: Bodies, body: Partial<Body>): void {
  for (const key of keysOf(bodies)) bodies[key].push(body[key] ?? 0);
}

export function removeBody(bodies: Bodies, index: number): void {
  for (const key of keysOf(bodies)) bodies[key].splice(index, 1);
}

export interface ContactListener {
  /** `a` is the lower index, and `speed` is its own speed toward `b`. */
  bodies(a: number, b: number, speed: number): void;
  wall(body: number, speed: number, column: number, row: number): void;
}

/** Bumpers add energy; this keeps it finite. */
const TOP_SPEED = 12_000;
const MOST_SUBSTEPS = 8;
const MOST_REBOUNDS = 6;

// Scratch space, kept between steps so that a step makes no garbage.
/** How much of the present substep each body has moved through, from 0 to 1. */
let progress = new Float64Array(0);
/** The broad phase: a linked list of bodies for each bin. */
let nextInBin = new Int32Array(0);
let firstInBin = new Int32Array(0);
const meetings: { time: number; a: number; b: number }[] = [];

/** Moves a body on to a moment of the substep, rebounding from walls on the way. */
function advance(
  bodies: Bodies,
  grid: Grid,
  body: number,
  until: number,
  seconds: number,
  listener?: ContactListener,
): void {
  const { x, y, speedX, speedY } = bodies;
  let left = (until - progress[body]!) * seconds;
  progress[body] = until;
  for (let rebounds = 0; left > 0 && rebounds < MOST_REBOUNDS; rebounds++) {
    const dx = speedX[body]! * left;
    const dy = speedY[body]! * left;
    const hasHit = sweepWalls(grid, x[body]!, y[body]!, dx, dy, bodies.radius[body]!);
    x[body]! += dx * wallHit.time;
    y[body]! += dy * wallHit.time;
    if (!hasHit) return;
    const { time, normalX, normalY, column, row } = wallHit;
    const into = -(speedX[body]! * normalX + speedY[body]! * normalY);
    // The hair of extra speed keeps a body with no bounce from meeting the same wall again at once.
    const away =
      Math.min(TOP_SPEED, into * bodies.bounce[body]! * (tileIn(grid, column, row)?.bounce ?? 1)) + 1e-6;
    speedX[body]! += (into + away) * normalX;
    speedY[body]! += (into + away) * normalY;
    left *= 1 - time;
    listener?.wall(body, into, column, row);
  }
}

function shove(bodies: Bodies, grid: Grid, body: number, dx: number, dy: number): void {
  sweepWalls(grid, bodies.x[body]!, bodies.y[body]!, dx, dy, bodies.radius[body]!);
  bodies.x[body]! += dx * wallHit.time;
  bodies.y[body]! += dy * wallHit.time;
}

/** The share of `seconds` after which two bodies touch: 0 if they overlap, and above 1 if they do not meet. */
function timeToTouch(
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

function findMeetings(bodies: Bodies, grid: Grid, seconds: number, reach: number): void {
  const count = bodies.x.length;
  meetings.length = 0;
  // A ball that is alone may be beyond the grid, on its way through a gate.
  if (count < 2) return;
  // Wide enough that bodies which can meet are in neighbouring bins, and never far more bins than bodies.
  const size = Math.max(2 * reach, Math.sqrt((grid.width * grid.height) / (4 * count)));
  // With an empty border all round, a bin's neighbours need no check.
  const columns = Math.floor(grid.width / size) + 3;
  const bins = columns * (Math.floor(grid.height / size) + 3);
  if (firstInBin.length < bins) firstInBin = new Int32Array(bins);
  firstInBin.fill(-1, 0, bins);
  for (let b = 0; b < count; b++) {
    const bin = (Math.floor(bodies.y[b]! / size) + 1) * columns + Math.floor(bodies.x[b]! / size) + 1;
    for (let around = 0; around < 9; around++) {
      for (
        let a = firstInBin[bin + (Math.floor(around / 3) - 1) * columns + (around % 3) - 1]!;
        a >= 0;
        a = nextInBin[a]!
      ) {
        const time = timeToTouch(bodies, a, b, seconds);
        if (time <= 1) meetings.push({ time, a, b });
      }
    }
    nextInBin[b] = firstInBin[bin]!;
    firstInBin[bin] = b;
  }
  meetings.sort((one, other) => one.time - other.time);
}

function collide(bodies: Bodies, grid: Grid, a: number, b: number, listener?: ContactListener): void {
  const { x, y, speedX, speedY, radius, mass, bounce } = bodies;
  const gap = Math.sqrt((x[b]! - x[a]!) * (x[b]! - x[a]!) + (y[b]! - y[a]!) * (y[b]! - y[a]!));
  const overlap = radius[a]! + radius[b]! - gap;
  // A wall turned one of them away first.
  if (overlap < -1e-6) return;
  const normalX = gap > 0 ? (x[b]! - x[a]!) / gap : 1;
  const normalY = gap > 0 ? (y[b]! - y[a]!) / gap : 0;
  const shareA = mass[b]! / (mass[a]! + mass[b]!);
  const shareB = 1 - shareA;
  if (overlap > 1e-6) {
    shove(bodies, grid, a, -normalX * overlap * shareA, -normalY * overlap * shareA);
    shove(bodies, grid, b, normalX * overlap * shareB, normalY * overlap * shareB);
  }
  const speed = speedX[a]! * normalX + speedY[a]! * normalY;
  const change =
    Math.max(0, speed - speedX[b]! * normalX - speedY[b]! * normalY) * (1 + Math.min(bounce[a]!, bounce[b]!));
  speedX[a]! -= change * shareA * normalX;
  speedY[a]! -= change * shareA * normalY;
  speedX[b]! += change * shareB * normalX;
  speedY[b]! += change * shareB * normalY;
  listener?.bodies(a, b, speed);
}

export function stepBodies(bodies: Bodies, grid: Grid, seconds: number, listener?: ContactListener): void {
  const { x, y, speedX, speedY, radius, friction } = bodies;
  const count = x.length;
  if (progress.length < count) [progress, nextInBin] = [new Float64Array(count), new Int32Array(count)];

  for (let left = seconds, substep = 0; left > 0; substep++) {
    let fastest = 0;
    let smallest = Infinity;
    let largest = 0;
    for (let body = 0; body < count; body++) {
      fastest = Math.max(fastest, speedX[body]! * speedX[body]! + speedY[body]! * speedY[body]!);
      smallest = Math.min(smallest, radius[body]!);
      largest = Math.max(largest, radius[body]!);
    }
    fastest = Math.sqrt(fastest);
    // Meetings are found once for each substep, so a body that is thrown within one must not get far in it.
    const length =
      left / Math.max(1, Math.min(MOST_SUBSTEPS - substep, Math.ceil((fastest * left) / (2 * smallest))));
    left -= length;

    progress.fill(0, 0, count);
    findMeetings(bodies, grid, length, largest + fastest * length);
    for (const { a, b } of meetings) {
      // An earlier meeting may have changed either's course, so the time is worked out again.
      const from = Math.max(progress[a]!, progress[b]!);
      advance(bodies, grid, a, from, length, listener);
      advance(bodies, grid, b, from, length, listener);
      const time = from + timeToTouch(bodies, a, b, length);
      if (time > 1) continue;
      advance(bodies, grid, a, time, length, listener);
      advance(bodies, grid, b, time, length, listener);
      collide(bodies, grid, a, b, listener);
    }
    for (let body = 0; body < count; body++) advance(bodies, grid, body, 1, length, listener);
  }

  for (let body = 0; body < count; body++) {
    const kept = 1 / (1 + friction[body]! * (tileAt(grid, x[body]!, y[body]!)?.friction ?? 1) * seconds);
    speedX[body]! *= kept;
    speedY[body]! *= kept;
  }
}
