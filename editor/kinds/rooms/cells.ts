// The cells that a stroke covers, and putting a symbol in them.

import { tilesBySymbol } from '../../../content/kinds/rooms/reach.ts';
import { WALL } from '../../../content/kinds/tiles/symbols.ts';
import { eachCell, OUTSIDE, sizeOf, symbolAt } from '../../../content/math/grid.ts';
import { add, type Box, type Point, type Size } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';

export const cellAt = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

export const cellBox = ({ x, y }: Point): Box => ({ x, y, width: 1, height: 1 });

export const sameCell = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

export const holds = ({ x = 0, y = 0, width, height }: Size & Partial<Point>, cell: Point): boolean =>
  cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height;

export const farCorner = ({ x, y, width, height }: Box): Point => ({ x: x + width, y: y + height });

export function boxAround(boxes: readonly Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const corners = boxes.map(farCorner);
  return {
    x,
    y,
    width: Math.max(...corners.map((each) => each.x)) - x,
    height: Math.max(...corners.map((each) => each.y)) - y,
  };
}

export const boxBetween = (a: Point, b: Point): Box => boxAround([cellBox(a), cellBox(b)]);

/** The part of a box that lies in a room of this size. */
export function clipped(box: Box, size: Size): Box | undefined {
  const [x, y] = [Math.max(0, box.x), Math.max(0, box.y)];
  const far = farCorner(box);
  const [width, height] = [Math.min(far.x, size.width) - x, Math.min(far.y, size.height) - y];
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function cellsIn(box: Box | undefined): Point[] {
  const cells: Point[] = [];
  if (box) eachCell(box, (x, y) => cells.push({ x, y }));
  return cells;
}

export function lineCells(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (axis: 'x' | 'y', step: number) =>
    from[axis] + Math.round(((to[axis] - from[axis]) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({ x: along('x', step), y: along('y', step) }));
}

/** The cells with the same symbol that join this one by their sides. */
export function patchAt(rows: readonly string[], start: Point): Point[] {
  const size = sizeOf(rows);
  const symbol = symbolAt(rows, start.x, start.y);
  const seen = new Uint8Array(size.width * size.height);
  const patch: Point[] = [];
  const visit = (x: number, y: number) => {
    if (!holds(size, { x, y }) || seen[y * size.width + x] || symbolAt(rows, x, y) !== symbol) return;
    seen[y * size.width + x] = 1;
    patch.push({ x, y });
  };
  visit(start.x, start.y);
  for (const { x, y } of patch) {
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return patch;
}

/** Rows that do not change stay the same strings. Cells beyond the rows are passed over. */
export function withSymbols(
  rows: string[],
  cells: readonly Point[],
  symbolFor: (cell: Point) => string,
): string[] {
  const size = sizeOf(rows);
  const changed = new Map<number, string[]>();
  for (const cell of cells) {
    const { x, y } = cell;
    if (!holds(size, cell)) continue;
    const symbol = symbolFor(cell);
    if (symbol === symbolAt(rows, x, y)) continue;
    if (!changed.has(y)) changed.set(y, rows[y]!.padEnd(size.width).split(''));
    changed.get(y)![x] = symbol;
  }
  return changed.size > 0 ? rows.map((row, y) => changed.get(y)?.join('') ?? row) : rows;
}

const AROUND = cellsIn({ x: -1, y: -1, width: 3, height: 3 });

export const touchesOutside = (rows: readonly string[], { x, y }: Point): boolean =>
  AROUND.some((by) => symbolAt(rows, x + by.x, y + by.y) === OUTSIDE);

/** Whether a ball can ever be in a cell with this symbol. */
export function canBeOpen(symbol: string, tiles: Content['tiles']): boolean {
  const tile = tilesBySymbol(tiles).get(symbol);
  return symbol !== WALL && symbol !== OUTSIDE && !(tile?.solid && tile.chance === 100);
}

/** Wherever the stroke brings floor and outside together, a wall grows between them, beside the stroke. */
export function painted(
  rows: string[],
  cells: readonly Point[],
  symbol: string,
  tiles: Content['tiles'],
): string[] {
  const next = withSymbols(rows, cells, () => symbol);
  const isOpen = canBeOpen(symbol, tiles);
  if (next === rows || (!isOpen && symbol !== OUTSIDE)) return next;
  const clashes = (other: string) => (isOpen ? other === OUTSIDE : canBeOpen(other, tiles));
  const walls: Point[] = [];
  for (const cell of cells)
    for (const by of AROUND)
      if (clashes(symbolAt(next, cell.x + by.x, cell.y + by.y))) walls.push(add(cell, by));
  return withSymbols(next, walls, () => WALL);
}
