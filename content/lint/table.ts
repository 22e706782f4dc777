import type { Content } from '../kinds/kinds.ts';
import type { Table } from '../kinds/table.ts';
import { hintSplits, roughCounts } from '../odds/table-odds.ts';
import { memoByItem } from '../pack/memo.ts';
import type { TableContent } from '../sample/tables.ts';
import type { Warning } from './finding.ts';

/** A hint with one sign behind it this often tells the player what is inside. */
const TELLING_SHARE = 0.95;

const nestedAddresses = memoByItem(
  (tables: Content['tables']) =>
    new Set(Object.values(tables).flatMap(({ entries }) => entries.map(({ item }) => item))),
);

function tellingHints(content: TableContent, id: string, zones: (string | undefined)[]): Warning<Table>[] {
  const messages = zones.flatMap((zone) =>
    hintSplits(content, roughCounts(content, id, { zone })).flatMap(({ category, buffShare }) => {
      const share = Math.max(buffShare, 1 - buffShare);
      const how = `${share === 1 ? 'always' : 'nearly always'} a ${buffShare > 0.5 ? 'buff' : 'debuff'}`;
      return share < TELLING_SHARE ? [] : [`the hint "${category}" gives the result away: it is ${how}`];
    }),
  );
  return [...new Set(messages)].map((message) => ({ check: 'telling-hint', path: 'entries', message }));
}

const check = memoByItem(
  (
    table: Table,
    id: string,
    tables: Content['tables'],
    upgrades: Content['upgrades'],
    dungeons: Content['dungeons'],
  ): Warning<Table>[] => {
    const zones = Object.values(dungeons).flatMap((dungeon) => dungeon.zones);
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
      const isUnknown = when.zone && zones.length > 0 && !zones.some((zone) => zone.id === when.zone);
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
    const own = zones.filter((zone) => zone.chestTable === id).map((zone) => zone.id);
    const anywhere = nestedAddresses(tables).has(`tables/${id}`)
      ? []
      : [undefined, ...new Set(table.entries.flatMap(({ when }) => when.zone || []))];
    return [...rows, ...tellingHints({ tables, upgrades }, id, own.length > 0 ? own : anywhere)];
  },
);

export const checkTable = ({ tables, upgrades, dungeons }: Content, id: string): Warning<Table>[] =>
  check(tables[id]!, id, tables, upgrades, dungeons);
