import { clamp, roundTo, sumOf } from '../../content/math/vector.ts';

/** Moves a share of the total from one weight to another. Their sum stays, and neither reaches 0, where it could not be grabbed again. */
export function traded(weights: readonly number[], left: number, right: number, share: number): number[] {
  const total = sumOf(weights);
  const pair = weights[left]! + weights[right]!;
  const step = Math.min(pair / 2, 10 ** Math.floor(Math.log10(total / 50)));
  const weight = roundTo(
    clamp(weights[left]! + Math.round((share * total) / step) * step, step, pair - step),
    1e6,
  );
  return weights.with(left, weight).with(right, roundTo(pair - weight, 1e6));
}
