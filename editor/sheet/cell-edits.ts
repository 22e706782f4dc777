// New values for any number of cells, as the edits of one undo step.

import { cached } from '../../content/data/memo.ts';
import { isSame, type Path, valueAt, withValueAt } from '../../content/data/path.ts';
import { problemsOf, refuse } from '../../content/data/problem.ts';
import { counted } from '../../content/data/words.ts';
import { defaultOf, withDefaults } from '../../content/fields/defaults.ts';
import { fits } from '../../content/fields/fields.ts';
import { folded } from '../../content/formats/import/sheet-columns.ts';
import { isRecord } from '../../content/math/hash.ts';
import { validateItem } from '../../content/pack/validate.ts';
import { isLent, type Project } from '../../content/project/project.ts';
import type { Edits } from '../document/change.ts';
import { stored } from '../inspector/controls.tsx';
import { plainValue } from '../inspector/Fields.tsx';
import { isChange, readSum, type Sum, withinRange } from '../ui/sums.ts';
import { LINE_BREAK, valueOf } from './cell-text.ts';
import { appliesTo, cellValue, fieldValue, type Source } from './cells.ts';
import { type Column, type FieldColumn, holdsNumbers, titleOf } from './columns.ts';
import { holderOf, itemOf, type Row, withDefaultWritten } from './rows.ts';

export interface FieldCell {
  row: Row;
  column: FieldColumn;
}

export interface CellEdit extends FieldCell {
  /** From the value as it is shown to the next. `undefined` unsets it, or gives the default. Throws a PackError. */
  next: (old: unknown) => unknown;
}

interface CellFault {
  row: Row;
  column: Column;
  /** Names the cell, and says why. */
  message: string;
}

/** `edits` has all that could be done, and `count` says for how many cells. */
export interface Plan {
  edits: Edits;
  count: number;
  faults: CellFault[];
}

function withCell(project: Project, item: object, { row, column }: FieldCell, value: unknown): object {
  const path = [...row.path, ...column.path];
  const depth = column.node.keys.length - column.path.length;
  let edited = withDefaultWritten(project, row, item, path);
  for (const { keys, field } of column.within) {
    const at = [...row.path, ...keys.slice(depth)];
    if (!isRecord(valueAt(edited, at)))
      edited = withValueAt(
        edited,
        at,
        field.isDeclared ? withDefaults(field, {}) : plainValue({ ...field, optional: false }, project.items),
      );
  }
  const isScaled = typeof value === 'number' && column.factor !== 1;
  edited = withValueAt(edited, path, isScaled ? stored(value, column.factor) : value);
  const custom = path.slice(0, path.indexOf('custom') + 1);
  return custom.length > 0 && isSame(valueAt(edited, custom), {})
    ? withValueAt(edited, custom, undefined)
    : edited;
}

const rangeOf = ({ row, column }: FieldCell): Path | undefined =>
  ['min', 'max'].includes(column.path.at(-1)!) && column.within.length > 0
    ? [...row.path, ...column.path.slice(0, -1)]
    : undefined;

/** The end of a range that passes the other takes it along, as in the inspector, unless both were given. */
function withRangesInOrder(item: object, cells: FieldCell[], given: FieldCell[]): object {
  return cells.reduce((edited, cell) => {
    const range = rangeOf(cell);
    const { min = 0, max = min } = (range ? (valueAt(edited, range) ?? {}) : {}) as Record<string, number>;
    if (!range || min <= max) return edited;
    if (given.some((other) => other.column !== cell.column && isSame(rangeOf(other), range)))
      refuse(`would run from ${min} down to ${max}`, cell.column.key);
    const isMin = cell.column.path.at(-1) === 'min';
    return withValueAt(edited, [...range, isMin ? 'max' : 'min'], isMin ? min : max);
  }, item);
}

function faultAt(project: Project, { row, column }: FieldCell, reason: string): CellFault {
  const name = itemOf(project, row)!.name || row.id;
  return { row, column, message: `${name}, ${titleOf(column)}: ${reason.replace(/\.?$/, '.')}` };
}

