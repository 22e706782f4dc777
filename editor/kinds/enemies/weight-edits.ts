import { isFitted, writtenFigures } from '../../../content/kinds/enemies/attack-odds.ts';
import type { AttackRow } from '../../../content/kinds/enemies/schema.ts';

/** Sets what is written. A fitted weight changes in proportion, so the fit stays close. */
export const withWritten = (rows: readonly AttackRow[], figures: readonly number[]): AttackRow[] =>
  rows.map((row, at) => {
    const figure = figures[at]!;
    if (!isFitted(rows)) return { ...row, weight: figure };
    if (figure === row.written) return row;
    const weight =
      row.weight && row.written ? Number(((row.weight * figure) / row.written).toPrecision(4)) : figure;
    return { ...row, written: figure, weight: Math.min(1e9, weight) };
  });

/** For adding or removing a row: back to what was written, as plain weights. */
export const asWritten = (rows: readonly AttackRow[]): AttackRow[] =>
  writtenFigures(rows).map((weight, at) => ({ ...rows[at]!, weight, written: undefined }));
