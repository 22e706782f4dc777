// A room's cells as circles meet them.

import { LIMITS } from '../../content/data/limits.ts';
import { memoByItem } from '../../content/data/memo.ts';
import { solidCells, tilesBySymbol } from '../../content/kinds/rooms/reach.ts';
import type { Tile } from '../../content/kinds/tiles/schema.ts';
import { eachCell, sizeOf, symbolAt } from '../../content/math/grid.ts';
import { type Box, clamp, type Point, type Size } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';

export interface Grid extends Size {
  columns: number;
  rows: number;
  /** The side of a cell, in pixels. */
  cell: number;
  /** The room's rows of symbols. */
  lines: readonly string[];
  /** Row by row. */
  solid: Uint8Array;
  tiles: ReadonlyMap<string, Tile>;
  /** For a cell of the next room, through an open gate. Without it, all that is outside the grid is solid. */
  isOpenBeyond?: (column: number, row: number) => boolean;
}

/** Every tile in the rows is there: roll their chances first. */
export const gridOf = memoByItem((lines: readonly string[], tiles: Content['tiles'], cell: number): Grid => {
  const { width: columns, height: rows } = sizeOf(lines);
  return {
    columns,
    rows,
    cell,
    width: columns * cell,
    height: rows * cell,
    lines,
    solid: solidCells(lines, tiles),
    tiles: tilesBySymbol(tiles),
  };
});

export const isSolid = ({ columns, rows, solid, isOpenBeyond }: Grid, column: number, row: number): boolean =>
  column < 0 || row < 0 || column >= columns || row >= rows
    ? !isOpenBeyond?.(column, row)
    : solid[row * columns + column] === 1;

/** Unset for the built-in wall and floor. */
export const tileIn = ({ lines, tiles }: Grid, column: number, row: number): Tile | undefined =>
  tiles.get(symbolAt(lines, column, row));

export const tileAt = (grid: Grid, x: number, y: number): Tile | undefined =>
  tileIn(grid, Math.floor(x / grid.cell), Math.floor(y / grid.cell));

/** The index of a place's cell, row by row. All places outside the grid have the one after the last. */
export function cellAt({ columns, rows, cell, width, height }: Grid, x: number, y: number): number {
  const isInside = x >= 0 && y >= 0 && x < width && y < height;
  return isInside ? ((y / cell) | 0) * columns + ((x / cell) | 0) : columns * rows;
}

/** For each cell as `cellAt` counts them: its tile's friction, and a distance within which there is no wall. */
export const groundOf = memoByItem((grid: Grid) => {
  const { columns, rows, cell } = grid;
  const friction = new Float64Array(columns * rows + 1).fill(1);
  const clearance = new Float64Array(friction.length);
  // Whether an open gate leads on is not the grid's own to know, so its edge counts as a wall.
  const isOpen = (at: number) => !(grid.solid[at - 1]! | grid.solid[at]! | grid.solid[at + 1]!);
  eachCell({ x: 0, y: 0, width: columns, height: rows }, (column, row) => {
    const at = row * columns + column;
    const isInner = column > 0 && row > 0 && column < columns - 1 && row < rows - 1;
    friction[at] = tileIn(grid, column, row)?.friction ?? 1;
    if (isInner && isOpen(at - columns) && isOpen(at) && isOpen(at + columns)) clearance[at] = 0.99 * cell;
  });
  return { friction, clearance };
});

export const cellCentre = ({ cell }: Pick<Grid, 'cell'>, { x, y }: Point): Point => ({
  x: (x + 0.5) * cell,
  y: (y + 0.5) * cell,
});

/** The cells that a box of pixels covers. */
export function cellsWithin({ cell, columns, rows }: Grid, box: Box): Box {
  const span = (from: number, length: number, most: number) => {
    const first = clamp(Math.floor(from / cell), 0, most);
    return [first, clamp(Math.ceil((from + length) / cell), 0, most) - first] as const;
  };
  const [[x, width], [y, height]] = [span(box.x, box.width, columns), span(box.y, box.height, rows)];
  return { x, y, width, height };
}

/** The first wall that a sweep met. There is one of these, filled in anew by each sweep, so that none allocates. */
export const wallHit = { time: 0, normalX: 0, normalY: 0, column: 0, row: 0 };

function note(time: number, normalX: number, normalY: number, column: number, row: number): void {
  if (time >= wallHit.time) return;
  wallHit.time = time;
  wallHit.normalX = normalX;
  wallHit.normalY = normalY;
  wallHit.column = column;
  wallHit.row = row;
}

/**
 * When a point at (x, y) from another, moving by (dx, dy), first comes within `reach` of it: from 0 to 1, or
 * else more. One that is already within reach counts only while it is closing in.
 */
export function meetingTime(x: number, y: number, dx: number, dy: number, reach: number): number {
  const closing = -(x * dx + y * dy);
  if (closing <= 0) return Infinity;
  const excess = x * x + y * y - reach * reach;
  if (excess <= 0) return 0;
  const discriminant = closing * closing - (dx * dx + dy * dy) * excess;
  return discriminant < 0 ? Infinity : excess / (closing + Math.sqrt(discriminant));
}

