import { expect, test } from 'vitest';
import { parseNumber } from './parse-number.ts';

test.each([
  ['0,5', {}, 0.5],
  ['0,125', {}, 0.125],
  ['1.250', {}, 1.25],
  [' .5 ', {}, 0.5],
  ['−3', {}, -3],
  ['１２', {}, 12],
  ['2.5 s', { unit: 's' }, 2.5],
  ['900 px/s²', { unit: 'px/s²' }, 900],
  ['10’000', { whole: true }, 10_000],
  ['1,234.5', {}, 1234.5],
  ['1.234,5', {}, 1234.5],
  ['10,000', { whole: true }, 10_000],
  ['10.000', { whole: true }, 10_000],
  ['10 000', { whole: true }, 10_000],
])('"%s" is read as meant', (typed, field, value) => {
  expect(parseNumber(typed, field)).toEqual({ value });
});

test.each(['abc', '1,2,3', '0x10', 'Infinity', '1e999', '-', '5 px', '12 34'])('"%s" is refused', (typed) => {
  expect(parseNumber(typed, { unit: 's' }).fault).toMatch(/is not a number/);
});

test('a comma that could mean either is asked about', () => {
  expect(parseNumber('1,200').fault).toBe('"1,200" could be 1200 or 1.2; type one of those.');
});
