import { MousePointer2 } from 'lucide-react';
import { doorCentre, INWARD } from '../../../../content/kinds/rooms/reach.ts';
import type { Door, Room } from '../../../../content/kinds/rooms/schema.ts';
import { axisOf, type Side, SIDES } from '../../../../content/kinds/rooms/shape.ts';
import { add, type Box, clamp, type Point, subtract } from '../../../../content/math/vector.ts';
import { boxBetween, boxMark, cellAt, clipped, holds, sizeMark } from '../../../canvas/cells.ts';
import type { Gesture, Pointer } from '../../../canvas/tool.ts';
import { dragPicture } from './pictures.ts';
import { lift, movedBy } from './pieces.ts';
import { RESIZE, SIZE_RANGE, withEdgeMoved } from './resize.ts';
import { boxKey, CELL, doorKey, type RoomScene, type RoomTool, sceneOf, thingsAt } from './scene.ts';
import { doorNear, withDoors } from './walls.ts';

/** How far beyond an edge it can be taken hold of, in pixels of the screen. */
const GRIP = 14;

function edgeAt({ size: { width, height } }: RoomScene, { at, pixel }: Pointer): Side | undefined {
  const beyond = { top: -at.y, right: at.x - width, bottom: at.y - height, left: -at.x };
  const [side, other] = SIDES.filter((each) => beyond[each] > 0);
  return side && !other && beyond[side] < (GRIP * pixel) / CELL ? side : undefined;
}

/** The room changes on release, because the view refits when it does. */
function dragEdge({ room, size }: RoomScene, side: Side, press: Pointer): Gesture<Room> {
  const [axis, key] = axisOf({ side }) === 'x' ? (['y', 'height'] as const) : (['x', 'width'] as const);
  let length = size[key];
  let stretches = false;
  return {
    label: RESIZE,
    selection: [],
    move({ at, alt = false }) {
      stretches = alt;
      const inward = INWARD[side][axis];
      length = clamp(
        size[key] - Math.round(at[axis] - press.at[axis]) * inward,
        SIZE_RANGE.min,
        SIZE_RANGE.max,
      );
      const box: Box = { x: 0, y: 0, ...size, [key]: length, [axis]: inward > 0 ? size[key] - length : 0 };
      return { marks: [boxMark(box), sizeMark(box)] };
    },
    release: () => ({ item: withEdgeMoved(room, side, length, stretches) }),
  };
}

/** A door that is moved alone keeps to the outer wall, and goes round corners. */
export function doorMovedBy({ room }: RoomScene, door: Door, by: Point, isCopy = false) {
  const moved = doorNear(room.rows, add(doorCentre(door), by), door.width) ?? door;
  const item = withDoors({ ...room, doors: room.doors.filter((each) => isCopy || each !== door) }, [
    { ...door, ...moved },
  ]);
  return { item, selection: [doorKey(item.doors.length - 1)] };
}

export const loneDoor = ({ box, markers, doors }: RoomScene): Door | undefined =>
  !box && markers.length === 0 && doors.length === 1 ? doors[0] : undefined;

function dragSelection(scene: RoomScene, press: Pointer): Gesture<Room> {
  const door = loneDoor(scene);
  const lifted = { ...lift(scene), ...(press.alt && { under: scene.room }) };
  return {
    label: press.alt ? 'Copy' : 'Move',
    selection: scene.selection,
    move({ at }) {
      const by = subtract(cellAt(at), cellAt(press.at));
      if (by.x === 0 && by.y === 0) return {};
      return door ? doorMovedBy(scene, door, by, press.alt) : movedBy(scene, lifted, by);
    },
  };
}

/** Selects what stands in the pressed cell, and drags it. A click goes down through things that share a cell. */
export function pressThing(scene: RoomScene, press: Pointer): Gesture<Room> | undefined {
  const { room, tiles, selection, box } = scene;
  const things = thingsAt(room, cellAt(press.at));
  if (!things[0]) return undefined;
  const held = things.find((key) => selection.includes(key));
  if (press.shift && !box)
    return {
      label: 'Select',
      selection: held ? selection.filter((key) => key !== held) : [...selection, things[0]],
    };
  return {
    ...dragSelection(held ? scene : sceneOf(room, tiles, [things[0]], scene), press),
    release: (hasMoved) =>
      held && !hasMoved ? { selection: [things[(things.indexOf(held) + 1) % things.length]!] } : {},
  };
}

export const selectTool: RoomTool = {
  id: 'select',
  label: 'Select',
  icon: MousePointer2,
  key: 'V',
  cursor: 'default',
  hint: 'Click or drag to select · drag to move, with Alt to copy · drag an edge to resize, with Alt in the middle · Ctrl C copies cells, markers and decoration',
  hover(scene, pointer) {
    const side = edgeAt(scene, pointer);
    if (side) return { cursor: axisOf({ side }) === 'x' ? 'ns-resize' : 'ew-resize' };
    const cell = cellAt(pointer.at);
    return {
      cursor: (scene.box && holds(scene.box, cell)) || thingsAt(scene.room, cell)[0] ? 'move' : undefined,
    };
  },
  press(scene, press) {
    const side = edgeAt(scene, press);
    if (side) return dragEdge(scene, side, press);
    const from = cellAt(press.at);
    if (scene.box && holds(scene.box, from))
      return {
        ...dragSelection(scene, press),
        release: (hasMoved) => (hasMoved ? {} : { selection: thingsAt(scene.room, from).slice(0, 1) }),
      };
    return (
      dragPicture(scene, press) ??
      pressThing(scene, press) ?? {
        label: 'Select',
        selection: [],
        move({ at }) {
          const box = clipped(boxBetween(from, cellAt(at)), scene.size);
          return box ? { selection: [boxKey(box)], marks: [sizeMark(box)] } : {};
        },
      }
    );
  },
};
