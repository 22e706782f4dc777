// The cells that a stroke covers, and putting a symbol in them.

import { eachCell, sizeOf, symbolAt } from '../../content/math/grid.ts';
import type { Box, Point, Size } from '../../content/math/vector.ts';
import type { Mark } from './tool.ts';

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

export const boxMark = (box: Box): Mark => ({
  type: 'box',
  from: { x: box.x, y: box.y },
  to: farCorner(box),
});

export const sizeMark = (box: Box): Mark => ({
  type: 'label',
  at: farCorner(box),
  text: `${box.width} × ${box.height}`,
});

// The geometry of lines and rectangles that are dragged out on cells.

export function diagonal({ x, y }: Point): Point {
  const length = Math.max(Math.abs(x), Math.abs(y));
  return { x: x < 0 ? -length : length, y: y < 0 ? -length : length };
}

export function straightened(by: Point): Point {
  if (Math.abs(by.x) > 2 * Math.abs(by.y)) return { x: by.x, y: 0 };
  return Math.abs(by.y) > 2 * Math.abs(by.x) ? { x: 0, y: by.y } : diagonal(by);
}

export function outlineOf(box: Box): Box[] {
  const far = farCorner(box);
  return [
    { ...box, height: 1 },
    { ...box, width: 1 },
    { ...box, y: far.y - 1, height: 1 },
    { ...box, x: far.x - 1, width: 1 },
  ];
}
