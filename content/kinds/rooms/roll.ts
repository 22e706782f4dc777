// What chance makes of a template: which cells are there, and what stands on its markers.

import { memoByItem } from '../../data/memo.ts';
import { OUTSIDE, sizeOf } from '../../math/grid.ts';
import { createRng, nextRandom } from '../../math/rng.ts';
import type { Box } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import { FLOOR, WALL } from '../tiles/symbols.ts';
import type { Door, Marker } from './schema.ts';
import { doorBox, passageOf } from './shape.ts';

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

export const isFoe = ({ type }: Marker): boolean => type === 'enemy' || type === 'boss';

/** Whether a marker stands for an enemy or a boss, and yet names something that is none. Nothing comes of it in play. */
export const isDud = (marker: Marker): boolean =>
  isFoe(marker) && !!marker.item && !/^(enemies|tables)\//.test(marker.item);
