import { own } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import type { RoomLook } from '../../fields/look.ts';
import { type Content, sortedIds } from '../../pack/content.ts';
import { boardOfRoom } from '../rooms/shape.ts';
import { DEFAULT_DUNGEON } from './built-in.ts';
import type { Dungeon, Zone } from './schema.ts';

/** The dungeon whose player and zones a fight outside any dungeon uses: the first by id. */
export const homeDungeon = ({ dungeons }: Pick<Content, 'dungeons'>): Dungeon =>
  own(dungeons, sortedIds(dungeons)[0]) ?? DEFAULT_DUNGEON;

export const tagsTakenBy = ({ tags, mustHave, branches }: Zone): string[] => [
  ...tags,
  ...mustHave,
  ...branches.tags,
];

/** The ids of the rooms whose tags some zone of a dungeon asks for. */
export const roomsTakenBy = (rooms: Content['rooms'], { zones }: Pick<Dungeon, 'zones'>): string[] =>
  Object.keys(rooms).filter((id) =>
    zones.some(
      (zone) => zone.tags.length === 0 || tagsTakenBy(zone).some((tag) => rooms[id]!.tags.includes(tag)),
    ),
  );

const firstAsking = memoByItem((tags: readonly string[], dungeons: Content['dungeons']) => {
  for (const id of Object.keys(dungeons).sort()) {
    const dungeon = dungeons[id]!;
    const zone = dungeon.zones.find((each) => tagsTakenBy(each).some((tag) => tags.includes(tag)));
    if (zone) return { dungeon, zone };
  }
  const dungeon = homeDungeon({ dungeons });
  return { dungeon, zone: dungeon.zones[0]! };
});

/** The first dungeon by id, and its first zone, that asks for one of these tags; or else the first of each. */
export const homeOfTags = (
  { dungeons }: Pick<Content, 'dungeons'>,
  tags: readonly string[],
): { dungeon: Dungeon; zone: Zone } => firstAsking(tags, dungeons);

export const lookOfRoom = (content: Content, id: string): RoomLook =>
  boardOfRoom(content, id)?.look ?? homeOfTags(content, content.rooms[id]!.tags).zone;
