// The exact odds of a table, by following every way that a roll can go.
//
// For each outcome it tracks the chance that the outcome has not come up, which multiplies across picks and
// through nested tables. Ways that reach the same rows-used and pity counts are merged, so a plain table has
// one way however many picks it makes. Pity makes rolls a Markov chain over those counts.

import { type Address, own } from '../../data/address.ts';
import { LIMITS } from '../../data/limits.ts';
import { highest, lowest, totalWeight } from '../../math/rng.ts';
import { sumOf } from '../../math/vector.ts';
import type { Table } from './schema.ts';
import { nestedTableId, type TableRow, rowsOf, type TableContent, type TableContext } from './tables.ts';

/** Thrown when there are too many ways to follow, or a nested table has pity. */
export class OutOfReach extends Error {}

export const MOST_WORK = 2e7;

/** A bundle of ways. By outcome: the chance of going this way without it, and its expected count along this way. */
interface Ways {
  chance: number;
  without: Float64Array;
  count: Float64Array;
}

/** For each state of pity, starting with the fresh one, the ways of one roll by the state in which they end. */
type Chain = Map<number, Ways>[];

export function power(base: number, exponent: number): number {
  let result = 1;
  for (let rest = exponent, square = base; rest > 0; rest >>>= 1, square *= square)
    if (rest & 1) result *= square;
  return result;
}