export function planEdits(project: Project, cells: readonly CellEdit[]): Plan {
  const plan: Plan = { edits: {}, count: 0, faults: [] };
  const byItem = new Map<string, CellEdit[]>();
  for (const cell of cells) cached(byItem, cell.row.address, () => []).push(cell);

  for (const [address, given] of byItem) {
    let item: object = itemOf(project, given[0]!.row)!;
    const changed: CellEdit[] = [];
    // A value that was taken away may leave a default to fill in, and a list's entries may lack some.
    let needsSchema = false;
    for (const cell of given) {
      const holder = holderOf(project, cell.row);
      if (!appliesTo(cell.column, holder)) continue;
      try {
        const old = fieldValue(cell.column, holder);
        const value = cell.next(old);
        if (isSame(value, old)) continue;
        if (isLent(project, address))
          refuse('is the base pack’s; open the item to replace it in this add-on');
        item = withCell(project, item, cell, value);
        needsSchema ||= value === undefined || typeof value === 'object';
        changed.push(cell);
      } catch (thrown) {
        plan.faults.push(faultAt(project, cell, problemsOf(thrown)[0]!.message));
      }
    }
    if (changed.length === 0) continue;
    try {
      const { item: whole, problems } = needsSchema
        ? validateItem(project.kinds, address, item)
        : { item, problems: [] };
      if (!whole) refuse(problems[0]!.message, problems[0]!.path);
      plan.edits[address] = withRangesInOrder(whole, changed, given);
      plan.count += changed.length;
    } catch (thrown) {
      const { path, message } = problemsOf(thrown)[0]!;
      const cell = changed.find(({ column }) => path.includes(column.key)) ?? changed[0]!;
      plan.faults.push(faultAt(project, cell, message));
    }
  }
  return plan;
}

/** What Delete leaves: no text, no entries, not set, or else the default. */
export function cleared({ field }: FieldColumn): unknown {
  if (field.optional) return undefined;
  const empty = [false, '', []].find((each) => field.type !== 'reference' && fits(field, each));
  return empty ?? (field.isDeclared ? defaultOf(field) : undefined);
}

/** A number of the same row, by its key or its heading. */
function numberNamed(source: Source, columns: readonly Column[], row: Row, name: string): number | undefined {
  const numbers = columns.filter(holdsNumbers);
  const column =
    numbers.find(({ key }) => key === name || key === `custom.${name}`) ??
    numbers.find((each) => [titleOf(each), each.label].some((text) => folded(text) === folded(name)));
  if (!column) return undefined;
  if (column.type === 'figure' && source.figure(column.figure, row).isPending)
    refuse(`${column.label} is still being worked out`);
  const value = cellValue(source, row, column);
  return typeof value === 'number' ? value : refuse(`${column.label} has no number`);
}

/**
 * What was typed over some cells. A change such as `*1.2` goes to all their numbers. Anything else goes to those of
 * the same type as `lead`, so that a number typed over whole rows renames nothing.
 */
export function typedEdits(
  source: Source,
  columns: readonly Column[],
  cells: readonly FieldCell[],
  lead: Column,
  typed: string,
): CellEdit[] {
  const { project } = source;
  const isRelative = isChange(typed) && cells.some(({ column }) => holdsNumbers(column));
  const type = isRelative ? 'number' : lead.type === 'field' && lead.field.type;
  const sums = new Map<FieldColumn, Sum>();
  return cells
    .filter(({ column }) => column.field.type === type)
    .map(({ row, column }) => ({
      row,
      column,
      next(old) {
        const { field } = column;
        if (!typed.trim()) return field.type === 'number' && !field.optional ? old : cleared(column);
        if (field.type !== 'number') {
          const hadSign = typeof old === 'string' && old.includes(LINE_BREAK);
          return valueOf(project, column, hadSign ? typed : typed.replaceAll(LINE_BREAK, '\n'), '.');
        }
        // Among many, a number that is not set stays so.
        if (isRelative && old === undefined && cells.length > 1) return old;
        const sum = cached(sums, column, () => readSum(typed, field));
        const value = sum(typeof old === 'number' ? old : undefined, (name) =>
          numberNamed(source, columns, row, name),
        );
        return withinRange(value, typed, field);
      },
    }));
}

export const describeFaults = ([first, ...others]: readonly CellFault[]): string =>
  first!.message +
  (others.length > 0 ? ` ${counted(others.length, 'more cell is', 'more cells are')} refused too.` : '');
