// The first step to a dungeon: which room leads to which, and what each must be. No room has a place yet.
//
// All draws are from one createRng(seed, "plan <attempt>"), in the order of the code. From attempt 4 on, the
// number and the lengths of branches are not rolled, and their `min` is taken.

import { cached, memoByItem } from '../../data/memo.ts';
import { pickOne, preferring, type Rng, rollWhole } from '../../math/rng.ts';
import { type Content, sortedIds } from '../../pack/content.ts';
import type { Marker, Room } from '../rooms/schema.ts';
import { leadsOut } from '../rooms/shape.ts';
import type { Zone } from './schema.ts';

/** What a template must have in order to fill one place in a dungeon. */
interface Needs {
  /** One of these; with none, any template will do. */
  tags: string[];
  doors: number;
  /** A template with a boss marker serves only where this is set. */
  boss: boolean;
  chest: boolean;
}

export interface Slot extends Needs {
  zoneIndex: number;
  /** The room that leads to it. */
  from: Slot | undefined;
  isSide: boolean;
  /** Ids of the templates that its tags and its boss allow. */
  pool: string[];
  /** What a flow adds to the room. */
  marks?: { flow?: string; node?: string; link?: number; isCorridor?: boolean; gives?: string[] };
}

/** A chest with a table of its own is not one of the zone's. */
export const isChestPlace = ({ type, item, chance }: Marker): boolean =>
  type === 'chest' && !item && chance > 0;

const markerTypes = memoByItem(({ markers }: Room) => new Set(markers.map(({ type }) => type)));

export const hasMarker = (room: Room, type: string): boolean => markerTypes(room).has(type);

const hasChestPlace = memoByItem(({ markers }: Room) => markers.some(isChestPlace));

export const usableDoors = memoByItem(({ rows, doors }: Room) =>
  doors.filter((door) => leadsOut(rows, door)),
);

export const hasTag = (room: Pick<Room, 'tags'>, tags: readonly string[]): boolean =>
  tags.length === 0 || tags.some((tag) => room.tags.includes(tag));

const fittingIn = memoByItem((_pool: string[], _rooms: Content['rooms']) => new Map<number, string[]>());

/** The templates of a slot's pool that have the doors and the chest marker for it. */
export function fitting(
  rooms: Content['rooms'],
  { pool, doors, chest }: Pick<Slot, 'pool' | 'doors' | 'chest'>,
): string[] {
  return cached(fittingIn(pool, rooms), 2 * doors + Number(chest), () =>
    pool.filter((id) => usableDoors(rooms[id]!).length >= doors && (!chest || hasChestPlace(rooms[id]!))),
  );
}

function findPool(rooms: Content['rooms'], zone: Zone, tags: string[], boss: boolean): string[] {
  const ids = sortedIds(rooms).filter(
    (id) => rooms[id]!.weight > 0 && hasTag(rooms[id]!, tags) && hasMarker(rooms[id]!, 'boss') === boss,
  );
  // A shop that is tagged for this zone goes before other shops, and stays out of the zone's ordinary rooms.
  const reserved = [...zone.mustHave, ...zone.branches.tags].filter(
    (tag) => ![...tags, ...zone.tags].includes(tag),
  );
  return preferring(
    preferring(ids, (id) => hasTag(rooms[id]!, zone.tags)),
    (id) => !reserved.some((tag) => rooms[id]!.tags.includes(tag)),
  );
}

const poolsOf = memoByItem((_zone: Zone, _rooms: Content['rooms']) => new Map<string, string[]>());

/** The templates for a zone's rooms with these tags, in the order of their ids. Like slots share one list. */
export function poolOf(rooms: Content['rooms'], zone: Zone, tags: string[], boss = false): string[] {
  const key = `${boss} ${tags === zone.tags ? '' : JSON.stringify(tags)}`;
  return cached(poolsOf(zone, rooms), key, () => findPool(rooms, zone, tags, boss));
}

/** A zone grows when it is too short for the rooms that it must have. */
export const roomsOnWay = ({ rooms, mustHave, boss }: Zone): number =>
  Math.max(rooms, mustHave.length + (boss ? 1 : 0));

/**
 * The rooms in order of play, each side branch straight after the room that it leaves. A wish that no template can
 * meet is planned all the same, so that the layout names it. `isModest` plans only the branches that are certain.
 */
export function planDungeon(rooms: Content['rooms'], zones: Zone[], rng: Rng, isModest: boolean): Slot[] {
  let last: Slot | undefined;
  const couldMeet = ({ pool }: Slot, doors: number, chest: boolean) =>
    fitting(rooms, { pool, doors, chest }).length > 0;

  return zones.flatMap((zone, zoneIndex) => {
    const after = (from: Slot | undefined, tags: string[], isSide: boolean, boss = false): Slot => {
      if (from) from.doors++;
      return {
        zoneIndex,
        from,
        isSide,
        tags,
        boss,
        chest: false,
        doors: from ? 1 : 0,
        pool: poolOf(rooms, zone, tags, boss),
      };
    };
    const ordinary = roomsOnWay(zone) - (zone.boss ? 1 : 0) - zone.mustHave.length;
    const way = Array.from({ length: ordinary }, () => zone.tags);
    for (const tag of zone.mustHave)
      way.splice(rollWhole({ min: last ? 0 : Math.min(1, ordinary), max: way.length }, rng), 0, [tag]);
    const slots = way.map((tags) => (last = after(last, tags, false)));
    if (zone.boss) slots.push((last = after(last, zone.tags, false, true)));
    const isFinal = zoneIndex === zones.length - 1;
    // The way on to the next zone takes a door too, though it is not planned yet.
    const doorsOf = (slot: Slot) => slot.doors + (slot === last && !isFinal ? 1 : 0);

    const { count, length, tags } = zone.branches;
    const hosts = slots.filter((slot) => !slot.boss && !(isFinal && slot === last));
    for (let branch = isModest ? count.min : rollWhole(count, rng); branch > 0; branch--) {
      let from = pickOne(
        preferring(hosts, (slot) => couldMeet(slot, doorsOf(slot) + 1, false)),
        rng,
      );
      for (let left = isModest ? length.min : rollWhole(length, rng); from && left > 0; left--)
        slots.splice(
          slots.indexOf(from) + 1,
          0,
          (from = after(from, tags.length > 0 ? tags : zone.tags, true)),
        );
    }
    for (let chests = Math.min(zone.chests, slots.length); chests > 0; chests--) {
      // The run ends with its last fight, so a chest there would do no good.
      const free = preferring(
        slots.filter(({ chest }) => !chest),
        (slot) => !isFinal || slot !== last,
      );
      pickOne(
        preferring(free, (slot) => couldMeet(slot, doorsOf(slot), true)),
        rng,
      )!.chest = true;
    }
    return slots;
  });
}
