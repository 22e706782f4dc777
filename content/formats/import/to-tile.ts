// Ladders, water and the like as tiles of the project.

import { own } from '../../data/address.ts';
import { parseJson } from '../../data/parse-json.ts';
import { capitalised } from '../../data/words.ts';
import { COLOR } from '../../fields/fields.ts';
import type { Tile } from '../../kinds/tiles/schema.ts';
import { FLOOR, isSymbolFree, WALL } from '../../kinds/tiles/symbols.ts';
import type { Draft } from './draft.ts';
import type { CellValue, Layer, Level } from './importer.ts';
import { recordOf, textOf } from './loose-json.ts';
import { terrainNamed } from './map-names.ts';
import { symbolNamed } from './mapping.ts';
import { baseName } from './sources.ts';

const SYMBOLS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!$%&*+-/:;<=>?@^_|~';
const PLAIN_COLOR = '#5cc8ff';

export function ownTileName(layerPath: string, label: string): string {
  const layer = baseName(layerPath);
  const name = (terrainNamed(label) ?? terrainNamed(layer))?.name ?? (label || layer);
  return /[\p{L}\p{N}]{2}/u.test(name) ? capitalised(name.slice(0, 200)) : `Tile ${name.slice(0, 20)}`.trim();
}

type Described = Pick<CellValue, 'label' | 'color'>;

/** Gives its symbol, or `otherwise` if none is left. */
function addTile(
  draft: Draft,
  file: string,
  name: string,
  color: string | undefined,
  like: Partial<Tile> = {},
  otherwise = FLOOR,
): string {
  const { items } = draft.project;
  const taken = new Set(Object.values(items.tiles).map((tile) => tile.symbol));
  const symbol = [like.symbol ?? '', name[0]!.toLowerCase(), ...Array.from(SYMBOLS)].find(
    (each) => each && SYMBOLS.includes(each) && !taken.has(each) && isSymbolFree(items, each),
  );
  if (!symbol) {
    draft.note(
      file,
      `no symbol is left for a tile "${name}", so its cells are ${otherwise === WALL ? 'wall' : 'floor'}`,
    );
    return otherwise;
  }
  const look = { color: COLOR.test(color ?? '') ? color!.toLowerCase() : (like.color ?? PLAIN_COLOR) };
  draft.put(draft.addressFor('tiles', name), { ...like, name, symbol, ...look }, file);
  return symbol;
}

/** The symbol of the tile that is named after a value. A new one is not solid. */
export function ownTileFor(
  draft: Draft,
  file: string,
  { path }: Pick<Layer, 'path'>,
  { label, color }: Described,
): string {
  const name = ownTileName(path, label);
  return (
    symbolNamed(name, draft.project.items.tiles) ?? addTile(draft, file, name, color, terrainNamed(name))
  );
}

/** The symbol of another tile, named after a value, that plays as the cells of this symbol do. */
export function tileLike(draft: Draft, file: string, symbol: string, { label, color }: Described): string {
  const tiles = Object.values(draft.project.items.tiles);
  const like = tiles.find((tile) => tile.symbol === symbol) ?? { solid: symbol === WALL };
  const name = capitalised(label.slice(0, 200));
  const known = tiles.find(
    (tile) => tile.name === name && tile.symbol !== symbol && tile.solid === like.solid,
  );
  return known?.symbol ?? addTile(draft, file, name, color, like, symbol === WALL ? WALL : FLOOR);
}

/** A symbol that an export wrote gets a tile again if this project has none for it. */
export function addExportedTiles(draft: Draft, { layers, file }: Level, rows: string[]): void {
  const values = new Set<CellValue>();
  for (const { cells } of layers) for (const { value } of cells) if (value.tileJson) values.add(value);
  for (const { symbol, label, tileJson } of values) {
    const isKnown = Object.values(draft.project.items.tiles).some((tile) => tile.symbol === symbol);
    if (!symbol || isKnown || !rows.some((row) => row.includes(symbol))) continue;
    const fields = recordOf(parseJson(tileJson!).value);
    const { sprite, variants: _variants, ...plain } = fields;
    const hasSprite = !!own(draft.project.items.sprites, textOf(sprite));
    draft.put(draft.addressFor('tiles', label), { ...(hasSprite ? fields : plain), symbol }, file);
  }
}
