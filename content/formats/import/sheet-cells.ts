// A cell's text as a field's value. What could mean two things is refused, never guessed.

import { parseJson } from '../../data/parse-json.ts';
import { refuse } from '../../data/problem.ts';
import { fits } from '../../fields/fields.ts';
import { isRecord } from '../../math/hash.ts';
import { expectation } from '../../pack/validate.ts';
import { shown } from './loose-json.ts';
import { type Column, folded } from './sheet-columns.ts';
import { type DecimalMark, numberFrom, refuseDate } from './sheet-numbers.ts';

const YES = ['true', 'yes', 'y', '1', 'x', 'on', 'wahr', 'ja', 'vrai', 'oui', 'verdadero', 'si'];
const NO = ['false', 'no', 'n', '0', 'off', 'falsch', 'nein', 'faux', 'non', 'falso'];

export const isYes = (cell: string): boolean => YES.includes(folded(cell));
export const isYesOrNo = (cell: string): boolean => [...YES, ...NO].includes(folded(cell));

function read(cell: string, { path, field }: Column, mark: DecimalMark): unknown {
  switch (field.type) {
    case 'number':
      return numberFrom(
        cell,
        field,
        !field.isDeclared && /^(weight|written)$/.test(String(path.at(-1))),
        mark,
      );
    case 'flag':
      return isYes(cell) ? true : NO.includes(folded(cell)) ? false : cell;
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
      refuseDate(cell, 'a range such as 5-10');
      const [min = '', max = min, extra] = cell.slice(0, 100).split(/(?<=[\d%])\s*(?:[-–—~]|\.\.|to)\s*/);
      if (extra !== undefined || /\d\/\d/.test(cell))
        refuse(`${shown(cell)} is not a number or a range such as "40-70"`);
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
