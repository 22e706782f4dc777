// Checks of a room. Their places are in cells.

import { boardOfRoom, homeOfTags, roomsTakenBy } from '../../builtin/resolve.ts';
import { memoByItem } from '../../data/memo.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/finding.ts';
import { isTried, placedBy, UNWALKED, unwalkedRooms } from '../dungeons/checks.ts';
import { ballOf, forLayout } from '../dungeons/dungeon-odds.ts';
import { hasMarker, usableDoors } from '../dungeons/dungeon-plan.ts';
import { excessOf, markerSteps } from '../dungeons/dungeon-work.ts';
import { checkLeaks } from './room-leaks.ts';
import { checkPlaces, checkSources } from './room-markers.ts';
import { tilesBySymbol } from './room-reach.ts';
import { FLOOR, OUTSIDE, WALL } from './room-shape.ts';
import { checkWays } from './room-ways.ts';
import type { Room } from './schema.ts';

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

const checkCells = memoByItem((room: Room, tiles: Content['tiles']): Warning<Room>[] => [
  ...checkSymbols(room, tiles),
  ...checkLeaks(room, tiles),
]);

const waysOf = memoByItem(checkWays);

const usersOf = memoByItem((rooms: Content['rooms'], dungeons: Content['dungeons']) => {
  const taken = new Set<string>();
  const placed = new Set<string>();
  /** For each room, the id of the dungeon with the largest ball of those that play it. */
  const tightest = new Map<string, string>();
  for (const id of Object.keys(dungeons).sort()) {
    const dungeon = dungeons[id]!;
    const own = roomsTakenBy(rooms, dungeon);
    const tests = dungeon.testRoom === undefined ? [] : [dungeon.testRoom];
    for (const room of own) taken.add(room);
    for (const room of [...tests, ...(isTried(dungeons, id) ? placedBy(rooms, dungeon) : own)])
      placed.add(room);
    for (const room of [...tests, ...own])
      if (!tightest.has(room) || ballOf(dungeon) > ballOf(dungeons[tightest.get(room)!]!))
        tightest.set(room, id);
  }
  return { taken, placed, tightest };
});

/** Where the largest ball gets through, so do the others. It is named when a play-test of the room has another. */
function checkWaysOfAll(content: Content, id: string): Warning<Room>[] {
  const { rooms, dungeons, tiles } = content;
  const home = homeOfTags(content, rooms[id]!.tags).dungeon;
  const user = boardOfRoom(content, id) ? undefined : usersOf(forLayout(rooms), dungeons).tightest.get(id);
  const dungeon = user === undefined ? home : dungeons[user]!;
  const warnings = waysOf(rooms[id]!, tiles, ballOf(dungeon));
  return ballOf(dungeon) === ballOf(home)
    ? warnings
    : warnings.map((warning) => ({ ...warning, message: `in ${dungeon.name || user}, ${warning.message}` }));
}

/** A room that is played alone has its markers rolled in the first zone that asks for it. */
function checkWork(content: Content, room: Room): Warning<Room>[] {
  const message = excessOf(markerSteps(content, room.markers, homeOfTags(content, room.tags).zone));
  return message ? [{ check: 'too-large', path: 'markers', message }] : [];
}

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
  const isWalked = !unwalkedRooms(content.rooms).has(id);
  const isArena = Object.values(content.boards).some((board) => board.room === id);
  return [
    ...(isWalked ? checkCells(room, content.tiles) : checkSymbols(room, content.tiles)),
    ...checkSources(content, room),
    ...(isWalked ? checkWaysOfAll(content, id) : [UNWALKED]),
    ...checkPlaces(room, isArena),
    ...checkWork(content, room),
    ...checkUse(content, id),
  ];
}
