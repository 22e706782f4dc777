// Engines disagree in the last bits of Math.sin and its kin. These use only + − × ÷ and the square root,
// which IEEE 754 fixes, so a simulation gives the same bits everywhere.
import type { Point } from './vector.ts';

/** A whole turn, in radians. */
export const TAU = 2 * Math.PI;
export const DEGREE = Math.PI / 180;

const QUARTER_TURN = Math.PI / 2;
// π/2 in two parts. The first has few enough bits that a multiple of it is exact.
const QUARTER_TURN_HIGH = 1.5707963267341256;
const QUARTER_TURN_LOW = 6.077100506506192e-11;

function sineShifted(angle: number, quarterTurns: number): number {
  const nearest = Math.round(angle / QUARTER_TURN);
  const rest = angle - nearest * QUARTER_TURN_HIGH - nearest * QUARTER_TURN_LOW;
  const quadrant = (nearest + quarterTurns) & 3;
  const isCosine = quadrant & 1;
  // The Taylor series, from its last term inward. |rest| ≤ π/4, where eight terms reach full precision.
  let sum = 1;
  for (let n = 17 - isCosine; n > 1; n -= 2) sum = 1 - (sum * rest * rest) / (n * (n - 1));
  const value = isCosine ? sum : sum * rest;
  return quadrant & 2 ? -value : value;
}

/** Unlike `Math.sin`, it gives the same bits in every engine. */
export const sin = (radians: number): number => sineShifted(radians, 0);
/** Unlike `Math.cos`, it gives the same bits in every engine. */
export const cos = (radians: number): number => sineShifted(radians, 1);

/** For 0 ≤ ratio ≤ 1. Halving the angle twice leaves a series that converges in twelve terms. */
function arcTangent(ratio: number): number {
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let n = 23; n > 0; n -= 2) sum = 1 / n - sum * quarter * quarter;
  return 4 * quarter * sum;
}

/** The direction of (x, y), in (−π, π]; 0 for the zero vector. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  const acute = down > across ? QUARTER_TURN - arcTangent(across / down) : arcTangent(down / (across || 1));
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

export const angleOf = (vector: Point): number => atan2(vector.y, vector.x);

/** Turns clockwise on screen, where y points down. */
export function rotate(vector: Point, radians: number): Point {
  const c = cos(radians);
  const s = sin(radians);
  return { x: vector.x * c - vector.y * s, y: vector.x * s + vector.y * c };
}

export const polar = (length: number, radians: number): Point => rotate({ x: length, y: 0 }, radians);

/** Turns the short way round toward another direction, by at most `most` radians. */
export function turnToward(from: number, to: number, most: number): number {
  const gap = to - from - TAU * Math.round((to - from) / TAU);
  return from + Math.max(-most, Math.min(most, gap));
}
