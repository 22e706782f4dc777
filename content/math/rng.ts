// Seeded random streams, and what is drawn from them.
//
// For a port: the state is four unsigned 32-bit words that wrap. `createRng` hashes the UTF-16 code units of the
// seed in decimal, "/" and the stream's name, as in "42/loot"; a whole seed has no decimal point. `rollRange`,
// `pickOne` and `pickWeighted` always draw once, even from an empty list. `rollWhole` draws once unless both ends
// are equal.

import { hashWords } from './hash.ts';

/** A random stream. It is plain data: put it in a save game, and it goes on where it stopped. */
export interface Rng {
  a: number;
  b: number;
  c: number;
  counter: number;
}

/** Where a fraction that is returned would be garbage, divide this one's 32 bits yourself. */
export function nextWord(rng: Rng): number {
  const result = (rng.a + rng.b + rng.counter) | 0;
  rng.counter = (rng.counter + 1) | 0;
  rng.a = rng.b ^ (rng.b >>> 9);
  rng.b = (rng.c + (rng.c << 3)) | 0;
  rng.c = (((rng.c << 21) | (rng.c >>> 11)) + result) | 0;
  return result;
}

/** The next number from 0 up to, but never, 1. The generator is Chris Doty-Humphrey's SFC32. */
export function nextRandom(rng: Rng): number {
  return (nextWord(rng) >>> 0) / 0x1_0000_0000;
}

/** Streams of one seed with different names are independent, so an extra roll in one never shifts another. */
export function createRng(seed: number, stream = ''): Rng {
  const [b, c] = hashWords(`${seed}/${stream}`);
  const rng = { a: 0, b, c, counter: 1 };
  for (let round = 0; round < 12; round++) nextRandom(rng);
  return rng;
}

export const randomBetween = (rng: Rng, min: number, max: number): number =>
  min + (max - min) * nextRandom(rng);

/** Any one, with equal chances; nothing from an empty list. */
export const pickOne = <T>(choices: readonly T[], rng: Rng): T | undefined =>
  choices[Math.floor(nextRandom(rng) * choices.length)];

/** A weight that is negative, infinite or not a number counts as 0. */
const weightOf = ({ weight }: { weight: number }): number => (weight > 0 && weight < Infinity ? weight : 0);

export const totalWeight = (entries: readonly { weight: number }[]): number =>
  entries.reduce((sum, entry) => sum + weightOf(entry), 0);

/** Picks an entry with a chance in proportion to its weight; nothing if no weight is above 0. Draws one number. */
export function pickWeighted<T extends { weight: number }>(entries: readonly T[], rng: Rng): T | undefined {
  let rest = nextRandom(rng) * totalWeight(entries);
  let picked: T | undefined;
  for (const entry of entries) {
    if (weightOf(entry) === 0) continue;
    picked = entry;
    rest -= entry.weight;
    if (rest < 0) break;
  }
  return picked;
}

/** The two ends may be written in either order. */
export interface Range {
  min: number;
  max: number;
}

export const lowest = ({ min, max }: Range): number => Math.min(min, max);
export const highest = ({ min, max }: Range): number => Math.max(min, max);
export const meanOf = ({ min, max }: Range): number => (min + max) / 2;
export const isInRange = (value: number, range: Range): boolean =>
  value >= lowest(range) && value <= highest(range);

export const rollRange = (range: Range, rng: Rng): number =>
  randomBetween(rng, lowest(range), highest(range));

/** A whole number, both ends included. A range of one number draws nothing from the stream. */
export const rollWhole = (range: Range, rng: Rng): number =>
  range.min === range.max
    ? range.min
    : lowest(range) + Math.floor((highest(range) - lowest(range) + 1) * nextRandom(rng));

/** Least first. It asks once for each key, in order, so a key may be a random draw. Ties keep their order. */
export const sortedBy = <T>(values: readonly T[], keyOf: (value: T) => number): T[] =>
  values
    .map((value) => ({ value, key: keyOf(value) }))
    .sort((a, b) => a.key - b.key)
    .map(({ value }) => value);

export const leastBy = <T>(values: readonly T[], keyOf: (value: T) => number): T | undefined =>
  sortedBy(values, keyOf)[0];

export const shuffled = <T>(values: readonly T[], rng: Rng): T[] => sortedBy(values, () => nextRandom(rng));

/** Narrows a choice to those that pass, or leaves all if none does. */
export function preferring<Value>(values: Value[], test: (value: Value) => boolean): Value[] {
  const passing = values.filter(test);
  return passing.length > 0 ? passing : values;
}
