// Circles with mass, restitution and friction, in a grid of walls.
//
// Invariant: a body's position changes only through a sweep against the walls, or by less than its distance from
// them, so none can leave the room.
import { LIMITS } from '../../../content/data/limits.ts';
import { cellAt, type Grid, groundOf, sweepWalls, tileIn, wallHit } from '../../rooms/grid.ts';
import type { Bodies } from './bodies.ts';
import { findMeetings, timeToTouch } from './meetings.ts';

interface ContactListener {
  /** `a` is the lower index, and `speed` is its own speed toward `b`. */
  bodies(a: number, b: number, speed: number): void;
  wall(body: number, speed: number, column: number, row: number): void;
}

/** Bumpers add energy; this keeps it finite. */
const TOP_SPEED = 12_000;
const MOST_SUBSTEPS = 8;
const MOST_REBOUNDS = 6;

/** How much of the present substep each body has moved through, from 0 to 1. Nothing in it outlasts a substep. */
let progress = new Float64Array(0);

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

/** A meeting sweeps each body against the cells that it covers, so bodies that cover more than this count for more. */
const USUAL_CELLS = 4;

function mostMeetings({ radius }: Bodies, { cell }: Grid): number {
  let area = 0;
  for (let body = 0; body < radius.length; body++) area += 4 * radius[body]! * radius[body]!;
  return LIMITS.meetingsPerTick / Math.max(1, area / (radius.length * cell * cell * USUAL_CELLS));
}

export function stepBodies(bodies: Bodies, grid: Grid, seconds: number, listener?: ContactListener): void {
  const { x, y, speedX, speedY, radius, friction } = bodies;
  const count = x.length;
  if (progress.length < count) progress = new Float64Array(count);
  const ground = groundOf(grid);
  let meetingsLeft = mostMeetings(bodies, grid);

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
    const meetings = findMeetings(bodies, grid, length, largest + fastest * length, meetingsLeft);
    meetingsLeft -= meetings.length;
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
    for (let body = 0; body < count; body++) {
      const rest = (1 - progress[body]!) * length;
      const dx = speedX[body]! * rest;
      const dy = speedY[body]! * rest;
      // Most are too far from any wall to need a sweep.
      const isClear =
        radius[body]! + Math.abs(dx) + Math.abs(dy) < ground.clearance[cellAt(grid, x[body]!, y[body]!)]!;
      if (isClear) {
        x[body]! += dx;
        y[body]! += dy;
      } else advance(bodies, grid, body, 1, length, listener);
    }
  }

  for (let body = 0; body < count; body++) {
    const kept = 1 / (1 + friction[body]! * ground.friction[cellAt(grid, x[body]!, y[body]!)]! * seconds);
    speedX[body]! *= kept;
    speedY[body]! *= kept;
  }
}
