// What the sheet works out for a table's rows.

import { own } from '../../../content/data/address.ts';
import { tableOdds } from '../../../content/kinds/tables/table-odds.ts';
import { nestedTableId, rowsOf } from '../../../content/kinds/tables/tables.ts';
import { totalWeight } from '../../../content/math/rng.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { Figure } from '../../ui/kind-editor.ts';

const NO_CONDITIONS = 'It assumes no zone, upgrades or variables.';

/** A table and those nested in it, so that an edit to another does not work its odds out again. */
function tablesIn({ tables }: Content, id: string): Content['tables'] {
  const ids = new Set([id]);
  for (const each of ids)
    for (const { item } of tables[each]!.entries) {
      const inner = nestedTableId(item);
      if (own(tables, inner)) ids.add(inner!);
    }
  return Object.fromEntries([...ids].map((each) => [each, tables[each]!]));
}

export const tableFigures: Figure[] = [
  {
    list: 'entries',
    label: 'Share of a pick',
    unit: '%',
    decimals: 2,
    help: `Its weight against those of the other rows that are picked from. ${NO_CONDITIONS}`,
    of(content, id, _ask, path) {
      const { pool } = rowsOf(content, id, {});
      const row = pool.find(({ index }) => index === path.at(-1));
      return row && (100 * row.weight) / (totalWeight(pool) || 1);
    },
  },
  {
    list: 'entries',
    label: 'Chance in a roll',
    unit: '%',
    decimals: 2,
    help: `That a roll gives its item at least once, with picks, pity and nested tables. ${NO_CONDITIONS}`,
    of(content, id, ask, path) {
      const { item } = content.tables[id]!.entries[Number(path.at(-1))]!;
      if (!item || nestedTableId(item)) return undefined;
      const odds = ask(id, tableOdds, { tables: tablesIn(content, id), upgrades: {} }, id)?.odds;
      return odds && 100 * (odds.find(({ outcome }) => outcome === item)?.chance ?? 0);
    },
  },
];
