// The rows of tables as they are written, with no roll and no conditions.

import { own } from '../../data/address.ts';
import { highest } from '../../math/rng.ts';
import type { TableEntry } from './schema.ts';
import { nestedTableId, type TableContent } from './tables.ts';

/** Whether a row can ever give its item. */
export const isLive = ({ item, weight, guaranteed, pity, quantity }: TableEntry): boolean =>
  item !== undefined && highest(quantity) > 0 && (weight > 0 || guaranteed || pity > 0);

/** Every row of these tables and of all that they nest. It stops at the table that takes them past `most`. */
export function rowsUnder({ tables }: TableContent, ids: Iterable<string>, most = Infinity): TableEntry[] {
  const under = new Set(ids);
  const rows: TableEntry[] = [];
  for (const id of under) {
    if (rows.length > most) break;
    for (const row of own(tables, id)?.entries ?? []) {
      rows.push(row);
      const inner = nestedTableId(row.item);
      if (inner !== undefined) under.add(inner);
    }
  }
  return rows;
}
