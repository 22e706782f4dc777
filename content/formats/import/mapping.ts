// What a level's layers, values and classes become, and the first guess at it.

import { cached } from '../../data/memo.ts';
import { errorAt, PackError } from '../../data/problem.ts';
import { FLOOR, WALL } from '../../kinds/tiles/symbols.ts';
import type { Items } from '../../pack/content.ts';
import { DOOR_CLASS, OWN } from '../own-map.ts';
import type { CellValue, Layer, Level } from './importer.ts';

/** A layer's or a value's cells are left as they are. */
export const NOTHING = '';
/** Each of a layer's values has its own symbol. */
export const BY_VALUE = 'by value';

interface ValueMapping {
  key: string;
  label: string;
  count: number;
  becomes: string;
}

export interface LayerMapping {
  path: string;
  count: number;
  /** A room's symbol, NOTHING or BY_VALUE. */
  becomes: string;
  values: ValueMapping[];
}

interface ClassMapping {
  name: string;
  count: number;
  /** A type of marker, or NOTHING. */
  becomes: string;
}

/** One for all the levels of an import, since they share their names. */
export interface Mapping {
  layers: LayerMapping[];
  classes: ClassMapping[];
}

const WALLS = /wall|collis|collid|solid|block|obstac/i;
const FLOORS = /floor|ground|grass|path|empty|air\b|walkable/i;

const MARKERS: [string, RegExp][] = [
  ['boss', /\bboss\b/],
  ['enemy', /\b(enemy|enemies|monsters?|mobs?|foes?)\b/],
  ['start', /^(player|hero|start|spawn)( (start|spawn|point|position))*( 1)?$/],
  ['chest', /\b(chests?|treasure)\b/],
  ['well', /^(gravity )?well$/],
];

/** "PlayerStart" and "player_start" both give "player start". */
const wordsOf = (name: string): string =>
  name
    .replace(/(\p{Ll})(\p{Lu}|\d)/gu, '$1 $2')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .toLowerCase();

export const isOwnMap = ({ properties }: Level): boolean => `${OWN}name` in properties;

function symbolNamed(name: string, tiles: Items['tiles']): string | undefined {
  const stem = (text: string) => wordsOf(text).replace(/s$/, '');
  const wanted = stem(name);
  if (!wanted) return undefined;
  return Object.entries(tiles).find(([id, tile]) =>
    [id, tile.name].some((each) => stem(each) === wanted),
  )?.[1].symbol;
}

function guessValue({ symbol, label, isSolid }: CellValue, tiles: Items['tiles']): string | undefined {
  const named = symbolNamed(label, tiles);
  if (named ?? symbol?.length === 1) return named ?? symbol;
  if (isSolid !== undefined) return isSolid ? WALL : NOTHING;
  return WALLS.test(label) ? WALL : FLOORS.test(label) ? FLOOR : undefined;
}

/** A grid of meanings is likelier to hold the walls than a picture of walls is. */
function likelyWalls(layers: Layer[]): Set<string> {
  const filled = layers.filter(({ cells }) => cells[0]);
  const logical = filled.filter(({ isLogical }) => isLogical);
  const named = (logical[0] ? logical : filled).filter(({ path }) => WALLS.test(path));
  const isAlone = new Set(filled.map(({ path }) => path)).size === 1;
  const hasGaps = ({ cells, grid }: Layer) => cells.length < grid.columns * grid.rows;
  const unnamed = logical[0] ? logical.slice(-1) : isAlone ? filled.filter(hasGaps) : [];
  return new Set((named[0] ? named : unnamed).map(({ path }) => path));
}

/** Levels of one game share their layers, but a level from elsewhere needs a guess of its own. */
function guessWalls(levels: Level[]): Set<string> {
  const shared = likelyWalls(levels.flatMap(({ layers }) => layers));
  const others = levels.filter(({ layers }) => !layers.some(({ path }) => shared.has(path)));
  return new Set([...shared, ...others.flatMap(({ layers }) => [...likelyWalls(layers)])]);
}

/** The layers of each level that a name means: by path, else by name, else in any letter case. */
function wallsNamed(levels: Level[], wanted: string): Set<string> {
  const paths = levels.flatMap(({ layers, file, name }) => {
    const found = [
      layers.filter(({ path }) => path === wanted),
      layers.filter((layer) => layer.name === wanted),
      layers.filter((layer) =>
        [layer.path, layer.name].some((each) => each.toLowerCase() === wanted.toLowerCase()),
      ),
    ].find((each) => each[0]);
    if (found) return found.map(({ path }) => path);
    const others = layers.map(({ path }) => `"${path}"`).join(', ') || 'none';
    const message = `"${name}" has no layer of cells called "${wanted}"; it has ${others}`;
    throw new PackError([{ ...errorAt('', '', message), file }]);
  });
  return new Set(paths);
}

/** With `walls`, exactly that layer's filled cells become wall. Throws a PackError if a level lacks it. */
export function guessMapping(levels: Level[], tiles: Items['tiles'], walls?: string): Mapping {
  const all = levels.flatMap((level) => level.layers);
  const wallPaths = walls === undefined ? guessWalls(levels) : wallsNamed(levels, walls);
  const byPath = new Map<string, Map<string, { value: CellValue; count: number }>>();
  for (const { path, cells } of all) {
    const tally = cached(byPath, path, () => new Map());
    for (const { value } of cells) cached(tally, value.key, () => ({ value, count: 0 })).count++;
  }
  const hasOwnCells = levels.every(isOwnMap);
  const layers = [...byPath].map(([path, tally]): LayerMapping => {
    const named = symbolNamed(path.slice(path.lastIndexOf('/') + 1), tiles);
    const usual = hasOwnCells ? NOTHING : (named ?? (wallPaths.has(path) ? WALL : NOTHING));
    const values = [...tally.values()]
      .sort((a, b) => b.count - a.count)
      .map(({ value, count }) => ({
        key: value.key,
        label: value.label,
        count,
        becomes: guessValue(value, tiles) ?? usual,
      }));
    const [only = usual, other] = new Set(values.map(({ becomes }) => becomes));
    const guess = other === undefined ? only : BY_VALUE;
    const becomes = walls === undefined ? guess : wallPaths.has(path) ? WALL : NOTHING;
    return { path, count: values.reduce((sum, { count }) => sum + count, 0), becomes, values };
  });

  const classes = new Map<string, ClassMapping>();
  for (const level of levels)
    for (const { className: name } of level.things) {
      if (name === DOOR_CLASS) continue;
      if (!classes.has(name)) {
        const known = isOwnMap(level) ? undefined : MARKERS.find(([, words]) => words.test(wordsOf(name)));
        classes.set(name, { name, count: 0, becomes: known?.[0] ?? (name.slice(0, 200) || 'object') });
      }
      classes.get(name)!.count++;
    }
  return { layers, classes: [...classes.values()] };
}
