// The tools that add rooms and links.

import { DoorOpen, Spline, SquarePlus } from 'lucide-react';
import type { Flow } from '../../../../content/kinds/flows/schema.ts';
import { boxMark } from '../../../canvas/cells.ts';
import type { Draft, Gesture, Pointer } from '../../../canvas/tool.ts';
import { addLink, addRoom, addSideRoom, plainRoom, splitLink, withFields } from './edits.ts';
import { type FlowScene, type FlowTool, keyOfRoom, linkAt, roomAt } from './scene.ts';
import { type AnyRoom, boxOfRoom, isSideRoom } from './shapes.ts';
import { snapped } from './tidy.ts';

/** A new room is not made this near to another. */
const ROOM_GAP = 24;

const ghostAt = ({ at }: Pointer) => boxMark(boxOfRoom({ ...plainRoom(''), at: snapped(at) }));

const showGhost: FlowTool['hover'] = ({ flow }, pointer) =>
  roomAt(flow, pointer.at) ? {} : { marks: [ghostAt(pointer)] };

/** A side room is told which rooms it may hang from, since it has no links. */
function joined(flow: Flow, from: AnyRoom, to: AnyRoom): Draft<Flow> {
  const [side, other] = isSideRoom(from) ? [from, to] : [to, from];
  if (!isSideRoom(side)) return addLink(flow, from.id, to.id);
  if (isSideRoom(other)) return {};
  return {
    item: withFields(flow, [side], ({ beside }) => ({ beside: [...new Set([...beside, other.id])] })),
    selection: [keyOfRoom(flow, side)],
  };
}

/** A drag out of a room ends in a link to another, or in a new room. Nothing is made until it is let go. */
export function linkGesture({ flow }: FlowScene, from: AnyRoom): Gesture<Flow> {
  let outcome: Draft<Flow> = {};
  return {
    label: 'Draw a link',
    selection: [keyOfRoom(flow, from)],
    move(pointer) {
      const to = roomAt(flow, pointer.at, ROOM_GAP);
      const isNew = !to && !isSideRoom(from);
      outcome = isNew ? addRoom(flow, pointer.at, from.id) : to && to !== from ? joined(flow, from, to) : {};
      const end = to?.at ?? snapped(pointer.at);
      const target = to && to !== from ? [boxMark(boxOfRoom(to))] : isNew ? [ghostAt(pointer)] : [];
      return { marks: [{ type: 'stroke', path: [from.at!, end] }, ...target] };
    },
    release: () => outcome,
  };
}

/** The new room follows the pointer until it is let go. */
export function roomGesture({ flow }: FlowScene, press: Pointer): Gesture<Flow> {
  const link = linkAt(flow, press);
  const draft = ({ at }: Pointer) => (link === undefined ? addRoom(flow, at) : splitLink(flow, link, at));
  return {
    label: link === undefined ? 'Add a room' : 'Put a room into a link',
    ...draft(press),
    move: draft,
  };
}

export const roomTool: FlowTool = {
  id: 'flow-room',
  label: 'Room',
  icon: SquarePlus,
  key: 'N',
  cursor: 'crosshair',
  hint: 'Click to add a room · click a link to put one into it · drag from a room to link it',
  press(scene, pointer) {
    const room = roomAt(scene.flow, pointer.at);
    return room ? linkGesture(scene, room) : roomGesture(scene, pointer);
  },
  hover: showGhost,
};

export const linkTool: FlowTool = {
  id: 'flow-link',
  label: 'Link',
  icon: Spline,
  key: 'L',
  cursor: 'crosshair',
  hint: 'Drag from a room to another, or to an empty place for a new one · or click one room after another',
  press(scene, pointer) {
    const { flow, rooms } = scene;
    const room = roomAt(flow, pointer.at);
    if (!room) return { label: 'Select', selection: [] };
    const [last] = rooms.length === 1 && rooms[0] !== room ? rooms : [];
    const gesture = linkGesture(scene, room);
    return {
      ...gesture,
      // The room stays selected, so that the next click goes on from it.
      release: (hasMoved) =>
        hasMoved || !last ? gesture.release!(hasMoved) : { item: joined(flow, last, room).item },
    };
  },
  hover: ({ flow, rooms: [last, second] }, { at }) =>
    last && !second && roomAt(flow, at)
      ? { marks: [{ type: 'stroke', path: [last.at!, roomAt(flow, at)!.at!] }] }
      : {},
};

export const sideRoomTool: FlowTool = {
  id: 'flow-side-room',
  label: 'Side room',
  icon: DoorOpen,
  key: 'A',
  cursor: 'crosshair',
  hint: 'Click to add a dead end that hangs from any fitting room · drag from it to a room to say which fit',
  press(scene, press) {
    const room = roomAt(scene.flow, press.at);
    const draft = ({ at }: Pointer) => addSideRoom(scene.flow, { at: snapped(at) });
    return room ? linkGesture(scene, room) : { label: 'Add a side room', ...draft(press), move: draft };
  },
  hover: showGhost,
};
