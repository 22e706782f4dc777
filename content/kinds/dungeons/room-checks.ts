// How a room serves the dungeons that use it.

import { memoByItem } from '../../data/memo.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import type { Room } from '../rooms/schema.ts';
import { boardOfRoom } from '../rooms/shape.ts';
import { checkLeaks, checkWays } from '../rooms/ways.ts';
import { placedBy } from './checks.ts';
import { homeOfTags, roomsTakenBy } from './home.ts';
import type { Sources } from './layout.ts';
import { ballOf, forWalking, sourcesOf } from './odds.ts';
import { hasMarker, usableDoors } from './plan.ts';
import { isTried, UNWALKED, unwalkedRooms } from './seed-trials.ts';
import { excessOf, markerSteps } from './work.ts';

type Read = Pick<Content, 'rooms' | 'dungeons' | 'flows' | 'tiles' | 'boards' | 'tables' | 'upgrades'>;

const leaksOf = memoByItem(checkLeaks);
const waysOf = memoByItem(checkWays);

const usersOf = memoByItem((sources: Required<Sources>, dungeons: Content['dungeons']) => {
  const taken = new Set<string>();
  const placed = new Set<string>();
  /** For each room, the id of the dungeon with the largest ball of those that play it. */
  const tightest = new Map<string, string>();
  for (const id of Object.keys(dungeons).sort()) {
    const dungeon = dungeons[id]!;
    const own = roomsTakenBy(sources, dungeon);
    const tests = dungeon.testRoom === undefined ? [] : [dungeon.testRoom];
    for (const room of own) taken.add(room);
    for (const room of [...tests, ...(isTried(dungeons, id) ? placedBy(sources, dungeon) : own)])
      placed.add(room);
    for (const room of [...tests, ...own])
      if (!tightest.has(room) || ballOf(dungeon) > ballOf(dungeons[tightest.get(room)!]!))
        tightest.set(room, id);
  }
  return { taken, placed, tightest };
});

/** Where the largest ball gets through, so do the others. It is named when a play-test of the room has another. */
function checkWaysOfAll(content: Read, id: string): Warning<Room>[] {
  const { rooms, dungeons, tiles } = content;
  const home = homeOfTags(content, rooms[id]!.tags).dungeon;
  const user = boardOfRoom(content, id) ? undefined : usersOf(sourcesOf(content), dungeons).tightest.get(id);
  const dungeon = user === undefined ? home : dungeons[user]!;
  const warnings = waysOf(rooms[id]!, forWalking(tiles), ballOf(dungeon));
  return ballOf(dungeon) === ballOf(home)
    ? warnings
    : warnings.map((warning) => ({ ...warning, message: `in ${dungeon.name || user}, ${warning.message}` }));
}

/**
 * A room that is played alone has its markers rolled in the first zone that asks for it.
 * @check {rooms} too-large Its markers' tables take more than the limit to roll.
 */
function checkWork(content: Read, room: Room): Warning<Room>[] {
  const message = excessOf(markerSteps(content, room.markers, homeOfTags(content, room.tags).zone));
  return message ? [{ check: 'too-large', path: 'markers', message }] : [];
}

/** @check {rooms} unused-room No dungeon has a place for the room. The message says what it lacks. */
function checkUse(content: Read, id: string): Warning<Room>[] {
  const { rooms, dungeons } = content;
  const room = rooms[id]!;
  const { taken, placed } = usersOf(sourcesOf(content), dungeons);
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

export const checkRoomInUse = (content: Read, id: string): Warning<Room>[] => [
  ...(unwalkedRooms(content.rooms).has(id)
    ? [UNWALKED]
    : [...leaksOf(content.rooms[id]!, forWalking(content.tiles)), ...checkWaysOfAll(content, id)]),
  ...checkWork(content, content.rooms[id]!),
  ...checkUse(content, id),
];
