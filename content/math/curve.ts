import { lerp, type Point } from './vector.ts';

/** The height of a declared curve: straight between its points, and level beyond its ends. */
export function curveAt(curve: readonly Point[], x: number): number {
  const next = curve.findIndex((point) => point.x > x);
  if (next <= 0) return curve.at(next)?.y ?? 0;
  const [from, to] = [curve[next - 1]!, curve[next]!];
  return lerp(from.y, to.y, (x - from.x) / (to.x - from.x));
}
