import { own } from '../../../content/data/address.ts';
import type { TableEntry } from '../../../content/kinds/tables/schema.ts';
import { nestedTableId, upgradeIdOf } from '../../../content/kinds/tables/tables.ts';
import { type Content, nameAt } from '../../../content/pack/content.ts';
import { COLORS, SERIES } from '../../ui/colors.ts';

export const outcomeName = (content: Content, address: string | undefined): string =>
  address ? nameAt(content, address) : 'Nothing';

export const signOf = (content: Content, address: string | undefined) =>
  own(content.upgrades, upgradeIdOf(address))?.sign;

/** An upgrade has the colour of its sign. */
export function outcomeColor(content: Content, address: string | undefined, index: number): string {
  const sign = signOf(content, address);
  return sign ? COLORS[sign] : address ? SERIES[index % SERIES.length]! : COLORS.line;
}

/** What sets a row apart from a plain one, in a few words. */
export function rowNotes({ quantity: { min, max }, pity, when }: TableEntry): string {
  const hasCondition = when.zone || when.holding || when.lacking || when.variable;
  return [
    (min !== 1 || max !== 1) && `×${min === max ? min : `${min}–${max}`}`,
    pity > 0 && `pity ${pity}`,
    hasCondition && 'if…',
  ]
    .filter(Boolean)
    .join(' ');
}

/** A table, and all that are nested in it. */
export function tablesIn({ tables }: Content, id: string): Content['tables'] {
  const ids = new Set([id]);
  for (const each of ids)
    for (const { item } of tables[each]!.entries) {
      const inner = nestedTableId(item);
      if (own(tables, inner)) ids.add(inner!);
    }
  return Object.fromEntries([...ids].map((each) => [each, tables[each]!]));
}
