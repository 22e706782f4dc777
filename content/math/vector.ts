export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export const ORIGIN: Readonly<Point> = { x: 0, y: 0 };

export const add = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const subtract = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const scale = (a: Point, factor: number): Point => ({ x: a.x * factor, y: a.y * factor });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const lengthOf = (a: Point): number => Math.sqrt(dot(a, a));
export const distance = (a: Point, b: Point): number => lengthOf(subtract(a, b));
export const lerp = (a: number, b: number, t: number): number => a + (b - a) * t;
export const mix = (a: Point, b: Point, t: number): Point => ({ x: lerp(a.x, b.x, t), y: lerp(a.y, b.y, t) });
export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** From 0 to 1, starting and ending at rest. */
export const eased = (share: number): number => share * share * (3 - 2 * share);

/** The same direction at another length. A zero vector stays zero. */
export const withLength = (a: Point, length: number): Point => scale(a, length / (lengthOf(a) || 1));

export const centreOf = (size: Size): Point => ({ x: size.width / 2, y: size.height / 2 });

/** How far a point lies beyond the nearest edge of a field; negative inside it. */
export const outsideBy = (point: Point, size: Size): number =>
  Math.max(-point.x, point.x - size.width, -point.y, point.y - size.height);

/** Never gives −0, which JSON cannot hold. */
export function roundTo(value: number, steps: number): number {
  return Math.round(value * steps) / steps + 0;
}

export type Box = Point & Size;

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Between the two nearest of some sorted values. */
export function quantileOf(sorted: readonly number[], share: number): number {
  const at = share * (sorted.length - 1);
  return lerp(sorted[Math.floor(at)]!, sorted[Math.ceil(at)]!, at % 1);
}

/** The height of a declared curve: straight between its points, and level beyond its ends. */
export function curveAt(curve: readonly Point[], x: number): number {
  const next = curve.findIndex((point) => point.x > x);
  if (next <= 0) return curve.at(next)?.y ?? 0;
  const [from, to] = [curve[next - 1]!, curve[next]!];
  return lerp(from.y, to.y, (x - from.x) / (to.x - from.x));
}
