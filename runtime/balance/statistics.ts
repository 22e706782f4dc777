// Estimates from a sample of runs. Every interval is a 95% one.

import { clamp, quantileOf, sumOf } from '../../content/math/vector.ts';

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.959964;

/** Wilson's interval, which stays sound at 0 and at all. */
export function shareOf(count: number, of: number): Estimate {
  const middle = (count + (Z * Z) / 2) / (of + Z * Z);
  const reach = (Z / (of + Z * Z)) * Math.sqrt((count * (of - count)) / of + (Z * Z) / 4);
  return { value: count / of, low: count ? middle - reach : 0, high: count < of ? middle + reach : 1 };
}

/** Student's t: from a table while the series is poor, and then within 0.1% by Fisher's expansion. */
function tFor(freedom: number): number {
  const series = Z + (2.372272 + (2.8225 + 2.55585 / freedom) / freedom) / freedom;
  return [12.706, 4.303, 3.182, 2.776][freedom - 1] ?? series;
}

/** Of at least one value. One alone has no interval, so both ends are the value. */
export function meanOf(values: readonly number[]): Estimate {
  const count = values.length;
  const value = sumOf(values) / count;
  const squares = sumOf(values.map((each) => (each - value) * (each - value)));
  const reach = count > 1 ? tFor(count - 1) * Math.sqrt(squares / (count - 1) / count) : 0;
  return { value, low: value - reach, high: value + reach };
}

export interface Spread {
  mean: Estimate;
  min: number;
  lowerQuartile: number;
  median: number;
  upperQuartile: number;
  max: number;
}

export function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number) => quantileOf(sorted, share);
  return {
    mean: meanOf(values),
    min: at(0),
    lowerQuartile: at(0.25),
    median: at(0.5),
    upperQuartile: at(0.75),
    max: at(1),
  };
}

/** Tukey's rule: beyond a quartile by more than 1.5 times the gap between the two. */
export function isOutlier(value: number, { lowerQuartile, upperQuartile }: Spread): boolean {
  const fence = 1.5 * (upperQuartile - lowerQuartile);
  return value < lowerQuartile - fence || value > upperQuartile + fence;
}

const around = (value: number, centre: number, variance: number): Estimate => ({
  value,
  low: clamp(centre - Z * Math.sqrt(variance), -1, value),
  high: clamp(centre + Z * Math.sqrt(variance), value, 1),
});

/** The change in a share over pairs, of which some were gained and some lost. The interval is Agresti and Min's. */
export function pairedChange(gained: number, lost: number, pairs: number): Estimate {
  const [change, count] = [gained - lost, pairs + 2];
  const variance = (gained + lost + 1 - (change * change) / count) / (count * count);
  return around(change / pairs, change / count, variance);
}

export interface Tally {
  wins: number;
  of: number;
}

/**
 * The gap between two groups' shares, compared only within each stratum: Mantel and Haenszel's weights, with the
 * variance that no gap would have, which holds up where a stratum has only a run or two. Nothing, if no stratum has both.
 */
export function stratifiedGap(strata: readonly [Tally, Tally][]): Estimate | undefined {
  const both = strata.filter(([one, other]) => one.of > 0 && other.of > 0);
  if (both.length === 0) return undefined;
  const weights = both.map(([one, other]) => (one.of * other.of) / (one.of + other.of));
  const total = sumOf(weights);
  let [gap, variance] = [0, 0];
  both.forEach(([one, other], index) => {
    const weight = weights[index]! / total;
    gap += weight * (one.wins / one.of - other.wins / other.of);
    const pooled = (one.wins + other.wins + 1) / (one.of + other.of + 2);
    variance += weight * weight * pooled * (1 - pooled) * (1 / one.of + 1 / other.of);
  });
  return around(gap, gap, variance);
}

/** Whether an interval lies wholly on one side of no change. */
export const isClear = ({ low, high }: Estimate): boolean => low > 0 || high < 0;
