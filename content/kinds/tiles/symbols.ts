// Rooms and tilesets name a tile by its symbol and not by a reference, so these uses are followed apart from all others.

import type { Address } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import type { Items } from '../../pack/content.ts';

export const WALL = '#';
export const FLOOR = '.';

const roomIdsWith = /* @__PURE__ */ memoByItem((rooms: Items['rooms'], symbol: string) =>
  Object.keys(rooms).filter((id) => rooms[id]!.rows.some((row) => row.includes(symbol))),
);

export const roomsWith = ({ rooms }: Items, symbol: string): string[] => roomIdsWith(rooms, symbol);

type Tileset = Items['tilesets'][string];

/** All the symbols that a tileset names. */
export const symbolsIn = ({ cells, joins, outside, groups }: Tileset): string =>
  [
    cells,
    joins,
    outside,
    ...groups.flatMap(({ rules }) =>
      rules.flatMap((rule) => [rule.outside, ...rule.when.map((each) => each.cells)]),
    ),
  ].join('');

const tilesetIdsWith = /* @__PURE__ */ memoByItem((tilesets: Items['tilesets'], symbol: string) =>
  Object.keys(tilesets).filter((id) => symbolsIn(tilesets[id]!).includes(symbol)),
);

export const tilesetsWith = ({ tilesets }: Items, symbol: string): string[] =>
  tilesetIdsWith(tilesets, symbol);

function respelt(tileset: Tileset, symbol: string, to: string): Tileset {
  // What was said of a tile that is gone is not true of the floor that takes its place.
  const among = (symbols: string) => symbols.replaceAll(symbol, () => (to === FLOOR ? '' : to));
  const beyond = ({ outside }: { outside: string }) => (outside === symbol ? to : outside);
  const groups = tileset.groups.map((group) => ({
    ...group,
    rules: group.rules.map((rule) => ({
      ...rule,
      outside: beyond(rule),
      when: rule.when.map((each) => ({ ...each, cells: among(each.cells) })),
    })),
  }));
  return {
    ...tileset,
    cells: among(tileset.cells),
    joins: among(tileset.joins),
    outside: beyond(tileset),
    groups,
  };
}

/** The rooms and the tilesets that have a tile, with another symbol in its place. */
export function repainted(items: Items, id: string, to: string): Record<Address, object> {
  const { symbol } = items.tiles[id]!;
  return Object.fromEntries([
    ...tilesetsWith(items, symbol).map(
      (each) => [`tilesets/${each}`, respelt(items.tilesets[each]!, symbol, to)] as const,
    ),
    ...roomsWith(items, symbol).map((roomId) => {
      const room = items.rooms[roomId]!;
      return [
        `rooms/${roomId}`,
        { ...room, rows: room.rows.map((row) => row.replaceAll(symbol, () => to)) },
      ] as const;
    }),
  ]);
}

export const isSymbolFree = (items: Items, symbol: string): boolean =>
  Object.values(items.tiles).every((tile) => tile.symbol !== symbol) && roomsWith(items, symbol).length === 0;
