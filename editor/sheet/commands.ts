// What can be done to a sheet's selection. Each edit is one undo step.

import {
  ArrowDownNarrowWide,
  ArrowDownToLine,
  ArrowDownWideNarrow,
  ArrowUpRight,
  ClipboardList,
  Eraser,
  EyeOff,
  ListFilter,
  Plus,
  Trash2,
  TrendingUp,
} from 'lucide-react';
import { splitAddress } from '../../content/data/address.ts';
import { formatPath } from '../../content/data/path.ts';
import { refuse } from '../../content/data/problem.ts';
import { counted } from '../../content/data/words.ts';
import { lerp } from '../../content/math/vector.ts';
import { offerText } from '../import/offer.tsx';
import type { Action, KindEditor } from '../ui/kind-editor.ts';
import { notify } from '../ui/notices.tsx';
import { fitRange } from '../ui/NumberInput.tsx';
import { type CellEdit, cleared, type FieldCell, planEdits, typedEdits } from './cell-edits.ts';
import { cellText, cellValue } from './cells.ts';
import { cellsIn, copyCells, headingsIn, planPaste } from './clipboard.ts';
import { type Column, titleOf } from './columns.ts';
import { NewRows, withoutEntries } from './new-rows.ts';
import { closeSheet } from './open-sheet.ts';
import type { Row } from './rows.ts';
import { cursorOf, holds, linesOf, only, spotsOf } from './selection.ts';
import type { OpenSheet } from './use-sheet.ts';

export const selectedFields = ({ selection, rows, columns }: OpenSheet): FieldCell[] =>
  spotsOf(selection).flatMap((spot) => {
    const [row, column] = [rows[spot.row], columns[spot.column]!];
    return row && column.type === 'field' ? { row, column } : [];
  });

export function cursorCell({ selection, rows, columns }: OpenSheet): {
  row: Row | undefined;
  column: Column;
} {
  const { row, column } = cursorOf(selection);
  return { row: rows[row], column: columns[column]! };
}

/** Such as "Change hit points of 12 rows". */
function stepLabel(verb: string, cells: readonly FieldCell[]): string {
  const [column, other] = new Set(cells.map((cell) => cell.column));
  if (!column || other) return `${verb} ${counted(cells.length, 'cell')}`;
  return `${verb} ${titleOf(column).toLowerCase()}${cells.length > 1 ? ` of ${cells.length} rows` : ''}`;
}

export const editCells = (sheet: OpenSheet, verb: string, cells: readonly CellEdit[]): boolean =>
  sheet.apply(stepLabel(verb, cells), () => planEdits(sheet.source.project, cells));

export const editsTyped = (sheet: OpenSheet, typed: string): CellEdit[] =>
  typedEdits(sheet.source, sheet.allColumns, selectedFields(sheet), cursorCell(sheet).column, typed);

export function addRow(sheet: OpenSheet, name = ''): boolean {
  const { source, subject, rows, make } = sheet;
  if (name && subject.list)
    return sheet.apply('Add a row', () =>
      planPaste({ ...sheet, selection: only({ row: rows.length, column: 0 }) }, [[name]], make, '.'),
    );
  const beside = cursorCell(sheet).row ?? rows.at(-1);
  const open = splitAddress(sheet.editor.document.state.place.address);
  const owner = beside?.id ?? (open.kind === subject.kind ? open.id : undefined);
  return sheet.apply('Add a row', () => {
    const added = new NewRows(source.project, subject, make);
    if (!subject.list) added.addItem(name.trim());
    else added.addEntry(owner ?? refuse('Type what it belongs to in the last row.'), beside);
    return { edits: added.edits, count: 1, faults: [] };
  });
}

/** For each selected column of fields, its selected rows from the top. */
function runsDown({ selection, rows, columns }: OpenSheet) {
  const down = linesOf(selection, 'row').filter((row) => rows[row]);
  return linesOf(selection, 'column').flatMap((at) => {
    const column = columns[at]!;
    return column.type === 'field'
      ? { column, run: down.filter((row) => holds(selection, { row, column: at })) }
      : [];
  });
}

/** One row alone takes from the row above it. Among other columns, names are left as they are. */
function fillDown(sheet: OpenSheet): void {
  const { source, rows } = sheet;
  const cells = runsDown(sheet).flatMap(({ column, run }, _, all) => {
    const [from = -1, ...rest] = run.length === 1 ? [run[0]! - 1, run[0]!] : run;
    if (from < 0 || (column.key === 'name' && all.length > 1)) return [];
    const value = cellValue(source, rows[from]!, column);
    return rest.map((row) => ({ row: rows[row]!, column, next: () => value }));
  });
  if (cells.length === 0) notify('Select a cell with a value, and the cells below it.');
  else editCells(sheet, 'Fill', cells);
}

function fillEvenly(sheet: OpenSheet): void {
  const { source, rows } = sheet;
  const cells = runsDown(sheet).flatMap(({ column, run }) => {
    const { field } = column;
    const [first, last] = [run[0], run.at(-1)].map(
      (row) => rows[row ?? -1] && cellValue(source, rows[row!]!, column),
    );
    if (field.type !== 'number' || typeof first !== 'number' || typeof last !== 'number') return [];
    return run.slice(1, -1).map((row, at) => ({
      row: rows[row]!,
      column,
      next: () => fitRange(lerp(first, last, (at + 1) / (run.length - 1)), field),
    }));
  });
  if (cells.length === 0) notify('Select three or more numbers of a column. The first and the last stay.');
  else editCells(sheet, 'Spread', cells);
}

