// What the hand does to a declared curve. Its points stay in order of x, and within the field's range.

import { LIMITS } from '../../content/data/limits.ts';
import { LARGEST_NUMBER } from '../../content/fields/declaration.ts';
import { type Box, clamp, curveAt, type Point, roundTo } from '../../content/math/vector.ts';
import { fitRange, type NumberRange } from '../ui/NumberInput.tsx';

/** A sketch is taken at so many places across the graph, and loses those that lie this near to a straight line. */
const COLUMNS = 40;
const STRAIGHT = 0.015;

/** What the graph shows: the declared range, or with none a little more than the curve. */
export function frameOf(points: readonly Point[], { min, max }: NumberRange): Box {
  const heights = points.map(({ y }) => y);
  const x = Math.min(0, points[0]!.x);
  const y = Math.min(min > -LARGEST_NUMBER ? min : 0, ...heights);
  const top = Math.max(
    max < LARGEST_NUMBER ? max : y + Math.max(1, 1.25 * (Math.max(...heights) - y)),
    ...heights,
  );
  return { x, y, width: Math.max(1, points.at(-1)!.x) - x, height: top - y || 1 };
}

/** To about a hundredth of the graph, in round numbers. */
const tidy = (value: number, span: number): number =>
  roundTo(roundTo(value, 10 ** (2 - Math.floor(Math.log10(span)))), 1e6);

export const pointIn = (frame: Box, { x, y }: Point, range: NumberRange): Point => ({
  x: tidy(x, frame.width),
  y: fitRange(tidy(y, frame.height), range),
});

export const withPointMoved = (points: readonly Point[], index: number, to: Point): Point[] =>
  points.with(index, {
    x: clamp(to.x, points[index - 1]?.x ?? -LARGEST_NUMBER, points[index + 1]?.x ?? LARGEST_NUMBER),
    y: to.y,
  });

/** Where a stroke went, from its least x to its greatest, it takes the place of the curve. A click adds one point. */
export function sketched(points: readonly Point[], stroke: readonly Point[], frame: Box): Point[] {
  const byColumn = new Map(
    stroke.map((point) => [Math.round(((point.x - frame.x) / frame.width) * COLUMNS), point]),
  );
  const drawn = [...byColumn.values()].sort((a, b) => a.x - b.x);
  const kept = [drawn[0]!];
  drawn.forEach((point, at) => {
    const next = drawn[at + 1];
    const skipped = drawn.slice(drawn.indexOf(kept.at(-1)!) + 1, at + 1);
    const bends = ({ x, y }: Point) =>
      Math.abs(curveAt([kept.at(-1)!, next!], x) - y) > STRAIGHT * frame.height;
    if (at > 0 && (!next || skipped.some(bends))) kept.push(point);
  });
  const all = [
    ...points.filter(({ x }) => x < kept[0]!.x),
    ...kept,
    ...points.filter(({ x }) => x > kept.at(-1)!.x),
  ];
  return all.length > LIMITS.curvePoints ? [...points] : all;
}
