// Moving, scaling and rotating the selected points.

import type { Pattern } from '../../../../content/kinds/patterns/schema.ts';
import { angleOf, rotate } from '../../../../content/math/trig.ts';
import { add, ORIGIN, type Point, scale, subtract } from '../../../../content/math/vector.ts';
import type { Gesture, Pointer } from '../../../canvas/tool.ts';
import { placeOn } from './grips.ts';
import { boundsOf, pointAt, type PointRef, type ToolScene, transformPoints } from './scene.ts';
import { snapAngle, snapPoint } from './snap.ts';

/** The point that is `held` does the snapping, and the others keep their distance from it. */
export function movePoints(
  scene: ToolScene,
  moving: PointRef[],
  held: PointRef,
  press: Pointer,
): Gesture<Pattern> {
  const origin = pointAt(scene, held);
  return {
    label: moving.length > 1 ? 'Move points' : 'Move a point',
    move(pointer) {
      const { at, marks } = snapPoint(scene, add(origin, subtract(pointer.at, press.at)), pointer, {
        origin,
        moving,
      });
      return { item: transformPoints(scene, moving, (point) => add(point, subtract(at, origin))), marks };
    },
  };
}

export const scaledAbout =
  (pivot: Point, factor: Point) =>
  (point: Point): Point => ({
    x: pivot.x + (point.x - pivot.x) * factor.x,
    y: pivot.y + (point.y - pivot.y) * factor.y,
  });

export const turnedAbout =
  (pivot: Point, radians: number) =>
  (point: Point): Point =>
    add(pivot, rotate(subtract(point, pivot), radians));

/** From the opposite edge, or with Alt from the centre. Shift keeps the proportions. */
export function scalePoints(scene: ToolScene, edge: Point, press: Pointer): Gesture<Pattern> {
  const bounds = boundsOf(scene, scene.points);
  return {
    label: 'Scale points',
    move(pointer) {
      const pivot = placeOn(bounds, pointer.alt ? ORIGIN : scale(edge, -1));
      const arm = subtract(placeOn(bounds, edge), pivot);
      const [x, y] = (['x', 'y'] as const).map((axis) =>
        Math.abs(arm[axis]) < 1e-6 ? 1 : 1 + (pointer.at[axis] - press.at[axis]) / arm[axis],
      ) as [number, number];
      const even = Math.abs(x - 1) > Math.abs(y - 1) ? x : y;
      return {
        item: transformPoints(
          scene,
          scene.points,
          scaledAbout(pivot, pointer.shift ? { x: even, y: even } : { x, y }),
        ),
      };
    },
  };
}

export function rotatePoints(scene: ToolScene, press: Pointer): Gesture<Pattern> {
  const centre = placeOn(boundsOf(scene, scene.points), ORIGIN);
  return {
    label: 'Rotate points',
    move(pointer) {
      const turn = angleOf(subtract(pointer.at, centre)) - angleOf(subtract(press.at, centre));
      const item = transformPoints(
        scene,
        scene.points,
        turnedAbout(centre, pointer.shift ? snapAngle(turn) : turn),
      );
      return { item, marks: [{ type: 'guide', from: centre, to: pointer.at }] };
    },
  };
}
