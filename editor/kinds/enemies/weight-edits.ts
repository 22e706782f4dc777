import type { AttackRow } from '../../../content/kinds/enemy.ts';
import { roundTo } from '../../../content/math/vector.ts';

export const isFitted = (rows: readonly AttackRow[]): boolean =>
  rows.length > 0 && rows.every(({ meantPercent }) => meantPercent !== undefined);

/** The figures that the bar shows: the meant shares once weights are fitted, else the weights themselves. */
export const writtenFigures = (rows: readonly AttackRow[]): number[] =>
  rows.map((row) => (isFitted(rows) ? row.meantPercent! : row.weight));

/** A fitted weight changes in proportion to its share, so the fit stays close. */
export const withWritten = (rows: readonly AttackRow[], figures: readonly number[]): AttackRow[] =>
  rows.map((row, at) => {
    const figure = figures[at]!;
    if (!isFitted(rows)) return { ...row, weight: figure };
    return figure === row.meantPercent
      ? row
      : {
          ...row,
          meantPercent: Math.min(100, figure),
          weight: roundTo((row.weight * figure) / row.meantPercent!, 100),
        };
  });

/** After a weight is typed, the weights are what is written again. */
export const unfitted = (rows: readonly AttackRow[]): AttackRow[] =>
  rows.map((row) => ({ ...row, meantPercent: undefined }));

/** For adding or removing a row: back to the shares that were meant, as plain weights. */
export const asWritten = (rows: readonly AttackRow[]): AttackRow[] =>
  withWritten(unfitted(rows), writtenFigures(rows));
