import type * as z from 'zod/mini';
import {
  anyColor,
  type Fault,
  flag,
  item,
  number,
  optional,
  textLike,
  withDefault,
} from '../../fields/fields.ts';
import { sortedIds } from '../../pack/content.ts';
import { type KindFormat } from '../../pack/format.ts';

export const tileSchema = item({
  symbol: withDefault(textLike(/^[!"$-\-/-~]$/, 'one letter, digit or sign other than "#" and "."'), 'x'),
  solid: flag(),
  bounce: number(1, 0, 5, '×'),
  friction: number(1, 0, 20, '×'),
  damage: number(0, 0, 100, 'hearts'),
  chance: number(100, 0, 100, '%'),
  color: optional(anyColor()),
});

export type Tile = z.output<typeof tileSchema>;

function symbolFaults(tiles: Record<string, Tile>): (Fault & { id: string })[] {
  const owners = new Map<string, string>();
  return sortedIds(tiles).flatMap((id) => {
    const owner = owners.get(tiles[id]!.symbol);
    if (owner) return [{ id, path: 'symbol', message: `is already the symbol of tiles/${owner}` }];
    owners.set(tiles[id]!.symbol, id);
    return [];
  });
}

export const format: KindFormat<Tile> = { schema: tileSchema, faultsAmong: symbolFaults };
