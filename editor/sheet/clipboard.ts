// Cells to and from a spreadsheet, as text with tabs.

import Papa from 'papaparse';
import { ID_PATTERN, splitAddress } from '../../content/data/address.ts';
import { refuse } from '../../content/data/problem.ts';
import { counted } from '../../content/data/words.ts';
import { folded } from '../../content/formats/import/sheet-columns.ts';
import { type DecimalMark, decimalMarkOf } from '../../content/formats/import/sheet-numbers.ts';
import { withStrayQuotesKept } from '../../content/formats/import/sheet.ts';
import { guarded, unguarded } from '../../content/formats/sheet-layout.ts';
import { itemAt } from '../../content/pack/content.ts';
import { type CellEdit, cleared, type Plan, planEdits } from './cell-edits.ts';
import { nameFor, namesIn, numberText, textOf, valueOf } from './cell-text.ts';
import { cellText, cellValue, type Source } from './cells.ts';
import { type Column, holdsNumbers, type Subject, titleOf } from './columns.ts';
import { type Maker, NewRows } from './new-rows.ts';
import { filledItemOf, type Row, rowAt, rowsIn } from './rows.ts';
import { holds, linesOf, type Selection, spotsOf } from './selection.ts';

/** A sheet as it is on screen. */
interface Shown {
  source: Source;
  subject: Subject;
  rows: readonly Row[];
  columns: readonly Column[];
  /** With those that are switched off. */
  allColumns: readonly Column[];
  selection: Selection;
}

/** @limit Cells of the sheet that are copied or pasted at a time. */
const MOST_CELLS = 1_000_000;

const headingOf = (column: Column): string => titleOf(column) + (column.unit && ` (${column.unit})`);

function copied(source: Source, row: Row, column: Column, mark: DecimalMark): string {
  const value = cellValue(source, row, column);
  if (column.type === 'figure')
    return value === undefined ? '' : numberText(Number((value as number).toPrecision(6)), mark);
  if (column.type === 'owner') return guarded(nameFor(source.project, row.address, row.kind));
  const text =
    column.type === 'field' ? textOf(source.project, column, value, mark) : cellText(source, row, column);
  return typeof value === 'number' ? text : guarded(text);
}

/** Blocks that lie apart are closed up. */
export function copyCells(
  { source, rows, columns, selection }: Shown,
  mark: DecimalMark,
  hasHeadings = false,
): string {
  const across = linesOf(selection, 'column');
  const lines = linesOf(selection, 'row')
    .filter((row) => rows[row])
    .map((row) =>
      across.map((column) =>
        holds(selection, { row, column }) ? copied(source, rows[row]!, columns[column]!, mark) : '',
      ),
    );
  const headings = hasHeadings ? [across.map((column) => guarded(headingOf(columns[column]!)))] : [];
  // A last line that is empty would pass for the end of the one before.
  const text = Papa.unparse([...headings, ...lines], { delimiter: '\t', newline: '\n' });
  return text.endsWith('\n') ? `${text}\n` : text;
}

export function cellsIn(text: string): string[][] {
  const plain = text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const { data, errors } = Papa.parse<string[]>(withStrayQuotesKept(plain, '\t'), {
    delimiter: '\t',
    newline: '\n',
  });
  // A spreadsheet would have closed a quotation mark of its own, so one that stays open is part of a text.
  const lines = errors.length > 0 ? plain.split('\n').map((line) => line.split('\t')) : data;
  if (lines.reduce((sum, line) => sum + line.length, 0) > MOST_CELLS)
    refuse('It has more than the limit of 1,000,000 cells.');
  return lines.length > 0 ? lines : [['']];
}

/** The column that each cell of a line names, by its heading, its label or its key. */
function columnsNamed(columns: readonly Column[], line: readonly string[]): (Column | undefined)[] {
  const unused = new Set(columns);
  const spellings = [headingOf, titleOf, ({ key }: Column) => key, ({ label }: Column) => label];
  return line.map((cell) => {
    const column = spellings
      .map((spell) => [...unused].find((each) => folded(cell) && folded(spell(each)) === folded(cell)))
      .find(Boolean);
    if (column) unused.delete(column);
    return column;
  });
}

/** Whether a line is headings: all of this sheet's, some that it does not know too, or none. */
export function headingsIn(columns: readonly Column[], lines: string[][]): 'known' | 'foreign' | undefined {
  const first = lines[0]!.filter((cell) => cell.trim());
  const known = columnsNamed(columns, first).filter(Boolean).length;
  if (lines.length < 2 || known === 0) return undefined;
  if (known === first.length) return 'known';
  // Values seldom have a column's name, and a line of headings has no numbers.
  return first.some((cell) => /^[\s\d.,+-]+$/.test(cell)) || (known < 2 && first.length > 3)
    ? undefined
    : 'foreign';
}

interface Landing {
  row: Row;
  columns: readonly (Column | undefined)[];
  cells: readonly string[];
}

