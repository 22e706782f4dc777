// The geometry of lines and rectangles that are dragged out on cells.

import type { Box, Point } from '../../../../content/math/vector.ts';
import { farCorner } from '../cells.ts';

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
