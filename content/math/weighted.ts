import { nextRandom, type Rng } from './rng.ts';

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
