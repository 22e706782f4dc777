// What the sheet works out for a table's rows.

import { tableOdds } from '../../../content/kinds/tables/table-odds.ts';
import { nestedTableId, rowsOf } from '../../../content/kinds/tables/tables.ts';
import { totalWeight } from '../../../content/math/rng.ts';
import type { Figure } from '../../ui/kind-editor.ts';
import { tablesIn } from './rows.ts';

const NO_CONDITIONS = 'It assumes no zone, upgrades or variables.';

export const tableFigures: Figure[] = [
  {
    list: 'entries',
    label: 'Share of a pick',
    unit: '%',
    decimals: 2,
    help: `Its weight against those of the other rows that are picked from. ${NO_CONDITIONS}`,
    of(content, id, _inWorker, path) {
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
    of(content, id, inWorker, path) {
      const { item } = content.tables[id]!.entries[Number(path.at(-1))]!;
      if (!item || nestedTableId(item)) return undefined;
      // Only these are sent, so that an edit to another table does not work the odds out again.
      const odds = inWorker(id, tableOdds, { tables: tablesIn(content, id), upgrades: {} }, id)?.odds;
      return odds && 100 * (odds.find(({ outcome }) => outcome === item)?.chance ?? 0);
    },
  },
];
