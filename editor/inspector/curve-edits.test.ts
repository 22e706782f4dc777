import { expect, test } from 'vitest';
import { curveAt } from '../../content/index.ts';
import { frameOf, sketched, withPointMoved } from './curve-edits.ts';

const pointsOf = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const rising = pointsOf([0, 0], [1, 10]);
const frame = frameOf(rising, { min: 0, max: 10 });

test('a curve is straight between its points, level beyond them, and may step', () => {
  const curve = pointsOf([0, 2], [4, 10], [4, 0], [6, 1]);
  expect([-1, 0, 1, 4, 5, 6, 9].map((x) => curveAt(curve, x))).toEqual([2, 2, 4, 0, 0.5, 1, 1]);
});

test('a click adds a point, and a stroke replaces what it crosses with its own corners', () => {
  expect(sketched(rising, pointsOf([0.5, 1]), frame)).toEqual(pointsOf([0, 0], [0.5, 1], [1, 10]));
  const peak = Array.from({ length: 21 }, (_, at) => ({ x: (40 - at) / 40, y: 10 - Math.abs(at - 10) }));
  expect(sketched(rising, peak, frame)).toEqual(pointsOf([0, 0], [0.5, 0], [0.75, 10], [1, 0]));
});

test('a point does not pass its neighbours', () => {
  expect(withPointMoved(rising, 0, { x: 3, y: 4 })).toEqual(pointsOf([1, 4], [1, 10]));
});
