import { PenTool } from 'lucide-react';
import type { PathPoint, Pattern } from '../../../../content/kinds/patterns/schema.ts';
import { subtract } from '../../../../content/math/vector.ts';
import { placeOnPaths } from '../../../canvas/reach.ts';
import type { Gesture, Pointer, Tool } from '../../../canvas/tool.ts';
import { nearestGrip, pointGrips } from './grips.ts';
import { corner, type PixelPath, type Side, withHandle } from './path-edits.ts';
import {
  laneForStroke,
  laneKey,
  pointAt,
  pointKey,
  type PointRef,
  type ToolScene,
  withPath,
} from './scene.ts';
import { addPoint, selectTool } from './select.ts';
import { snapPoint, tidyVector } from './snap.ts';

/** The side on which a path can grow from a point; none in its middle. */
function openSide(scene: ToolScene, { lane, index }: PointRef): Side | undefined {
  if (index === scene.paths[lane]!.length - 1) return 'out';
  return index === 0 ? 'in' : undefined;
}

/** The pen draws on from the selected point, when that is one end of a lane. */
function tipOf(scene: ToolScene): (PointRef & { side: Side }) | undefined {
  const [point, second] = scene.points;
  const side = point && !second && openSide(scene, point);
  return side ? { ...point, side } : undefined;
}

/** Dragging pulls the point's handles out. With Alt, the one behind it stays as it was. */
function shapePoint(
  scene: ToolScene,
  path: PixelPath,
  { lane, index }: PointRef,
  side: Side,
  press: Pointer,
  keepsOther: boolean,
) {
  return (pointer: Pointer) => {
    const handle = tidyVector(subtract(pointer.at, press.at), pointer);
    const shaped = withHandle(
      { ...path[index]!, handles: 'mirrored' },
      side,
      handle,
      keepsOther || pointer.alt,
    );
    return { item: withPath(scene, lane, path.with(index, shaped)) };
  };
}

function extend(scene: ToolScene, press: Pointer): Gesture<Pattern> {
  const tip = tipOf(scene);
  const lane = tip?.lane ?? laneForStroke(scene);
  const side = tip?.side ?? 'out';
  const { at, marks } = snapPoint(scene, press.at, press, { origin: tip && pointAt(scene, tip) });
  const before = scene.paths[lane] ?? [];
  const index = side === 'out' ? before.length : 0;
  const path = before.toSpliced(index, 0, corner(at));
  return {
    label: 'Add a point',
    item: withPath(scene, lane, path),
    selection: [pointKey({ lane, index })],
    marks,
    move: shapePoint(scene, path, { lane, index }, side, press, false),
  };
}

/** The end under the pointer. While drawing, only the tip counts, so that a path may pass over its own points. */
function endUnder(scene: ToolScene, pointer: Pointer): (PointRef & { side: Side }) | undefined {
  const tip = tipOf(scene);
  const grips = pointGrips(scene).filter(({ point }) =>
    tip ? pointKey(point) === pointKey(tip) : openSide(scene, point),
  );
  const point = nearestGrip(grips, pointer)?.point;
  return point && { ...point, side: openSide(scene, point)! };
}

export const penTool: Tool<ToolScene, Pattern> = {
  id: 'pen',
  label: 'Pen',
  icon: PenTool,
  key: 'P',
  hint: 'Click for a corner · drag for a smooth point · Shift snaps to 15° · Enter finishes · click an end to draw on from it',
  cursor: 'crosshair',

  press(scene, pointer) {
    const end = endUnder(scene, pointer);
    if (end && pointer.isDoubleClick)
      return { label: 'Finish', selection: [laneKey(end.lane)], nextTool: selectTool.id };
    if (end) {
      return {
        label: 'Drag a handle',
        selection: [pointKey(end)],
        move: shapePoint(scene, scene.paths[end.lane]!, end, end.side, pointer, true),
      };
    }
    const place = !tipOf(scene) && placeOnPaths(scene.paths, pointer);
    return place ? addPoint(scene, place.path, place) : extend(scene, pointer);
  },

  hover(scene, pointer) {
    if (endUnder(scene, pointer)) return { cursor: 'pointer' };
    const tip = tipOf(scene);
    const place = !tip && placeOnPaths(scene.paths, pointer);
    if (place) return { cursor: 'copy', marks: [{ type: 'dot', at: place.at }] };
    const origin: PathPoint | undefined = tip && pointAt(scene, tip);
    const { at, marks } = snapPoint(scene, pointer.at, pointer, { origin });
    const band = origin ? [{ ...origin, out: origin[tip!.side] }, at] : [];
    return { marks: [...marks, { type: 'stroke', path: band }, { type: 'dot', at }] };
  },
};
