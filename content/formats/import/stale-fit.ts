// A sheet's weights are the designer's own, so they end a fit that the sheet says nothing new about.
import { type Json, recordOf, recordsOf } from './loose-json.ts';

/** For an enemy or a phase. Its attacks lose `written` if the weights changed and those figures did not. */
export function withoutStaleFit(before: Json, after: Json): Json {
  const [old, rows] = [recordsOf(before.attacks), recordsOf(after.attacks)];
  const former = (row: Json, at: number) =>
    old[at]?.attack === row.attack ? old[at] : old.find(({ attack }) => attack === row.attack);
  const differs = (key: string) => rows.some((row, at) => row[key] !== former(row, at)?.[key]);
  const isStale = (rows.length !== old.length || differs('weight')) && !differs('written');
  const phases = recordsOf(after.phases).map((phase, at) =>
    withoutStaleFit(recordOf(recordsOf(before.phases)[at]), phase),
  );
  return {
    ...after,
    ...(isStale && rows[0] && { attacks: rows.map(({ written: _written, ...row }) => row) }),
    ...(phases[0] && { phases }),
  };
}