export function exactChain(
  content: TableContent,
  rootId: string,
  context: TableContext,
  outcomes: readonly (Address | undefined)[],
  mostWork = MOST_WORK,
): Chain {
  const size = outcomes.length;
  // The place of "nothing" tracks any item at all until the end, because a roll is empty when none came up.
  const anything = outcomes.indexOf(undefined);
  const places = new Map(outcomes.map((outcome, at) => [outcome, at]));
  let cells = 0;
  function blank(chance: number): Ways {
    // Each takes 16 bytes, and most are kept to the end.
    if ((cells += size) > mostWork / 2) throw new OutOfReach();
    return { chance, without: new Float64Array(size).fill(chance), count: new Float64Array(size) };
  }
  const nothing = blank(1);
  let work = 0;
  const spend = (amount: number) => {
    if ((work += amount) > mostWork) throw new OutOfReach();
  };

  const sequenceCost = size + 50;

  /** Adds the ways of `first` and then `second` to `sum`, weighted. Spend `sequenceCost` on it first. */
  function addSequence(sum: Ways, first: Ways, second: Ways, weight: number): Ways {
    sum.chance += weight * first.chance * second.chance;
    for (let at = 0; at < size; at++) {
      sum.without[at]! += weight * first.without[at]! * second.without[at]!;
      sum.count[at]! += weight * (first.count[at]! * second.chance + first.chance * second.count[at]!);
    }
    return sum;
  }

  function giving(item: Address, missChance: number, count: number): Ways {
    const ways = blank(1);
    const at = places.get(item) ?? -1;
    ways.without[at] = ways.without[anything] = missChance;
    ways.count[at] = count;
    return ways;
  }

  const nested = new Map<string, Ways>();
  function nestedWays(id: string, depth: number): Ways {
    if (depth >= LIMITS.tableDepth) throw new OutOfReach();
    if (!nested.has(id)) {
      const chain = chainOf(id, depth);
      if (chain.length > 1) throw new OutOfReach();
      nested.set(id, chain[0]!.get(0)!);
    }
    return nested.get(id)!;
  }

  function rowWays({ item, quantity }: TableRow, depth: number): Ways {
    if (item === undefined) return nothing;
    const [least, most] = [lowest(quantity), highest(quantity)];
    const inner = nestedTableId(item);
    if (inner === undefined) return giving(item, least === 0 ? 1 / (most + 1) : 0, (least + most) / 2);
    const { without, count } = nestedWays(inner, depth + 1);
    spend(size * (most - least + 1));
    cells += size;
    const meanPower = (base: number) => {
      let sum = 0;
      for (let times = least; times <= most; times++) sum += power(base, times);
      return sum / (most - least + 1);
    };
    return {
      chance: 1,
      without: without.map(meanPower),
      count: count.map((each) => (each * (least + most)) / 2),
    };
  }

  /** The rows that the next pick can be, by their place in the pool; −1 is no row. */
  function choicesOf(
    pool: TableRow[],
    misses: number[],
    isUsed: Set<number>,
  ): { at: number; weight: number }[] {
    const due = pool.findIndex(({ pity }, at) => pity > 0 && misses[at]! >= pity && !isUsed.has(at));
    if (due >= 0) return [{ at: due, weight: 1 }];
    const left = pool
      .map(({ weight }, at) => ({ at, weight }))
      .filter(({ at, weight }) => weight > 0 && !isUsed.has(at));
    return left.length > 0 ? left : [{ at: -1, weight: 1 }];
  }

  /** One roll, from given counts of misses. They are in the order of the pool. */
  function roll(table: Table, pool: TableRow[], gives: Ways[], start: Ways, startMisses: number[]) {
    const ends = new Map<string, { misses: number[]; ways: Ways }>();
    let layer = new Map([['', { misses: startMisses, used: [] as number[], ways: start }]]);
    const [least, most] = [lowest(table.rolls), highest(table.rolls)];
    for (let picks = 0; picks <= most; picks++) {
      const next: typeof layer = new Map();
      // A whole layer is paid for before it is begun, so the one that is out of reach, and the largest, is never made.
      const branches = Array.from(layer.values(), ({ misses, used, ways }) => {
        const isUsed = new Set(used);
        const choices = picks < most ? choicesOf(pool, misses, isUsed) : [];
        spend(choices.length * (4 * pool.length + sequenceCost) + (picks >= least ? sequenceCost : 0));
        return { misses, used, ways, isUsed, choices };
      });
      for (const { misses, used, ways, isUsed, choices } of branches) {
        if (picks >= least) {
          const key = misses.join();
          if (!ends.has(key)) ends.set(key, { misses, ways: blank(0) });
          addSequence(ends.get(key)!.ways, ways, nothing, 1 / (most - least + 1));
        }
        const total = totalWeight(choices);
        for (const { at, weight } of choices) {
          const nowUsed = table.noRepeats && at >= 0 ? [...used, at].sort((a, b) => a - b) : used;
          const nowMisses = misses.map((count, row) =>
            row === at ? 0 : isUsed.has(row) ? count : Math.min(pool[row]!.pity, count + 1),
          );
          const key = `${nowUsed.join()}|${nowMisses.join()}`;
          if (!next.has(key)) next.set(key, { misses: nowMisses, used: nowUsed, ways: blank(0) });
          addSequence(next.get(key)!.ways, ways, gives[at] ?? nothing, weight / total);
        }
      }
      layer = next;
    }
    return ends;
  }

  function chainOf(id: string, depth: number): Chain {
    const table = own(content.tables, id);
    if (!table) return [new Map([[0, blank(1)]])];
    const { certain, pool } = rowsOf(content, id, context);
    spend(table.entries.length + certain.length * sequenceCost);
    const start = certain.reduce(
      (ways, row) => addSequence(blank(0), ways, rowWays(row, depth), 1),
      blank(1),
    );
    const gives = pool.map((row) => rowWays(row, depth));
    const states = [pool.map(() => 0)];
    const numbers = new Map([[states[0]!.join(), 0]]);
    const chain: Chain = [];
    for (const state of states) {
      const ends = [...roll(table, pool, gives, start, state)].map(
        ([key, { misses, ways }]): [number, Ways] => {
          if (!numbers.has(key)) numbers.set(key, states.push(misses) - 1);
          return [numbers.get(key)!, ways];
        },
      );
      chain.push(new Map(ends));
    }
    return chain;
  }

  const chain = chainOf(rootId, 0);
  for (const { chance, without, count } of chain.flatMap((ends) => [...ends.values()])) {
    count[anything] = without[anything]!;
    without[anything] = chance - without[anything]!;
  }
  return chain;
}

/** The share of rolls that start in each state, in the long run. */
export function longRunShares(chain: Chain, mostWork = MOST_WORK): number[] {
  let shares = chain.map((_, state): number => (state === 0 ? 1 : 0));
  const steps = chain.reduce((sum, ends) => sum + ends.size, 0);
  for (let work = 0; work < mostWork; work += steps) {
    // Half of each share stays put, so that a chain that cycles still settles.
    const next = shares.map((share) => share / 2);
    chain.forEach((ends, from) =>
      ends.forEach(({ chance }, to) => (next[to]! += (shares[from]! * chance) / 2)),
    );
    const moved = next.reduce((sum, share, state) => sum + Math.abs(share - shares[state]!), 0);
    shares = next;
    if (moved < 1e-13) return shares;
  }
  throw new OutOfReach();
}

/** The chance that an outcome comes up in the first so many rolls. */
export function chanceWithin(chain: Chain, outcome: number, rolls: number): number {
  let without = chain.map((_, state): number => (state === 0 ? 1 : 0));
  for (let roll = 0; roll < rolls; roll++) {
    const next = chain.map(() => 0);
    chain.forEach((ends, from) =>
      ends.forEach((ways, to) => (next[to]! += without[from]! * ways.without[outcome]!)),
    );
    without = next;
  }
  return 1 - sumOf(without);
}
