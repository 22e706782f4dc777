declare module 'fit-curve' {
  type Pair = [x: number, y: number];
  /** Schneider's fit. `squaredError` is the square of the furthest that a point may lie from the curves. */
  export default function fitCurve(points: Pair[], squaredError: number): [Pair, Pair, Pair, Pair][];
}