/** The row that each line is for. Lines that name their items go to those, wherever the sheet has sorted them. */
function landings(shown: Shown, all: string[][], added: NewRows): Landing[] {
  const { source, subject, rows, allColumns, selection } = shown;
  const { project } = source;
  const { kind, list } = subject;
  const [down, across] = [linesOf(selection, 'row'), linesOf(selection, 'column')];
  const hasHeadings = headingsIn(allColumns, all) === 'known';
  let lines = hasHeadings ? all.slice(1) : all;
  const width = lines.reduce((most, line) => Math.max(most, line.length), 0);
  // What was copied repeats over a selection that is a multiple of it.
  const fills = (selected: number[], size: number) => !hasHeadings && selected.length % size === 0;
  const places = (selected: number[], size: number) =>
    fills(selected, size) ? selected : Array.from({ length: size }, (_, at) => selected[0]! + at);
  if (!hasHeadings && width === 1 && lines.length === 1 && rows[down[0]!])
    return spotsOf(selection).flatMap(({ row, column }) =>
      rows[row] ? { row: rows[row], columns: [shown.columns[column]], cells: lines[0]! } : [],
    );
  const columns = hasHeadings
    ? columnsNamed(allColumns, all[0]!)
    : places(across, width).map((at) => shown.columns[at]);
  if (!hasHeadings && lines.some((line) => line.some((cell, at) => !columns[at] && cell.trim())))
    refuse(
      `It has ${counted(width, 'column')}, and from here on the sheet has ${shown.columns.length - across[0]!}.`,
    );
  const targets = places(down, lines.length).map((at) => rows[at]);
  lines = targets.map((_, at) =>
    columns.map((__, column) => lines[at % lines.length]![column % (hasHeadings ? Infinity : width)] ?? ''),
  );

  const cellOf = (line: string[], key: string) =>
    unguarded(line[columns.findIndex((each) => each?.key === key)] ?? '');
  function itemNamed(line: string[]): string | undefined {
    const [id, name] = [cellOf(line, '(id)'), cellOf(line, list ? '(owner)' : 'name')];
    if (id) {
      const addresses = [`${kind}/${id}`, ...namesIn(project).savedAs(id)];
      const found = addresses.find((each) => each.startsWith(`${kind}/`) && itemAt(project.items, each));
      return found && splitAddress(found).id;
    }
    const address = name && columns.length + list.length > 1 && namesIn(project).find(name, kind, true);
    return address ? splitAddress(address).id : undefined;
  }
  const isKeyed = ['(id)', '(owner)', 'name'].some((key) => columns.some((column) => column?.key === key));
  // One row pasted over others makes them like it, and what is pasted into the last row is added.
  const isOverRows = !!targets[0] && lines.length === all.length && (!!list || all.length > 1);
  const goesByName = isKeyed && (hasHeadings || (isOverRows && lines.some(itemNamed)));
  const taken = new Set<string>();
  let previous = rows.at(-1);

  function rowFor(line: string[], at: number): Row {
    if (!goesByName && targets[at]) return targets[at];
    const id = goesByName || list ? itemNamed(line) : undefined;
    if (!list) {
      const [name, wanted] = [cellOf(line, 'name'), cellOf(line, '(id)')];
      if (id && !taken.has(rowAt(kind, id).key)) return rowAt(kind, id);
      if (!name && !wanted) refuse('It runs past the last row. To add rows, paste their names too.');
      return added.addItem(name, ID_PATTERN.test(wanted) ? wanted : undefined);
    }
    const owner = cellOf(line, '(owner)');
    if (owner && !id) refuse(`No ${project.kinds[kind].singular} is called "${owner}".`);
    if (!id)
      return added.addEntry(previous?.id ?? refuse('Say in the first column what it belongs to.'), previous);
    const free = goesByName
      ? rowsIn(filledItemOf(project, { kind, id }), kind, id, list).filter(({ key }) => !taken.has(key))
      : [];
    const number = cellOf(line, '(number)');
    return (
      free.find((row) => !number || cellText(source, row, allColumns[1]!) === number) ?? added.addEntry(id)
    );
  }

  return lines.flatMap((cells, at) => {
    if ((goesByName || !targets[at]) && cells.every((cell) => !cell.trim())) return [];
    previous = rowFor(cells, at);
    taken.add(previous.key);
    return { row: previous, columns, cells };
  });
}

/** Cells that cannot be edited, such as ids and figures, are passed over. Throws a PackError if the lines have no place. */
export function planPaste(
  shown: Shown,
  lines: string[][],
  make: Maker,
  ownMark: DecimalMark,
): Plan & { added: number } {
  const { project } = shown.source;
  const added = new NewRows(project, shown.subject, make);
  const landed = landings(shown, lines, added);
  const numbers = landed.map(({ columns, cells }) => ({
    number: 0,
    cells: cells.filter((_, at) => columns[at] && holdsNumbers(columns[at])),
  }));
  const mark = decimalMarkOf({ rows: numbers, delimiter: '\t' });
  const edits = landed.flatMap(({ row, columns, cells }) =>
    columns.flatMap((column, at): CellEdit[] => {
      if (column?.type !== 'field') return [];
      const { field } = column;
      const text = unguarded(cells[at]!);
      function next(old: unknown): unknown {
        if (column?.type !== 'field' || text === textOf(project, column, old, ownMark)) return old;
        if (text) return valueOf(added.project, column, text, mark);
        // As in an import, an empty cell leaves what cannot be empty.
        return field.optional || field.type === 'list' || (field.type === 'text' && !field.pattern)
          ? cleared(column)
          : old;
      }
      return [{ row, column, next }];
    }),
  );
  const plan = planEdits(added.project, edits);
  return { ...plan, edits: { ...added.edits, ...plan.edits }, added: added.count };
}
