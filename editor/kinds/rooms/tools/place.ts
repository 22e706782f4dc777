// The tools that add doors and markers.

import { DoorOpen, MapPin } from 'lucide-react';
import type { Door, Room } from '../../../../content/kinds/rooms/schema.ts';
import { axisOf, doorBox, orientDoor } from '../../../../content/kinds/rooms/shape.ts';
import type { Point } from '../../../../content/math/vector.ts';
import { cellAt, cellBox, holds, sameCell } from '../../../canvas/cells.ts';
import type { Draft } from '../../../canvas/tool.ts';
import {
  doorKey,
  landingMarks,
  markerKey,
  type RoomScene,
  type RoomTool,
  SYMMETRIES,
  thingsAt,
  withCopies,
} from './scene.ts';
import { pressThing } from './select.ts';
import { doorNear, widened, withDoors } from './walls.ts';

/** For a room's first door. Later ones are as wide as its last. */
export const DOOR_WIDTH = 3;

const doorFor = ({ room }: RoomScene, at: Point) =>
  doorNear(room.rows, at, room.doors.at(-1)?.width ?? DOOR_WIDTH);

function addDoor({ room, size, symmetry }: RoomScene, door: Door): Draft<Room> {
  const item = withDoors(room, [
    door,
    ...SYMMETRIES[symmetry].copies.map((each) => orientDoor(door, size, each)),
  ]);
  return { item, selection: [doorKey(item.doors.length - 1)] };
}

const isOnDoor = ({ room }: RoomScene, at: Point) => room.doors.some((door) => holds(doorBox(door), at));

export const doorTool: RoomTool = {
  id: 'door',
  label: 'Door',
  icon: DoorOpen,
  key: 'D',
  cursor: 'crosshair',
  hint: 'Click the outer wall for a door · drag along it to set the width · drag a door to move it',
  hover(scene, { at }) {
    if (isOnDoor(scene, at)) return { cursor: 'move' };
    const door = doorFor(scene, at);
    return door ? { marks: landingMarks(scene, doorBox(door)) } : { cursor: 'not-allowed' };
  },
  press(scene, press) {
    if (isOnDoor(scene, press.at)) return pressThing(scene, press);
    const { rows } = scene.room;
    const first = doorNear(rows, press.at, 1);
    if (!first) return undefined;
    return {
      label: 'Add a door',
      ...addDoor(scene, doorFor(scene, press.at)!),
      move({ at }) {
        const [from, to] = [first[axisOf(first)], cellAt(at)[axisOf(first)]];
        return from === to
          ? {}
          : addDoor(scene, widened(rows, first, Math.min(from, to), Math.max(from, to)));
      },
    };
  },
};

const isOnlyStart = ({ marker, isArena }: RoomScene): boolean => marker.type === 'start' && !isArena;

/** Symmetry doubles neither a room's one start nor a boss. */
const alone = (scene: RoomScene): RoomScene =>
  isOnlyStart(scene) || scene.marker.type === 'boss' ? { ...scene, symmetry: 'none' } : scene;

function addMarker(scene: RoomScene, at: Point): Draft<Room> {
  const { room, marker, size } = scene;
  const cell = cellAt(at);
  if (!holds(size, cell)) return { item: room, selection: [] };
  const markers = withCopies(alone(scene), cellBox(cell)).reduceRight(
    (all, { x, y }) => [
      ...all.filter(
        (other) => other.type !== marker.type || (!isOnlyStart(scene) && !sameCell(other, { x, y })),
      ),
      { ...marker, x, y },
    ],
    room.markers,
  );
  return { item: { ...room, markers }, selection: [markerKey(markers.length - 1)] };
}

export const markerTool: RoomTool = {
  id: 'marker',
  label: 'Marker',
  icon: MapPin,
  key: 'M',
  cursor: 'crosshair',
  hint: 'Click to place the marker chosen at the right · drag a marker to move it · Shift adds one to a cell that has one',
  hover: (scene, { at, shift }) =>
    !shift && thingsAt(scene.room, cellAt(at))[0]
      ? { cursor: 'move' }
      : { marks: landingMarks(alone(scene), cellBox(cellAt(at))) },
  press: (scene, press) =>
    (!press.shift && pressThing(scene, press)) || {
      label: 'Add a marker',
      ...addMarker(scene, press.at),
      move: ({ at }) => addMarker(scene, at),
    },
};
