// Rolling a table. The code is laid out for speed, and draws just as this does:
//
//   open(table):
//     certain = the allowed rows that are guaranteed
//     pool    = the other allowed rows with weight > 0 or pity > 0
//     give each row of certain
//     repeat rollWhole(table.rolls) times:
//       picked = the first row of pool with pity > 0 and memory[key] ≥ pity; failing that, pickWeighted(pool)
//       for each row of pool with pity > 0:
//         memory[key] = 0 if it was picked, else min(pity, memory[key] + 1)
//       if table.noRepeats, take picked out of pool
//       give(picked)
//
//   give(row):
//     if there is no row, or it has no item, return without a draw
//     count = rollWhole(row.quantity)
//     if the item is a table, open it count times; else if count > 0, add count to the item's drop
//
// Drops are in the order of their first appearance. A row's key is its table's id, "/" and its index among all the
// entries, as in "chest/2". What the memory or the context lacks counts as 0, and what this roll gives is not yet
// held.

import { type Address, own, requireItem } from '../../data/address.ts';
import { LIMITS } from '../../data/limits.ts';
import { memoByItem } from '../../data/memo.ts';
import { hashData } from '../../math/hash.ts';
import { nextRandom, type Rng, rollWhole } from '../../math/rng.ts';
import type { Content } from '../../pack/content.ts';
import type { TableEntry } from './schema.ts';

export type TableContent = Pick<Content, 'tables' | 'upgrades'>;

/** What a table's conditions are tested against. */
export interface TableContext {
  zone?: string | undefined;
  /** How many of each upgrade the player holds, by id. */
  upgrades?: Record<string, number> | undefined;
  /** Your own game's. `true` counts as 1. */
  variables?: Record<string, number | boolean> | undefined;
}

/** The misses in a row of each row with pity. Start with `{}`. It is plain data, so it can go in a save game. */
export type PityMemory = Record<string, number>;

export interface Drop {
  item: Address;
  count: number;
  /** Its row's, if the project declares custom fields on rows. */
  custom?: Record<string, unknown>;
}

/** A row that may be picked, with its place in the table. */
export type TableRow = TableEntry & { index: number };

const idAfter = (prefix: string, address: Address | undefined): string | undefined =>
  address?.startsWith(prefix) ? address.slice(prefix.length) : undefined;

export const nestedTableId = (address: Address | undefined): string | undefined =>
  idAfter('tables/', address);
export const upgradeIdOf = (address: Address | undefined): string | undefined =>
  idAfter('upgrades/', address);

function isAllowed(content: TableContent, { item, when }: TableEntry, context: TableContext): boolean {
  const held = (id: string | undefined) => own(context.upgrades, id) ?? 0;
  const value = Number(own(context.variables, when.variable) ?? 0);
  const upgrade = context.upgrades && upgradeIdOf(item);
  return (
    (!when.zone || when.zone === context.zone) &&
    (when.holding === undefined || held(when.holding) > 0) &&
    held(when.lacking) === 0 &&
    (!when.variable || (value >= when.atLeast && value <= when.atMost)) &&
    held(upgrade) < (own(content.upgrades, upgrade)?.maxStacks ?? 1)
  );
}

const numbered = memoByItem((entries: TableEntry[]) =>
  entries.map((entry, index): TableRow => ({ ...entry, index })),
);

const isCertain = (row: TableRow): boolean => row.guaranteed;
const isInPool = (row: TableRow): boolean => !row.guaranteed && (row.weight > 0 || row.pity > 0);

/** The rows whose conditions hold: those given every time, and those picked from. */
export function rowsOf(
  content: TableContent,
  id: string,
  context: TableContext,
): { certain: TableRow[]; pool: TableRow[] } {
  const table = own(content.tables, id);
  const rows = table ? numbered(table.entries).filter((row) => isAllowed(content, row, context)) : [];
  return { certain: rows.filter(isCertain), pool: rows.filter(isInPool) };
}

/** The work that rolls have taken, in rows looked at. A roll can look at ten million, so whoever rolls often must count. */
export interface RollWork {
  rows: number;
}

/** Testing a row's conditions, or giving its item, takes as long as looking at this many weights. */
const ROW_COST = 16;

/** A table laid out for picking. Rows go by their place in the pool. */
interface OpenTable {
  certain: TableRow[];
  pool: TableRow[];
  weights: number[];
  total: number;
  /** The places of the rows with pity. */
  pitied: number[];
  pities: number[];
  /** In the pity memory. */
  keys: string[];
}

const sumInOrder = (weights: readonly number[]): number => {
  let sum = 0;
  for (let at = 0; at < weights.length; at++) sum += weights[at]!;
  return sum;
};

function layOut(id: string, certain: TableRow[], pool: TableRow[]): OpenTable {
  const weights = pool.map(({ weight }) => weight);
  const pities = pool.map(({ pity }) => pity);
  const pitied = pool.map((_, at) => at).filter((at) => pities[at]! > 0);
  const keys = pool.map(({ pity, index }) => (pity > 0 ? `${id}/${index}` : ''));
  return { certain, pool, weights, total: sumInOrder(weights), pitied, pities, keys };
}

