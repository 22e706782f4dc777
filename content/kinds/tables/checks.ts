import { memoByItem } from '../../data/memo.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import type { Table } from './schema.ts';
import { hintSplits, roughCounts } from './table-odds.ts';
import { nestedTableId, type TableContent, upgradeIdOf } from './tables.ts';

type Read = Pick<Content, 'tables' | 'upgrades' | 'dungeons'>;

/** A hint with one sign behind it this often tells the player what is inside. */
const TELLING_SHARE = 0.95;

/**
 * @limit Rows that the hints of all tables together may take to check. Each may also take its own a few times
 * over.
 */
const MOST_ROWS = 4_000_000;
const OWN_ROWS_OVER = 2;

/** The tables that hold each table, and the tables that can give an upgrade, through any that they hold. */
const nesting = memoByItem((tables: Content['tables']) => {
  const holders = new Map<string, Set<string>>();
  const hinting = new Set<string>();
  for (const [id, { entries }] of Object.entries(tables)) {
    for (const { item } of entries) {
      const inner = nestedTableId(item);
      if (inner !== undefined) holders.set(inner, (holders.get(inner) ?? new Set<string>()).add(id));
      else if (upgradeIdOf(item) !== undefined) hinting.add(id);
    }
  }
  for (const id of hinting) for (const holder of holders.get(id) ?? []) hinting.add(holder);
  return { holders, hinting };
});

/** The ids of all zones, and of those whose chests each table fills. */
const zonesOf = memoByItem((dungeons: Content['dungeons']) => {
  const all = new Set<string>();
  const byChestTable = new Map<string | undefined, Set<string>>();
  for (const { id, chestTable } of Object.values(dungeons).flatMap(({ zones }) => zones)) {
    all.add(id);
    byChestTable.set(chestTable, (byChestTable.get(chestTable) ?? new Set<string>()).add(id));
  }
  return { all, byChestTable };
});

/**
 * @check {tables} telling-hint By weights alone, a category has one sign 95% of the time or more, so its hint
 * gives the chest away.
 */
function tellingHints(content: TableContent, id: string, zones: (string | undefined)[]): Warning<Table>[] {
  const { hinting } = nesting(content.tables);
  if (!hinting.has(id)) return [];
  const limit = Math.floor(MOST_ROWS / hinting.size) + OWN_ROWS_OVER * content.tables[id]!.entries.length;
  const allowed = { rows: limit };
  const messages = new Set<string>();
  for (const zone of zones) {
    const counts = roughCounts(content, id, { zone }, allowed);
    if (allowed.rows < 0) {
      messages.add(
        `its hints were not all checked: its zones times its nested rows are past the limit, which for this table is ${limit} rows`,
      );
      break;
    }
    const splits = hintSplits(content, counts);
    // With no category at all, there is no hint.
    for (const { category, buffShare } of splits.some((split) => split.category) ? splits : []) {
      const share = Math.max(buffShare, 1 - buffShare);
      const how = `${share === 1 ? 'always' : 'nearly always'} a ${buffShare > 0.5 ? 'buff' : 'debuff'}`;
      if (share >= TELLING_SHARE) messages.add(`the hint "${category}" gives the result away: it is ${how}`);
    }
  }
  return [...messages].map((message) => ({ check: 'telling-hint', path: 'entries', message }));
}

/**
 * @check {tables} never-chosen A row's conditions contradict each other.
 * @check {tables} unknown-zone A condition names a zone that no dungeon has.
 */
export function checkTable({ tables, upgrades, dungeons }: Read, id: string): Warning<Table>[] {
  const table = tables[id]!;
  const zones = zonesOf(dungeons);
  const rows = table.entries.flatMap(({ when }, index): Warning<Table>[] => {
    const path = `entries[${index}].weight`;
    if ((when.variable && when.atLeast > when.atMost) || (when.holding && when.holding === when.lacking)) {
      return [
        {
          check: 'never-chosen',
          path,
          message: `row ${index + 1} can never be picked: its conditions contradict each other`,
        },
      ];
    }
    // With no dungeon, the zones are those of the designer's own game.
    const isUnknown = when.zone && zones.all.size > 0 && !zones.all.has(when.zone);
    return isUnknown
      ? [
          {
            check: 'unknown-zone',
            path,
            message: `row ${index + 1} asks for the zone "${when.zone}", which no dungeon has`,
          },
        ]
      : [];
  });

  // A zone's chests are judged in that zone. A table that is only a part of others gives no hint of its own.
  const own = [...(zones.byChestTable.get(id) ?? [])];
  const anywhere = nesting(tables).holders.has(id)
    ? []
    : [undefined, ...new Set(table.entries.flatMap(({ when }) => when.zone || []))];
  return [...rows, ...tellingHints({ tables, upgrades }, id, own.length > 0 ? own : anywhere)];
}
