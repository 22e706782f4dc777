import { own, splitAddress } from '../../data/address.ts';
import { cached, memoByItem } from '../../data/memo.ts';
import type { RoomLook } from '../../fields/look.ts';
import { type Content, sortedIds } from '../../pack/content.ts';
import { boardOfRoom } from '../rooms/shape.ts';
import { outcomesOf } from '../tables/table-odds.ts';
import { nestedTableId } from '../tables/tables.ts';
import type { ArtChoice } from '../tiles/schema.ts';
import { DEFAULT_DUNGEON } from './built-in.ts';
import type { Sources } from './flow-plan.ts';
import type { Dungeon, Zone } from './schema.ts';

/** The dungeon whose player and zones a fight outside any dungeon uses: the first by id. */
export const homeDungeon = ({ dungeons }: Pick<Content, 'dungeons'>): Dungeon =>
  own(dungeons, sortedIds(dungeons)[0]) ?? DEFAULT_DUNGEON;

type Plans = Omit<Sources, 'rooms'>;

const flowsTakenBy = memoByItem(
  (zone: Zone, flows: Plans['flows'], tables: Plans['tables'], upgrades: Plans['upgrades']) => {
    const table = nestedTableId(zone.flow);
    return (table ? outcomesOf({ tables, upgrades }, table, { zone: zone.id }) : [zone.flow ?? ''])
      .map(splitAddress)
      .flatMap(({ kind, id }) => (kind === 'flows' && own(flows, id) ? id : []));
  },
);

/** Every flow that a zone may take. */
export const flowIdsOf = ({ flows, tables, upgrades }: Plans, zone: Zone): string[] =>
  flowsTakenBy(zone, flows, tables, upgrades);

export const tagsTakenBy = (plans: Plans, zone: Zone): string[] => [
  ...zone.tags,
  ...(zone.flow === undefined
    ? [...zone.mustHave, ...zone.branches.tags]
    : flowIdsOf(plans, zone)
        .flatMap((id) => [...plans.flows![id]!.rooms, ...plans.flows![id]!.sideRooms])
        .flatMap(({ tags }) => tags)),
];

/** The ids of the rooms whose tags some zone of a dungeon asks for. */
export function roomsTakenBy(sources: Sources, { zones }: Pick<Dungeon, 'zones'>): string[] {
  const takesAny = zones.some(({ tags }) => tags.length === 0);
  const taken = new Set(zones.flatMap((zone) => tagsTakenBy(sources, zone)));
  return Object.keys(sources.rooms).filter(
    (id) => takesAny || sources.rooms[id]!.tags.some((tag) => taken.has(tag)),
  );
}

/** The same with only those rooms, which is far less to copy to a worker. */
export function withRoomsTaken<Whole extends Sources>(sources: Whole, zones: Zone[]): Whole {
  const taken = roomsTakenBy(sources, { zones });
  return taken[0]
    ? { ...sources, rooms: Object.fromEntries(taken.map((id) => [id, sources.rooms[id]!])) }
    : sources;
}

/** Every zone in the order of its dungeon's id, and for each tag the first of them that asks for it. */
const askersOf = memoByItem(
  (
    dungeons: Content['dungeons'],
    flows: Plans['flows'],
    tables: Plans['tables'],
    upgrades: Plans['upgrades'],
  ) => {
    const homes = sortedIds(dungeons).flatMap((id) =>
      dungeons[id]!.zones.map((zone) => ({ dungeon: dungeons[id]!, zone })),
    );
    const firstFor = new Map<string, number>();
    for (const [at, { zone }] of homes.entries())
      for (const tag of tagsTakenBy({ flows, tables, upgrades }, zone)) cached(firstFor, tag, () => at);
    return { homes, firstFor };
  },
);

/** The first dungeon by id, and its first zone, that asks for one of these tags; or else the first of each. */
export function homeOfTags(
  { dungeons, flows, tables, upgrades }: Pick<Content, 'dungeons'> & Plans,
  tags: readonly string[],
): { dungeon: Dungeon; zone: Zone } {
  const { homes, firstFor } = askersOf(dungeons, flows, tables, upgrades);
  const first = tags.reduce((least, tag) => Math.min(least, firstFor.get(tag) ?? Infinity), Infinity);
  return homes[first] ?? homes[0] ?? { dungeon: DEFAULT_DUNGEON, zone: DEFAULT_DUNGEON.zones[0]! };
}

export const lookOfRoom = (content: Content, id: string): RoomLook & ArtChoice =>
  boardOfRoom(content, id)?.look ?? homeOfTags(content, content.rooms[id]!.tags).zone;
