import { type Anchor, cubicPoint, cubicsOf } from '../../content/math/bezier.ts';
import { distance, type Point } from '../../content/math/vector.ts';
import type { Pointer } from './tool.ts';

/** In screen pixels. */
export const REACH = 8;

/** The nearest place within reach on any of these paths. */
export function placeOnPaths(
  paths: readonly (readonly Anchor[])[],
  pointer: Pointer,
): (PathPlace & { path: number; at: Point }) | undefined {
  let nearest;
  let least = REACH * pointer.pixel;
  for (const [path, anchors] of paths.entries()) {
    for (const [segment, cubic] of cubicsOf(anchors).entries()) {
      const isBeyond = (axis: 'x' | 'y') =>
        [-1, 1].some((side) => cubic.every((point) => side * (pointer.at[axis] - point[axis]) > least));
      if (isBeyond('x') || isBeyond('y')) continue;
      const gapAt = (t: number) => distance(cubicPoint(cubic, t), pointer.at);
      // A coarse look along the whole curve, then ever finer ones round the best place.
      let t = 0.5;
      for (let step = 1 / 48; step > 1e-5; step /= 24) {
        const around = t;
        for (let count = -24; count <= 24; count++) {
          const candidate = around + count * step;
          if (candidate >= 0 && candidate <= 1 && gapAt(candidate) < gapAt(t)) t = candidate;
        }
      }
      if (gapAt(t) < least) [nearest, least] = [{ path, segment, t, at: cubicPoint(cubic, t) }, gapAt(t)];
    }
  }
  return nearest;
}

/** A place on the segment that starts at point `segment`. */
export interface PathPlace {
  segment: number;
  t: number;
}
