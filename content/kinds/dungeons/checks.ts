import { splitAddress } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { sizeOf } from '../../math/grid.ts';
import { createRng } from '../../math/rng.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import { wastedDrops } from '../rooms/checks.ts';
import type { Room } from '../rooms/schema.ts';
import { opposite, orientationsOf, orientDoor } from '../rooms/shape.ts';
import { nestedTableId } from '../tables/tables.ts';
import { checkZoneFlows } from './flow-checks.ts';
import { placeableInFlow } from './flow-plan.ts';
import { flowIdsOf, roomsTakenBy } from './home.ts';
import type { Sources } from './layout.ts';
import { fitting, planDungeon, roomsOnWay, usableDoors } from './plan.ts';
import type { Dungeon, Zone } from './schema.ts';
import { checkSeeds, isTried, mostRooms, type Read, seedsFor, UNTRIED } from './seed-trials.ts';

const sidesOf = memoByItem(
  (room: Content['rooms'][string]) =>
    new Set(
      orientationsOf(room).flatMap((way) =>
        usableDoors(room).map((door) => orientDoor(door, sizeOf(room.rows), way).side),
      ),
    ),
);

const sidesOffered = memoByItem(
  (pool: string[], rooms: Content['rooms']) =>
    new Set(pool.flatMap((id) => [...sidesOf(rooms[id]!)].map(opposite))),
);

const placeable = memoByItem((zones: Zone[], rooms: Content['rooms']): string[] => {
  const ids = new Set<string>();
  // Most slots are like some earlier one.
  const seen = new Map<string[], Set<unknown>>();
  for (let seed = seedsFor(zones); seed > 0; seed--)
    for (const { pool, from, doors, zoneIndex } of planDungeon(rooms, zones, createRng(seed), false)) {
      if (zones[zoneIndex]!.flow !== undefined) continue;
      const candidates = fitting(rooms, { pool, doors, chest: false });
      const offered = from && sidesOffered(from.pool, rooms);
      if (seen.get(candidates)?.has(offered)) continue;
      seen.set(candidates, (seen.get(candidates) ?? new Set()).add(offered));
      for (const id of candidates)
        if (!offered?.size || [...sidesOf(rooms[id]!)].some((side) => offered.has(side))) ids.add(id);
    }
  return [...ids];
});

/** The templates that have the tags, the markers and the doors for some place in a dungeon. */
export const placedBy = (sources: Required<Sources>, { zones }: Dungeon): string[] => [
  ...placeable(zones, sources.rooms),
  ...zones.flatMap((zone) =>
    flowIdsOf(sources, zone).flatMap((id) => placeableInFlow(sources.rooms, zone, sources.flows[id]!)),
  ),
];

const leavesEnemiesToZone = ({ markers }: Room): boolean =>
  markers.some(({ type, item }) => type === 'enemy' && !item);

/**
 * @check {dungeons} too-few-rooms A zone is too short for its boss and the rooms that it must have, and so it
 * grows.
 * @check {dungeons} too-many-chests A zone has more chests than rooms.
 * @check {dungeons} empty-chests A zone has chests and no chest table.
 * @check {dungeons} built-in-enemies A zone has no enemy table for its rooms' markers, although the project has
 * enemies.
 * @check {dungeons} same-zone-id Two zones share an id.
 * @check {dungeons} wrong-source A zone's boss, enemies, chests or flow can be something of the wrong kind.
 */
function checkZone(content: Read, zone: Zone, index: number, zones: Zone[]): Warning<Dungeon>[] {
  const { rooms, enemies } = content;
  const isChain = zone.flow === undefined;
  const warn = (check: string, key: string, message: string) => ({
    check,
    path: `zones[${index}].${key}`,
    message,
  });
  // Enemies are rolled knowing only the zone, while a chest's conditions may come to hold.
  const wasted = {
    enemyTable: wastedDrops(content, zone.enemyTable, 'enemy', { zone: zone.id }),
    boss: wastedDrops(content, nestedTableId(zone.boss), 'boss', { zone: zone.id }),
    chestTable: wastedDrops(content, zone.chestTable, 'chest'),
  };
  return [
    zones.findIndex(({ id }) => id === zone.id) < index &&
      warn('same-zone-id', 'id', "is an earlier zone's id too, so tables cannot tell the two apart"),
    ...(isChain
      ? []
      : checkZoneFlows(content, zone).map(({ check, path, message }) => warn(check, path, message))),
    isChain &&
      roomsOnWay(zone) > zone.rooms &&
      warn(
        'too-few-rooms',
        'rooms',
        `is too few for the rooms that the zone must have, so it gets ${roomsOnWay(zone)}`,
      ),
    isChain &&
      zone.chests > mostRooms(zone) &&
      warn('too-many-chests', 'chests', 'is more than the zone has rooms, and a room holds one'),
    isChain &&
      zone.chests > 0 &&
      zone.chestTable === undefined &&
      warn('empty-chests', 'chestTable', "is not set, so the zone's chests are empty"),
    zone.enemyTable === undefined &&
      Object.keys(enemies).length > 0 &&
      roomsTakenBy(content, { zones: [zone] }).some((id) => leavesEnemiesToZone(rooms[id]!)) &&
      warn(
        'built-in-enemies',
        'enemyTable',
        'is not set, so the zone has the harmless built-in enemy and none of yours',
      ),
    zone.boss !== undefined &&
      !['enemies', 'tables'].includes(splitAddress(zone.boss).kind) &&
      warn('wrong-source', 'boss', 'gives no boss: it must be an enemy or a table'),
    ...Object.entries(wasted).map(
      ([key, message]) => message !== undefined && warn('wrong-source', key, message),
    ),
  ].filter((warning) => warning !== false);
}

export function checkDungeon(content: Read, id: string): Warning<Dungeon>[] {
  const dungeon = content.dungeons[id]!;
  return [
    ...(isTried(content.dungeons, id) ? checkSeeds(content, dungeon) : [UNTRIED]),
    ...dungeon.zones.flatMap((zone, index, zones) => checkZone(content, zone, index, zones)),
  ];
}
