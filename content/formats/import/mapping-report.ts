// A mapping in words: for the command line, for `--json`, and for the warning about a room's walls.

import { cached } from '../../data/memo.ts';
import { counted } from '../../data/words.ts';
import { FLOOR, WALL } from '../../kinds/tiles/symbols.ts';
import { OUTSIDE } from '../../math/grid.ts';
import type { Items } from '../../pack/content.ts';
import type { Layer, Level } from './importer.ts';
import { isGround, isHelper, isMainLayer, isScenery, isWall } from './map-names.ts';
import {
  BY_VALUE,
  type LayerMapping,
  type Mapping,
  NOTHING,
  ONLY_FLOOR,
  OWN_TILE,
  symbolNamed,
  talliesOf,
} from './mapping.ts';
import { ownTileName } from './to-tile.ts';

const MOST_VALUES = 12;
const MOST_TILES = 6;
const MOST_CLASSES = 40;

interface Entry {
  name: string;
  count: number;
  becomes: string;
}

interface ValueEntry extends Entry {
  /** The ids of its tiles, if they have no class. */
  tiles?: string[];
}

export interface MappingReport {
  /** The top one first, as map editors list them. */
  layers: (Entry & { type: Layer['sort']; values: ValueEntry[] })[];
  classes: Entry[];
}

const PLAIN = new Map([
  [WALL, 'wall'],
  [FLOOR, 'floor'],
  [ONLY_FLOOR, 'floor, and all else wall'],
  [OUTSIDE, 'outside'],
  [BY_VALUE, 'by value'],
]);

export const countText = ({ sort, count }: Pick<LayerMapping, 'sort' | 'count'>): string =>
  sort === 'image' ? 'an image' : counted(count, sort === 'objects' ? 'shape' : 'cell');

/** `tiles` are the project's after the import, so that new ones have their addresses. */
export function reportOf({ layers, classes }: Mapping, tiles: Items['tiles']): MappingReport {
  const ids = new Map(Object.entries(tiles).map(([id, { symbol }]) => [symbol, `tiles/${id}`]));
  function entryOf(layer: LayerMapping): MappingReport['layers'][number] {
    function inWords(becomes: string, label: string): string {
      if (becomes === NOTHING) return layer.sort === 'objects' ? 'markers' : 'nothing';
      const symbol =
        becomes === OWN_TILE ? (symbolNamed(ownTileName(layer.path, label), tiles) ?? '') : becomes;
      return PLAIN.get(symbol) ?? ids.get(symbol) ?? (symbol ? `the symbol ${symbol}` : 'a tile of its own');
    }
    const values = new Map<string, ValueEntry>();
    for (const { label, names, count, becomes: own } of layer.values) {
      // Hundreds of tiles may have no class, and are told apart only by what they become.
      const name = label || (layer.sort === 'values' ? names[0]! : '');
      const becomes = inWords(layer.becomes === BY_VALUE ? own : layer.becomes, label);
      if (count === 0) continue;
      const entry = cached(values, `${name}\n${becomes}`, (): ValueEntry => ({ name, count: 0, becomes }));
      entry.count += count;
      if (!name && layer.sort === 'tiles') (entry.tiles ??= []).push(names[0]!);
    }
    const [only = inWords(layer.becomes, ''), other] = new Set(
      [...values.values()].map(({ becomes }) => becomes),
    );
    const becomes = other ? 'by value' : only;
    return { name: layer.path, type: layer.sort, count: layer.count, becomes, values: [...values.values()] };
  }
  return {
    layers: layers.map(entryOf).reverse(),
    classes: classes.map((entry) => ({ ...entry, becomes: entry.becomes || 'nothing' })),
  };
}

const andMore = (lines: string[], most: number, indent: string): string[] =>
  lines.length > most ? [...lines.slice(0, most), `${indent}and ${lines.length - most} more`] : lines;

function nameOf({ name, tiles }: ValueEntry): string {
  if (!tiles) return name ? `"${name}"` : 'unnamed';
  return `${tiles[1] ? 'tiles' : 'tile'} ${andMore(tiles, MOST_TILES, '').join(', ')}`;
}

export function reportLines({ layers, classes }: MappingReport, isGuess: boolean): string[] {
  const layerLines = layers.flatMap(({ name, type: sort, count, becomes, values }) => {
    const heading = `layer "${name}" (${countText({ sort, count })})`;
    if (becomes !== 'by value') return sort === 'objects' && count === 0 ? [] : `${heading} → ${becomes}`;
    const lines = values.map(
      (value) => `  ${nameOf(value)} (${countText({ sort, count: value.count })}) → ${value.becomes}`,
    );
    return [`${heading}:`, ...andMore(lines, MOST_VALUES, '  ')];
  });
  const classLines = classes.map(
    ({ name, count, becomes }) => `class "${name}" (${counted(count, 'object')}) → marker ${becomes}`,
  );
  const lines = [...layerLines, ...andMore(classLines, MOST_CLASSES, '')].map((line) => `  ${line}`);
  return lines[0]
    ? [isGuess ? 'Mapping (a guess, which --walls and --floor correct):' : 'Mapping:', ...lines]
    : [];
}

/** What could be named as a level's walls, the likeliest first, as `--walls` takes it. */
export function likelyWalls(level: Level): string[] {
  const filled = talliesOf([level]).filter(({ count }) => count > 0);
  const score = ({ layer: { path, sort }, count, area }: (typeof filled)[number]) =>
    4 * Number(isWall(path)) +
    2 * Number(isGround(path) || isMainLayer(path)) +
    2 * Number(sort === 'values') +
    Number(sort !== 'image' && count < area) -
    4 * Number(isScenery(path) || isHelper(path));
  return filled
    .reverse()
    .sort((a, b) => score(b) - score(a))
    .flatMap(({ layer: { path, sort }, values }) => {
      const parts = values.flatMap(
        ({ value, count }) => (count && (sort === 'values' ? value.names[0] : value.label)) || [],
      );
      return [path, ...(values[1] ? [...new Set(parts)].slice(0, 3).map((name) => `${path}:${name}`) : [])];
    });
}
