// Numbers as sheets hold them: in any country's spelling, as chances, or spoiled by the spreadsheet.

import { refuse } from '../../data/problem.ts';
import type { Field } from '../../fields/fields.ts';
import { roundTo } from '../../math/vector.ts';
import { isDateLike } from '../sheet-layout.ts';
import type { Sheet } from './importer.ts';
import { shown } from './loose-json.ts';

export type DecimalMark = '.' | ',' | undefined;

/** Such as 1,250: a thousand and more, or one and a quarter. */
const EITHER_WAY = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const FRACTION = /^(.*\d)\s*(?:[/⁄∕]|\bin\b|\bout of\b)\s*(\d.*)$/i;
const CERTAINTY = /^(?:(always|guaranteed)|never)$/i;

const plainly = (cell: string): string =>
  cell.slice(0, 100).normalize('NFKC').trim().replace(/^[−–]/, '-').replace(/^'/, '');

/** Whether a weight is written as a chance: 5%, 1/8, 1 in 8 or "always". */
export const isChance = (cell: string): boolean =>
  [/^%|[%‰]$/, FRACTION, /^(always|guaranteed)$/i].some((form) => form.test(plainly(cell)));

/** A plain number with the unit that its heading gives it, as under "Chance (%)", "Odds (1 in N)" or "Chance out of 256". */
export function withUnitOf(heading: string, cell: string): string {
  if (!/^[\d.,'’\s]+$/.test(cell)) return cell;
  if (/\b(1|one) ?(in\b|\/)/i.test(heading)) return `1/${cell}`;
  const [, whole] = /(?:\bout of|\bper|\/) ?(\d+)\W*(?:\s|$)/i.exec(heading.slice(0, 200)) ?? [];
  if (whole) return `${cell}/${whole}`;
  return cell + (/‰/.test(heading) ? '‰' : /[%％]|per ?cent|\bpct\b/i.test(heading) ? '%' : '');
}

/** The mark that the sheet's plain cases use, if they agree. */
export function decimalMarkOf({ rows, delimiter }: Pick<Sheet, 'rows' | 'delimiter'>): DecimalMark {
  const marks = new Set<string>();
  for (const { cells } of rows)
    for (const cell of cells) {
      const [, number = '', mark] = /^\s*([+-]?[\d.,]*([.,])\d+)\s?%?\s*$/.exec(cell.slice(0, 40)) ?? [];
      if (!mark || EITHER_WAY.test(number)) continue;
      // A mark that comes twice groups thousands, so the other one is the decimal mark.
      if (number.indexOf(mark) === number.lastIndexOf(mark)) marks.add(mark);
      else if (GROUPED.test(number)) marks.add(mark === '.' ? ',' : '.');
    }
  if (marks.size > 0) return marks.size === 1 ? ([...marks][0] as DecimalMark) : undefined;
  const hasCommas = rows.some(({ cells }) =>
    cells.some((cell) => cell.includes(',') && /[1-9],\d{3}|\d\d,\d{3}/.test(cell.slice(0, 100))),
  );
  // Only commas between cells tell of a country that writes decimal points. Copied cells have tabs in every country.
  return delimiter === ',' && !hasCommas ? '.' : undefined;
}

/** `isWhole` says that a fraction would not do, which leaves one reading of 1.250. */
function decimalFrom(digits: string, cell: string, mark: DecimalMark, isWhole = false): number {
  let text = digits.trim().replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '');
  const [, separator] = GROUPED.exec(text) ?? [];
  if (separator && EITHER_WAY.test(text) && !(isWhole && !text.endsWith('000')) && !mark)
    refuse(
      `${shown(cell)} could be ${text.replace(separator, '')} or ${Number(text.replace(',', '.'))}; write one of those`,
    );
  if (separator && (!EITHER_WAY.test(text) || separator !== mark)) text = text.replaceAll(separator, '');
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text)) refuse(`${shown(cell)} is not a number`);
  return Number(text.replace(',', '.')) + 0;
}

/** A spreadsheet takes 5-10, 1/8 and, where dates have points, 1.5 for days of the year, and saves them so. */
export function refuseDate(cell: string, meant: string): void {
  if (isDateLike(plainly(cell)))
    refuse(
      `${shown(cell)} is a date, which the spreadsheet has probably made of ${meant}; format the column as text, and type it again`,
    );
}

/** A chance in a weight's place is given as a percentage. */
export function numberFrom(
  cell: string,
  field: Field & { type: 'number' },
  isWeight: boolean,
  mark: DecimalMark,
): number {
  const plain = plainly(cell).replace(/^%\s*(.+)/, '$1%');
  const isOdds = isWeight || field.unit === '%';
  refuseDate(plain, isOdds ? 'a fraction such as 1/8' : 'a number or a range');
  const certainty = isOdds && CERTAINTY.exec(plain);
  if (certainty) return certainty[1] ? 100 : 0;
  const [, first, second] = (isOdds && /^(\d{1,9})\s*(?::|to)\s*(\d{1,9})$/.exec(plain)) || [];
  if (first && second)
    refuse(`${shown(cell)} could be ${first}/${second} or ${first}/${+first + +second}; write one of those`);

  const signs = [field.unit.normalize('NFKC'), '%', isOdds && '‰', field.unit === '×' && 'x'];
  const unit = signs.find((each) => each && plain.endsWith(each)) || '';
  const text = plain.slice(0, plain.length - unit.length).trim();
  const isPercent = unit === '%';
  const [, part, whole] = (!field.whole || isOdds ? FRACTION.exec(text) : undefined) ?? [];
  if (part && whole) {
    // Nobody divides by 1.000, so the mark in 1/1,000 groups thousands.
    const divisor = EITHER_WAY.test(whole) ? whole.replace(/[.,]000$/, '000') : whole;
    const share =
      decimalFrom(part, cell, mark) /
      (decimalFrom(divisor, cell, mark) || refuse(`${shown(cell)} divides by 0`));
    if (isPercent && !isOdds) refuse(`${shown(cell)} is not a number`);
    return roundTo(isOdds && !isPercent ? share * 100 : share, 1e10);
  }
  // No chance is a thousand per cent, so the mark in 1.250% is a decimal one.
  const ownMark = isPercent && isWeight ? (/[.,](?=\d+$)/.exec(text)?.[0] as DecimalMark) : undefined;
  const value = decimalFrom(text, cell, ownMark ?? mark, field.whole);
  if (unit === '‰') return roundTo(value / 10, 1e10);
  if (!isPercent || isOdds) return value;
  if (field.unit === '×' && !/^[+-]/.test(text)) return value / 100;
  return refuse(
    `${shown(cell)} could be ${value}, ${value / 100} or ${(100 + value) / 100} here; write a plain number`,
  );
}
