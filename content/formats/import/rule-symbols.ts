// Rules read a room's symbols, so values that they tell apart must not become the same one.

import { cached } from '../../data/memo.ts';
import { FLOOR, WALL } from '../../kinds/tiles/symbols.ts';
import type { Draft } from './draft.ts';
import type { Level } from './importer.ts';
import { rulesOf, valuesAskedBy, valuesOf } from './ldtk-rules.ts';
import { type Json, listOf, textOf } from './loose-json.ts';
import {
  BY_VALUE,
  givesAny,
  type LayerMapping,
  type Mapping,
  NOTHING,
  ONLY_FLOOR,
  OWN_TILE,
} from './mapping.ts';
import { ownTileFor, tileLike } from './to-tile.ts';

/** By the path of a layer that rules read, and then by its value. 0 is an empty cell. */
export type RuleSymbols = Map<string, Map<number, string>>;

/** By that path: the layer, and every entry of the patterns that read it. */
function sourcesIn(levels: Level[]) {
  const sources = new Map<string, { source: Json; file: string; entries: Set<number> }>();
  const seen = new Set<Json>();
  for (const { file, layers } of levels)
    for (const { auto } of layers) {
      if (!auto || seen.has(auto.definition)) continue;
      seen.add(auto.definition);
      const { source } = auto;
      const { entries } = cached(sources, auto.sourcePath, () => ({
        source,
        file,
        entries: new Set<number>(),
      }));
      for (const { pattern } of rulesOf(auto.definition))
        for (const entry of listOf(pattern))
          if (typeof entry === 'number' && entry) entries.add(Math.abs(entry));
    }
  return sources;
}

/** The mapping, with a tile that plays alike for each such value. The commonest keeps the symbol. */
export function withRuleSymbols(
  draft: Draft,
  levels: Level[],
  mapping: Mapping,
): { mapping: Mapping; symbols: RuleSymbols } {
  const sources = sourcesIn(levels);
  const symbols: RuleSymbols = new Map();
  const empty = mapping.layers.some((layer) => givesAny(layer, [ONLY_FLOOR])) ? WALL : FLOOR;

  function toldApart(layer: LayerMapping): LayerMapping {
    const found = sources.get(layer.path);
    if (!found) return layer;
    const definitions = valuesOf(found.source);
    const known = layer.values.map(({ key }) => Number(key));
    const asked = [...found.entries].map((entry) => new Set(valuesAskedBy(entry, known, definitions)));
    const answersOf = (value: number) => asked.map((values) => Number(values.has(value))).join('');
    const byValue = new Map([[0, empty]]);
    /** By the symbol that they would have, and then by how they answer the patterns. */
    const given = new Map([[empty, new Map([[answersOf(0), empty]])]]);
    const values = layer.values.map((value) => {
      const id = Number(value.key);
      const named = {
        label: value.label || `${layer.path} ${value.key}`,
        color: textOf(definitions.get(id)?.color),
      };
      const becomes = layer.becomes === BY_VALUE ? value.becomes : layer.becomes;
      const plain =
        becomes === OWN_TILE
          ? ownTileFor(draft, found.file, layer, { ...named, label: value.label })
          : becomes === ONLY_FLOOR
            ? FLOOR
            : becomes === NOTHING
              ? empty
              : becomes;
      const alike = cached(given, plain, () => new Map());
      const symbol = cached(alike, answersOf(id), () =>
        alike.size > 0 ? tileLike(draft, found.file, plain, named) : plain,
      );
      byValue.set(id, symbol);
      return { ...value, becomes: symbol === plain ? becomes : symbol };
    });
    symbols.set(layer.path, byValue);
    return { ...layer, becomes: BY_VALUE, values };
  }
  return { mapping: { ...mapping, layers: mapping.layers.map(toldApart) }, symbols };
}
