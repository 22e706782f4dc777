// A player's way through a map: where they have been, what they hold, and which doors let them by.
// Doors follow the rules that a flow is proved by, so a game that keeps a trail cannot be stuck where the check is green.

import { own } from '../../content/data/address.ts';
import { overlaps } from '../../content/math/grid.ts';
import type { Point } from '../../content/math/vector.ts';
import { type GameMap, type MapDoor, type MapRoom, sourceOf } from './map.ts';
import type { Circle, Walls } from './walls.ts';

/** Plain data, to keep in the state. Rooms are indices into the map. */
export interface Trail {
  room: number;
  /** The room that the player has just left, while they are still in the doorway. A one-way door waits until they are out. */
  cameFrom: number | undefined;
  /** Set it to shut all of this room's doors, as for a fight. */
  isShut: boolean;
  visited: number[];
  /** Secret doors that are found, and locks that are open. Each is named by its two rooms. */
  found: string[];
  unlocked: string[];
  /** How many of each item, by address. Add to it what a room `gives`, and locks open to it. */
  held: Record<string, number>;
}

/** All that the rules of doors need, whether of a map in pixels or of a dungeon in cells. */
type Way = Pick<MapDoor, 'to' | 'needs' | 'spends' | 'entryOnly' | 'secret'>;
interface Plan<Door extends Way = Way> {
  rooms: (Pick<MapRoom, 'isCorridor' | 'gives'> & { doors: Door[] })[];
}

/** How far beyond their own edge a player can try a door, as a share of a cell. */
const REACH = 0.15;

const nameOf = (from: number, { to = from }: Way): string => `${Math.min(from, to)}-${Math.max(from, to)}`;

const holds = ({ held }: Trail, item = ''): boolean => (own(held, item) ?? 0) > 0;

const isTouching = (door: MapDoor, { x, y }: Point, reach: number): boolean =>
  overlaps(door, { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach });

/** What keeps the player from leaving a room by a door, if anything does. */
export function barrierAt(
  trail: Trail,
  from: number,
  door: Way,
): 'secret' | 'one-way' | 'locked' | 'shut' | undefined {
  const isHere = from === trail.room;
  if (door.secret && !trail.found.includes(nameOf(from, door))) return 'secret';
  if (door.entryOnly && !(isHere && door.to === trail.cameFrom)) return 'one-way';
  if (door.needs && !trail.unlocked.includes(nameOf(from, door))) return 'locked';
  return door.to === undefined || (isHere && trail.isShut) ? 'shut' : undefined;
}

/** Whether the player has been in a room, or seen a door to it. */
export const isKnown = ({ rooms }: Plan, trail: Trail, index: number): boolean =>
  index === trail.room ||
  trail.visited.includes(index) ||
  rooms[index]!.doors.some(
    (door) =>
      (door.to === trail.room || trail.visited.includes(door.to ?? -1)) &&
      barrierAt(trail, index, door) !== 'secret',
  );

/** A trail that begins in a room, such as `from.room` of a play-test. The rooms before it are visited, open and plundered. */
export function startTrail({ rooms }: Plan, from = 0): Trail {
  const room = Math.min(from, rooms.length - 1);
  const visited = [...Array(room).keys()];
  const passed = visited.flatMap((at) =>
    rooms[at]!.doors.filter(({ to = Infinity }) => at < to && to <= room).map((door) => nameOf(at, door)),
  );
  const held: Trail['held'] = {};
  for (const item of visited.flatMap((at) => rooms[at]!.gives ?? [])) held[item] = (held[item] ?? 0) + 1;
  return { room, cameFrom: undefined, isShut: false, visited, found: passed, unlocked: [...passed], held };
}

/** The walls of the player's room, with its doors as they now stand. */
export function wallsOf({ rooms }: GameMap, trail: Trail): Walls {
  const room = rooms[trail.room]!;
  return sourceOf.get(room)!.walls(room.doors.map((door) => !barrierAt(trail, trail.room, door)));
}

/** Finds a secret door, or opens a lock whose item is held. */
export function tryDoor(trail: Trail, from: number, door: Way): 'found' | 'unlocked' | undefined {
  const barrier = door.entryOnly ? undefined : barrierAt(trail, from, door);
  if (barrier === 'secret') {
    trail.found.push(nameOf(from, door));
    return 'found';
  }
  if (barrier !== 'locked' || !holds(trail, door.needs)) return undefined;
  trail.unlocked.push(nameOf(from, door));
  if (door.spends) trail.held[door.needs!]!--;
  return 'unlocked';
}

/**
 * Call it on every tick, once the player has moved. It follows them from room to room, finds a secret door that they
 * touch, and opens a lock whose item they hold. `entered` comes once for each room, when its doors can safely shut.
 */