/** As an integer to the engine, which then counts cells sooner. */
const cellOf = (pixels: number, cell: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, Math.floor(pixels / cell))) | 0;

/** Whether a circle that moves by (dx, dy) meets a wall, however thin the wall and however long the move. See `wallHit`. */
export function sweepWalls(
  grid: Grid,
  x: number,
  y: number,
  dx: number,
  dy: number,
  radius: number,
): boolean {
  const { cell } = grid;
  // How many cells beyond the edge can matter.
  const margin = grid.isOpenBeyond ? LIMITS.roomCells : 1;
  const firstColumn = cellOf(Math.min(x, x + dx) - radius, cell, -margin, grid.columns + margin);
  const firstRow = cellOf(Math.min(y, y + dy) - radius, cell, -margin, grid.rows + margin);
  const lastColumn = cellOf(Math.max(x, x + dx) + radius, cell, -margin - 1, grid.columns + margin - 1);
  const lastRow = cellOf(Math.max(y, y + dy) + radius, cell, -margin - 1, grid.rows + margin - 1);
  const mostAside = (cell + radius) * (Math.abs(dx) + Math.abs(dy));
  wallHit.time = 1;
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (!isSolid(grid, column, row)) continue;
      // A long slanting line passes far from most of the cells in its box.
      if (Math.abs(((column + 0.5) * cell - x) * dy - ((row + 0.5) * cell - y) * dx) > mostAside) continue;
      // Only faces and corners that stand in the open count, so a ball rolls along a wall with no snag at the seams.
      for (let side = -1; side <= 1; side += 2) {
        const edgeX = (column + (side + 1) / 2) * cell;
        const edgeY = (row + (side + 1) / 2) * cell;
        const isOpenAcross = !isSolid(grid, column + side, row);
        if (isOpenAcross && side * dx < 0 && side * (x - edgeX) >= 0) {
          const time = Math.max(0, (edgeX + side * radius - x) / dx);
          const along = (y + dy * time) / cell - row;
          if (along >= 0 && along <= 1) note(time, side, 0, column, row);
        }
        if (!isSolid(grid, column, row + side) && side * dy < 0 && side * (y - edgeY) >= 0) {
          const time = Math.max(0, (edgeY + side * radius - y) / dy);
          const along = (x + dx * time) / cell - column;
          if (along >= 0 && along <= 1) note(time, 0, side, column, row);
        }
        for (let down = -1; isOpenAcross && down <= 1; down += 2) {
          if (isSolid(grid, column, row + down)) continue;
          const fromX = x - edgeX;
          const fromY = y - (row + (down + 1) / 2) * cell;
          const time = meetingTime(fromX, fromY, dx, dy, radius);
          if (time >= wallHit.time) continue;
          const outX = fromX + dx * time;
          const outY = fromY + dy * time;
          const length = Math.sqrt(outX * outX + outY * outY) || 1;
          note(time, outX / length, outY / length, column, row);
        }
      }
    }
  }
  return wallHit.time < 1;
}

/** With no radius, it is a line of sight. */
export const hasClearWay = (grid: Grid, from: Point, to: Point, radius = 0.01): boolean =>
  !sweepWalls(grid, from.x, from.y, to.x - from.x, to.y - from.y, radius);

function nearestOpenCell(grid: Grid, { x, y }: Point): Point {
  let nearest = { x, y };
  let least = Infinity;
  grid.solid.forEach((solid, index) => {
    const centre = cellCentre(grid, { x: index % grid.columns, y: Math.floor(index / grid.columns) });
    const squared = (centre.x - x) * (centre.x - x) + (centre.y - y) * (centre.y - y);
    if (!solid && squared < least) [nearest, least] = [centre, squared];
  });
  return nearest;
}

/** A place near this one where a circle is clear of the walls, for one that has grown or that an edit has walled in. */
export function clearOfWalls(grid: Grid, place: Point, radius: number): Point {
  const { cell } = grid;
  const isWalledIn = ({ x, y }: Point) => isSolid(grid, Math.floor(x / cell), Math.floor(y / cell));
  let { x, y } = isWalledIn(place) ? nearestOpenCell(grid, place) : place;
  for (let pass = 0; pass < 3; pass++) {
    for (let row = Math.floor((y - radius) / cell); row * cell < y + radius; row++) {
      for (let column = Math.floor((x - radius) / cell); column * cell < x + radius; column++) {
        const outX = x - Math.max(column * cell, Math.min(x, (column + 1) * cell));
        const outY = y - Math.max(row * cell, Math.min(y, (row + 1) * cell));
        const gap = Math.sqrt(outX * outX + outY * outY);
        if (gap === 0 || gap > radius - 1e-6 || !isSolid(grid, column, row)) continue;
        // The centre is swept too, so a circle too large for its place is never pushed through the far wall.
        const [dx, dy] = [(outX * (radius - gap)) / gap, (outY * (radius - gap)) / gap];
        const share = sweepWalls(grid, x, y, dx, dy, 1) ? wallHit.time : 1;
        [x, y] = [x + dx * share, y + dy * share];
      }
    }
  }
  return { x, y };
}
