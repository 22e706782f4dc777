import { type Address, own } from '../../data/address.ts';
import { LIMITS } from '../../data/limits.ts';
import { cached } from '../../data/memo.ts';
import { asPercent } from '../../data/words.ts';
import { createRng, meanOf, totalWeight } from '../../math/rng.ts';
import { clamp } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import type { OddsAnswer, OddsQuestion } from '../../project/kind.ts';
import { chanceWithin, exactChain, longRunShares, MOST_WORK, OutOfReach, power } from './exact-table.ts';
import { isLive } from './rows.ts';
import {
  nestedTableId,
  openTable,
  type RollWork,
  rowsOf,
  type TableContent,
  type TableContext,
  upgradeIdOf,
} from './tables.ts';

export interface Odds {
  /** `undefined` is a roll that gives nothing at all. */
  outcome: Address | undefined;
  /** Of at least once in a roll. With pity, this is in the long run. */
  chance: number;
  expectedCount: number;
  /** Of at least once in the first N rolls of a game. */
  withinN: number;
}

export interface TableOdds {
  /** The likeliest first. */
  odds: Odds[];
  /** The number of real rolls behind the figures, when they are not exact. */
  sampled?: number;
}

/** Every address that a table can give, through nested tables. With no context, conditions are ignored. */
export function outcomesOf(content: TableContent, id: string, context?: TableContext): Address[] {
  const outcomes = new Set<Address>();
  const tables = new Set([id]);
  for (const each of tables) {
    const { certain = [], pool = own(content.tables, each)?.entries ?? [] } = context
      ? rowsOf(content, each, context)
      : {};
    for (const { item } of [...certain, ...pool].filter(isLive)) {
      const inner = nestedTableId(item);
      if (inner === undefined) outcomes.add(item!);
      else tables.add(inner);
    }
  }
  return [...outcomes];
}

/**
 * How many of each item a roll gives by its weights alone, with no regard for repeats or pity. Quick enough for a check.
 * It takes the rows that it looks at from `allowed`, and gives no outcomes if that runs out.
 */
export function roughCounts(
  content: TableContent,
  id: string,
  context: TableContext,
  allowed: RollWork = { rows: Infinity },
): Pick<Odds, 'outcome' | 'expectedCount'>[] {
  const counts = new Map<Address, number>();

  let rolled = new Map([[id, 1]]);
  for (let depth = 0; depth < LIMITS.tableDepth; depth++) {
    const next = new Map<string, number>();
    for (const [table, times] of rolled) {
      if ((allowed.rows -= own(content.tables, table)?.entries.length ?? 0) < 0) return [];
      const { certain, pool } = rowsOf(content, table, context);
      const total = totalWeight(pool) || 1;
      for (const { item, weight, quantity, guaranteed } of [...certain, ...pool]) {
        const amount =
          times *
          meanOf(quantity) *
          (guaranteed ? 1 : (meanOf(content.tables[table]!.rolls) * weight) / total);
        const [into, key] = nestedTableId(item) === undefined ? [counts, item] : [next, nestedTableId(item)];
        if (key !== undefined && amount > 0) into.set(key, (into.get(key) ?? 0) + amount);
      }
    }
    rolled = next;
  }
  return [...counts].map(([outcome, expectedCount]) => ({ outcome, expectedCount }));
}

function exactOdds(
  content: TableContent,
  id: string,
  context: TableContext,
  outcomes: (Address | undefined)[],
  n: number,
  mostWork: number,
): TableOdds {
  const chain = exactChain(content, id, context, outcomes, mostWork);
  const steps = chain.reduce((sum, ends) => sum + ends.size, 0);
  if (steps * outcomes.length * n > 2 * mostWork) throw new OutOfReach();
  const shares = longRunShares(chain, mostWork);
  const odds = outcomes.map((outcome, at) => {
    let [chance, expectedCount] = [0, 0];
    chain.forEach((ends, state) => {
      for (const ways of ends.values()) {
        chance += shares[state]! * (ways.chance - ways.without[at]!);
        expectedCount += shares[state]! * ways.count[at]!;
      }
    });
    return {
      outcome,
      chance: clamp(chance, 0, 1),
      expectedCount,
      withinN: clamp(chanceWithin(chain, at, n), 0, 1),
    };
  });
  return { odds };
}

/** Rolls until it has drawn about this many random numbers, so that a heavy table takes no longer than a light one. */
const SAMPLE_DRAWS = 150_000;
/** Or until it has looked at this many rows for each draw that it was allowed: wide tables draw little for their work. */
const ROWS_PER_DRAW = 500;

