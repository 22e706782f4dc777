// A drawing's shapes on their way up from their own units to the page's.

import type Matrix from '@thednp/dommatrix';
import { type Anchor, cubicPoint, cubicsOf, mapPath, turningPoints } from '../../math/bezier.ts';
import type { Point } from '../../math/vector.ts';
import { boundsOf } from './shapes.ts';

export interface DrawnShape {
  tag: string;
  paths: Anchor[][];
  /** Of the box that it was last in. Browsers make a group's box of its children's boxes, and not of their curves. */
  corners: Point[];
  /** By `visibility`, or by the opacity of any element around it. */
  isHidden: boolean;
  isFilled: boolean;
  /** Nothing if it has none that shows. */
  stroke: string | undefined;
  strokeWidth: number;
  /** It is the very rectangle that its group is clipped to, as the fill of a frame is. */
  fillsFrame: boolean;
}

function cornersAround(points: readonly Point[]): Point[] {
  const { x, y, width, height } = boundsOf(points);
  return [x, x + width].flatMap((side) => [
    { x: side, y },
    { x: side, y: y + height },
  ]);
}

export const cornersOf = (paths: Anchor[][]): Point[] =>
  cornersAround(
    paths
      .flatMap(cubicsOf)
      .flatMap((cubic) => [0, ...turningPoints(cubic), 1].map((at) => cubicPoint(cubic, at))),
  );

/** All the shapes of one element, through its transform if it has one. */
export function moved(shapes: DrawnShape[], matrix: Matrix | undefined): DrawnShape[] {
  if (!matrix) return shapes;
  const { a, b, c, d, e, f } = matrix;
  const move = ({ x, y }: Point): Point => ({ x: a * x + c * y + e, y: b * x + d * y + f });
  const growth = Math.sqrt(Math.abs(a * d - b * c));
  const corners = cornersAround(shapes.flatMap((shape) => shape.corners)).map(move);
  return shapes.map((shape) => ({
    ...shape,
    paths: shape.paths.map((path) => mapPath(path, move)),
    corners,
    isHidden: shape.isHidden || growth < 1e-7,
    strokeWidth: shape.strokeWidth * growth,
  }));
}