/** The same in every context, for a table with no conditions and no upgrades. */
const openedOnce = memoByItem((entries: TableEntry[], id: string) => {
  const rows = numbered(entries);
  const mayVary = ({ item, when }: TableRow) =>
    when.zone || when.variable || (when.holding ?? when.lacking ?? upgradeIdOf(item)) !== undefined;
  return rows.some(mayVary) ? undefined : layOut(id, rows.filter(isCertain), rows.filter(isInPool));
});

function opened(content: TableContent, id: string, context: TableContext): OpenTable {
  const once = openedOnce(content.tables[id]!.entries, id);
  if (once) return once;
  const { certain, pool } = rowsOf(content, id, context);
  return layOut(id, certain, pool);
}

/** `pickWeighted` over bare weights, to the same bits. −1 when none is above 0. */
function placeByWeight(weights: readonly number[], total: number, rng: Rng): number {
  let rest = nextRandom(rng) * total;
  let picked = -1;
  for (let at = 0; at < weights.length && rest >= 0; at++) {
    if (weights[at] === 0) continue;
    picked = at;
    rest -= weights[at]!;
  }
  return picked;
}

// Plain loops, here and above, since one roll may go through them ten million times.

function firstDue(pitied: readonly number[], misses: readonly number[], pities: readonly number[]): number {
  for (let each = 0; each < pitied.length; each++)
    if (misses[pitied[each]!]! >= pities[pitied[each]!]!) return pitied[each]!;
  return -1;
}

function countMiss(pitied: readonly number[], misses: number[], pities: readonly number[]): void {
  for (let each = 0; each < pitied.length; each++) {
    const at = pitied[each]!;
    misses[at] = Math.min(pities[at]!, misses[at]! + 1);
  }
}

const keyWithCustom = memoByItem(({ item, custom }: TableRow) => `${item} ${hashData(custom)}`);

/** Rolls a table once, through any nested tables, and adds to `work`. With `hasCustom`, drops carry their rows' fields. */
export function openTable(
  content: TableContent,
  id: string,
  rng: Rng,
  context: TableContext,
  memory: PityMemory,
  work: RollWork = { rows: 0 },
  hasCustom = false,
): Drop[] {
  const drops = new Map<Address, Drop>();
  // Misses are read from the memory at a table's first pick, and written back when the roll ends.
  const known = new Map<string, { rows: OpenTable; misses: number[] | undefined }>();
  // A loaded pack never gets near this. A project with errors may, and must not hang.
  let budget = 2 * LIMITS.tablePicks;

  function give(row: TableRow | undefined, depth: number): void {
    work.rows += ROW_COST;
    if (row?.item === undefined) return;
    const count = rollWhole(row.quantity, rng);
    const inner = nestedTableId(row.item);
    const custom = hasCustom && row.custom;
    const key = custom ? keyWithCustom(row) : row.item;
    const same = drops.get(key);
    if (inner !== undefined) for (let time = 0; time < count && budget-- > 0; time++) open(inner, depth + 1);
    else if (same) same.count += count;
    else if (count > 0)
      drops.set(key, custom ? { item: row.item, count, custom } : { item: row.item, count });
  }

  function open(tableId: string, depth: number): void {
    const table = own(content.tables, tableId);
    if (!table || depth >= LIMITS.tableDepth) return;
    let state = known.get(tableId);
    if (!state) {
      known.set(tableId, (state = { rows: opened(content, tableId, context), misses: undefined }));
      work.rows += ROW_COST * (table.entries.length + 4 * state.rows.pitied.length);
    }
    work.rows += ROW_COST;
    const { rows } = state;
    const { pool } = rows;
    for (const row of rows.certain) give(row, depth);
    let { weights, total, pitied } = rows;
    for (let picks = rollWhole(table.rolls, rng); picks > 0 && budget > 0; picks--) {
      work.rows += pool.length + 2 * pitied.length;
      const misses = (state.misses ??= rows.keys.map((key) => (key ? (memory[key] ?? 0) : 0)));
      const due = firstDue(pitied, misses, rows.pities);
      const picked = due >= 0 ? due : placeByWeight(weights, total, rng);
      countMiss(pitied, misses, rows.pities);
      if (picked >= 0) misses[picked] = 0;
      if (picked >= 0 && table.noRepeats) {
        if (weights === rows.weights) weights = weights.slice();
        weights[picked] = 0;
        // Summed anew, since taking the weight off would round differently.
        total = sumInOrder(weights);
        if (pool[picked]!.pity > 0) pitied = pitied.toSpliced(pitied.indexOf(picked), 1);
      }
      give(pool[picked], depth);
    }
  }

  open(id, 0);
  for (const { rows, misses } of known.values())
    if (misses) for (const at of rows.pitied) memory[rows.keys[at]!] = misses[at]!;
  return [...drops.values()];
}

/**
 * Rolls a table, and gives each item that came of it once, with its count. Rows that differ in their custom fields give
 * drops of their own. It updates `memory` in place.
 */
export function rollTable(
  pack: TableContent & Partial<Pick<Content, 'customFields'>>,
  tableId: string,
  rng: Rng,
  context: TableContext = {},
  memory: PityMemory = {},
): Drop[] {
  requireItem(pack.tables, 'tables', tableId);
  const hasCustom = pack.customFields?.some(({ on }) => on === 'entries');
  return openTable(pack, tableId, rng, context, memory, undefined, hasCustom);
}
