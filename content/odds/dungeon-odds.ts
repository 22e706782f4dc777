// What a dungeon's generator does over many seeds.

import type { Zone } from '../kinds/dungeon.ts';
import type { Content } from '../kinds/kinds.ts';
import type { Door, Room } from '../kinds/room.ts';
import { own } from '../pack/address.ts';
import { idsOf } from '../pack/items.ts';
import { memoByItem } from '../pack/memo.ts';
import { describeSnag, layOut, type Placement } from '../sample/dungeon-layout.ts';
import { isChestPlace, usableDoors } from '../sample/dungeon-plan.ts';
import { sizeOf } from '../sample/room-shape.ts';

export interface DungeonOdds {
  /** It tried the seeds from 1 to this. */
  seeds: number;
  /** Those that gave no dungeon. */
  failures: number;
  firstFailure?: { seed: number; zoneIndex: number; message: string };
  /** Those whose dungeon uses a door that the ball may not get to, and the first of them. */
  blocked: number;
  firstBlocked?: { seed: number; template: string };
  /** By template, the number of seeds whose dungeon has it at least once. */
  appearances: Record<string, number>;
  /** By template, the first such seed. */
  firstSeeds: Record<string, number>;
  /** The number of seeds whose dungeon has some template twice. */
  repeats: number;
}

/** By template, the places among its usable doors of those that the ball may not get through. */
export type BadDoors = Record<string, number[]>;

function blockedRoom(placed: Placement[], badDoors: BadDoors): string | undefined {
  const isBad = ({ template, doors }: Placement, door: Door) =>
    own(badDoors, template)?.includes(doors.indexOf(door));
  for (const room of placed) {
    const { join, slot } = room;
    if (!join || slot.isSide) continue;
    if (isBad(placed[join.from]!, join.exit)) return placed[join.from]!.template;
    if (isBad(room, join.entry)) return room.template;
  }
  return undefined;
}

/** A search that fails is slow, so it gives up when this many seeds have all failed. */
const HOPELESS = 100;

export function dungeonOdds(
  rooms: Content['rooms'],
  zones: Zone[],
  seeds: number,
  { stopsAtFailure = false, badDoors = {} }: { stopsAtFailure?: boolean; badDoors?: BadDoors } = {},
): DungeonOdds {
  const odds: DungeonOdds = {
    seeds: 0,
    failures: 0,
    blocked: 0,
    appearances: {},
    firstSeeds: {},
    repeats: 0,
  };
  while (odds.seeds < seeds && !(stopsAtFailure && odds.failures > 0)) {
    if (odds.seeds === HOPELESS && odds.failures === HOPELESS) break;
    const seed = ++odds.seeds;
    const { rooms: placed, snag } = layOut(rooms, zones, seed);
    if (snag) {
      odds.failures++;
      odds.firstFailure ??= {
        seed,
        zoneIndex: snag.slot.zoneIndex,
        message: describeSnag(zones, placed, snag),
      };
      continue;
    }
    const template = blockedRoom(placed, badDoors);
    if (template) {
      odds.blocked++;
      odds.firstBlocked ??= { seed, template };
    }
    const templates = new Set(placed.map((room) => room.template));
    for (const id of templates) {
      odds.appearances[id] = (own(odds.appearances, id) ?? 0) + 1;
      if (odds.appearances[id] === 1) odds.firstSeeds[id] = seed;
    }
    if (templates.size < placed.length) odds.repeats++;
  }
  return odds;
}

const outlineOf = memoByItem((room: Room): string =>
  JSON.stringify([
    sizeOf(room.rows),
    usableDoors(room),
    room.tags,
    room.weight,
    room.mayBe,
    room.markers.map((marker) => [marker.type, isChestPlace(marker)]),
  ]),
);

const layOutAlike = memoByItem((rooms: Content['rooms'], others: Content['rooms']): boolean => {
  const [ids, otherIds] = [idsOf(rooms), idsOf(others)];
  const isAlike = (id: string, at: number) =>
    id === otherIds[at] && (rooms[id] === others[id] || outlineOf(rooms[id]!) === outlineOf(others[id]!));
  return ids.length === otherIds.length && ids.every(isAlike);
});

let remembered: Content['rooms'] | undefined;

/**
 * Rooms that lay out exactly as these do. It stays the same object while edits leave the layout alone, as painting
 * does, so that what is worked out from it need not be worked out again.
 */
export function forLayout(rooms: Content['rooms']): Content['rooms'] {
  if (!remembered || !layOutAlike(rooms, remembered)) remembered = rooms;
  return remembered;
}
