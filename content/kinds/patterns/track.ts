// A path measured by length, in the pieces that `CurveCutter` makes of it.
//
// `pointAt(f)` is the point at f × `length` along the path, with f held within 0..1. Measure arc length by any
// method: ours is within 0.001 px, and 2,000 chords a curve are enough for the vectors.
//
// The heading is atan2 of the direction of travel there, in (−π, π]. Take it from the curve's derivative, or from
// just beside the place where that is zero: a chord is too rough for the legs that ship-path.ts adds. Curves of no
// length are passed over. At a corner or a cusp it is the direction of leaving; at the path's end, that of
// arriving; on a path of no length, 0.
import { type Anchor, cubicsOf } from '../../math/bezier.ts';
import { atan2 } from '../../math/trig.ts';
import type { Point } from '../../math/vector.ts';
import { CurveCutter, polynomial, slope, STRIDE, X, Y } from './curve-cutter.ts';

/** A last piece of no length holds the exact end, and the direction in which the path arrives there. */
function endPiece({ piece, length }: CurveCutter, { x, y }: Point): number[] {
  const s = length - piece[0]!;
  return [length, x, slope(piece, X, s), 0, 0, y, slope(piece, Y, s), 0, 0];
}

function headingIn(pieces: readonly number[], at: number, along: number): number {
  const s = along - pieces[at]!;
  // Rounding noise must not turn a heading of π into −π.
  const down = slope(pieces, at + Y, s);
  return atan2(Math.abs(down) < 1e-9 ? 0 : down, slope(pieces, at + X, s));
}

/** It keeps every piece, so that finding a point takes one look-up and one polynomial. */
export class Track {
  readonly length: number = 0;
  /** The distance at each of the path's points. */
  readonly distances: number[] = [0];
  private readonly pieces: number[];
  /** For each of many equal stretches of the path, the piece in which it begins. */
  private readonly firstPiece: Int32Array;

  /** The path is in pixels, and has at least one point. */
  constructor(path: readonly Anchor[]) {
    const pieces: number[] = [];
    const cutter = new CurveCutter();
    for (const cubic of cubicsOf(path)) {
      cutter.cut(cubic, (_, hasShape) => hasShape && pieces.push(...cutter.piece));
      this.distances.push(cutter.length);
    }
    this.length = cutter.length;
    pieces.push(...endPiece(cutter, path.at(-1)!), Infinity);
    // A copy has no room to grow.
    this.pieces = pieces.slice();
    this.firstPiece = new Int32Array(pieces.length + 1);

    // With as many as the table has numbers, the piece is nearly always the first that is looked at.
    for (let stretch = 0, at = 0; stretch <= pieces.length; stretch++) {
      while (pieces[at + STRIDE]! < (stretch / pieces.length) * this.length) at += STRIDE;
      this.firstPiece[stretch] = at;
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
    return headingIn(pieces, at, along);
  }
}

/** The index of the last of some rising numbers that is at most `value`. */
function lastUpTo(numbers: Float64Array, value: number): number {
  let low = 0;
  for (let high = numbers.length; high - low > 1;) {
    const middle = (low + high) >> 1;
    if (numbers[middle]! <= value) low = middle;
    else high = middle;
  }
  return low;
}

/** Gives the same bits as a Track in a ninth of the memory: it keeps where each piece begins, and shapes it when asked. */
export class LeanTrack {
  readonly length: number;
  private readonly cutter: CurveCutter;
  /** For each curve, its eight coordinates, and the index of its first piece. */
  private readonly curves: Float64Array;
  private readonly firstPiece: Float64Array;
  /** For each piece, the distance at its start, and the t there. */
  private readonly starts: Float64Array;
  private readonly froms: Float64Array;
  private readonly end: number[];
  /** The distance for which the cutter holds the piece. */
  private shapedFor = -1;

  constructor(path: readonly Anchor[], cutter = new CurveCutter()) {
    this.cutter = cutter;
    const starts: number[] = [];
    const froms: number[] = [];
    const note = (from: number) => {
      starts.push(cutter.length);
      froms.push(from);
    };
    this.curves = new Float64Array(8 * (path.length - 1));
    this.firstPiece = new Float64Array(path.length - 1);
    cubicsOf(path).forEach((cubic, index) => {
      this.firstPiece[index] = starts.length;
      cutter.cut(cubic, note);
      this.curves.set(cutter.curve, 8 * index);
    });
    this.length = cutter.length;
    this.starts = new Float64Array(starts);
    this.froms = new Float64Array(froms);
    // The way in which the path arrives is that of its last piece that has a length.
    if (this.length > 0)
      this.shape(
        starts.findLastIndex((start) => start < this.length),
        this.length,
      );
    this.end = endPiece(cutter, path.at(-1)!);
  }

  get pieceCount(): number {
    return this.starts.length;
  }

  private alongAt(fraction: number): number {
    return (fraction > 0 ? Math.min(fraction, 1) : 0) * this.length;
  }

  private pieceAt(along: number): readonly number[] {
    if (along >= this.length) return this.end;
    if (along !== this.shapedFor) this.shape(lastUpTo(this.starts, along), along);
    return this.cutter.piece;
  }

  private shape(index: number, along: number): void {
    const { cutter, starts, froms, firstPiece } = this;
    const curve = lastUpTo(firstPiece, index);
    for (let at = 0; at < 8; at++) cutter.curve[at] = this.curves[8 * curve + at]!;
    const isLast = index + 1 === (firstPiece[curve + 1] ?? starts.length);
    cutter.reshape(froms[index]!, isLast ? 1 : froms[index + 1]!, starts[index]!, along);
    this.shapedFor = along;
  }

  pointAt<Out extends Point>(fractionOfLength: number, out: Out): Out {
    const along = this.alongAt(fractionOfLength);
    const piece = this.pieceAt(along);
    out.x = polynomial(piece, X, along - piece[0]!);
    out.y = polynomial(piece, Y, along - piece[0]!);
    return out;
  }

  headingAt(fractionOfLength: number): number {
    const along = this.alongAt(fractionOfLength);
    return headingIn(this.pieceAt(along), 0, along);
  }
}
