// Rooms name a tile by its symbol and not by a reference, so these uses are followed apart from all others.

import type { Edits } from '../../../editor/document/change.ts';
import { type Address, own, splitAddress } from '../../data/address.ts';
import type { Items } from '../../pack/content.ts';
import type { Reference } from '../../pack/references.ts';

const symbolOf = ({ tiles }: Items, address: Address): string | undefined => {
  const { kind, id } = splitAddress(address);
  return kind === 'tiles' ? own(tiles, id)?.symbol : undefined;
};

export const roomsWith = ({ rooms }: Items, symbol: string | undefined): string[] =>
  symbol ? Object.keys(rooms).filter((id) => rooms[id]!.rows.some((row) => row.includes(symbol))) : [];

/** None unless the address is a tile's. */
export const paintedIn = (items: Items, address: Address): Reference[] =>
  roomsWith(items, symbolOf(items, address)).map((id) => ({
    from: `rooms/${id}`,
    path: ['rows'],
    to: address,
  }));

/** Gives every cell of a tile another symbol. */
export function repainted(items: Items, address: Address, to: string): Edits {
  const symbol = symbolOf(items, address);
  return Object.fromEntries(
    roomsWith(items, symbol).map((id) => {
      const room = items.rooms[id]!;
      return [`rooms/${id}`, { ...room, rows: room.rows.map((row) => row.replaceAll(symbol!, () => to)) }];
    }),
  );
}

export const isSymbolFree = (items: Items, symbol: string): boolean =>
  Object.values(items.tiles).every((tile) => tile.symbol !== symbol) && roomsWith(items, symbol).length === 0;

/** The symbol that an item gives a meaning to, if it is a tile. */
export const symbolsGivenBy = (address: Address, item: object): string[] =>
  address.startsWith('tiles/') ? [(item as Items['tiles'][string]).symbol] : [];

/** The symbols that an item is painted with, if it is a room. */
export const symbolsNeededBy = (address: Address, item: object): string[] =>
  address.startsWith('rooms/') ? [...new Set((item as Items['rooms'][string]).rows.join(''))] : [];

export const WALL = '#';

export const FLOOR = '.';
