// Sheets as tables, enemies, attacks and upgrades.

import { splitAddress } from '../../data/address.ts';
import { LIMITS, TOO_MANY_ITEMS } from '../../data/limits.ts';
import { problemsOf, refuse } from '../../data/problem.ts';
import { STATS } from '../../kinds/upgrades/schema.ts';
import { itemAt } from '../../pack/content.ts';
import { fieldAt, rootField } from '../../pack/format.ts';
import { ROW_LISTS, type SheetKind, unguarded } from '../sheet-layout.ts';
import type { Draft } from './draft.ts';
import type { Sheet } from './importer.ts';
import { type Json, listOf, recordOf, recordsOf, shown } from './loose-json.ts';
import { naming } from './reading.ts';
import { type DecimalMark, decimalMarkOf, valueFrom } from './sheet-cells.ts';
import { type Column, folded } from './sheet-columns.ts';
import { leadingKey, merged, type Setting } from './sheet-merge.ts';
import { Names } from './sheet-names.ts';
import { groupsIn, isEntryRole, placeOf, type RowGroup, type SheetChoices } from './sheet-rows.ts';

const MOST_ERRORS = 50;

interface Context {
  draft: Draft;
  sheet: Sheet;
  names: Names;
  mark: DecimalMark;
  /** How many cells have been refused. */
  errors: number;
}

