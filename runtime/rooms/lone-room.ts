// One room played alone: where it is, and what stands in it, for each kind of item that is shown in one.

import { own, splitAddress } from '../../content/data/address.ts';
import { errorAt, PackError } from '../../content/data/problem.ts';
import { homeDungeon, homeOfTags } from '../../content/kinds/dungeons/home.ts';
import { rollMarkers } from '../../content/kinds/dungeons/markers.ts';
import { usableDoors } from '../../content/kinds/dungeons/plan.ts';
import type { Dungeon, Zone } from '../../content/kinds/dungeons/schema.ts';
import { excessOf, markerSteps } from '../../content/kinds/dungeons/work.ts';
import { enemiesUsing } from '../../content/kinds/enemies/choose-attack.ts';
import { DEFAULT_ROOM } from '../../content/kinds/rooms/built-in.ts';
import { cutDoors, rollCells } from '../../content/kinds/rooms/roll.ts';
import type { Marker, Room } from '../../content/kinds/rooms/schema.ts';
import { type Layout, type Orientation, orientLayout } from '../../content/kinds/rooms/shape.ts';
import { outcomesOf, roughCounts } from '../../content/kinds/tables/table-odds.ts';
import { sizeOf } from '../../content/math/grid.ts';
import { createRng } from '../../content/math/rng.ts';
import { sumOf } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';

/** The enemy that shows an item: itself, or the first that has this attack. */
export function starringEnemy(content: Content, play: string): string | undefined {
  const { kind, id } = splitAddress(play);
  return kind === 'attacks' ? enemiesUsing(content, id)[0] : kind === 'enemies' ? id : undefined;
}

export function homeOf(content: Content, play: string): { dungeon: Dungeon; zone: Zone; room: Room } {
  const { kind, id } = splitAddress(play);
  if (kind === 'rooms') return { ...homeOfTags(content, content.rooms[id]!.tags), room: content.rooms[id]! };
  const usesTable = (zone: Zone) => zone.chestTable === id || zone.enemyTable === id || zone.boss === play;
  const user = Object.keys(content.dungeons)
    .sort()
    .find((each) => kind === 'tables' && content.dungeons[each]!.zones.some(usesTable));
  const dungeon = own(content.dungeons, user) ?? homeDungeon(content);
  const element = own(content.enemies, starringEnemy(content, play))?.element ?? '';
  const isHome = (zone: Zone) => (kind === 'tables' ? usesTable(zone) : zone.element === element);
  return {
    dungeon,
    zone: dungeon.zones.find(isHome) ?? dungeon.zones[0]!,
    room: own(content.rooms, dungeon.testRoom) ?? DEFAULT_ROOM,
  };
}

export const givesKind = (content: Content, tableId: string, kind: string): boolean =>
  outcomesOf(content, tableId).some((address) => address.startsWith(`${kind}/`));

/** The type of marker on which zones or rooms use a table, if they do. */
export function tableUse({ dungeons, rooms }: Content, id: string): 'chest' | 'enemy' | 'boss' | undefined {
  const address = `tables/${id}`;
  const zones = Object.values(dungeons).flatMap((dungeon) => dungeon.zones);
  const isInZone = {
    chest: zones.some(({ chestTable }) => chestTable === id),
    enemy: zones.some(({ enemyTable }) => enemyTable === id),
    boss: zones.some(({ boss }) => boss === address),
  };
  const isOnMarker = (wanted: string) =>
    Object.values(rooms).some(({ markers }) =>
      markers.some(({ type, item }) => type === wanted && item === address),
    );
  return (['chest', 'enemy', 'boss'] as const).find((type) => isInZone[type] || isOnMarker(type));
}

/** A table is shown as what it is used for, or else as what it mostly gives: one mimic leaves a chest a chest. */
function isChestTable(content: Content, id: string): boolean {
  if (!givesKind(content, id, 'enemies')) return true;
  if (!givesKind(content, id, 'upgrades') && !givesKind(content, id, 'loot')) return false;
  const use = tableUse(content, id);
  if (use) return use === 'chest';
  const leads = roughCounts(content, id, {}).map(({ outcome, expectedCount }) =>
    outcome?.startsWith('enemies/') ? -expectedCount : expectedCount,
  );
  return sumOf(leads) >= 0;
}

/** The room's own markers, changed so that the played item is on show. */
function markersFor(content: Content, room: Room, play: string): Marker[] {
  const { kind, id } = splitAddress(play);
  if (!['enemies', 'attacks', 'tables'].includes(kind)) return room.markers;
  const ofType = (...types: string[]) => room.markers.filter(({ type }) => types.includes(type));
  const { width, height } = sizeOf(room.rows);
  const middle = { type: 'enemy', x: Math.floor(width / 2), y: Math.floor(height / 3), chance: 100 };
  const slots = ofType('enemy', 'boss').length > 0 ? ofType('enemy', 'boss') : [middle];
  const filled = (type: string, item: string | undefined, most: number) =>
    slots.slice(0, most).map((slot) => ({ ...slot, type, item, chance: 100 }));

  if (kind === 'tables' && isChestTable(content, id))
    return [...ofType('start', 'well'), ...filled('chest', play, Infinity)];
  const enemy = starringEnemy(content, play);
  const shown =
    kind === 'tables' ? outcomesOf(content, id).map((address) => splitAddress(address).id) : [enemy];
  const isAlone = kind === 'attacks' || shown.some((each) => own(content.enemies, each)?.phases.length);
  // With no enemy that has the attack, the built-in one stands in.
  return [
    ...ofType('start', 'chest', 'well'),
    ...filled('enemy', kind === 'tables' ? play : `enemies/${enemy ?? ''}`, isAlone ? 1 : 2),
  ];
}

/** Why the room cannot be made, if its markers ask too much. */
export function loneExcess(content: Content, play: string): string | undefined {
  const { zone, room } = homeOf(content, play);
  return excessOf(markerSteps(content, markersFor(content, room, play), zone));
}

/** The room with its chances rolled and all its doors cut. */
export function loneLayout(content: Content, play: string, seed: number, orientation: Orientation): Layout {
  const excess = loneExcess(content, play);
  if (excess) throw new PackError([errorAt(play, '', excess)]);
  const { zone, room } = homeOf(content, play);
  const markers = rollMarkers(content, markersFor(content, room, play), zone, createRng(seed, 'layout'), {});
  const doors = usableDoors(room);
  const layout = {
    rows: cutDoors(rollCells(room.rows, content.tiles, seed), room.doors, doors),
    markers: markers.filter(({ type, item }) => type !== 'chest' || item || play.startsWith('rooms/')),
    doors,
  };
  return orientation.mirrored || orientation.turns ? orientLayout(layout, orientation) : layout;
}