export const clearCells = (sheet: OpenSheet): boolean =>
  editCells(
    sheet,
    'Clear',
    selectedFields(sheet).map((cell) => ({ ...cell, next: () => cleared(cell.column) })),
  );

/** Those sorted by before go on breaking ties. */
export function sortBy(sheet: OpenSheet, { key }: Column, direction: 1 | -1): void {
  const others = sheet.arrangement.sorts.filter((sort) => sort.key !== key);
  sheet.arrange({ sorts: [{ key, direction }, ...others.slice(0, 2)] });
}

/** Nothing, while a figure among them is not known yet. */
function copyText(sheet: OpenSheet, hasHeadings = false): string | undefined {
  const { selection, rows, columns, source } = sheet;
  const waiting = spotsOf(selection).filter(({ row, column }) => {
    const each = columns[column]!;
    return rows[row] && each.type === 'figure' && source.figure(each.figure, rows[row]).isPending;
  });
  if (waiting.length === 0) return copyCells(sheet, sheet.mark, hasHeadings);
  notify('Nothing was copied: some figures are still being worked out. Try again in a moment.');
  return undefined;
}

function paste(sheet: OpenSheet, text: string): boolean {
  const lines = cellsIn(text);
  // The import lets the designer say what its headings mean.
  if (
    headingsIn(sheet.allColumns, lines) === 'foreign' &&
    offerText(text, sheet.editor.document.state.place.address)
  )
    return true;
  let news = '';
  const isDone = sheet.apply('Paste cells', () => {
    const plan = planPaste(sheet, lines, sheet.make, sheet.mark);
    const added = plan.added > 0 ? `, and added ${counted(plan.added, 'row')}` : '';
    news =
      plan.count > 0 || added
        ? `Changed ${counted(plan.count, 'cell')}${added}.`
        : 'Those cells already hold that.';
    return plan;
  });
  if (isDone) notify(news);
  return true;
}

export const clipboardFor = (sheet: OpenSheet): KindEditor['clipboard'] => ({
  copy: () => copyText(sheet),
  cut: () => clearCells(sheet),
  paste: (_editor, text) => !!text && paste(sheet, text),
});

export function commandsFor(sheet: OpenSheet) {
  const { document } = sheet.editor;
  const { rows, columns, selection, layout, subject, source } = sheet;
  const { row, column } = cursorCell(sheet);
  const enabled = () => !!row;
  const selectedRows = () => linesOf(selection, 'row').flatMap((at) => rows[at] ?? []);
  return {
    fillDown: { label: 'Fill down', icon: ArrowDownToLine, keys: ['Mod+D'], run: () => fillDown(sheet) },
    fillEvenly: {
      label: 'Fill evenly from first to last',
      icon: TrendingUp,
      enabled,
      run: () => fillEvenly(sheet),
    },
    clear: { label: 'Clear the cells', icon: Eraser, enabled, run: () => void clearCells(sheet) },
    copyWithHeadings: {
      label: 'Copy with headings',
      icon: ClipboardList,
      enabled,
      run() {
        const text = copyText(sheet, true);
        if (text === undefined) return;
        navigator.clipboard.writeText(text).then(
          () => notify(`Copied ${counted(selectedRows().length, 'row')} with their headings.`),
          () => notify('The browser keeps the clipboard from this page.'),
        );
      },
    },
    commas: {
      label: 'Copy with decimal commas',
      checked: () => layout.hasDecimalCommas,
      run: () => sheet.changeLayout({ hasDecimalCommas: !layout.hasDecimalCommas }),
    },
    sortUp: {
      label: 'Sort up',
      icon: ArrowDownNarrowWide,
      keys: ['Alt+ArrowUp'],
      run: () => sortBy(sheet, column, 1),
    },
    sortDown: {
      label: 'Sort down',
      icon: ArrowDownWideNarrow,
      keys: ['Alt+ArrowDown'],
      run: () => sortBy(sheet, column, -1),
    },
    filter: {
      label: 'Show only rows with this value',
      icon: ListFilter,
      enabled,
      run: () =>
        sheet.arrange({
          filters: { ...sheet.arrangement.filters, [column.key]: `=${cellText(source, row!, column)}` },
        }),
    },
    switchOff: {
      label: 'Leave out the column',
      icon: EyeOff,
      enabled: () => column !== columns[0],
      run() {
        const keys = linesOf(selection, 'column').map((at) => [columns[at]!.key, true] as const);
        sheet.changeLayout({ isOff: { ...layout.isOff, ...Object.fromEntries(keys) } });
      },
    },
    add: {
      label: 'Add a row',
      icon: Plus,
      run: () => addRow(sheet) && !subject.list && sheet.select(only({ row: rows.length, column: 0 })),
    },
    removeEntries: {
      label: 'Delete the rows',
      icon: Trash2,
      enabled: () => !!row && !!subject.list,
      run: () =>
        void sheet.apply(`Delete ${counted(selectedRows().length, 'row')}`, () => ({
          edits: withoutEntries(source.project, selectedRows()),
          count: 0,
          faults: [],
        })),
    },
    open: {
      label: 'Open the item',
      icon: ArrowUpRight,
      keys: ['Mod+Enter'],
      enabled,
      run() {
        closeSheet(document);
        document.open(row!.address, row!.path.length > 0 ? [formatPath(row!.path)] : []);
      },
    },
  } satisfies Record<string, Action>;
}
