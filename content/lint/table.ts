import type { Content } from '../kinds/kinds.ts';
import type { Table } from '../kinds/table.ts';
import { outcomesOf } from '../odds/table-odds.ts';
import { own } from '../pack/address.ts';
import { memoByItem } from '../pack/memo.ts';
import { upgradeIdOf } from '../sample/tables.ts';
import type { Warning } from './finding.ts';

const nestedAddresses = memoByItem(
  (tables: Content['tables']) =>
    new Set(Object.values(tables).flatMap(({ entries }) => entries.map(({ item }) => item))),
);

/** Hints behind which there are only buffs, or only debuffs. A zone's chests are judged in that zone. */
function tellingHints(content: Content, id: string): Warning<Table>[] {
  const zones = Object.values(content.dungeons).flatMap((dungeon) =>
    dungeon.zones.filter((zone) => zone.chestTable === id),
  );
  // A table that is only a part of others gives no hint of its own.
  if (zones.length === 0 && nestedAddresses(content.tables).has(`tables/${id}`)) return [];
  const messages = (zones.length > 0 ? zones.map((zone) => ({ zone: zone.id })) : [undefined]).flatMap(
    (context) => {
      const upgrades = outcomesOf(content, id, context).flatMap(
        (address) => own(content.upgrades, upgradeIdOf(address)) ?? [],
      );
      return upgrades
        .filter(({ category, sign }) =>
          upgrades.every((other) => other.category !== category || other.sign === sign),
        )
        .map(({ category, sign }) => `the hint "${category}" gives the result away: it is always a ${sign}`);
    },
  );
  return [...new Set(messages)].map((message) => ({ check: 'telling-hint', path: 'entries', message }));
}

export function checkTable(content: Content, id: string): Warning<Table>[] {
  const impossible = content.tables[id]!.entries.flatMap(({ when }, index): Warning<Table>[] => {
    const isContrary =
      (when.variable && when.atLeast > when.atMost) || (when.holding && when.holding === when.lacking);
    return isContrary
      ? [
          {
            check: 'never-chosen',
            path: `entries[${index}].weight`,
            message: `row ${index + 1} can never be picked: its conditions contradict each other`,
          },
        ]
      : [];
  });
  return [...impossible, ...tellingHints(content, id)];
}
