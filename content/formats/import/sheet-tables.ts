// What a sheet of drops says without naming a field: its chances, whose drops they are, and its totals.

import { sumOf } from '../../math/vector.ts';
import type { Sheet } from './importer.ts';
import { folded, roleOf, type Roles } from './sheet-columns.ts';
import { isMapped } from './sheet-headings.ts';
import { isChance, withUnitOf } from './sheet-numbers.ts';

const OWNER = /^(loottable|droptable|monster|enemy|mob|boss|chest|source)(name)?$/;

/** The field of a table's entry that each column is. */
const keysIn = (roles: Roles) =>
  roles.map((role) => (typeof role === 'object' && role.path.length === 3 ? role.path[2] : undefined));

/** Gives a table's columns that have no field one that the sheet lacks, where their cells or headings leave no doubt. */
export function fillTableRoles(sheet: Sheet, roles: Roles): void {
  const { header, rows } = sheet;
  function holdsChances(heading: string, at: number): boolean {
    const typed = rows.map(({ cells }) => cells[at]?.trim() ?? '').filter(Boolean);
    return typed.length > 0 && typed.every((cell) => isChance(withUnitOf(heading, cell)));
  }
  function fill(field: string, fits: (heading: string, at: number) => boolean): void {
    if (keysIn(roles).includes(field)) return;
    const [found, another] = header.flatMap((heading, at) =>
      !roles[at] && !isMapped(sheet, at) && fits(heading, at) ? [at] : [],
    );
    if (found !== undefined && another === undefined) roles[found] = roleOf('tables', field);
  }
  // "Drop %" is spelled like "Drop", which is the item.
  for (const [at, key] of keysIn(roles).entries())
    if (key === 'item' && !isMapped(sheet, at) && header[at]!.includes('%')) roles[at] = undefined;
  if (!keysIn(roles).includes('item')) return;
  fill('weight', holdsChances);
  fill('quantity', (heading) => /^(amount|count)$/.test(folded(heading)));
  const isNamed = roles.some((role) => (typeof role === 'object' ? role.path[0] === 'name' : role));
  if (!isNamed) fill('table', (heading) => OWNER.test(folded(heading)));
}

const TOTAL = /^(?:(?:grand|sub)?totals?|sum)$/;

/** The cell that calls a row a total: its first, or its item. `above` is what the rows before it are about. */
export function totalLabelIn(cells: string[], above?: { name: string; roles: Roles }): string | undefined {
  const first = cells.find((cell) => cell.trim())!;
  const item = cells[keysIn(above?.roles ?? []).indexOf('item')] ?? '';
  if (above?.name && !item.trim() && folded(first) === `${folded(above.name)}total`) return first;
  return [first, item].find((cell) => TOTAL.test(folded(cell)));
}

/** The number of a last row that has no item and the sum of the weights above it. It may as well be a row of nothing. */
export function possibleTotalIn(rows: Sheet['rows'], roles: Roles): number | undefined {
  const keys = keysIn(roles);
  const weights = rows.map(({ cells }) => Number(cells[keys.indexOf('weight')]?.replace(',', '.')));
  const last = rows.at(-1)!;
  const isBare = last.cells.filter((cell) => cell.trim()).length === 1;
  const excess = sumOf(weights) - 2 * weights.at(-1)!;
  return rows.length > 2 && isBare && Math.abs(excess) < 1e-9 ? last.number : undefined;
}
