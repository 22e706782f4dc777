// The cells of one item's rows, as values for its fields.

import { problemsOf, refuse } from '../../data/problem.ts';
import { STATS } from '../../kinds/upgrades/schema.ts';
import { fieldAt } from '../../pack/format.ts';
import type { Draft } from './draft.ts';
import type { Sheet } from './importer.ts';
import type { Json } from './loose-json.ts';
import { naming } from './reading.ts';
import { valueFrom } from './sheet-cells.ts';
import { type Column, folded, isRange } from './sheet-columns.ts';
import { wholeValueIn } from './sheet-declared.ts';
import type { Setting } from './sheet-merge.ts';
import type { Names } from './sheet-names.ts';
import { type DecimalMark, isChance, withUnitOf } from './sheet-numbers.ts';
import { callsItChance, TYPED, type TypedWeight } from './sheet-odds.ts';
import { cellAt, placeOf, type SheetRow } from './sheet-roles.ts';
import { isEntryRole, type RowGroup } from './sheet-rows.ts';

const MOST_ERRORS = 50;
const WEIGHED = /^(.*?[^\s:=(])[\s:=(]+([\d.,]+(?: ?%|\/[\d.,]+)?)\)?$/;
const WEIGHT_FIRST = /^([\d.,]+(?: ?%|\/[\d.,]+))[\s:]+(\S.*)$/;

export interface Context {
  draft: Draft;
  sheet: Sheet;
  names: Names;
  mark: DecimalMark;
  /** How many cells have been refused. */
  errors: number;
}

/** An enemy's attacks in one cell: "pebble 70%; boulder 30%", or "70% pebble, 30% boulder". */
function attacksIn(cell: string, place: string, context: Context): Json[] {
  const weightColumn = {
    path: ['weight'],
    field: fieldAt(context.draft.project.kinds, 'enemies', ['attacks', 0, 'weight'])!,
  };
  return cell
    .slice(0, 4000)
    .split(/[;\n]|,(?!\d)/)
    .filter((part) => part.trim())
    .map((part) => {
      const [, name = part, weight] = WEIGHED.exec(part.trim().replace(WEIGHT_FIRST, '$2 $1')) ?? [];
      const { names, sheet, mark } = context;
      // The number in "Shot 2" may be part of the name.
      if (!weight || names.find(part, 'attacks'))
        return { attack: names.reference(part.trim(), 'attacks', sheet.file) };
      return {
        attack: names.reference(name.trim(), 'attacks', sheet.file),
        weight: valueFrom(weight, weightColumn, mark),
        [TYPED]: { cell: weight, place, isCalledChance: false } satisfies TypedWeight,
      };
    });
}

function valueIn(cell: string, column: Column, place: string, context: Context): unknown {
  const { field, path } = column;
  if (!cell) return undefined;
  if (field.type === 'reference') return context.names.reference(cell, field.kind, context.sheet.file);

  const isPlainRange = isRange(field) && !cell.startsWith('{');
  if (field.isDeclared && (field.type === 'list' || (field.type === 'group' && !isPlainRange)))
    return wholeValueIn(cell, field, (text, of) => valueIn(text, { path, field: of }, place, context));
  if (field.type === 'list') return attacksIn(cell, place, context);
  const stats =
    path.at(-1) === 'stat' && !field.isDeclared
      ? [...STATS, ...context.draft.project.manifest.customStats.map(({ key }) => key)]
      : [];
  const stat = stats.includes(cell) ? cell : stats.find((each) => folded(each) === folded(cell));
  return valueFrom(stat ?? cell, column, context.mark);
}

/** The weight of an entry in a list, from which one is picked. */
const isWeight = ({ path, field }: Column): boolean =>
  !field.isDeclared && path.at(-1) === 'weight' && typeof path.at(-2) === 'number';

/** Both as the file has it and as it was mapped. */
const headingAt = ({ header, typedHeader = [] }: Sheet, at: number): string =>
  `${typedHeader[at] ?? ''} ${header[at]}`;

function cellWithUnit(row: SheetRow, at: number, column: Column, sheet: Sheet): string {
  const cell = cellAt(row, at);
  const takesPercent = isWeight(column) || (column.field.type === 'number' && column.field.unit === '×');
  return takesPercent ? withUnitOf(headingAt(sheet, at), cell) : cell;
}

/** A weight goes into its list with a record of how it was typed. */
function typedBeside({ path, field }: Column, typed: TypedWeight): Setting {
  return { path: [...path.slice(0, -1), TYPED], field, value: typed };
}

export function settingsOf(group: RowGroup, context: Context): { own: Setting[]; entries: Setting[][] } {
  const { draft, sheet } = context;
  const { rows, roles, address } = group;
  const hasEntries = ({ cells }: RowGroup['rows'][number]) =>
    cells.some((cell, at) => isEntryRole(roles[at]) && cell.trim());
  if (rows[1] && !rows.some(hasEntries))
    refuse(
      `rows ${rows[0]!.number} and ${rows[1].number} are both about ${address}; remove one, or give each an id`,
    );
  const hasChances = roles.some(
    (role, at) =>
      typeof role === 'object' &&
      isWeight(role) &&
      rows.some((row) => isChance(cellWithUnit(row, at, role, sheet))),
  );
  const typedWeights: Setting[] = [];
  const own = new Map<number, Setting & { row: number }>();
  const entries: Setting[][] = [];
  for (const row of rows) {
    const entry: Setting[] = [];
    roles.forEach((role, at) => {
      if (typeof role !== 'object') return;
      try {
        const [place, cell] = [placeOf(sheet, row, at), cellWithUnit(row, at, role, sheet)];
        naming(sheet.file, place, () => {
          const value = valueIn(cell, role, place, context);
          const column = isEntryRole(role) ? { ...role, path: role.path.slice(2) } : role;
          if (cell && isWeight(role))
            (isEntryRole(role) ? entry : typedWeights).push(
              typedBeside(column, { cell, place, isCalledChance: callsItChance(headingAt(sheet, at)) }),
            );
          // An export leaves blank what does not apply to a row, and so do the later rows of one item.
          const isExpected = isEntryRole(role)
            ? hasEntries(row) && isWeight(role) && !hasChances
            : !rows[1] && role.path.length < 3 && !roles.includes('kind');
          if (value === undefined && isExpected && role.field.type === 'number' && !role.field.optional)
            draft.note(sheet.file, `${place} is blank, so it keeps its value or takes the default`);
          if (isEntryRole(role)) return void entry.push({ ...column, value });
          const earlier = own.get(at);
          if (earlier?.value === undefined) own.set(at, { ...role, value, row: row.number });
          else if (value !== undefined && JSON.stringify(value) !== JSON.stringify(earlier.value))
            refuse(`differs from row ${earlier.row}, which is also about ${address}`);
        });
      } catch (thrown) {
        if (++context.errors >= MOST_ERRORS) throw thrown;
        draft.problems.push(...problemsOf(thrown));
      }
    });
    if (hasEntries(row)) entries.push(entry);
  }
  // A blank name beside an id does not take the item's name away.
  const named = [...own.values()].filter(({ path, value }) => path[0] !== 'name' || value);
  return { own: [...named, ...typedWeights], entries };
}
