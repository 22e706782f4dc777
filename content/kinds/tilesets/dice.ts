import { eased } from '../../math/vector.ts';

// Chance that depends only on a seed and a cell, so that art never depends on the order in which it is worked out.
//
// A port that generates its own dungeons needs this file, sample-cases.ts, rules.ts and sample-rules.ts. They read
// only a room's `rows`, its place, and its `art`, which holds the seed, the zone's choices and the cells within 4
// of the room.

/** A whole number from 0 up to 2³¹. */
export type Dice = (seed: number, x: number, y: number) => number;

export const cellDice: Dice = (seed, x, y) => {
  let mixed = Math.imul(seed ^ (seed >>> 16), 0x9e3779b1) + Math.imul(x, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) + Math.imul(y, 0xc2b2ae35);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  return (mixed ^ (mixed >>> 15)) >>> 1;
};

/** LDtk's, for rules that came from it. Its products are of doubles, which round away their lowest bits. */
export const ldtkDice: Dice = (seed, x, y) => {
  const sum = seed + x * 374_761_393 + y * 668_265_263;
  const product = (sum ^ (sum >> 13)) * 1_274_126_177;
  return product ^ (product >> 16);
};

/** Weights are whole, and one at least is above 0. */
export function pickByRoll<Entry extends { weight: number }>(entries: readonly Entry[], roll: number): Entry {
  let total = 0;
  for (const { weight } of entries) total += weight;
  let index = 0;
  let rest = roll % total;
  while (rest >= entries[index]!.weight) rest -= entries[index++]!.weight;
  return entries[index]!;
}

/** Smooth patches about one unit wide. From 0 to 1, and near enough even that a share of it covers that share of the cells. */
export function noiseAt(seed: number, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = eased(x - left);
  const down = eased(y - top);
  const upper = cellDice(seed, left, top) * (1 - across) + cellDice(seed, left + 1, top) * across;
  const lower = cellDice(seed, left, top + 1) * (1 - across) + cellDice(seed, left + 1, top + 1) * across;
  // Blending crowds the values toward the middle, and easing spreads them again.
  return eased((upper * (1 - down) + lower * down) / 0x8000_0000);
}
