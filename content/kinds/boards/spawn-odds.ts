// What a board's rules come to, if all that appears is eaten.

import { own } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { createRng } from '../../math/rng.ts';
import { sumOf } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import type { Table } from '../tables/schema.ts';
import { tableOdds } from '../tables/table-odds.ts';
import type { Board, SpawnRule } from './schema.ts';
import { type SpawnMemory, spawnsDue } from './spawns.ts';

export const countsEating = ({ when }: SpawnRule): boolean => when === 'every' || when === 'chance';

const listensTo = (rule: SpawnRule, pickup: string): boolean =>
  countsEating(rule) && (rule.of ?? pickup) === pickup;

/** How many pickups a rule gives, on average, for each of this one that is eaten. */
const yieldOf = (rule: SpawnRule, pickup: string): number =>
  listensTo(rule, pickup) ? rule.count * (rule.when === 'every' ? 1 / rule.every : rule.chance / 100) : 0;

/**
 * How many pickups each rule gives in the end, with all that those set off, when these are eaten. Caps are left out.
 * If there is no end to it, `endless` is a rule of the loop.
 */
export function settle(
  rules: readonly SpawnRule[],
  eaten: Record<string, number>,
): { given: number[] } | { endless: SpawnRule } {
  // given = direct + feed × given. The sum is finite just when every pivot of (1 − feed) is positive.
  const matrix = rules.map((rule, row) => [
    ...rules.map((source, column) => Number(row === column) - yieldOf(rule, source.pickup)),
    Object.entries(eaten).reduce((sum, [pickup, count]) => sum + count * yieldOf(rule, pickup), 0),
  ]);
  for (const [index, line] of matrix.entries()) {
    const pivot = line[index]!;
    if (pivot < 1e-9) return { endless: rules[index]! };
    line.forEach((value, column) => (line[column] = value / pivot));
    for (const other of matrix) {
      const factor = other === line ? 0 : other[index]!;
      other.forEach((value, column) => (other[column] = value - factor * line[column]!));
    }
  }
  return { given: matrix.map((line) => line.at(-1)!) };
}

/** The rules that eating these pickups can set off, directly or through each other. */
export function rulesFedBy(rules: readonly SpawnRule[], pickups: readonly string[]): SpawnRule[] {
  const reached = new Set(pickups);
  const fed = new Set<SpawnRule>();
  for (const pickup of reached) {
    for (const rule of rules) {
      if (fed.has(rule) || !(yieldOf(rule, pickup) > 0)) continue;
      fed.add(rule);
      reached.add(rule.pickup);
    }
    if (fed.size === rules.length) break;
  }
  return rules.filter((rule) => fed.has(rule));
}

/** A board's view asks this of each of its 32 rules while it draws. */
const QUICK = { exact: 0.05, sampled: 0.05 };

const meanDraw = memoByItem(
  (_table: Table, id: string, tables: Content['tables'], upgrades: Content['upgrades']): number =>
    sumOf(tableOdds({ tables, upgrades }, id, {}, 1, QUICK).odds.map(({ expectedCount }) => expectedCount)),
);

export function meanPoints({ pickups, tables, upgrades }: Content, id: string): number {
  const pickup = own(pickups, id);
  const tableId = pickup?.onBoard.valueTable;
  const table = own(tables, tableId);
  return table ? meanDraw(table, tableId!, tables, upgrades) : (pickup?.points ?? 0);
}

/** The fruit that a game is mostly made of: what the first rule keeps on the board, or else spawns. */
export const stapleOf = ({ rules }: Board): string | undefined =>
  (rules.find(({ when }) => when === 'keep') ?? rules.find((rule) => !countsEating(rule)))?.pickup;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
const LONGEST_CYCLE = 1e12;

/** The fruit after which the rules that count it are back where they began, and the mean points of that many. */
export function cycleOf(
  content: Content,
  { rules }: Board,
  fruit: string,
): { length: number; points: number | undefined } {
  const length = rules
    .filter((rule) => rule.when === 'every' && listensTo(rule, fruit))
    .reduce((soFar, { every }) => Math.min((soFar * every) / gcd(soFar, every), LONGEST_CYCLE), 1);
  // More of the fruit itself is part of the count, and not on top of it.
  const fed = rulesFedBy(
    rules.filter(({ pickup }) => pickup !== fruit),
    [fruit],
  );
  const result = settle(fed, { [fruit]: length });
  return {
    length,
    points:
      'given' in result
        ? result.given.reduce(
            (sum, count, index) => sum + count * meanPoints(content, fed[index]!.pickup),
            length * meanPoints(content, fruit),
          )
        : undefined,
  };
}

export interface Consequence {
  pickup: string;
  count: number;
  /** In percent. */
  chance: number;
}

/** A loop of rules is followed this far for one fruit. */
const LONGEST_CHAIN = 64;

/** What each fruit of a game sets off, by the sampler that ships. One snake eats it, and at once all that is certain to follow. */
export function consequencesOf({ rules }: Board, fruit: string, fruitCount: number): Consequence[][] {
  const certain = rules.filter(({ when }) => when === 'every');
  const memory: SpawnMemory = {};
  const rng = createRng(0);
  return Array.from({ length: fruitCount }, () => {
    const found: Consequence[] = [];
    const note = (pickup: string, count: number, chance: number) => {
      const same = chance === 100 && found.find((each) => each.pickup === pickup && each.chance === 100);
      if (same) same.count += count;
      else found.push({ pickup, count, chance });
    };
    const eaten = [fruit];
    for (const pickup of eaten) {
      for (const rule of rules)
        if (rule.when === 'chance' && yieldOf(rule, pickup) > 0) note(rule.pickup, rule.count, rule.chance);
      for (const spawn of spawnsDue(certain, { seconds: 0, collected: [{ pickup }] }, rng, memory)) {
        note(spawn.pickup, spawn.count, 100);
        for (
          let left = spawn.count;
          left > 0 && spawn.pickup !== fruit && eaten.length < LONGEST_CHAIN;
          left--
        )
          eaten.push(spawn.pickup);
      }
    }
    return found;
  });
}