export function explore(
  { rooms, dungeon }: GameMap,
  trail: Trail,
  player: Circle,
): 'entered' | 'found' | 'unlocked' | undefined {
  const room = rooms[trail.room]!;
  if (!room.contains(player)) {
    const to = room.doors.find((door) => rooms[door.to ?? -1]?.contains(player))?.to;
    if (to !== undefined) [trail.cameFrom, trail.room] = [trail.room, to];
    return undefined;
  }
  const isInDoorway = room.doors.some((door) => isTouching(door, player, player.radius - 1e-3));
  if (!isInDoorway) trail.cameFrom = undefined;
  // A corridor may be all doorway.
  if ((!isInDoorway || room.isCorridor) && !trail.visited.includes(trail.room)) {
    trail.visited.push(trail.room);
    return 'entered';
  }
  for (const door of trail.isShut ? [] : room.doors) {
    const news =
      isTouching(door, player, player.radius + REACH * dungeon.cellSize) && tryDoor(trail, trail.room, door);
    if (news) return news;
  }
  return undefined;
}

/** For each room that can be got at without crossing a new one: how many doors away it is, and the first of them. */
function reachable<Door extends Way>({ rooms }: Plan<Door>, trail: Trail, knowsSecrets: boolean) {
  const ways = new Map<number, { doors: number; first?: Door }>([[trail.room, { doors: 0 }]]);
  for (const [at, { doors, first }] of ways) {
    if (!trail.visited.includes(at) && !rooms[at]!.isCorridor) continue;
    for (const door of rooms[at]!.doors) {
      const isLocked = door.needs && !holds(trail, door.needs) && !trail.unlocked.includes(nameOf(at, door));
      const isHidden = !knowsSecrets && barrierAt(trail, at, door) === 'secret';
      if (door.to !== undefined && !door.entryOnly && !isLocked && !isHidden && !ways.has(door.to))
        ways.set(door.to, { doors: doors + 1, first: first ?? door });
    }
  }
  return ways;
}

/** The way to the first room that is new and within reach. Secret doors are tried only when nothing else is left. */
export function nextDoor<Door extends Way>(
  map: Plan<Door>,
  trail: Trail,
): { doors: number; first?: Door } | undefined {
  for (const knowsSecrets of [false, true]) {
    const ways = reachable(map, trail, knowsSecrets);
    const goal = Math.min(
      ...[...ways.keys()].filter((at) => !trail.visited.includes(at) && !map.rooms[at]!.isCorridor),
    );
    if (goal < Infinity) return ways.get(goal);
  }
  return undefined;
}

/**
 * For a bot: the next place on the way to the first room that is new and within reach, and how many doors lie between.
 * It thus fetches a key before it tries the lock.
 */
export function onward(map: GameMap, trail: Trail): { place: Point; doors: number } | undefined {
  const way = nextDoor(map, trail);
  if (!way) return undefined;
  const { doors, first } = way;
  const here = map.rooms[trail.room]!;
  const entry = (first ? map.rooms[first.to!]! : here).doors.find(
    ({ to }) => to === (first ? trail.room : trail.cameFrom),
  );
  return { doors, place: entry?.inside ?? here.start };
}

const planOf = ({ rooms }: GameMap): string =>
  JSON.stringify(rooms.map(({ template, doors }) => [template, doors.map(({ to }) => to)]));

const castOf = ({ markers, x, y }: MapRoom): string =>
  JSON.stringify(markers.map((marker) => ({ ...marker, x: marker.x - x, y: marker.y - y })));

/**
 * For `adopt`: keeps a trail in its room after an edit, and moves `things` with the rooms that they are in. It tells
 * whether the room must begin again, because its markers have changed or all is laid out anew. It is then `entered` again.
 */
export function followEdit(before: GameMap, map: GameMap, trail: Trail, things: Point[]): boolean {
  const old = before.rooms[trail.room]!;
  const isRelaid = planOf(before) !== planOf(map);
  if (isRelaid) {
    const isSame = ({ template, node, zone }: MapRoom) =>
      zone.id === old.zone.id && (old.node ? node === old.node : template === old.template);
    const same = map.rooms.findIndex(isSame);
    Object.assign(trail, startTrail(map, same < 0 ? trail.room : same));
  }
  const room = map.rooms[trail.room]!;
  for (const thing of things) {
    const at = isRelaid ? -1 : before.rooms.findIndex(({ contains }) => contains(thing));
    const [from, to] = [before.rooms[at] ?? old, map.rooms[at] ?? room];
    thing.x += to.x - from.x;
    thing.y += to.y - from.y;
  }
  if (!isRelaid && castOf(old) === castOf(room)) return false;
  trail.visited = trail.visited.filter((at) => at !== trail.room);
  trail.isShut = false;
  return true;
}
