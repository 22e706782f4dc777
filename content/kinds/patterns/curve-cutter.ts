// Cuts Bezier curves into short pieces, each refitted as a cubic in distance rather than in t. A pattern may have
// millions, so this works on plain numbers and allocates nothing. Flights depend on the order of every operation here.
import { type Cubic, turningPoints } from '../../math/bezier.ts';

/** How far a piece may stray from the true curve. It leaves room within the promised 0.001 px. */
const TOLERANCE_PX = 1e-4;
const SHORTEST_PIECE_PX = 1e-9;

/** A piece is nine numbers: the distance at its start, then the coefficients of x and of y, lowest power first. */
export const STRIDE = 9;
export const X = 1;
export const Y = 5;

/** Five-point Gauss–Legendre quadrature on 0..1. */
const PLACES = [0.046910077030668004, 0.23076534494715845, 0.5, 0.7692346550528415, 0.953089922969332];
const WEIGHTS = [
  0.11846344252809454, 0.23931433524968324, 0.28444444444444444, 0.23931433524968324, 0.11846344252809454,
];

export const polynomial = (table: ArrayLike<number>, at: number, s: number): number =>
  table[at]! + s * (table[at + 1]! + s * (table[at + 2]! + s * table[at + 3]!));

export const slope = (table: ArrayLike<number>, at: number, s: number): number =>
  table[at + 1]! + s * (2 * table[at + 2]! + 3 * s * table[at + 3]!);

/** Of one coordinate of a curve, as `cubicPoint` and `cubicVelocity` give them. */
function placeAt(a: number, b: number, c: number, d: number, t: number): number {
  const u = 1 - t;
  return u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * c + t * t * t * d;
}

function rateAt(ab: number, bc: number, cd: number, t: number): number {
  const u = 1 - t;
  return 3 * u * u * ab + 6 * u * t * bc + 3 * t * t * cd;
}

/** Told where in its curve each piece begins. One too short to count has no shape. */
type OnPiece = (from: number, hasShape: boolean) => void;

export class CurveCutter {
  /** The piece that was shaped last. */
  readonly piece = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  /** The length of all that has been cut. */
  length = 0;
  /** The x of the curve's four points, then their y. */
  readonly curve = [0, 0, 0, 0, 0, 0, 0, 0];
  /** The length up to each quarter of the stretch that was measured last. */
  private readonly reached = [0, 0, 0, 0];

  /** Cuts the next curve of a path. */
  cut(cubic: Cubic, onPiece: OnPiece): void {
    cubic.forEach(({ x, y }, index) => {
      this.curve[index] = x;
      this.curve[index + 4] = y;
    });
    let from = 0;
    for (const to of [...turningPoints(cubic), 1]) {
      this.cutStretch(from, to, onPiece);
      from = to;
    }
  }

  /** Shapes a piece of the curve again, just as `cut` did, for a point that is `along` the path. */
  reshape(from: number, to: number, start: number, _along: number): void {
    this.measure(from, to);
    this.shape(from, to);
    this.piece[0] = start;
  }

  protected cutStretch(from: number, to: number, onPiece: OnPiece): void {
    this.measure(from, to);
    const length = this.reached[3]!;
    if (!(length > SHORTEST_PIECE_PX)) return onPiece(from, false);
    this.shape(from, to);
    if (length >= TOLERANCE_PX && this.strays(from, to)) {
      const middle = from + (to - from) * 0.5;
      this.cutStretch(from, middle, onPiece);
      this.cutStretch(middle, to, onPiece);
      return;
    }
    this.piece[0] = this.length;
    onPiece(from, true);
    this.length += length;
  }

  protected lengthBetween(from: number, to: number): number {
    const { curve } = this;
    const abX = curve[1]! - curve[0]!;
    const bcX = curve[2]! - curve[1]!;
    const cdX = curve[3]! - curve[2]!;
    const abY = curve[5]! - curve[4]!;
    const bcY = curve[6]! - curve[5]!;
    const cdY = curve[7]! - curve[6]!;
    let sum = 0;
    for (let node = 0; node < 5; node++) {
      const t = from + (to - from) * PLACES[node]!;
      const x = rateAt(abX, bcX, cdX, t);
      const y = rateAt(abY, bcY, cdY, t);
      sum += WEIGHTS[node]! * Math.sqrt(x * x + y * y);
    }
    return sum * (to - from);
  }

  private measure(from: number, to: number): void {
    let length = 0;
    for (let quarter = 0; quarter < 4; quarter++) {
      length += this.lengthBetween(
        from + (to - from) * (quarter / 4),
        from + (to - from) * ((quarter + 1) / 4),
      );
      this.reached[quarter] = length;
    }
  }

  /** Writes a direction as the slopes of x and y, at `power` among the piece's coefficients. */
  private aim(power: number, x: number, y: number): void {
    const factor = 1 / (Math.sqrt(x * x + y * y) || 1);
    this.piece[X + power] = x * factor;
    this.piece[Y + power] = y * factor;
  }

