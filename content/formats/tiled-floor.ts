// A whole generated dungeon as what one Tiled map holds.

import { cached } from '../data/memo.ts';
import type { DungeonDoor, DungeonRoom, GeneratedDungeon } from '../kinds/dungeons/dungeon.ts';
import type { Marker } from '../kinds/rooms/schema.ts';
import { doorBox } from '../kinds/rooms/shape.ts';
import { OUTSIDE } from '../math/grid.ts';
import { isRecord } from '../math/hash.ts';
import { add, type Box } from '../math/vector.ts';
import { DOOR_CLASS, OWN, propertiesOf } from './own-map.ts';

/** In cells. */
export interface MapObject extends Box {
  type: string;
  name?: string | undefined;
  properties: object[];
}

export const markerObject = ({ type, x, y, item, chance, pull, reach, custom }: Marker): MapObject => ({
  type,
  x,
  y,
  width: 1,
  height: 1,
  // An object with no class would be named after its layer.
  properties: propertiesOf({ type: type ? undefined : '', item, chance, pull, reach }, custom),
});

export function doorObject(
  door: Omit<DungeonDoor, 'to'>,
  rooms: { room?: number; to?: number } = {},
): MapObject {
  const { side, needs, spends, oneWay, entryOnly, secret, custom } = door;
  const fields = { side, ...rooms, needs, spends, oneWay, entryOnly, secret };
  return {
    type: DOOR_CLASS,
    ...doorBox(door),
    properties: propertiesOf(fields, isRecord(custom) ? custom : undefined),
  };
}

function roomObject(room: DungeonRoom, index: number): MapObject {
  const { x, y, width, height, template, zone, node, isSide, isCorridor, gives } = room;
  const fields = {
    index,
    template: template || undefined,
    zone,
    node,
    isSide,
    isCorridor,
    gives: gives?.join(),
  };
  return { type: `${OWN}room`, name: node, x, y, width, height, properties: propertiesOf(fields) };
}

export function floorObjects({ rooms }: GeneratedDungeon): Record<string, MapObject[]> {
  const placed = (of: (room: DungeonRoom, index: number) => MapObject[]) =>
    rooms.flatMap((room, index) => of(room, index).map((object) => ({ ...object, ...add(object, room) })));
  return {
    Rooms: rooms.map(roomObject),
    Doors: placed(({ doors }, room) => doors.map((door) => doorObject(door, { room, to: door.to }))),
    Markers: placed(({ markers }) => markers.map(markerObject)),
  };
}

export function floorRows({ width, height, rooms }: GeneratedDungeon): string[] {
  const lines = new Map<number, string[]>();
  const blank = () => Array<string>(width).fill(OUTSIDE);
  for (const { x, y, rows } of rooms)
    rows.forEach((row, at) => cached(lines, y + at, blank).splice(x, row.length, ...row.split('')));
  return Array.from({ length: height }, (_, y) => cached(lines, y, blank).join(''));
}
