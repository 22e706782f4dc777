import { LIMITS } from '../../data/limits.ts';
import { memoByItem } from '../../data/memo.ts';
import { createRng, nextRandom, type Rng } from '../../math/rng.ts';
import type { Content } from '../../pack/content.ts';
import type { Zone } from '../dungeons/schema.ts';
import { nestedTableId, openTable, type PityMemory, type TableContent } from '../tables/tables.ts';
import { type Box, doorBox, FLOOR, OUTSIDE, passageOf, sizeOf, WALL } from './room-shape.ts';
import type { Door, Marker } from './schema.ts';

const chanceTiles = memoByItem((tiles: Content['tiles']) =>
  Object.values(tiles).filter(({ chance }) => chance < 100),
);

/** The chance tiles that these rows use, each with the number of its cells. */
export const chanceCellsIn = memoByItem((rows: string[], tiles: Content['tiles']) => {
  const cells = rows.join('');
  return chanceTiles(tiles)
    .map(({ symbol, chance }) => ({ symbol, chance, count: cells.split(symbol).length - 1 }))
    .filter(({ count }) => count > 0);
});

/**
 * Chance cells that are not there become floor. Each has a roll of its own, so editing one never changes another.
 * Rows with none are given back as they are.
 */
export function rollCells(rows: string[], tiles: Content['tiles'], seed: number, room = 0): string[] {
  return chanceCellsIn(rows, tiles).reduce(
    (rolled, { symbol, chance }) =>
      rolled.map((row, y) =>
        row.replaceAll(symbol, (_, x: number) =>
          nextRandom(createRng(seed, `cell ${room} ${x} ${y}`)) * 100 < chance ? symbol : FLOOR,
        ),
      ),
    rows,
  );
}

/** Walls up all the doors, and then cuts the passages of the open ones. */
export function cutDoors(rows: string[], all: readonly Door[], open: readonly Door[] = []): string[] {
  const size = sizeOf(rows);
  const cut = rows.map((row) => row.padEnd(size.width));
  function put({ x, y, width, height }: Box, symbol: string, over?: string): void {
    const [start, end] = [Math.max(0, x), x + width];
    for (let at = Math.max(0, y); at < Math.min(size.height, y + height); at++) {
      const row = cut[at]!;
      const old = row.slice(start, end);
      const span = over ? old.replaceAll(over, symbol) : symbol.repeat(old.length);
      if (span !== old) cut[at] = row.slice(0, start) + span + row.slice(end);
    }
  }
  for (const door of all) put(doorBox(door), WALL);
  for (const door of open) {
    const { x, y, width, height } = passageOf(door, size);
    put({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 }, WALL, OUTSIDE);
    put({ x, y, width, height }, FLOOR);
  }
  return cut;
}

const isFoe = ({ type }: Marker): boolean => type === 'enemy' || type === 'boss';

/** Whether a marker stands for an enemy or a boss, and yet names something that is none. Nothing comes of it in play. */
export const isDud = (marker: Marker): boolean =>
  isFoe(marker) && !!marker.item && !/^(enemies|tables)\//.test(marker.item);

/** A marker's own item, or else the zone's for its type. */
function itemOn({ type, item }: Marker, zone: Zone): string | undefined {
  const table = type === 'enemy' ? zone.enemyTable : type === 'chest' ? zone.chestTable : undefined;
  return item ?? (type === 'boss' ? zone.boss : table && `tables/${table}`);
}

/** The table that is rolled for a marker when its room is made. */
export const tableRolledFor = (marker: Marker, zone: Zone): string | undefined =>
  isFoe(marker) ? nestedTableId(itemOn(marker, zone)) : undefined;

/**
 * The markers that are there, with the zone's own in place of an unset item. An enemy or a boss that draws from a
 * table becomes one marker for each enemy drawn. A chest keeps its table, which is rolled when it is opened.
 */
export function rollMarkers(
  content: TableContent,
  markers: readonly Marker[],
  zone: Zone,
  rng: Rng,
  pity: PityMemory,
): Marker[] {
  // What is no enemy is counted apart, so that it never takes an enemy's place.
  const left = { foes: LIMITS.foesPerRoom, duds: LIMITS.foesPerRoom };
  function copies(marker: Marker, wanted: number): Marker[] {
    const tally = isDud(marker) ? 'duds' : 'foes';
    const length = Math.min(wanted, left[tally]);
    left[tally] -= length;
    return Array.from({ length }, () => ({ ...marker }));
  }
  return markers
    .filter(({ chance }) => nextRandom(rng) * 100 < chance)
    .flatMap((marker) => {
      const table = tableRolledFor(marker, zone);
      // A full room rolls on, so that later rooms find the same pity.
      if (table)
        return openTable(content, table, rng, { zone: zone.id }, pity).flatMap(({ item, count }) =>
          copies({ ...marker, item }, count),
        );
      const item = itemOn(marker, zone);
      const filled = { ...marker, ...(item && { item }) };
      return isFoe(marker) ? copies(filled, 1) : filled;
    });
}
