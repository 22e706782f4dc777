import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashData } from './hash.ts';
import { createRng, nextRandom, pickWeighted } from './rng.ts';
import { atan2, cos, sin } from './trig.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const draws = (rng, count) => Array.from({ length: count }, () => nextRandom(rng));

test('sine and cosine agree with the engine’s to the last digits', () => {
  const agrees = (x) => Math.abs(sin(x) - Math.sin(x)) < 1e-15 && Math.abs(cos(x) - Math.cos(x)) < 1e-15;
  for (let x = -50; x < 50; x += 0.0137) expect(agrees(x)).toBe(true);
  fc.assert(fc.property(between(-1e5, 1e5), agrees), { seed: 1, numRuns: 2000 });
});

test('atan2 agrees with the engine’s, and is exact along the axes', () => {
  for (let angle = -3.14; angle < 3.14; angle += 0.0071) {
    expect(atan2(7 * Math.sin(angle), 7 * Math.cos(angle))).toBeCloseTo(angle, 14);
  }
  expect([atan2(0, 1), atan2(1, 0), atan2(0, -1), atan2(-1, 0), atan2(0, 0)]).toEqual([
    0,
    Math.PI / 2,
    Math.PI,
    -Math.PI / 2,
    0,
  ]);
});

test('the generator is SFC32, as a separate implementation in unsigned big integers computes it', () => {
  const rng = createRng(42);
  let [a, b, c, counter] = [rng.a, rng.b, rng.c, rng.counter].map((word) => BigInt(word >>> 0));
  const word = (value) => BigInt.asUintN(32, value);
  const expected = Array.from({ length: 100 }, () => {
    const result = word(a + b + counter++);
    [a, b, c] = [b ^ (b >> 9n), word(c * 9n), word(word((c << 21n) | (c >> 11n)) + result)];
    return Number(result) / 2 ** 32;
  });
  expect(draws(rng, 100)).toEqual(expected);
});

test('a stream goes on unchanged after a trip through JSON', () => {
  const rng = createRng(7);
  draws(rng, 5);
  const saved = JSON.parse(JSON.stringify(rng));
  expect(draws(saved, 20)).toEqual(draws(rng, 20));
});

test('the first draws of neighbouring seeds and streams are spread evenly', () => {
  const bins = Array.from({ length: 10 }, () => 0);
  for (let seed = 0; seed < 5000; seed++) {
    for (const stream of ['combat', 'loot']) bins[Math.floor(nextRandom(createRng(seed, stream)) * 10)]++;
  }
  // 27.9 is the 0.1% point of χ² with nine degrees of freedom.
  expect(bins.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(27.9);
  expect(draws(createRng(1, 'combat'), 3)).not.toEqual(draws(createRng(1, 'loot'), 3));
});

test('a hash ignores the order of keys and nothing else', () => {
  expect(hashData({ a: 1, b: [2, 3] })).toBe(hashData({ b: [2, 3], a: 1 }));
  expect(new Set(Array.from({ length: 20_000 }, (_, a) => hashData({ a }))).size).toBe(20_000);
});

test('a weight of 0 is never picked, even when the random value is exactly 0', () => {
  const zero = () => ({ a: 0, b: 0, c: 0, counter: 0 });
  expect(nextRandom(zero())).toBe(0);
  const entries = [{ weight: 0 }, { weight: 1 }];
  expect(pickWeighted(entries, zero())).toBe(entries[1]);
});

test('with no weight above 0, nothing is picked', () => {
  expect(pickWeighted([{ weight: 0 }, { weight: -1 }, { weight: NaN }], createRng(1))).toBeUndefined();
  expect(pickWeighted([], createRng(1))).toBeUndefined();
});

test('weights of 10 and 1 give 90.9% and 9.1%', () => {
  const entries = [{ weight: 10 }, { weight: 1 }];
  const rng = createRng(3);
  const firsts = Array.from({ length: 100_000 }, () => pickWeighted(entries, rng)).filter(
    (entry) => entry === entries[0],
  );
  expect(firsts.length / 100_000).toBeCloseTo(10 / 11, 2);
});
