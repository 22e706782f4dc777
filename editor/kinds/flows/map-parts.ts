// Which rooms of a map stand for which parts of its flow.

import { meanBy } from 'es-toolkit';
import type { DungeonRoom } from '../../../content/kinds/dungeons/dungeon.ts';
import type { Flow } from '../../../content/kinds/flows/schema.ts';
import { doorBox } from '../../../content/kinds/rooms/shape.ts';
import { grown } from '../../../content/math/grid.ts';
import { add, type Box, middleOf } from '../../../content/math/vector.ts';
import { allRooms, partKey } from './tools/edits.ts';
import { keyOfRoom } from './tools/scene.ts';
import type { AnyRoom } from './tools/shapes.ts';
import { freePlace, placed, snapped } from './tools/tidy.ts';

/** In a drawing, of two rooms that meet on the map. It leaves space for a lock's name. */
const SPACING = { x: 200, y: 130 };

/** Corridors and the rooms of a run belong to their link. */
export function keyOnMap(flow: Flow, { node, link }: DungeonRoom): string | undefined {
  const room = allRooms(flow).find(({ id }) => id === node);
  return room ? keyOfRoom(flow, room) : link === undefined ? undefined : partKey('links', link);
}

/** What is lit for some parts, in one zone. A link whose rooms meet door to door has only that door. */
export function boxesOnMap(
  flow: Flow,
  all: DungeonRoom[],
  zoneIndex: number,
  keys: readonly string[],
): Box[] {
  const rooms = all.filter((room) => room.zoneIndex === zoneIndex);
  const doors = flow.links.flatMap((link, index) => {
    const isBare = keys.includes(partKey('links', index)) && !rooms.some((room) => room.link === index);
    const from = isBare ? rooms.find(({ node }) => node === link.from) : undefined;
    const door = from?.doors.find(({ to }) => all[to]!.node === link.to && all[to]!.zoneIndex === zoneIndex);
    return door ? grown({ ...doorBox(door), ...add(from!, doorBox(door)) }, 2) : [];
  });
  return [...rooms.filter((room) => keys.includes(keyOnMap(flow, room) ?? '')), ...doors];
}

/** The flow drawn as one map lies. Its loops do not cross there, which a search by depth cannot promise. */
export function likeMap(flow: Flow, rooms: DungeonRoom[]): Flow {
  const named = rooms.filter(({ node }) => node !== undefined);
  const pitch = meanBy(named, ({ width, height }) => (width + height) / 2);
  const done: AnyRoom[] = [];
  function place<Room extends AnyRoom>(room: Room): Room {
    const there = named.find(({ node }) => node === room.id);
    const wanted =
      there &&
      snapped({ x: (middleOf(there).x * SPACING.x) / pitch, y: (middleOf(there).y * SPACING.y) / pitch });
    const moved = { ...room, at: wanted && freePlace(done, room, wanted) };
    done.push(moved);
    return moved;
  }
  return placed({ ...flow, rooms: flow.rooms.map(place), sideRooms: flow.sideRooms.map(place) });
}
