// Rooms name a tile by its symbol and not by a reference, so these uses are followed apart from all others.

import type { Address } from '../../data/address.ts';
import type { Items } from '../../pack/content.ts';

export const WALL = '#';
export const FLOOR = '.';

export const roomsWith = ({ rooms }: Items, symbol: string): string[] =>
  Object.keys(rooms).filter((id) => rooms[id]!.rows.some((row) => row.includes(symbol)));

/** The rooms that have a tile, with another symbol in each of its cells. */
export function repainted(items: Items, id: string, to: string): Record<Address, object> {
  const { symbol } = items.tiles[id]!;
  return Object.fromEntries(
    roomsWith(items, symbol).map((roomId) => {
      const room = items.rooms[roomId]!;
      return [`rooms/${roomId}`, { ...room, rows: room.rows.map((row) => row.replaceAll(symbol, () => to)) }];
    }),
  );
}

export const isSymbolFree = (items: Items, symbol: string): boolean =>
  Object.values(items.tiles).every((tile) => tile.symbol !== symbol) && roomsWith(items, symbol).length === 0;
