import type { Point, Size } from '../../../content/math/vector.ts';
import type { Mover } from './state.ts';

/** A box that moved in a straight line during this tick. */
export interface Sweep {
  from: Point;
  to: Point;
  box: Size;
}

/** The fraction of the tick at which two boxes first touch, or Infinity. However fast, neither can skip the other. */
export function contactTime(a: Sweep, b: Sweep): number {
  let enter = 0;
  let leave = 1;
  for (let axis = 0; axis < 2; axis++) {
    const gap = axis ? a.from.y - b.from.y : a.from.x - b.from.x;
    const closing = (axis ? a.to.y - b.to.y : a.to.x - b.to.x) - gap;
    const reach = (axis ? a.box.height + b.box.height : a.box.width + b.box.width) / 2;
    if (closing === 0) {
      if (Math.abs(gap) > reach) return Infinity;
      continue;
    }
    const near = (-reach - gap) / closing;
    const far = (reach - gap) / closing;
    enter = Math.max(enter, Math.min(near, far));
    leave = Math.min(leave, Math.max(near, far));
    if (enter > leave) break;
  }
  return enter <= leave ? enter : Infinity;
}

export const touches = (a: Sweep, b: Sweep): boolean => contactTime(a, b) <= 1;

/** Moves something on by one tick, and gives the way that it came. */
export function advance(mover: Mover, box: Size): Sweep {
  const from = { x: mover.x, y: mover.y };
  mover.x += mover.speedX;
  mover.y += mover.speedY;
  return { from, to: { x: mover.x, y: mover.y }, box };
}
