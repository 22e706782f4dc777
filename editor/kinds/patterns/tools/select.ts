import { MousePointer2 } from 'lucide-react';
import { withValueAt } from '../../../../content/data/path.ts';
import type { Pattern } from '../../../../content/kinds/patterns/schema.ts';
import { toFraction } from '../../../../content/kinds/patterns/ship-path.ts';
import { add, distance, ORIGIN, scale, subtract } from '../../../../content/math/vector.ts';
import { type PathPlace, placeOnPaths } from '../../../canvas/reach.ts';
import type { Gesture, Pointer, Tool } from '../../../canvas/tool.ts';
import {
  frameGrips,
  frameOf,
  type Grip,
  handleGrips,
  nearestGrip,
  pointGrips,
  spreadGrips,
} from './grips.ts';
import { bendSegment, insertPoint, type Side, withHandle, withMode } from './path-edits.ts';
import {
  allPoints,
  editPoints,
  isWithin,
  laneKey,
  type PathScene,
  pointAt,
  pointKey,
  type PointRef,
  type ToolScene,
  withPath,
} from './scene.ts';
import { tidyVector } from './snap.ts';
import { movePoints, rotatePoints, scalePoints } from './transform.ts';

type PathGesture = Gesture<Pattern>;

function dragHandle(scene: ToolScene, point: PointRef, side: Side, press: Pointer): PathGesture {
  const handle = pointAt(scene, point)[side] ?? ORIGIN;
  return {
    label: 'Drag a handle',
    move(pointer) {
      const to = tidyVector(add(handle, subtract(pointer.at, press.at)), pointer);
      return { item: editPoints(scene, [point], (each) => withHandle(each, side, to, pointer.alt)) };
    },
  };
}

function pressPoint(scene: ToolScene, point: PointRef, press: Pointer): PathGesture {
  const key = pointKey(point);
  const others = scene.points.filter((each) => pointKey(each) !== key);
  const wasSelected = others.length < scene.points.length;
  const { in: before, out: after } = pointAt(scene, point);

  if (press.isDoubleClick && !press.shift) {
    const item = editPoints(scene, [point], () =>
      withMode(scene.paths[point.lane]!, point.index, before || after ? 'corner' : 'aligned'),
    );
    return { label: before || after ? 'Make a corner' : 'Make a point smooth', item, selection: [key] };
  }
  if (press.alt) {
    const side = point.index > 0 && point.index === scene.paths[point.lane]!.length - 1 ? 'in' : 'out';
    const pull = (pointer: Pointer) => tidyVector(subtract(pointer.at, press.at), pointer);
    return {
      label: 'Pull out handles',
      selection: [key],
      move: (pointer) => ({
        item: editPoints(scene, [point], (each) =>
          withHandle({ ...each, handles: 'mirrored' }, side, pull(pointer)),
        ),
      }),
    };
  }
  const moving = wasSelected || press.shift ? [...others, point] : [point];
  return {
    ...movePoints(scene, moving, point, press),
    selection: moving.map(pointKey),
    // Only a click narrows the selection or takes a point out of it; a drag moves all of it.
    release: (hasMoved) =>
      hasMoved || !wasSelected ? {} : { selection: press.shift ? others.map(pointKey) : [key] },
  };
}

/** Alt gives both ends the same offset, which keeps the ships' paths parallel. */
function dragSpread(scene: ToolScene, { key, from }: Grip & { type: 'spread' }): PathGesture {
  const lane = scene.pattern.lanes[scene.lane]!;
  return {
    label: 'Spread the ships',
    move(pointer) {
      const perShip = tidyVector(scale(subtract(pointer.at, from), 2 / (lane.ships - 1)), pointer);
      const offset = toFraction(
        distance(pointer.at, from) < 8 * pointer.pixel ? ORIGIN : perShip,
        scene.field,
      );
      const changed = pointer.alt ? { entryOffset: offset, exitOffset: offset } : { [key]: offset };
      return { item: withValueAt(scene.pattern, ['lanes', scene.lane], { ...lane, ...changed }) };
    },
  };
}

