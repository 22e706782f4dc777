// Checks of a room's symbols, of what stands in it, and of what its markers draw from. Their places are in cells.

import { type Address, own, splitAddress } from '../../data/address.ts';
import { cached, memoByItem } from '../../data/memo.ts';
import { cellMiddle, OUTSIDE } from '../../math/grid.ts';
import { FORMAT_1_KINDS } from '../../pack/content-hash.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import { outcomesOf } from '../tables/table-odds.ts';
import { nestedTableId, type TableContent, type TableContext } from '../tables/tables.ts';
import { FLOOR, WALL } from '../tiles/symbols.ts';
import { tilesBySymbol } from './reach.ts';
import type { Marker, Room } from './schema.ts';

type Read = Pick<Content, 'rooms' | 'tiles' | 'boards' | 'tables' | 'upgrades'>;

/** @check {rooms} unknown-symbol A cell has a symbol that no tile has. It plays as floor. */
const checkSymbols = memoByItem(({ rows }: Room, tiles: Content['tiles']): Warning<Room>[] => {
  const known = [WALL, FLOOR, OUTSIDE, ...tilesBySymbol(tiles).keys()];
  const stray = new RegExp(
    `[^${known.map((symbol) => `\\x${symbol.charCodeAt(0).toString(16)}`).join('')}]`,
    'u',
  );
  const y = rows.findIndex((row) => stray.test(row));
  const found = stray.exec(rows[y] ?? '');
  if (!found) return [];
  const message = `uses "${found[0]}", which is no tile's symbol, so it plays as floor`;
  return [{ check: 'unknown-symbol', path: 'rows', message, at: { x: found.index + 0.5, y: y + 0.5 } }];
});

export function checkRoom(content: Read, id: string): Warning<Room>[] {
  const room = content.rooms[id]!;
  const isArena = Object.values(content.boards).some((board) => board.room === id);
  return [
    ...checkSymbols(room, content.tiles),
    ...checkSources(content, room),
    ...checkPlaces(room, isArena),
  ];
}

/** The kinds of item that each built-in type of marker can draw from. */
export const MARKER_SOURCES: Record<string, readonly ('enemies' | 'tables')[]> = {
  enemy: ['enemies', 'tables'],
  boss: ['enemies', 'tables'],
  chest: ['tables'],
};

/** What the game can make of a table's drops in each place. It passes over all else. */
const USES = {
  enemy: { kinds: ['enemies'], otherwise: 'which is no enemy, so nothing spawns' },
  boss: { kinds: ['enemies'], otherwise: 'which is no enemy, so there is no boss' },
  chest: {
    kinds: ['upgrades', 'loot'],
    otherwise: 'which is neither an upgrade nor loot, so the player gets nothing',
  },
};

const knownOutcomes = memoByItem((_tables: Content['tables']) => new Map<string, Address[]>());

/** Says what a table can give that is of no use on this type of marker, if anything. */
export function wastedDrops(
  content: TableContent,
  tableId: string | undefined,
  type: string,
  context?: TableContext,
): string | undefined {
  const use = own(USES, type);
  if (!use || tableId === undefined) return undefined;
  // What a chest does with an item of the project's own kinds is for its own game to say.
  const isOfUse = (kind: string) =>
    use.kinds.includes(kind) || (type === 'chest' && !FORMAT_1_KINDS.includes(kind));
  const wasted = cached(knownOutcomes(content.tables), JSON.stringify([tableId, type, context]), () =>
    outcomesOf(content, tableId, context).filter((item) => !isOfUse(splitAddress(item).kind)),
  );
  const more = wasted.length > 1 ? `; so too ${wasted.length - 1} more` : '';
  return wasted[0] && `can give ${wasted[0]}, ${use.otherwise}${more}`;
}

/** @check {rooms} wrong-source A marker draws from a kind that it cannot use, or its table can give one. */
const checkSources = (content: TableContent, { markers }: Room): Warning<Room>[] =>
  markers.flatMap((marker, index) => {
    const { type, item } = marker;
    const kinds: readonly string[] | undefined = own(MARKER_SOURCES, type);
    if (!item || !kinds) return [];
    const message = kinds.includes(splitAddress(item).kind)
      ? wastedDrops(content, nestedTableId(item), type)
      : `gives nothing: this ${type} must draw from ${kinds.join(' or ')}`;
    return message
      ? { check: 'wrong-source', path: `markers[${index}].item`, message, at: cellMiddle(marker) }
      : [];
  });

/** Each of these puts a body in its cell. A well, or a marker of the designer's own, may lie under one. */
export const BODIES = ['start', 'enemy', 'boss', 'chest'];

/**
 * A board's arena has a start for each snake.
 * @check {rooms} stacked-markers Two markers share a cell, as a resize can leave them. A well or a type of your
 * own may lie under another type.
 * @check {rooms} second-start A start follows one that is always there. A board's arena may have several.
 */
function checkPlaces(room: Room, isArena: boolean): Warning<Room>[] {
  const taken = new Map<string, Marker>();
  let hasStart = false;
  return room.markers.flatMap((marker, index): Warning<Room>[] => {
    const { type, x, y, chance } = marker;
    if (chance === 0) return [];
    const key = `${x} ${y} ${BODIES.includes(type) ? '' : `/${type}`}`;
    const under = taken.get(key);
    const isSpare = type === 'start' && hasStart && !isArena;
    taken.set(key, under ?? marker);
    hasStart ||= type === 'start' && chance === 100;
    if (!under && !isSpare) return [];
    return [
      {
        check: isSpare ? 'second-start' : 'stacked-markers',
        path: `markers[${index}]`,
        message: isSpare
          ? 'this start is never used: the ball begins at an earlier one'
          : `this ${type} shares its cell with ${under!.type === type ? 'another' : 'the'} ${under!.type}`,
        at: cellMiddle(marker),
        fix: { label: 'Remove it', apply: () => ({ ...room, markers: room.markers.toSpliced(index, 1) }) },
      },
    ];
  });
}
