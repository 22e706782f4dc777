import type * as z from 'zod/mini';
import {
  anyColor,
  between,
  count,
  type Fault,
  flag,
  group,
  item,
  list,
  number,
  optional,
  reference,
  tags,
  textLike,
  unset,
  withDefault,
} from '../../fields/fields.ts';
import { sortedIds } from '../../pack/content.ts';
import { type KindFormat } from '../../pack/format.ts';
import { sprite } from '../sprites/schema.ts';

const tileSchema = item({
  symbol: withDefault(textLike(/^[!"$-\-/-~]$/, 'one letter, digit or sign other than "#" and "."'), 'x'),
  solid: flag(),
  bounce: number(1, 0, 5, '×'),
  friction: number(1, 0, 20, '×'),
  damage: number(0, 0, 100, 'hearts'),
  chance: number(100, 0, 100, '%'),
  color: optional(anyColor()),
  sprite: sprite(),
  variants: optional(list(group({ frame: count(0, 0, 65_535), weight: count(1, 0, 100_000) }, 'line'), 256)),
});

/** @limit Tilesets in a room. */
export const MOST_TILESETS = 16;

/** The fields with which a zone, a board or a room chooses its art. */
export const artChoice = {
  tilesets: optional(
    list(
      group({ tileset: reference('tilesets'), seed: optional(between(0, 1e9, '', true)) }, 'line'),
      MOST_TILESETS,
    ),
  ),
  ruleGroups: unset(tags(128)),
};

export type ArtChoice = z.output<z.ZodMiniObject<typeof artChoice>>;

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
