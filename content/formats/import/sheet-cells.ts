// A cell's text as a field's value. What could mean two things is refused, never guessed.

import { parseJson } from '../../data/parse-json.ts';
import { refuse } from '../../data/problem.ts';
import { type Field, fits } from '../../fields/fields.ts';
import { isRecord } from '../../math/hash.ts';
import { expectation } from '../../pack/validate.ts';
import type { Sheet } from './importer.ts';
import { shown } from './loose-json.ts';
import { type Column, folded } from './sheet-columns.ts';

export type DecimalMark = '.' | ',' | undefined;

/** Such as 1,250: a thousand and more, or one and a quarter. */
const EITHER_WAY = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

/** The mark that the sheet's plain cases use, if they agree. */
export function decimalMarkOf({ rows, delimiter }: Sheet): DecimalMark {
  const marks = new Set<string>();
  for (const { cells } of rows)
    for (const cell of cells) {
      const [, number = '', mark] = /^\s*([+-]?\d*([.,])\d+)\s?%?\s*$/.exec(cell.slice(0, 40)) ?? [];
      if (mark && !EITHER_WAY.test(number)) marks.add(mark);
    }
  if (marks.size > 0) return marks.size === 1 ? ([...marks][0] as DecimalMark) : undefined;
  const hasCommas = rows.some(({ cells }) =>
    cells.some((cell) => EITHER_WAY.test(cell.trim()) && cell.includes(',')),
  );
  // Semicolons are the sign of a country that writes decimal commas, and groups thousands with points.
  return delimiter === ';' || hasCommas ? undefined : '.';
}

function numberFrom(
  cell: string,
  field: Field & { type: 'number' },
  isWeight: boolean,
  mark: DecimalMark,
): number {
  const plain = cell.slice(0, 100).normalize('NFKC').replace(/^[−–]/, '-').replace(/^'/, '');
  const isPercent = plain.endsWith('%');
  const unit = [field.unit.normalize('NFKC'), '%', ...(field.unit === '×' ? ['x'] : [])].find(
    (each) => each && plain.endsWith(each),
  );
  let text = plain
    .slice(0, plain.length - (unit?.length ?? 0))
    .trim()
    .replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '');
  const [, separator] = GROUPED.exec(text) ?? [];
  if (separator && EITHER_WAY.test(text) && !(field.whole && !text.endsWith('000')) && !mark)
    refuse(
      `${shown(cell)} could be ${text.replace(separator, '')} or ${Number(text.replace(',', '.'))}; write one of those`,
    );
  if (separator && (!EITHER_WAY.test(text) || separator !== mark)) text = text.replaceAll(separator, '');
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text)) refuse(`${shown(cell)} is not a number`);
  const value = Number(text.replace(',', '.')) + 0;
  if (!isPercent || isWeight || field.unit === '%') return value;
  if (field.unit === '×' && !/^[+-]/.test(text)) return value / 100;
  return refuse(
    `${shown(cell)} could be ${value}, ${value / 100} or ${(100 + value) / 100} here; write a plain number`,
  );
}

const YES = ['true', 'yes', 'y', '1', 'x', 'on', 'wahr', 'ja', 'vrai', 'oui', 'verdadero', 'si'];
const NO = ['false', 'no', 'n', '0', 'off', 'falsch', 'nein', 'faux', 'non', 'falso'];

function read(cell: string, { path, field }: Column, mark: DecimalMark): unknown {
  switch (field.type) {
    case 'number':
      return numberFrom(cell, field, path.at(-1) === 'weight' || path.at(-1) === 'written', mark);
    case 'flag':
      return YES.includes(folded(cell)) ? true : NO.includes(folded(cell)) ? false : cell;
    case 'choice':
      return (
        field.options.find((option) => option === cell) ??
        field.options.find((option) => folded(option) === folded(cell)) ??
        cell
      );
    case 'color':
      return cell.replace(/^(?=[\da-f]{6}$)/i, '#');
    case 'custom': {
      const { value } = parseJson(cell);
      return isRecord(value) ? value : refuse(`must be a JSON object, not ${shown(cell)}`);
    }
    case 'group': {
      // A range in one cell: "40", "40-70" or "40 to 70".
      const [min = '', max = min, extra] = cell.slice(0, 100).split(/(?<=[\d%])\s*(?:[-–]|\.\.|to)\s*/);
      if (extra !== undefined) refuse(`${shown(cell)} is not a number or a range such as "40-70"`);
      const end = (text: string) => valueFrom(text, { path, field: field.fields.min! }, mark);
      return { min: end(min), max: end(max) };
    }
    default:
      return cell;
  }
}

/** Of a cell that is not blank. Throws a PackError. */
export function valueFrom(cell: string, column: Column, mark: DecimalMark): unknown {
  const value = read(cell, column, mark);
  return fits(column.field, value)
    ? value
    : refuse(`must be ${expectation(column.field)}, not ${shown(cell)}`);
}

/** A, B … Z, AA, as a spreadsheet letters its columns. */
export const columnLetters = (index: number): string =>
  (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
