import { expect, test } from 'vitest';
import { shares } from '../diff/words.ts';
import { percentText } from './words.ts';

test.each([
  [0.9996, 1, '99.96%'],
  [0.996, 0, '99.6%'],
  [0.004, 0, '0.4%'],
  [1 - 1e-11, 1, '>99.999999%'],
  [0.7 + 0.2 + 0.1, 1, '100.0%'],
  [0, 0, '0%'],
  [1 / 3, 1, '33.3%'],
])('%d with %i decimals is %s', (chance, decimals, text) => expect(percentText(chance, decimals)).toBe(text));

test('a diff does not round a chance to certain', () => expect(shares(0.5, 0.9996)).toBe('50% → 99.96%'));
