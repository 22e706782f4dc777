import { own, splitAddress } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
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

const firstAsking = memoByItem(
  (
    tags: readonly string[],
    dungeons: Content['dungeons'],
    flows: Plans['flows'],
    tables: Plans['tables'],
    upgrades: Plans['upgrades'],
  ) => {
    for (const id of Object.keys(dungeons).sort()) {
      const dungeon = dungeons[id]!;
      const zone = dungeon.zones.find((each) =>
        tagsTakenBy({ flows, tables, upgrades }, each).some((tag) => tags.includes(tag)),
      );
      if (zone) return { dungeon, zone };
    }
    const dungeon = homeDungeon({ dungeons });
    return { dungeon, zone: dungeon.zones[0]! };
  },
);

/** The first dungeon by id, and its first zone, that asks for one of these tags; or else the first of each. */
export const homeOfTags = (
  { dungeons, flows, tables, upgrades }: Pick<Content, 'dungeons'> & Plans,
  tags: readonly string[],
): { dungeon: Dungeon; zone: Zone } => firstAsking(tags, dungeons, flows, tables, upgrades);

export const lookOfRoom = (content: Content, id: string): RoomLook & ArtChoice =>
  boardOfRoom(content, id)?.look ?? homeOfTags(content, content.rooms[id]!.tags).zone;
