import type { Box, Point, Size } from './vector.ts';

/** No part of the room. It is solid, like all that lies beyond the rows. */
export const OUTSIDE = ' ';

export const sizeOf = (rows: readonly string[]): Size => ({
  width: Math.max(1, ...rows.map((row) => row.length)),
  height: rows.length,
});

export const symbolAt = (rows: readonly string[], x: number, y: number): string => rows[y]?.[x] ?? OUTSIDE;

export const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export function eachCell({ x, y, width, height }: Box, visit: (x: number, y: number) => void): void {
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) visit(column, row);
}

export const cellMiddle = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** From 0 up to `length`, for a value below 0 too. */
export const wrapped = (value: number, length: number): number => ((value % length) + length) % length;
