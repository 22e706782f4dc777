// The cells whose centres lie in a shape, found row by row, so that a shape's area costs nothing.

import { LIMITS } from '../../data/limits.ts';
import { DEGREE, rotate } from '../../math/trig.ts';
import { add, type Box, centreOf, clamp, type Point, roundTo, subtract } from '../../math/vector.ts';
import type { Grid, Outline, Placement, Shape } from './importer.ts';

/** Takes the cells of one row from a column up to, but not with, another. */
export type Span = (row: number, from: number, to: number) => void;

export const rectangleOf = ({ x, y, width, height }: Box): Shape => ({
  type: 'polygon',
  points: [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ],
});

export function ellipseOf(box: Box): Shape {
  const centre = add(box, centreOf(box));
  return { type: 'ellipse', points: [centre, { ...centre, x: box.x }, { ...centre, y: box.y }] };
}

export const mapShape = ({ type, points }: Shape, move: (point: Point) => Point): Shape => ({
  type,
  points: points.map(move),
});

/** The whole of whatever it is placed within. */
export const WHOLE = [rectangleOf({ x: 0, y: 0, width: 1, height: 1 })];

/** Where a point of a picture, in fractions of its size, lies in the level. */
export function placed({ x, y }: Point, within: Placement): Point {
  const { width, height, mirrored, angle } = within;
  const fromCentre = { x: (mirrored ? 0.5 - x : x - 0.5) * width, y: (y - 0.5) * height };
  return add(add(within, centreOf(within)), angle ? rotate(fromCentre, angle * DEGREE) : fromCentre);
}

/** In cells of a grid. Rounding keeps an edge that runs through centres from wavering about them. */
export function shapesOn({ origin, cell }: Grid, { shapes, within }: Outline): Shape[] {
  return shapes.map((shape) =>
    mapShape(shape, (point) => {
      const { x, y } = subtract(within ? placed(point, within) : point, origin);
      return { x: roundTo(x / cell.width, 1e6), y: roundTo(y / cell.height, 1e6) };
    }),
  );
}

export function boundsOf(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The first cell whose centre is at or past a place. */
export const firstFrom = (place: number, count: number): number => clamp(Math.ceil(place - 0.5), 0, count);

/** For each column, whether an odd number of edges cross a row just before it. It is all clear between rows. */
const isCrossed = new Uint8Array(LIMITS.roomCells + 1);

function scanPolygon(points: Point[], { columns, rows }: Grid, span: Span): void {
  const { y: top, height } = boundsOf(points);
  const [first, end] = [firstFrom(top, rows), firstFrom(top + height, rows)];
  for (let row = first; row < end; row++) {
    const y = row + 0.5;
    let count = 0;
    let [left, right] = [columns, 0];
    for (let at = 0, a = points.at(-1)!; at < points.length; a = points[at++]!) {
      const b = points[at]!;
      if (a.y <= y === b.y <= y) continue;
      const column = firstFrom(a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y), columns);
      isCrossed[column]! ^= 1;
      left = Math.min(left, column);
      right = Math.max(right, column);
      count++;
    }
    if (count === 2) {
      isCrossed[left] = isCrossed[right] = 0;
      if (left < right) span(row, left, right);
      continue;
    }
    for (let from = isCrossed.indexOf(1, left); from >= 0; from = isCrossed.indexOf(1, from)) {
      const to = isCrossed.indexOf(1, from + 1);
      isCrossed[from] = isCrossed[to] = 0;
      span(row, from, to);
    }
  }
}

function scanEllipse([centre, first, second]: Point[], { columns, rows }: Grid, span: Span): void {
  const [a, b] = [subtract(first!, centre!), subtract(second!, centre!)];
  const reach = Math.sqrt(a.y * a.y + b.y * b.y);
  const [slant, widest] = [
    (a.x * a.y + b.x * b.y) / (reach * reach),
    Math.abs(a.x * b.y - a.y * b.x) / reach,
  ];
  const [top, end] = [firstFrom(centre!.y - reach, rows), firstFrom(centre!.y + reach, rows)];
  for (let row = top; row < end; row++) {
    const down = row + 0.5 - centre!.y;
    const middle = centre!.x + slant * down;
    const half = widest * Math.sqrt(Math.max(0, 1 - (down * down) / (reach * reach)));
    const [from, to] = [firstFrom(middle - half, columns), firstFrom(middle + half, columns)];
    if (from < to) span(row, from, to);
  }
}

/** A line has no inside, so it takes the cells that it runs through. Along an edge of cells, that is those below or to the right. */
function scanLine(points: Point[], { columns, rows }: Grid, span: Span): void {
  const cellsOf = (from: number, to: number, count: number): [number, number] => {
    const [low, high] = [Math.min(from, to), Math.max(from, to)];
    const first = low === count && high === count ? count - 1 : Math.floor(low);
    return [clamp(first, 0, count), clamp(Math.max(first + 1, Math.ceil(high)), 0, count)];
  };
  for (let at = 1; at < points.length; at++) {
    const [a, b] = [points[at - 1]!, points[at]!];
    const xAt = (y: number) => a.x + clamp((y - a.y) / (b.y - a.y), 0, 1) * (b.x - a.x);
    const [top, end] = cellsOf(a.y, b.y, rows);
    for (let row = top; row < end; row++) {
      const [from, to] = a.y === b.y ? cellsOf(a.x, b.x, columns) : cellsOf(xAt(row), xAt(row + 1), columns);
      if (from < to) span(row, from, to);
    }
  }
}

const SCANS = { polygon: scanPolygon, ellipse: scanEllipse, line: scanLine };

/** The shape is in cells of the grid. */
export const scan = ({ type, points }: Shape, grid: Grid, span: Span): void =>
  SCANS[type](points, grid, span);

/** About how many steps it takes to scan a shape that is in cells of the grid. */
export function stepsFor({ type, points }: Shape, { rows }: Grid): number {
  const { y, height } = boundsOf(points);
  const crossed =
    type === 'ellipse' ? Math.min(rows, 2 * height) : clamp(y + height, 0, rows) - clamp(y, 0, rows);
  return points.length * (crossed + 10);
}