  /** Where the curve stands still (a cusp, or an end with no handle), it takes the direction just beside that place. */
  protected aimAlong(power: number, at: number, toward: number): void {
    const { curve } = this;
    for (let t = at, isBeside = false; ; t = at + (toward - at) * 1e-6, isBeside = true) {
      const x = rateAt(curve[1]! - curve[0]!, curve[2]! - curve[1]!, curve[3]! - curve[2]!, t);
      const y = rateAt(curve[5]! - curve[4]!, curve[6]! - curve[5]!, curve[7]! - curve[6]!, t);
      if (isBeside || Math.sqrt(x * x + y * y) > 1e-6) return this.aim(power, x, y);
    }
  }

  /** The cubic in distance that has the stretch's ends and end slopes. */
  private shape(from: number, to: number): void {
    const { curve, piece } = this;
    const length = this.reached[3]!;
    // Until the last step, the square's place holds the span from end to end, and the cube's the slope at the end.
    for (let axis = 0; axis < 8; axis += 4) {
      const start = placeAt(curve[axis]!, curve[axis + 1]!, curve[axis + 2]!, curve[axis + 3]!, from);
      piece[X + axis] = start;
      piece[X + axis + 2] =
        placeAt(curve[axis]!, curve[axis + 1]!, curve[axis + 2]!, curve[axis + 3]!, to) - start;
    }
    if (length < TOLERANCE_PX) {
      this.aim(1, piece[X + 2]!, piece[Y + 2]!);
      this.aim(3, piece[X + 2]!, piece[Y + 2]!);
    } else {
      this.aimAlong(1, from, to);
      this.aimAlong(3, to, from);
    }
    for (let at = X; at <= Y; at += 4) {
      const slopeFrom = piece[at + 1]!;
      const slopeTo = piece[at + 3]!;
      const mean = piece[at + 2]! / length;
      piece[at + 2] = (3 * mean - 2 * slopeFrom - slopeTo) / length;
      piece[at + 3] = (slopeFrom + slopeTo - 2 * mean) / (length * length);
    }
  }

  private strays(from: number, to: number): boolean {
    const { curve, piece, reached } = this;
    for (let quarter = 0; quarter < 4; quarter++) {
      const t = from + (to - from) * ((quarter + 1) / 4);
      const s = reached[quarter]!;
      const x = polynomial(piece, X, s) - placeAt(curve[0]!, curve[1]!, curve[2]!, curve[3]!, t);
      const y = polynomial(piece, Y, s) - placeAt(curve[4]!, curve[5]!, curve[6]!, curve[7]!, t);
      if (Math.sqrt(x * x + y * y) > TOLERANCE_PX) return true;
    }
    // Errors of length add up along the path, so each piece's must be far smaller than its error of place.
    return Math.abs(this.lengthBetween(from, to) - reached[3]!) > TOLERANCE_PX / 100;
  }
}

/**
 * Cuts only as finely as lengths need, and searches for each point on the curve itself. It is many times quicker, and
 * as accurate, but its last bits are not a CurveCutter's.
 */
export class QuickCutter extends CurveCutter {
  protected override cutStretch(
    from: number,
    to: number,
    onPiece: OnPiece,
    whole = this.lengthBetween(from, to),
  ): void {
    const middle = (from + to) / 2;
    const first = this.lengthBetween(from, middle);
    const second = this.lengthBetween(middle, to);
    if (Math.abs(first + second - whole) > TOLERANCE_PX / 10) {
      this.cutStretch(from, middle, onPiece, first);
      this.cutStretch(middle, to, onPiece, second);
      return;
    }
    onPiece(from, false);
    this.length += first + second;
  }

  /** The piece is the tangent at that one point, which Newton's method finds, or halving where that overshoots. */
  override reshape(from: number, to: number, start: number, along: number): void {
    const { curve, piece } = this;
    let [low, high, t] = [from, to, (from + to) / 2];
    for (let tries = 0; tries < 60; tries++) {
      const middle = (from + t) / 2;
      const past = start + this.lengthBetween(from, middle) + this.lengthBetween(middle, t) - along;
      if (Math.abs(past) < TOLERANCE_PX / 100) break;
      if (past > 0) high = t;
      else low = t;
      const x = rateAt(curve[1]! - curve[0]!, curve[2]! - curve[1]!, curve[3]! - curve[2]!, t);
      const y = rateAt(curve[5]! - curve[4]!, curve[6]! - curve[5]!, curve[7]! - curve[6]!, t);
      t -= past / Math.sqrt(x * x + y * y);
      if (!(t > low && t < high)) t = (low + high) / 2;
    }
    piece.fill(0);
    piece[0] = along;
    piece[X] = placeAt(curve[0]!, curve[1]!, curve[2]!, curve[3]!, t);
    piece[Y] = placeAt(curve[4]!, curve[5]!, curve[6]!, curve[7]!, t);
    this.aimAlong(1, t, t - from < to - t ? to : from);
  }
}
