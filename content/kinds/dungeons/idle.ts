// Why a field of a dungeon has no effect.

import { own } from '../../data/address.ts';
import type { Path } from '../../data/path.ts';
import { type Content, sortedIds } from '../../pack/content.ts';
import type { Around } from '../../project/kind.ts';
import type { Marker } from '../rooms/schema.ts';
import { WALL } from '../tiles/symbols.ts';
import { flowIdsOf } from './home.ts';
import type { Dungeon, Zone } from './schema.ts';

export function whyIdle({ zones }: Dungeon, [, at, key, inner]: Path): string | false {
  const zone = zones[Number(at)];
  if (key === 'chestTable')
    return zone?.chests === 0 && !zone.flow && 'in a run while the zone has no chests';
  return (
    key === 'branches' &&
    (inner === 'length' || inner === 'tags') &&
    zone?.branches.count.max === 0 &&
    'while there are no branches'
  );
}

/** In any room, since each can be played alone. */
const isMarked = ({ rooms }: Content, isIt: (marker: Marker) => boolean): boolean =>
  Object.values(rooms).some(({ markers }) => markers.some(isIt));

function whyUnreadInZone(zone: Zone, key: Path[number] | undefined, content: Content): string | false {
  if (key === 'walls') {
    const art = zone.tilesets?.find(({ tileset }) => own(content.tilesets, tileset)?.cells.includes(WALL));
    return !!art && `where ${content.tilesets[art.tileset]!.name || art.tileset} draws the walls`;
  }
  if (key === 'enemyTable')
    return (
      Object.keys(content.rooms).length > 0 &&
      !isMarked(content, ({ type, item }) => type === 'enemy' && item === undefined) &&
      'in a run until an enemy marker leaves its choice to the zone'
    );
  if (key !== 'chestTable' || !zone.flow) return false;
  const rooms = flowIdsOf(content, zone).flatMap((id) => [
    ...content.flows[id]!.rooms,
    ...content.flows[id]!.sideRooms,
  ]);
  return !rooms.some(({ chest }) => chest) && 'in a run until a room of its flow has a chest';
}

export function whyUnread(dungeon: Dungeon, [key, at, inner]: Path, { id, content }: Around): string | false {
  if (key === 'zones') return !!inner && whyUnreadInZone(dungeon.zones[Number(at)]!, inner, content);
  if (key === 'testRoom') {
    const [first] = sortedIds(content.dungeons);
    const name = content.dungeons[first!]!.name || first;
    return first !== id && `on enemies and attacks, which are play-tested in ${name}`;
  }
  if (key === 'wells' && (at === 'pull' || at === 'reach'))
    return (
      !isMarked(content, (marker) => marker.type === 'well' && marker[at] === undefined) &&
      `until a room has a well with no ${at} of its own`
    );
  return (
    at === 'bossHeals' &&
    !isMarked(content, ({ type }) => type === 'boss') &&
    'until a room has a boss marker'
  );
}
