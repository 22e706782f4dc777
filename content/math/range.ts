import { nextRandom, type Rng } from './rng.ts';

/** The two ends may be written in either order. */
export interface Range {
  min: number;
  max: number;
}

export const lowest = ({ min, max }: Range): number => Math.min(min, max);
export const highest = ({ min, max }: Range): number => Math.max(min, max);
export const isInRange = (value: number, range: Range): boolean =>
  value >= lowest(range) && value <= highest(range);

export const rollRange = (range: Range, rng: Rng): number =>
  lowest(range) + (highest(range) - lowest(range)) * nextRandom(rng);

/** A whole number, both ends included. A range of one number draws nothing from the stream. */
export const rollWhole = (range: Range, rng: Rng): number =>
  range.min === range.max
    ? range.min
    : lowest(range) + Math.floor((highest(range) - lowest(range) + 1) * nextRandom(rng));
