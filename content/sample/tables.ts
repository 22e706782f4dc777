import type { Content } from '../kinds/kinds.ts';
import type { TableEntry } from '../kinds/table.ts';
import type { Rng } from '../math/rng.ts';
import { type Address, own, requireItem } from '../pack/address.ts';
import { LIMITS } from '../pack/limits.ts';
import { memoByItem } from '../pack/memo.ts';
import { rollWhole } from './range.ts';
import { pickWeighted } from './weighted.ts';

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
}

/** A row that may be picked, with its place in the table. */
export type Row = TableEntry & { index: number };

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
  entries.map((entry, index): Row => ({ ...entry, index })),
);

/** The rows whose conditions hold: those given every time, and those picked from. */
export function rowsOf(
  content: TableContent,
  id: string,
  context: TableContext,
): { certain: Row[]; pool: Row[] } {
  const table = own(content.tables, id);
  const rows = table ? numbered(table.entries).filter((row) => isAllowed(content, row, context)) : [];
  return {
    certain: rows.filter((row) => row.guaranteed),
    pool: rows.filter((row) => !row.guaranteed && (row.weight > 0 || row.pity > 0)),
  };
}

/** Rolls a table once, through any nested tables. */
export function openTable(
  content: TableContent,
  id: string,
  rng: Rng,
  context: TableContext,
  memory: PityMemory,
): Drop[] {
  const drops: Drop[] = [];
  // A loaded pack never gets near this. A project with errors may, and must not hang.
  let budget = 2 * LIMITS.tablePicks;

  function give(row: Row | undefined, depth: number): void {
    if (row?.item === undefined) return;
    const count = rollWhole(row.quantity, rng);
    const inner = nestedTableId(row.item);
    const same = drops.find(({ item }) => item === row.item);
    if (inner !== undefined) for (let time = 0; time < count && budget-- > 0; time++) open(inner, depth + 1);
    else if (same) same.count += count;
    else if (count > 0) drops.push({ item: row.item, count });
  }

  function open(tableId: string, depth: number): void {
    const table = own(content.tables, tableId);
    if (!table || depth >= LIMITS.tableDepth) return;
    const { certain, pool } = rowsOf(content, tableId, context);
    const keyOf = (row: Row) => `${tableId}/${row.index}`;
    for (const row of certain) give(row, depth);
    for (let picks = rollWhole(table.rolls, rng); picks > 0 && budget > 0; picks--) {
      const picked =
        pool.find((row) => row.pity > 0 && (memory[keyOf(row)] ?? 0) >= row.pity) ?? pickWeighted(pool, rng);
      for (const row of pool)
        if (row.pity > 0)
          memory[keyOf(row)] = row === picked ? 0 : Math.min(row.pity, (memory[keyOf(row)] ?? 0) + 1);
      if (picked && table.noRepeats) pool.splice(pool.indexOf(picked), 1);
      give(picked, depth);
    }
  }

  open(id, 0);
  return drops;
}

/** Rolls a table, and gives each item that came of it once, with its count. It updates `memory` in place. */
export function rollTable(
  pack: TableContent,
  tableId: string,
  rng: Rng,
  context: TableContext = {},
  memory: PityMemory = {},
): Drop[] {
  requireItem(pack.tables, 'tables', tableId);
  return openTable(pack, tableId, rng, context, memory);
}
