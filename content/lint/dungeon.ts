import { roomsTakenBy } from '../builtin/resolve.ts';
import type { Dungeon, Zone } from '../kinds/dungeon.ts';
import type { Content } from '../kinds/kinds.ts';
import type { Room } from '../kinds/room.ts';
import { createRng } from '../math/rng.ts';
import { dungeonOdds, forLayout } from '../odds/dungeon-odds.ts';
import { splitAddress } from '../pack/address.ts';
import { memoByItem } from '../pack/memo.ts';
import { meets, planDungeon, usableDoors } from '../sample/dungeon-plan.ts';
import { highest } from '../sample/range.ts';
import { opposite, orientationsOf, orientDoor, sizeOf } from '../sample/room-shape.ts';
import type { Warning } from './finding.ts';

/** The check runs on every edit, so it tries about this many rooms' worth of seeds. The editor's view tries 1,000 seeds. */
const ROOMS_TRIED = 200;

const lengthOf = ({ rooms, mustHave, boss }: Zone): number =>
  Math.max(rooms, mustHave.length + (boss ? 1 : 0));

const mostRooms = (zone: Zone): number =>
  lengthOf(zone) + highest(zone.branches.count) * highest(zone.branches.length);

const seedsFor = (zones: Zone[]): number =>
  Math.ceil(ROOMS_TRIED / zones.reduce((sum, zone) => sum + mostRooms(zone), 0));

const trial = memoByItem((zones: Zone[], rooms: Content['rooms']) =>
  dungeonOdds(rooms, zones, seedsFor(zones), { stopsAtFailure: true }),
);

const sidesOf = memoByItem(
  (room: Content['rooms'][string]) =>
    new Set(
      orientationsOf(room).flatMap((way) =>
        usableDoors(room).map((door) => orientDoor(door, sizeOf(room.rows), way).side),
      ),
    ),
);

const placeable = memoByItem((zones: Zone[], rooms: Content['rooms']): string[] => {
  const ids = new Set<string>();
  for (let seed = seedsFor(zones); seed > 0; seed--)
    for (const { pool, from, doors } of planDungeon(rooms, zones, createRng(seed), false)) {
      const offered = from && new Set(from.pool.flatMap((id) => [...sidesOf(rooms[id]!)].map(opposite)));
      const fits = (id: string) =>
        !offered?.size || [...sidesOf(rooms[id]!)].some((side) => offered.has(side));
      for (const id of pool) if (meets(rooms[id]!, { doors, chest: false }) && fits(id)) ids.add(id);
    }
  return [...ids];
});

/** The templates that have the tags, the markers and the doors for some place in a dungeon. */
export const placedBy = (rooms: Content['rooms'], { zones }: Dungeon): string[] =>
  placeable(zones, forLayout(rooms));

const leavesEnemiesToZone = ({ markers }: Room): boolean =>
  markers.some(({ type, item }) => type === 'enemy' && !item);

function checkZone(
  { rooms, enemies }: Content,
  zone: Zone,
  index: number,
  zones: Zone[],
): Warning<Dungeon>[] {
  const warn = (check: string, key: string, message: string) => ({
    check,
    path: `zones[${index}].${key}`,
    message,
  });
  return [
    zones.findIndex(({ id }) => id === zone.id) < index &&
      warn('same-zone-id', 'id', "is an earlier zone's id too, so tables cannot tell the two apart"),
    lengthOf(zone) > zone.rooms &&
      warn(
        'too-few-rooms',
        'rooms',
        `is too few for the rooms that the zone must have, so it gets ${lengthOf(zone)}`,
      ),
    zone.chests > mostRooms(zone) &&
      warn('too-many-chests', 'chests', 'is more than the zone has rooms, and a room holds one'),
    zone.chests > 0 &&
      zone.chestTable === undefined &&
      warn('empty-chests', 'chestTable', "is not set, so the zone's chests are empty"),
    zone.enemyTable === undefined &&
      Object.keys(enemies).length > 0 &&
      roomsTakenBy(rooms, { zones: [zone] }).some((id) => leavesEnemiesToZone(rooms[id]!)) &&
      warn(
        'built-in-enemies',
        'enemyTable',
        'is not set, so the zone has the harmless built-in enemy and none of yours',
      ),
    zone.boss !== undefined &&
      !['enemies', 'tables'].includes(splitAddress(zone.boss).kind) &&
      warn('wrong-source', 'boss', 'gives no boss: it must be an enemy or a table'),
  ].filter((warning) => warning !== false);
}

export function checkDungeon(content: Content, id: string): Warning<Dungeon>[] {
  const { rooms, dungeons } = content;
  const { zones } = dungeons[id]!;
  const failure = trial(zones, forLayout(rooms)).firstFailure;
  const warnings = zones.flatMap((zone, index) => checkZone(content, zone, index, zones));
  if (!failure) return warnings;
  const { seed, zoneIndex, message } = failure;
  return [
    {
      check: 'cannot-generate',
      path: `zones[${zoneIndex}]`,
      message: `seed ${seed} gives no dungeon: ${message}`,
    },
    ...warnings,
  ];
}
