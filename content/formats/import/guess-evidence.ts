// What a guess at the walls goes by, beside the names of layers.

import { maxBy, sumBy } from 'es-toolkit';
import { cached } from '../../data/memo.ts';
import type { Items } from '../../pack/content.ts';
import type { CellValue, Level } from './importer.ts';
import * as names from './map-names.ts';
import { type LayerTally, OWN_TILE, symbolNamed, talliesOf } from './mapping.ts';

/** How many of a level's objects are asked what they stand on. */
const MOST_WITNESSES = 200;

export interface Evidence {
  /** The lowest first. */
  tallies: LayerTally[];
  /** The tile that a name stands for, if any. */
  tileNamed: (name: string) => string | undefined;
  /** The share of the levels' small objects that stand on a layer, or on some of its values. Nothing if there are none. */
  standingOn: (tally: LayerTally, only?: (value: CellValue) => boolean) => number | undefined;
  /** Whether a layer's cells are larger than those of the art, as those of a camera's or a biome's are. */
  isCoarse: (tally: LayerTally) => boolean;
}

export const isFull = ({ layer, count, area }: LayerTally): boolean =>
  layer.sort !== 'objects' && count > 0.95 * area;

export const isPlayed = ({ layer: { path } }: LayerTally): boolean =>
  !names.isScenery(path) && !names.isHelper(path);

export const isWallValue = ({ label }: CellValue): boolean => names.isWall(label) && !names.isScenery(label);

export const hasValue = ({ values }: LayerTally, test: (value: CellValue) => boolean): boolean =>
  values.some(({ value, count }) => count > 0 && test(value));

export const hasWallValue = (tally: LayerTally): boolean => hasValue(tally, isWallValue);

/** How many objects stand on each value of a layer, and how many were asked. */
function standingIn(levels: Level[], path: string) {
  const under = new Map<string, { value: CellValue; count: number }>();
  let total = 0;
  for (const { layers, grid: room } of levels) {
    const layer = layers.find((each) => each.path === path);
    if (!layer) continue;
    const { origin, cell } = layer.grid;
    const witnesses = layers
      .flatMap(({ things }) => things)
      .filter(({ facts, isPicture }) => !isPicture && Number(facts.width ?? 0) <= 3 * room.cell.width)
      .slice(0, MOST_WITNESSES)
      .map(({ centre: { x, y } }) => ({
        x: Math.floor((x - origin.x) / cell.width),
        // A point on the line between two rows stands on the lower one, and so is in the upper.
        y: Math.ceil((y - origin.y) / cell.height) - 1,
      }));
    const rows = new Set(witnesses.map(({ y }) => y));
    const values = new Map(
      layer.cells.filter(({ y }) => rows.has(y)).map(({ x, y, value }) => [`${x} ${y}`, value]),
    );
    total += witnesses.length;
    for (const value of witnesses.map(({ x, y }) => values.get(`${x} ${y}`)))
      if (value) cached(under, value.key, () => ({ value, count: 0 })).count++;
  }
  return { under: [...under.values()], total };
}

/** `settled` is the paths of layers to pass over. */
export function evidenceIn(levels: Level[], tiles: Items['tiles'], settled: Set<string>): Evidence {
  const knownTiles = new Map<string, string | undefined>();
  const knownStands = new Map<LayerTally, ReturnType<typeof standingIn>>();
  const all = talliesOf(levels).filter(({ layer }) => !settled.has(layer.path));
  const hasGrid = all.some(({ layer, count }) => layer.sort === 'values' && count > 0);
  const painted = all.filter(
    ({ layer: { sort, art }, count }) => count > 0 && (sort === 'tiles' || (sort === 'values' && art[0])),
  );
  const artCell = maxBy(painted, ({ count }) => count)?.layer.grid.cell.width ?? Infinity;
  return {
    tallies: all.filter(({ layer }) => !(hasGrid && layer.isDerived)),
    tileNamed: (name) =>
      cached(knownTiles, name, () => {
        const terrain = names.terrainNamed(name);
        return symbolNamed(name, tiles) ?? (terrain && (symbolNamed(terrain.name, tiles) ?? OWN_TILE));
      }),
    standingOn(tally, only = () => true) {
      const { under, total } = cached(knownStands, tally, () => standingIn(levels, tally.layer.path));
      return total > 0 ? sumBy(under, ({ value, count }) => (only(value) ? count : 0)) / total : undefined;
    },
    isCoarse: ({ layer: { grid, art, name } }) =>
      grid.cell.width > artCell && !art[0] && !names.isGround(name),
  };
}
