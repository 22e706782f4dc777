// A path measured by length. Its Bezier curves are cut into short pieces, each refitted as a cubic in
// distance rather than in t, so that finding a point takes one look-up and one polynomial.
import {
  type Anchor,
  type Cubic,
  cubicPoint,
  cubicsOf,
  cubicVelocity,
  turningPoints,
} from '../math/bezier.ts';
import { atan2 } from '../math/trig.ts';
import { distance, lengthOf, lerp, type Point, subtract, withLength } from '../math/vector.ts';

/** How far a piece may stray from the true curve. It leaves room within the promised 0.001 px. */
const TOLERANCE_PX = 1e-4;
const SHORTEST_PIECE_PX = 1e-9;

/** A piece is nine numbers: the distance at its start, then the coefficients of x and of y, lowest power first. */
const STRIDE = 9;
const X = 1;
const Y = 5;

/** Five-point Gauss–Legendre quadrature on 0..1: [place, weight]. */
const QUADRATURE = [
  [0.046910077030668004, 0.11846344252809454],
  [0.23076534494715845, 0.23931433524968324],
  [0.5, 0.28444444444444444],
  [0.7692346550528415, 0.23931433524968324],
  [0.953089922969332, 0.11846344252809454],
] as const;

function lengthBetween(cubic: Cubic, from: number, to: number): number {
  let sum = 0;
  for (const node of QUADRATURE) sum += node[1] * lengthOf(cubicVelocity(cubic, lerp(from, to, node[0])));
  return sum * (to - from);
}

/** Where the curve stands still (a cusp, or an end with no handle), the direction just beside that place. */
function directionAt(cubic: Cubic, t: number, toward: number): Point {
  const velocity = cubicVelocity(cubic, t);
  return withLength(lengthOf(velocity) > 1e-6 ? velocity : cubicVelocity(cubic, lerp(t, toward, 1e-6)), 1);
}

/** The cubic in distance that has the given ends and end slopes. */
function hermite(from: number, to: number, slopeFrom: number, slopeTo: number, length: number): number[] {
  const mean = (to - from) / length;
  return [
    from,
    slopeFrom,
    (3 * mean - 2 * slopeFrom - slopeTo) / length,
    (slopeFrom + slopeTo - 2 * mean) / (length * length),
  ];
}

const polynomial = (table: readonly number[], at: number, s: number): number =>
  table[at]! + s * (table[at + 1]! + s * (table[at + 2]! + s * table[at + 3]!));

const slope = (table: readonly number[], at: number, s: number): number =>
  table[at + 1]! + s * (2 * table[at + 2]! + 3 * s * table[at + 3]!);

/** Appends pieces for a stretch of a curve that begins `start` px along the path; gives the distance at its end. */
function fit(pieces: number[], cubic: Cubic, from: number, to: number, start: number): number {
  const probes = [0, 0.25, 0.5, 0.75, 1].map((part) => lerp(from, to, part));
  let length = 0;
  const reached = probes.map((t, index) => (length += index && lengthBetween(cubic, probes[index - 1]!, t)));
  if (!(length > SHORTEST_PIECE_PX)) return start;

  const [a, b] = [cubicPoint(cubic, from), cubicPoint(cubic, to)];
  const isTiny = length < TOLERANCE_PX;
  const chord = withLength(subtract(b, a), 1);
  const [da, db] = isTiny ? [chord, chord] : [directionAt(cubic, from, to), directionAt(cubic, to, from)];
  const piece = [start, ...hermite(a.x, b.x, da.x, db.x, length), ...hermite(a.y, b.y, da.y, db.y, length)];
  const strays = (t: number, index: number) => {
    const s = reached[index]!;
    return (
      distance({ x: polynomial(piece, X, s), y: polynomial(piece, Y, s) }, cubicPoint(cubic, t)) >
      TOLERANCE_PX
    );
  };
  // Errors of length add up along the path, so each piece's must be far smaller than its error of place.
  const isUnsure = Math.abs(lengthBetween(cubic, from, to) - length) > TOLERANCE_PX / 100;
  if (!isTiny && (isUnsure || probes.some(strays))) {
    return fit(pieces, cubic, probes[2]!, to, fit(pieces, cubic, from, probes[2]!, start));
  }
  pieces.push(...piece);
  return start + length;
}

export class Track {
  readonly length: number = 0;
  /** The distance at each of the path's points. */
  readonly distances: number[] = [0];
  private readonly pieces: number[] = [];
  /** For each of many equal stretches of the path, the piece in which it begins. */
  private readonly firstPiece: number[] = [];

  /** The path is in pixels, and has at least one point. */
  constructor(path: readonly Anchor[]) {
    const { pieces } = this;
    for (const cubic of cubicsOf(path)) {
      let from = 0;
      for (const to of [...turningPoints(cubic), 1]) {
        this.length = fit(pieces, cubic, from, to, this.length);
        from = to;
      }
      this.distances.push(this.length);
    }
    // A last piece of no length holds the exact end, and the direction in which the path arrives there.
    const last = pieces.length - STRIDE;
    const arrival = (axis: number) =>
      last < 0 ? 0 : slope(pieces, last + axis, this.length - pieces[last]!);
    const end = path.at(-1)!;
    pieces.push(this.length, end.x, arrival(X), 0, 0, end.y, arrival(Y), 0, 0, Infinity);

    // With as many as the table has numbers, the piece is nearly always the first that is looked at.
    for (let stretch = 0, at = 0; stretch <= pieces.length; stretch++) {
      while (pieces[at + STRIDE]! < (stretch / pieces.length) * this.length) at += STRIDE;
      this.firstPiece.push(at);
    }
  }

  /** Games call this most, so it calls nothing and names no constant of the module, which makes it a tenth faster. */
  pointAt<Out extends Point>(fractionOfLength: number, out: Out): Out {
    const { pieces } = this;
    // NaN counts as 0.
    const fraction = fractionOfLength > 0 ? (fractionOfLength < 1 ? fractionOfLength : 1) : 0;
    const along = fraction * this.length;
    let at = this.firstPiece[(fraction * pieces.length) | 0]!;
    while (pieces[at + 9]! <= along) at += 9;
    const s = along - pieces[at]!;
    out.x = pieces[at + 1]! + s * (pieces[at + 2]! + s * (pieces[at + 3]! + s * pieces[at + 4]!));
    out.y = pieces[at + 5]! + s * (pieces[at + 6]! + s * (pieces[at + 7]! + s * pieces[at + 8]!));
    return out;
  }

  headingAt(fractionOfLength: number): number {
    const { pieces } = this;
    const fraction = fractionOfLength > 0 ? (fractionOfLength < 1 ? fractionOfLength : 1) : 0;
    const along = fraction * this.length;
    let at = this.firstPiece[(fraction * pieces.length) | 0]!;
    while (pieces[at + STRIDE]! <= along) at += STRIDE;
    const s = along - pieces[at]!;
    // Rounding noise must not turn a heading of π into −π.
    const down = slope(pieces, at + Y, s);
    return atan2(Math.abs(down) < 1e-9 ? 0 : down, slope(pieces, at + X, s));
  }
}
