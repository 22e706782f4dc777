// The ways from a table down to an item, and the conditions under which its odds differ.

import { type Address, own } from '../data/address.ts';
import { LIMITS } from '../data/limits.ts';
import { cached } from '../data/memo.ts';
import { isLive } from '../kinds/tables/rows.ts';
import type { TableEntry } from '../kinds/tables/schema.ts';
import { nestedTableId, type TableContent, type TableContext } from '../kinds/tables/tables.ts';

/** Nested tables can multiply into more ways than anyone could read. */
const MOST_WAYS = 100;

/** The ids of the tables that can give an item, themselves or through others. The nearest come first. */
export function tablesGiving({ tables }: TableContent, item: Address): Set<string> {
  const holders = new Map<Address, string[]>();
  for (const id of Object.keys(tables).sort())
    for (const entry of tables[id]!.entries.filter(isLive)) cached(holders, entry.item!, () => []).push(id);
  const giving = new Set(holders.get(item));
  for (const id of giving) for (const holder of holders.get(`tables/${id}`) ?? []) giving.add(holder);
  return giving;
}

export interface Way {
  /** From the first table to the one that names the item. */
  tables: Address[];
  /** What its rows ask for. */
  needs: TableContext;
}

function withNeeds(
  needs: TableContext,
  { zone, holding, variable, atLeast }: TableEntry['when'],
): TableContext {
  return {
    ...needs,
    ...(zone && { zone }),
    ...(holding !== undefined && { upgrades: { ...needs.upgrades, [holding]: 1 } }),
    ...(variable && {
      variables: {
        ...needs.variables,
        [variable]: Math.max(atLeast, Number(own(needs.variables, variable) ?? atLeast)),
      },
    }),
  };
}

/** `giving` is what `tablesGiving` found. In a zone, rows for other zones lead nowhere. */
export function waysFrom(
  content: TableContent,
  giving: Set<string>,
  id: string,
  item: Address,
  zone?: string,
): Way[] {
  const ways: Way[] = [];
  let steps = 2000 * MOST_WAYS;
  function descend(table: string, { tables: above, needs }: Way): void {
    const tables = [...above, `tables/${table}`];
    for (const row of content.tables[table]!.entries) {
      if (ways.length >= MOST_WAYS || steps-- < 0) return;
      const inner = nestedTableId(row.item);
      const leadsOn = inner !== undefined && giving.has(inner) && tables.length < LIMITS.tableDepth;
      if ((row.item !== item && !leadsOn) || !isLive(row)) continue;
      if (row.when.zone && needs.zone && row.when.zone !== needs.zone) continue;
      const way = { tables, needs: withNeeds(needs, row.when) };
      if (leadsOn) descend(inner, way);
      else ways.push(way);
    }
  }
  descend(id, { tables: [], needs: zone ? { zone } : {} });
  return ways;
}
