import { MousePointer2 } from 'lucide-react';
import type { Flow } from '../../../../content/kinds/flows/schema.ts';
import { overlaps } from '../../../../content/math/grid.ts';
import { add, distance, type Point, subtract } from '../../../../content/math/vector.ts';
import { boxBetween } from '../../../canvas/cells.ts';
import { REACH } from '../../../canvas/reach.ts';
import type { Gesture, Mark, Pointer } from '../../../canvas/tool.ts';
import { linkGesture, roomGesture } from './draw.ts';
import { allRooms, moveRooms } from './edits.ts';
import { type FlowScene, type FlowTool, keyAt, keyOfRoom, roomAt } from './scene.ts';
import { boxOfRoom, sizeOfRoom, type AnyRoom } from './shapes.ts';
import { snapped } from './tidy.ts';

/** The dots on a room's edges, from which links are dragged. */
function portsOf(room: AnyRoom): Point[] {
  const { width, height } = sizeOfRoom(room);
  return [-0.5, 0.5].flatMap((side) => [
    add(room.at!, { x: side * width, y: 0 }),
    add(room.at!, { x: 0, y: side * height }),
  ]);
}

/** Seen from afar, the ports must leave some of the room to drag it by. */
const portReach = ({ pixel }: Pointer) => Math.min(REACH * pixel, 11);

export const roomOfPort = (flow: Flow, pointer: Pointer): AnyRoom | undefined =>
  allRooms(flow).findLast((room) =>
    portsOf(room).some((port) => distance(port, pointer.at) <= portReach(pointer)),
  );

/** The held room lands on the grid, or in line with a room that stays. */
function moveGesture({ flow }: FlowScene, moved: AnyRoom[], held: AnyRoom, press: Pointer): Gesture<Flow> {
  const staying = allRooms(flow).filter((room) => !moved.includes(room));
  return {
    label: moved.length > 1 ? 'Move rooms' : 'Move a room',
    move({ at, pixel }) {
      const free = add(held.at!, subtract(at, press.at));
      const inLine = (axis: 'x' | 'y') =>
        staying.find((room) => Math.abs(room.at![axis] - free[axis]) < REACH * pixel)?.at;
      const [column, row] = [inLine('x'), inLine('y')];
      const to = { x: (column ?? snapped(free)).x, y: (row ?? snapped(free)).y };
      return {
        item: moveRooms(flow, moved, subtract(to, held.at!)),
        marks: [column, row].flatMap((from): Mark[] => (from ? [{ type: 'guide', from, to }] : [])),
      };
    },
  };
}

function marquee({ flow, selection }: FlowScene, press: Pointer): Gesture<Flow> {
  const kept = press.shift ? selection : [];
  return {
    label: 'Select',
    selection: kept,
    move({ at }) {
      const inside = allRooms(flow).filter((room) => overlaps(boxOfRoom(room), boxBetween(press.at, at)));
      return {
        selection: [...new Set([...kept, ...inside.map((room) => keyOfRoom(flow, room))])],
        marks: [{ type: 'box', from: press.at, to: at }],
      };
    },
  };
}

export const selectTool: FlowTool = {
  id: 'flow-select',
  label: 'Select',
  icon: MousePointer2,
  key: 'V',
  cursor: 'default',
  hint: 'Drag a room to move it, or a dot on its edge to link it · double-click for a new room, or to rename one',
  press(scene, press) {
    const { flow, selection } = scene;
    const source = roomOfPort(flow, press);
    if (source) return linkGesture(scene, source);
    const [key, room] = [keyAt(flow, press), roomAt(flow, press.at)];
    if (press.isDoubleClick && !press.shift) {
      // A new room takes the keyboard too, so that its id fires no shortcuts.
      const gesture = room ? { label: 'Select', selection: [key!] } : roomGesture(scene, press);
      return { ...gesture, release: () => (scene.rename?.(gesture.selection![0]!), {}) };
    }
    if (!key) return marquee(scene, press);
    const wasSelected = selection.includes(key);
    const joins = wasSelected || press.shift;
    const clicked = !press.shift ? [key] : wasSelected ? selection.filter((each) => each !== key) : undefined;
    return {
      label: 'Select',
      ...(room && moveGesture(scene, joins ? [...new Set([...scene.rooms, room])] : [room], room, press)),
      selection: joins ? [...new Set([...selection, key])] : [key],
      release: (hasMoved) => (hasMoved || !clicked ? {} : { selection: clicked }),
    };
  },
  hover({ flow }, pointer) {
    if (roomOfPort(flow, pointer)) return { cursor: 'crosshair' };
    return { cursor: roomAt(flow, pointer.at) ? 'move' : keyAt(flow, pointer) && 'pointer' };
  },
};
