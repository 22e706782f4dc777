import { angleOf, DEGREE, polar } from '../../../../content/math/trig.ts';
import { add, centreOf, dot, type Point, subtract } from '../../../../content/math/vector.ts';
import type { Mark, Pointer } from '../../../canvas/tool.ts';
import type { PointRef, ToolScene } from './scene.ts';

export const GRID_PX = 20;
/** In screen pixels. */
const PULL = 5;
const ANGLE_STEP = 15 * DEGREE;

export const snapAngle = (radians: number): number => Math.round(radians / ANGLE_STEP) * ANGLE_STEP;

/** A vector in whole pixels or, with Shift, laid on the nearest multiple of 15°. */
export function tidyVector(vector: Point, { shift }: Pointer): Point {
  if (!shift) return { x: Math.round(vector.x), y: Math.round(vector.y) };
  const angle = snapAngle(angleOf(vector));
  return polar(Math.round(dot(vector, polar(1, angle))), angle);
}

interface SnapContext {
  /** Where the move, or the segment, starts. Shift measures its angle from here. */
  origin?: Point | undefined;
  /** Points that are themselves moving, and so attract nothing. */
  moving?: readonly PointRef[];
}

/** Where a point lands, with guides to what it lined up with. Ctrl or ⌘ turns snapping off. */
export function snapPoint(
  scene: ToolScene,
  target: Point,
  pointer: Pointer,
  { origin, moving = [] }: SnapContext = {},
): { at: Point; marks: Mark[] } {
  const at = origin
    ? add(origin, tidyVector(subtract(target, origin), pointer))
    : tidyVector(target, { ...pointer, shift: false });
  const marks: Mark[] = [];
  if (pointer.mod || (pointer.shift && origin)) return { at, marks };

  const { toGrid, toCentre, toPoints } = scene.snapping;
  const staying = (path: readonly Point[], lane: number) => {
    const gone = new Set(moving.flatMap((point) => (point.lane === lane ? point.index : [])));
    return path.filter((_, index) => !gone.has(index));
  };
  const magnets = (toCentre ? [centreOf(scene.field)] : []).concat(
    ...(toPoints ? scene.paths.map(staying) : []),
  );
  for (const axis of ['x', 'y'] as const) {
    const gap = (magnet: Point) => Math.abs(magnet[axis] - target[axis]);
    const nearest = magnets.reduce<Point | undefined>(
      (best, magnet) => (gap(magnet) < (best ? gap(best) : PULL * pointer.pixel) ? magnet : best),
      undefined,
    );
    if (nearest) marks.push({ type: 'guide', from: nearest, to: at });
    if (nearest) at[axis] = nearest[axis];
    else if (toGrid) at[axis] = Math.round(target[axis] / GRID_PX) * GRID_PX;
  }
  return { at, marks };
}
