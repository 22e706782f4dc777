// What a level's layers, values and classes become.

import { cached } from '../../data/memo.ts';
import type { Items } from '../../pack/content.ts';
import { DOOR_CLASS, OWN } from '../own-map.ts';
import type { CellValue, Layer, Level } from './importer.ts';
import { markerNamed } from './map-names.ts';

/** Its cells are left as they are, and its objects stay markers. */
export const NOTHING = '';
/** Each of a layer's values has its own symbol. */
export const BY_VALUE = 'by value';
/** Floor, in a room that is wall wherever nothing is painted. */
export const ONLY_FLOOR = 'only floor';
/** A tile that is named after it, which is made if the project has none. */
export const OWN_TILE = 'own tile';

interface ValueMapping {
  key: string;
  label: string;
  /** All that it may be chosen by. */
  names: string[];
  count: number;
  becomes: string;
}

export interface LayerMapping {
  path: string;
  sort: Layer['sort'];
  /** Its filled cells, or its objects that have an area. */
  count: number;
  /** A room's symbol, or one of the four above. */
  becomes: string;
  values: ValueMapping[];
}

interface ClassMapping {
  name: string;
  /** Those that do not become cells. */
  count: number;
  /** A type of marker, or NOTHING. */
  becomes: string;
}

/** One for all the levels of an import, since they share their names. */
export interface Mapping {
  layers: LayerMapping[];
  classes: ClassMapping[];
}

export interface ValueTally {
  value: CellValue;
  count: number;
}

/** The layers of one path in all the levels. */
export interface LayerTally {
  /** The first of them. */
  layer: Layer;
  /** The commonest first. */
  values: ValueTally[];
  count: number;
  /** How many cells they have, filled or not. */
  area: number;
}

/** What each value of a layer becomes, by the layer's path. */
export type Verdicts = Map<string, (value: CellValue) => string>;

export const isOwnMap = ({ properties }: Level): boolean => `${OWN}name` in properties;

/** The lowest first. */
export function talliesOf(levels: Level[]): LayerTally[] {
  const byPath = new Map<string, { layer: Layer; area: number; byKey: Map<string, ValueTally> }>();
  for (const layer of levels.flatMap(({ layers }) => layers)) {
    if (layer.decor) continue;
    const tally = cached(byPath, layer.path, () => ({ layer, area: 0, byKey: new Map() }));
    const entryOf = (value: CellValue) => cached(tally.byKey, value.key, () => ({ value, count: 0 }));
    tally.area += layer.grid.columns * layer.grid.rows;
    layer.legend?.forEach(entryOf);
    for (const { value } of layer.cells) entryOf(value).count++;
    for (const { value, outline } of layer.things) if (outline) entryOf(value).count++;
  }
  return [...byPath.values()].map(({ layer, area, byKey }) => {
    const values = [...byKey.values()].sort((a, b) => b.count - a.count);
    return { layer, area, values, count: values.reduce((sum, { count }) => sum + count, 0) };
  });
}

/** Whether a layer, or any of its values, becomes one of these. */
export const givesAny = ({ becomes, values }: LayerMapping, symbols: string[]): boolean =>
  (becomes === BY_VALUE ? values : [{ becomes }]).some((each) => symbols.includes(each.becomes));

/** Gives what a value of a layer becomes. */
export function lookUpIn(layers: LayerMapping[]): (layer: Layer, value: CellValue) => string {
  const byPath = new Map(
    layers.map(({ path, becomes, values }) => [
      path,
      becomes === BY_VALUE ? new Map(values.map((value) => [value.key, value.becomes])) : becomes,
    ]),
  );
  return ({ path }, { key }) => {
    const found = byPath.get(path);
    return (typeof found === 'object' ? found.get(key) : found) ?? NOTHING;
  };
}

/** The mapping of these layers, with the classes whose objects are then left to be markers. `earlier` keeps its choices. */
export function withLayers(levels: Level[], layers: LayerMapping[], earlier?: Mapping): Mapping {
  const becomesOf = lookUpIn(layers);
  const chosen = new Map(earlier?.classes.map(({ name, becomes }) => [name, becomes]));
  const classes = new Map<string, ClassMapping>();
  for (const level of levels)
    for (const layer of level.layers)
      for (const { className: name, outline, value } of layer.things) {
        if (name === DOOR_CLASS || (outline && becomesOf(layer, value) !== NOTHING)) continue;
        cached(classes, name, () => {
          const guess = (isOwnMap(level) ? undefined : markerNamed(name)) ?? (name.slice(0, 200) || 'object');
          return { name, count: 0, becomes: chosen.get(name) ?? guess };
        }).count++;
      }
  return { layers, classes: [...classes.values()] };
}

export function mappingOf(levels: Level[], tallies: LayerTally[], verdicts: Verdicts): Mapping {
  const layers = tallies.map(({ layer: { path, sort }, count, values: tallied }): LayerMapping => {
    const verdict = verdicts.get(path) ?? (() => NOTHING);
    const values = tallied.map(({ value, count: times }) => ({
      key: value.key,
      label: value.label,
      names: value.names,
      count: times,
      becomes: verdict(value),
    }));
    const used = count > 0 ? values.filter((value) => value.count > 0) : values;
    const [only = verdict({ key: '', label: '', names: [] }), other] = new Set(
      used.map(({ becomes }) => becomes),
    );
    return { path, sort, count, becomes: other === undefined ? only : BY_VALUE, values };
  });
  return withLayers(levels, layers);
}

const bareName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '')
    .replace(/s$/, '');

/** The symbol of the project's tile that has this name or id, in any letter case, as one or as many. */
export function symbolNamed(name: string, tiles: Items['tiles']): string | undefined {
  const wanted = bareName(name);
  if (!wanted) return undefined;
  return Object.entries(tiles).find(
    ([id, tile]) => bareName(id) === wanted || bareName(tile.name) === wanted,
  )?.[1].symbol;
}
