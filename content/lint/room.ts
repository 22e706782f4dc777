// Checks of a room. Their places are in cells.

import { boardOfRoom, homeOfTags, roomsTakenBy } from '../builtin/resolve.ts';
import type { Content } from '../kinds/kinds.ts';
import type { Room } from '../kinds/room.ts';
import { type BadDoors, forLayout } from '../odds/dungeon-odds.ts';
import { splitAddress } from '../pack/address.ts';
import { idsOf } from '../pack/items.ts';
import { memoByItem } from '../pack/memo.ts';
import { hasMarker, usableDoors } from '../sample/dungeon-plan.ts';
import { tilesBySymbol } from '../sample/room-reach.ts';
import { FLOOR, OUTSIDE, WALL } from '../sample/room-shape.ts';
import { placedBy } from './dungeon.ts';
import type { Warning } from './finding.ts';
import { checkLeaks } from './room-leaks.ts';
import { checkWays } from './room-ways.ts';

/** The kinds of item that each built-in type of marker can draw from. */
export const MARKER_SOURCES: Record<string, readonly ('enemies' | 'tables')[]> = {
  enemy: ['enemies', 'tables'],
  boss: ['enemies', 'tables'],
  chest: ['tables'],
};

function checkSymbols({ rows }: Room, tiles: Content['tiles']): Warning<Room>[] {
  const known = [WALL, FLOOR, OUTSIDE, ...tilesBySymbol(tiles).keys()];
  const stray = new RegExp(
    `[^${known.map((symbol) => `\\x${symbol.charCodeAt(0).toString(16)}`).join('')}]`,
    'u',
  );
  const y = rows.findIndex((row) => stray.test(row));
  const found = stray.exec(rows[y] ?? '');
  if (!found) return [];
  const message = `uses "${found[0]}", which is no tile's symbol, so it plays as floor`;
  return [{ check: 'unknown-symbol', path: 'rows', message, at: { x: found.index + 0.5, y: y + 0.5 } }];
}

const checkSources = ({ markers }: Room): Warning<Room>[] =>
  markers.flatMap(({ type, item }, index) => {
    const kinds: readonly string[] | undefined = Object.hasOwn(MARKER_SOURCES, type)
      ? MARKER_SOURCES[type]
      : undefined;
    return item && kinds?.includes(splitAddress(item).kind) === false
      ? {
          check: 'wrong-source',
          path: `markers[${index}].item`,
          message: `gives nothing: this ${type} must draw from ${kinds.join(' or ')}`,
        }
      : [];
  });

const checkCells = memoByItem((room: Room, tiles: Content['tiles'], radius: number): Warning<Room>[] => [
  ...checkSymbols(room, tiles),
  ...checkSources(room),
  ...checkLeaks(room, tiles),
  ...checkWays(room, tiles, radius),
]);

const usersOf = memoByItem((rooms: Content['rooms'], dungeons: Content['dungeons']) => ({
  taken: new Set(Object.values(dungeons).flatMap((dungeon) => roomsTakenBy(rooms, dungeon))),
  placed: new Set(
    Object.values(dungeons).flatMap((dungeon) => [dungeon.testRoom, ...placedBy(rooms, dungeon)]),
  ),
}));

function checkUse(content: Content, id: string): Warning<Room>[] {
  const { rooms, dungeons } = content;
  const room = rooms[id]!;
  const { taken, placed } = usersOf(forLayout(rooms), dungeons);
  if (Object.keys(dungeons).length === 0 || placed.has(id) || room.weight === 0 || boardOfRoom(content, id))
    return [];
  const warn = (path: string, reason: string) => [
    { check: 'unused-room', path, message: `no dungeon can use this room: ${reason}` },
  ];
  const doors = usableDoors(room).length;
  if (doors === 0) return warn('doors', 'it has no door');
  if (!taken.has(id))
    return warn(
      'tags',
      room.tags.length > 0
        ? 'no zone asks for any of its tags'
        : 'it has no tag, and zones choose rooms by tag',
    );
  if (hasMarker(room, 'boss'))
    return warn(
      'markers',
      `it has a boss marker, and its zones have no boss${doors === 1 ? ', or need a second door to go on by' : ''}`,
    );
  if (doors === 1) return warn('doors', 'it has one door, and its zones have no place for a dead end');
  return warn('tags', 'its zones have no place for it, or none that its doors fit');
}

export function checkRoom(content: Content, id: string): Warning<Room>[] {
  const room = content.rooms[id]!;
  const { player, cellSize } = homeOfTags(content, room.tags).dungeon;
  return [...checkCells(room, content.tiles, player.radius / cellSize), ...checkUse(content, id)];
}

const badDoorsOf = memoByItem(
  (room: Room, tiles: Content['tiles'], dungeons: Content['dungeons']): number[] => {
    const { player, cellSize } = homeOfTags({ dungeons }, room.tags).dungeon;
    const paths = checkCells(room, tiles, player.radius / cellSize).map(({ path }) => path);
    return usableDoors(room).flatMap((door, index) =>
      paths.includes(`doors[${room.doors.indexOf(door)}]`) ? index : [],
    );
  },
);

/** The doors that a dungeon would use although the checks find that the ball may not get through them. */
export function badDoorsIn({ rooms, tiles, dungeons }: Content): BadDoors {
  const badOf = (id: string) => badDoorsOf(rooms[id]!, tiles, dungeons);
  return Object.fromEntries(
    idsOf(rooms)
      .filter((id) => badOf(id).length > 0)
      .map((id) => [id, badOf(id)]),
  );
}
