// Where a fight takes place, and what stands in it, for each kind of item that can be played.
import { DEFAULT_ENEMY, DEFAULT_ROOM } from '../../../content/builtin/items.ts';
import { homeDungeon } from '../../../content/builtin/resolve.ts';
import type { Dungeon, Zone } from '../../../content/kinds/dungeon.ts';
import type { Enemy } from '../../../content/kinds/enemy.ts';
import type { Content } from '../../../content/kinds/kinds.ts';
import type { Marker, Room } from '../../../content/kinds/room.ts';
import { outcomesOf } from '../../../content/odds/table-odds.ts';
import { own, splitAddress } from '../../../content/pack/address.ts';
import { memoByItem } from '../../../content/pack/memo.ts';
import { enemiesUsing } from '../../../content/sample/attacks.ts';
import { type Grid, gridOf } from './grid.ts';
import type { BounceEvent, BounceState } from './state.ts';

export interface Setting {
  content: Content;
  dungeon: Dungeon;
  zone: Zone;
  room: Room;
  grid: Grid;
  /** When an attack is played, the only one that is used. */
  onlyAttack: string | undefined;
}

/** What every rule needs during one tick. */
export interface Tick extends Setting {
  state: BounceState;
  events: BounceEvent[];
}

export const enemyOf = ({ enemies }: Content, id: string | undefined): Enemy =>
  own(enemies, id) ?? DEFAULT_ENEMY;

/** The enemy that shows an item: itself, or the first that has this attack. */
function starringEnemy(content: Content, play: string): string | undefined {
  const { kind, id } = splitAddress(play);
  return kind === 'attacks' ? enemiesUsing(content, id)[0] : kind === 'enemies' ? id : undefined;
}

export const settingFor = memoByItem((content: Content, play: string, seed: number): Setting => {
  const { kind, id } = splitAddress(play);
  const dungeon = homeDungeon(content);
  const room = own(content.rooms, kind === 'rooms' ? id : dungeon.testRoom) ?? DEFAULT_ROOM;
  const { element } = enemyOf(content, starringEnemy(content, play));
  const isHome = (zone: Zone) =>
    kind === 'tables'
      ? zone.chestTable === id || zone.enemyTable === id || zone.boss === play
      : kind === 'rooms'
        ? zone.tags.some((tag) => room.tags.includes(tag))
        : zone.element === element;
  const zone = dungeon.zones.find(isHome) ?? dungeon.zones[0]!;
  return {
    content,
    dungeon,
    zone,
    room,
    grid: gridOf(room, content.tiles, dungeon.cellSize, seed),
    onlyAttack: kind === 'attacks' ? id : undefined,
  };
});

export const settingOf = (state: BounceState, content: Content): Setting =>
  settingFor(content, state.play, state.seed);

const givesKind = (content: Content, tableId: string, kind: string): boolean =>
  outcomesOf(content, tableId).some((address) => address.startsWith(`${kind}/`));

/** A table of pickups belongs to another game. */
export function canPlay(content: Content, play: string): boolean {
  const { kind, id } = splitAddress(play);
  return kind !== 'tables' || !givesKind(content, id, 'pickups');
}

/** The room's own markers, changed so that the played item is on show. */
export function markersFor({ content, room, grid }: Setting, play: string): Marker[] {
  const { kind, id } = splitAddress(play);
  if (kind === 'rooms' || kind === 'upgrades') return room.markers;
  const ofType = (...types: string[]) => room.markers.filter(({ type }) => types.includes(type));
  const middle = {
    type: 'enemy',
    x: Math.floor(grid.columns / 2),
    y: Math.floor(grid.rows / 3),
    chance: 100,
  };
  const slots = ofType('enemy', 'boss').length > 0 ? ofType('enemy', 'boss') : [middle];
  const filled = (type: string, item: string | undefined, most: number) =>
    slots.slice(0, most).map((slot) => ({ ...slot, type, item, chance: 100 }));

  if (kind === 'tables' && !givesKind(content, id, 'enemies'))
    return [...ofType('start'), ...filled('chest', play, Infinity)];
  const enemy = starringEnemy(content, play);
  const shown =
    kind === 'tables' ? outcomesOf(content, id).map((address) => splitAddress(address).id) : [enemy];
  const isAlone = kind === 'attacks' || shown.some((each) => enemyOf(content, each).phases.length > 0);
  // With no enemy that has the attack, the built-in one stands in.
  return [
    ...ofType('start', 'chest'),
    ...filled('enemy', kind === 'tables' ? play : `enemies/${enemy ?? ''}`, isAlone ? 1 : 2),
  ];
}

export function alsoReads(content: Content, play: string): string[] {
  const { dungeon, zone } = settingFor(content, play, 1);
  const named = {
    rooms: [dungeon.testRoom],
    tables: [zone.chestTable, zone.enemyTable],
    enemies: [starringEnemy(content, play)],
    tiles: Object.keys(content.tiles),
  };
  return Object.entries(named).flatMap(([kind, ids]) => ids.filter(Boolean).map((id) => `${kind}/${id}`));
}