export const addPoint = (scene: ToolScene, lane: number, place: PathPlace): PathGesture => ({
  label: 'Insert a point',
  item: withPath(scene, lane, insertPoint(scene.paths[lane]!, place)),
  selection: [pointKey({ lane, index: place.segment + 1 })],
});

function bend(scene: ToolScene, lane: number, place: PathPlace, press: Pointer): PathGesture {
  return {
    label: 'Bend a segment',
    selection: [laneKey(lane)],
    move(pointer) {
      const by = tidyVector(subtract(pointer.at, press.at), pointer);
      return by.x || by.y
        ? { item: withPath(scene, lane, bendSegment(scene.paths[lane]!, place, by, pointer.alt)) }
        : {};
    },
  };
}

function boxSelect(scene: ToolScene, press: Pointer): PathGesture {
  const kept = press.shift ? scene.points : [];
  const selectionOf = (points: PointRef[]) =>
    points.length > 0 ? [...new Set(points.map(pointKey))] : nothingSelected(scene);
  return {
    label: 'Select',
    selection: selectionOf(kept),
    move(pointer) {
      const box = { from: press.at, to: pointer.at };
      const caught = allPoints(scene).filter((point) => isWithin(pointAt(scene, point), box));
      return { selection: selectionOf([...kept, ...caught]), marks: [{ type: 'box', ...box }] };
    },
  };
}

/** No points, with the inspector still on the same lane. */
export const nothingSelected = ({ lane }: PathScene): string[] => (lane > 0 ? [`${laneKey(lane)}.path`] : []);

const gripUnder = (scene: ToolScene, pointer: Pointer): Grip | undefined =>
  nearestGrip(
    [
      ...pointGrips(scene),
      ...handleGrips(scene),
      ...frameGrips(scene, pointer.pixel),
      ...spreadGrips(scene, pointer.pixel),
    ],
    pointer,
  );

function isOnSelection(scene: ToolScene, pointer: Pointer): boolean {
  const frame = frameOf(scene, pointer.pixel);
  return !!frame && !pointer.shift && isWithin(pointer.at, frame);
}

function cursorFor(grip: Grip): string {
  if (grip.type !== 'scale') return grip.type === 'rotate' ? 'grab' : 'move';
  const { x, y } = grip.edge;
  return `${x === 0 ? 'ns' : y === 0 ? 'ew' : x === y ? 'nwse' : 'nesw'}-resize`;
}

export const selectTool: Tool<ToolScene, Pattern> = {
  id: 'select',
  label: 'Select',
  icon: MousePointer2,
  key: 'V',
  hint: 'Drag a point, a handle or a curve · Alt breaks the handle · Shift snaps to 15° · double-click a curve to add a point',
  cursor: 'default',

  press(scene, pointer) {
    const grip = gripUnder(scene, pointer);
    switch (grip?.type) {
      case 'point':
        return pressPoint(scene, grip.point, pointer);
      case 'handle':
        return dragHandle(scene, grip.point, grip.side, pointer);
      case 'scale':
        return scalePoints(scene, grip.edge, pointer);
      case 'rotate':
        return rotatePoints(scene, pointer);
      case 'spread':
        return dragSpread(scene, grip);
    }
    const place = placeOnPaths(scene.paths, pointer);
    if (place && pointer.isDoubleClick) return addPoint(scene, place.path, place);
    if (isOnSelection(scene, pointer)) {
      const release = (hasMoved: boolean) => (hasMoved ? {} : { selection: nothingSelected(scene) });
      return { ...movePoints(scene, scene.points, scene.points[0]!, pointer), release };
    }
    return place ? bend(scene, place.path, place, pointer) : boxSelect(scene, pointer);
  },

  hover(scene, pointer) {
    const grip = gripUnder(scene, pointer);
    if (grip?.type === 'spread')
      return {
        cursor: 'move',
        marks: [{ type: 'label', at: grip.at, text: 'Drag to spread the ships · Alt: both ends' }],
      };
    if (grip) return { cursor: cursorFor(grip) };
    if (isOnSelection(scene, pointer)) return { cursor: 'move' };
    const place = placeOnPaths(scene.paths, pointer);
    return place ? { cursor: 'pointer', marks: [{ type: 'dot', at: place.at }] } : {};
  },
};
