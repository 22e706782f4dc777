import type { Pattern } from '../../../../content/kinds/patterns/schema.ts';
import { runOut } from '../../../../content/kinds/patterns/ship-path.ts';
import { Track } from '../../../../content/kinds/patterns/track.ts';
import { outsideBy, type Point, type Size } from '../../../../content/math/vector.ts';
import type { Tool } from '../../../canvas/tool.ts';
import { corner, type PixelPath } from './path-edits.ts';
import { laneForStroke, laneKey, type ToolScene, withPath } from './scene.ts';
import { initialValues, type ShapeName, shapePath, shapes, type ShapeSpec } from './shapes.ts';
import { snapPoint } from './snap.ts';

/** Far enough outside to hide a sprite of ordinary size. */
const OFF_SCREEN_PX = 50;

function withRuns(path: PixelPath, field: Size): PixelPath {
  const track = new Track(path);
  const runFrom = (end: Point, heading: number) =>
    outsideBy(end, field) < OFF_SCREEN_PX / 2 ? [corner(runOut(end, heading, field, OFF_SCREEN_PX))] : [];
  return [
    ...runFrom(path[0]!, track.headingAt(0) + Math.PI),
    ...path,
    ...runFrom(path.at(-1)!, track.headingAt(1)),
  ];
}

export function withShape(scene: ToolScene, lane: number, spec: ShapeSpec): Pattern {
  const path = shapePath(spec);
  const pattern = withPath(scene, lane, spec.ends === 'off-screen' ? withRuns(path, scene.field) : path);
  scene.keepShape({ path: pattern.lanes[lane]!.path, spec });
  return pattern;
}

const KEYS: Record<ShapeName, string> = {
  sine: '1',
  spiral: '2',
  loop: '3',
  eight: '4',
  zigzag: '5',
  arc: '6',
};

export const shapeTools = (Object.keys(shapes) as ShapeName[]).map((name): Tool<ToolScene, Pattern> => ({
  id: name,
  label: shapes[name].label,
  icon: shapes[name].icon,
  key: KEYS[name],
  hint: `Drag ${shapes[name].hint} · Shift snaps to 15° · then tune it in the inspector`,
  cursor: 'crosshair',

  press(scene, press) {
    const from = snapPoint(scene, press.at, press).at;
    const lane = laneForStroke(scene);
    return {
      label: `Draw ${shapes[name].label.toLowerCase()}`,
      move(pointer) {
        const { at: to, marks } = snapPoint(scene, pointer.at, pointer, { origin: from });
        const item = withShape(scene, lane, {
          name,
          from,
          to,
          values: initialValues(name),
          ends: 'off-screen',
        });
        return { item, marks, selection: [laneKey(lane)], nextTool: 'select' };
      },
    };
  },

  hover: (scene, pointer) => ({ marks: snapPoint(scene, pointer.at, pointer).marks }),
}));