/** An enemy's attacks in one cell: "pebble 70%; boulder 20%". */
function attacksIn(cell: string, context: Context): Json[] {
  const weightColumn = {
    path: ['weight'],
    field: fieldAt(context.draft.project.kinds, 'enemies', ['attacks', 0, 'weight'])!,
  };
  return cell
    .slice(0, 4000)
    .split(/[;\n]|,(?!\d)/)
    .filter((part) => part.trim())
    .map((part) => {
      const [, name = part, weight] = /^(.*?[^\s:=(])[\s:=(]+([\d.,]+ ?%?)\)?$/.exec(part.trim()) ?? [];
      const attack = context.names.reference(name.trim(), 'attacks', context.sheet.file);
      return { attack, ...(weight && { weight: valueFrom(weight, weightColumn, context.mark) }) };
    });
}

function valueIn(cell: string, column: Column, context: Context): unknown {
  const { field, path } = column;
  if (!cell) return undefined;
  if (field.type === 'reference') return context.names.reference(cell, field.kind, context.sheet.file);
  if (field.type === 'list') return attacksIn(cell, context);
  const stats =
    path.at(-1) === 'stat'
      ? [...STATS, ...context.draft.project.manifest.customStats.map(({ key }) => key)]
      : [];
  const stat = stats.includes(cell) ? cell : stats.find((each) => folded(each) === folded(cell));
  return valueFrom(stat ?? cell, column, context.mark);
}

/** Beside 70%, a weight of 0.2 may well mean 20%. */
function checkShares({ rows, roles }: RowGroup, sheet: Sheet): void {
  const at = roles.findIndex((role) => isEntryRole(role) && (role as Column).path.at(-1) === 'weight');
  const fraction = rows.find(({ cells }) => /^\s*0?[.,]0*[1-9]\d*\s*$/.test(cells[at] ?? ''));
  if (fraction && rows.some(({ cells }) => cells[at]?.includes('%')))
    refuse(
      `${placeOf(sheet, fraction, at)}: ${shown(fraction.cells[at])} stands among percentages; write it with % too`,
    );
}

function settingsOf(group: RowGroup, context: Context): { own: Setting[]; entries: Setting[][] } {
  const { draft, sheet } = context;
  const { rows, roles, address } = group;
  const hasEntries = ({ cells }: RowGroup['rows'][number]) =>
    cells.some((cell, at) => isEntryRole(roles[at]) && cell.trim());
  if (rows[1] && !rows.some(hasEntries))
    refuse(
      `rows ${rows[0]!.number} and ${rows[1].number} are both about ${address}; remove one, or give each an id`,
    );
  checkShares(group, sheet);
  const own = new Map<number, Setting & { row: number }>();
  const entries: Setting[][] = [];
  for (const row of rows) {
    const entry: Setting[] = [];
    roles.forEach((role, at) => {
      if (typeof role !== 'object') return;
      try {
        naming(sheet.file, placeOf(sheet, row, at), () => {
          const value = valueIn(unguarded(row.cells[at] ?? ''), role, context);
          // An export leaves blank what does not apply to a row, and so do the later rows of one item.
          const isExpected = isEntryRole(role)
            ? hasEntries(row) && role.path.at(-1) === 'weight'
            : !rows[1] && role.path.length < 3 && !roles.includes('kind');
          if (value === undefined && isExpected && role.field.type === 'number' && !role.field.optional)
            draft.note(
              sheet.file,
              `${placeOf(sheet, row, at)} is blank, so it keeps its value or takes the default`,
            );
          if (isEntryRole(role)) return void entry.push({ ...role, path: role.path.slice(2), value });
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
  return { own: [...own.values()].filter(({ path, value }) => path[0] !== 'name' || value), entries };
}

function addItem(group: RowGroup, context: Context): void {
  const { draft, sheet } = context;
  const { address, roles, isPartial } = group;
  const old = itemAt(draft.project.items, address);
  const { own, entries } = settingsOf(group, context);
  // An item that was found by its name keeps its own spelling of it.
  const settings = own.filter(({ path }) => path[0] !== 'name' || !old || roles.includes('id'));
  const base = old ?? {
    name: group.name.slice(0, 200),
    ...(address.startsWith('tables/') && { entries: [] }),
  };
  const fields = { ...recordOf(merged(rootField(draft.project.kinds, address), base, settings)) };

  const list = ROW_LISTS[splitAddress(address).kind as SheetKind];
  if (list && entries[0]) {
    const field = fieldAt(draft.project.kinds, address, [list])!;
    const key = leadingKey(fieldAt(draft.project.kinds, address, [list, 0])!)!;
    const before = recordsOf(fields[list]);
    if (field.type === 'list' && entries.length > field.max)
      refuse(`${address} has ${entries.length} rows; the limit is ${field.max}`);
    if (!before[0] && list === 'entries' && !entries[0].some(({ path }) => path[0] === key))
      refuse(`needs a column "item" that says what ${address} gives`);
    const slots = entries.flatMap((entry, at) =>
      entry.map((each) => ({ ...each, path: [at, ...each.path] })),
    );
    const after = recordsOf(listOf(merged(field, before, slots)));
    const isGone = (entry: Json) => !after.some((each) => each[key] === entry[key]);
    const gone = before.filter(isGone);
    if (isPartial) {
      const waiting = [...after];
      const take = (entry: Json) => {
        const at = waiting.findIndex((each) => each[key] === entry[key]);
        return at < 0 ? entry : waiting.splice(at, 1)[0];
      };
      fields[list] = [...before.map(take), ...waiting];
    } else fields[list] = after;
    if (gone[0] && !isPartial)
      draft.note(
        sheet.file,
        `${address} loses the rows that the sheet lacks: ${gone.map((entry) => shown(entry[key])).join(', ')}`,
      );
  }
  const item = address.startsWith('enemies/') ? withoutStaleFit(recordOf(old), fields) : fields;
  naming(sheet.file, `row ${group.rows[0]!.number}`, () => draft.put(address, item, sheet.file));
}

/** Every sheet's items are named before any is filled in, so that they can refer to each other. */
export function addSheets(draft: Draft, sheets: Sheet[], choices: SheetChoices): void {
  if (sheets.length === 0) return;
  const names = new Names(draft);
  const grouped = sheets.map((sheet) => naming(sheet.file, '', () => groupsIn(draft, sheet, names, choices)));
  sheets.forEach((sheet, at) =>
    naming(sheet.file, '', () => {
      if (grouped[at]!.length > LIMITS.items) refuse(TOO_MANY_ITEMS);
      const context = { draft, sheet, names, mark: decimalMarkOf(sheet), errors: 0 };
      for (const group of grouped[at]!) addItem(group, context);
    }),
  );
}

/**
 * A sheet's weights are the designer's own, so they end a fit that the sheet says nothing new about.
 * For an enemy or a phase. Its attacks lose `written` if the weights changed and those figures did not.
 */
function withoutStaleFit(before: Json, after: Json): Json {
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
