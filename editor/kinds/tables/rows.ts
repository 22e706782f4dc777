import { own } from '../../../content/data/address.ts';
import { parsePath } from '../../../content/data/path.ts';
import type { Table, TableEntry } from '../../../content/kinds/tables/schema.ts';
import { upgradeIdOf } from '../../../content/kinds/tables/tables.ts';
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

export function selectedRow(table: Table, selection: readonly string[]): number | undefined {
  const [list, index] = parsePath(selection[0] ?? '');
  return list === 'entries' && table.entries[Number(index)] ? Number(index) : undefined;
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
