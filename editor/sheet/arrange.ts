// Which rows a sheet shows, and in what order.

import { typedNumber } from '../ui/sums.ts';
import { searchFor } from '../ui/words.ts';
import { cellText, cellValue, type Source } from './cells.ts';
import { type Column, holdsNumbers } from './columns.ts';
import { itemOf, type Row } from './rows.ts';

export interface Arrangement {
  search: string;
  /** By the column's key, as typed. */
  filters: Record<string, string>;
  /** The first decides, and the next breaks its ties. */
  sorts: readonly { key: string; direction: 1 | -1 }[];
}

export const UNARRANGED: Arrangement = { search: '', filters: {}, sorts: [] };

export const FILTER_HELP = 'Such as fire, =Clod, !boss, >5, <=10 or 3..8. A lone = finds empty cells.';

const collator = new Intl.Collator(undefined, { numeric: true });

const COMPARISONS: Record<string, (value: number, bound: number) => boolean> = {
  '<': (value, bound) => value < bound,
  '<=': (value, bound) => value <= bound,
  '>': (value, bound) => value > bound,
  '>=': (value, bound) => value >= bound,
  '=': (value, bound) => value === bound,
};

/** A test of a cell as it reads. None for a filter that says nothing yet, or that is no number where one is needed. */
export function filterFor(typed: string, column: Column): ((text: string) => boolean) | undefined {
  const [, not, sign = '', rest = ''] = /^(!|<>)?\s*([<>]=?|=)?\s*(.*)$/s.exec(typed.trim())!;
  const whole = column.type === 'field' && column.field.type === 'number' && column.field.whole;
  const numberIn = (text: string) => {
    const parsed = typedNumber(text, 0, {
      min: -Infinity,
      max: Infinity,
      unit: column.unit,
      whole: whole && /\d{3}$/.test(text),
    });
    return 'value' in parsed ? parsed.value : NaN;
  };
  function test(): ((text: string) => boolean) | undefined {
    if (!rest) return sign === '=' ? (text) => !text : undefined;
    if (!holdsNumbers(column))
      return sign === '=' ? (text) => text.toLowerCase() === rest.toLowerCase() : searchFor(sign + rest);
    const [low = NaN, high] = rest.split(/\.\.|(?<=\d)\s*(?:[-–]|to)/).map(numberIn);
    if (Number.isNaN(low) || Number.isNaN(high)) return undefined;
    return (text) =>
      text !== '' &&
      (high === undefined ? COMPARISONS[sign || '=']!(+text, low) : +text >= low && +text <= high);
  }
  const passes = test();
  return passes && not ? (text) => !passes(text) : passes;
}

/** Rows that tie go by name. Empty cells come last, whichever the direction. */
export function arrange(
  source: Source,
  rows: readonly Row[],
  columns: readonly Column[],
  { search, filters, sorts }: Arrangement,
): Row[] {
  const tests = columns.flatMap((column) => {
    const passes = filterFor(filters[column.key] ?? '', column);
    return passes ? (row: Row) => passes(cellText(source, row, column)) : [];
  });
  // A search would otherwise wait for every figure of every row.
  const searched = columns.filter(({ type }) => type !== 'figure');
  const isFound = searchFor(search);
  if (search.trim())
    tests.push((row) => isFound(searched.map((column) => cellText(source, row, column)).join('\n')));

  const orders = sorts.flatMap(({ key, direction }) =>
    columns.filter((column) => column.key === key).map((column) => ({ column, direction })),
  );
  function sortKey(row: Row, column: Column): number | string {
    const value = cellValue(source, row, column);
    return typeof value === 'number' ? value : cellText(source, row, column);
  }
  return rows
    .filter((row) => tests.every((passes) => passes(row)))
    .map((row) => ({
      row,
      name: itemOf(source.project, row)?.name || row.id,
      keys: orders.map(({ column }) => sortKey(row, column)),
    }))
    .sort((a, b) => {
      for (const [at, { direction }] of orders.entries()) {
        const [first, second] = [a.keys[at]!, b.keys[at]!];
        if (first === second) continue;
        if (first === '' || second === '') return first === '' ? 1 : -1;
        const order =
          typeof first === 'number' && typeof second === 'number'
            ? first - second
            : collator.compare(String(first), String(second));
        if (order) return order * direction;
      }
      return a.row.id === b.row.id ? 0 : collator.compare(a.name, b.name) || (a.row.id < b.row.id ? -1 : 1);
    })
    .map(({ row }) => row);
}