function sampledOdds(
  content: TableContent,
  id: string,
  context: TableContext,
  outcomes: (Address | undefined)[],
  n: number,
  draws: number,
): TableOdds {
  const rng = createRng(1, 'odds');
  const totals = new Map(
    outcomes.map((outcome) => [outcome, { outcome, chance: 0, expectedCount: 0, withinN: 0 }]),
  );
  const work = { rows: 0 };
  const rollOnce = (memory: Record<string, number>) => {
    const drops = openTable(content, id, rng, context, memory, work);
    return drops.length > 0 ? drops : [{ item: undefined, count: 1 }];
  };
  const hasWorkLeft = () => work.rows < draws * ROWS_PER_DRAW;
  const repeat = (once: () => void, rollsEach: number) => {
    const start = rng.counter;
    let times = 0;
    work.rows = 0;
    do once();
    while (Math.max(rng.counter - start, ++times * rollsEach) < draws && hasWorkLeft());
    return times;
  };

  const memory = {};
  const rolls = repeat(() => {
    for (const { item, count } of rollOnce(memory)) {
      totals.get(item)!.chance++;
      totals.get(item)!.expectedCount += count;
    }
  }, 1);
  const games = repeat(() => {
    const fresh = {};
    const seen = new Set<Address | undefined>();
    let left = n;
    for (; left > 0 && (left === n || hasWorkLeft()); left--)
      for (const { item } of rollOnce(fresh)) seen.add(item);
    for (const item of seen) totals.get(item)!.withinN++;
    if (left === 0) return;
    // The work ran out within this game, so the rest of its rolls are taken to be like those of the long run.
    for (const sum of totals.values())
      if (!seen.has(sum.outcome)) sum.withinN += 1 - power(1 - sum.chance / rolls, left);
  }, n);
  const odds = [...totals.values()].map((sum) => ({
    ...sum,
    chance: sum.chance / rolls,
    expectedCount: sum.expectedCount / rolls,
    withinN: sum.withinN / games,
  }));
  return { odds, sampled: rolls };
}

/**
 * A table's odds: exact wherever that is within reach, and else from real rolls. The context stays as given.
 * `effort` scales the work that each of the two ways may take.
 */
export function tableOdds(
  content: TableContent,
  id: string,
  context: TableContext = {},
  n = 1,
  effort = { exact: 1, sampled: 1 },
): TableOdds {
  const outcomes = [...outcomesOf(content, id, context), undefined];
  let result: TableOdds;
  try {
    result = exactOdds(content, id, context, outcomes, n, MOST_WORK * effort.exact);
  } catch (thrown) {
    if (!(thrown instanceof OutOfReach)) throw thrown;
    result = sampledOdds(content, id, context, outcomes, n, SAMPLE_DRAWS * effort.sampled);
  }
  return {
    ...result,
    odds: result.odds.filter(({ expectedCount }) => expectedCount > 0).sort((a, b) => b.chance - a.chance),
  };
}

/** The odds of one outcome in one roll, which is far less work than those of all. */
export function oddsOfOutcome(
  content: TableContent,
  id: string,
  context: TableContext,
  outcome: Address,
  effort = 1,
): Pick<Odds, 'chance' | 'expectedCount'> & { isExact: boolean } {
  let result: TableOdds;
  try {
    result = exactOdds(content, id, context, [outcome, undefined], 1, MOST_WORK * effort);
  } catch (thrown) {
    if (!(thrown instanceof OutOfReach)) throw thrown;
    result = tableOdds(content, id, context, 1, { exact: 0, sampled: effort });
  }
  const { chance = 0, expectedCount = 0 } = result.odds.find((each) => each.outcome === outcome) ?? {};
  return { chance, expectedCount, isExact: !result.sampled };
}

/** For each hint, how often it is given and the share of buffs among the upgrades behind it. */
export function hintSplits(
  content: TableContent,
  odds: readonly Pick<Odds, 'outcome' | 'expectedCount'>[],
): { category: string; count: number; buffShare: number }[] {
  const sums = new Map<string, { buff: number; debuff: number }>();
  for (const { outcome, expectedCount } of odds) {
    const upgrade = own(content.upgrades, upgradeIdOf(outcome));
    if (!upgrade) continue;
    cached(sums, upgrade.category, () => ({ buff: 0, debuff: 0 }))[upgrade.sign] += expectedCount;
  }
  return [...sums].map(([category, { buff, debuff }]) => ({
    category,
    count: buff + debuff,
    buffShare: buff / (buff + debuff),
  }));
}

export function answerForTable(content: Content, id: string, question: OddsQuestion): OddsAnswer {
  const { sampled, ...result } = tableOdds(content, id, question);
  const odds = result.odds.map(({ outcome = 'nothing', chance, expectedCount }) => ({
    outcome,
    chance,
    expectedCount,
  }));
  return {
    exact: !sampled,
    odds,
    method: sampled ? `Sampled from ${sampled} rolls.` : 'Exact, for one roll.',
    rows: [
      ['outcome', 'chance', 'average'],
      ...odds.map(({ outcome, chance, expectedCount }) => [
        outcome,
        asPercent(chance),
        expectedCount.toFixed(3),
      ]),
    ],
  };
}
