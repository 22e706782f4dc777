// A kind of the project's own for each sheet, with a field for each column and a type that its cells suggest.

import { uniqBy } from 'es-toolkit';
import { slugOf } from '../../data/address.ts';
import type { Problem } from '../../data/problem.ts';
import { capitalised } from '../../data/words.ts';
import { keyFor } from '../../fields/declaration-help.ts';
import { type FieldDeclaration, LARGEST_NUMBER } from '../../fields/declaration.ts';
import { format, usableFields } from '../../kinds/kinds/schema.ts';
import { itemsOf } from '../../pack/content.ts';
import { type Project, withDeclaredKinds } from '../../project/project.ts';
import { headingOf, isDateLike, sheetKindsOf } from '../sheet-layout.ts';
import { Draft } from './draft.ts';
import type { Sheet } from './importer.ts';
import { shown } from './loose-json.ts';
import { naming } from './reading.ts';
import { columnLetters, isYes, isYesOrNo } from './sheet-cells.ts';
import { folded, plainText } from './sheet-columns.ts';
import { isMapped, withHeadings } from './sheet-headings.ts';
import { cellAt, placeOf } from './sheet-roles.ts';
import type { SheetChoices } from './sheet-rows.ts';

const DIGITS = String.raw`(?:\d{1,3}(?:[.,'’ ]\d{3}){1,2}|\d{1,9})(?:[.,]\d{0,20})?|[.,]\d{1,20}`;
/** A code such as 007 or 1E3, a serial number, or a list such as 1,2,3 is text. */
const AMOUNT = String.raw`[-+−]?(?!0\d)(?:${DIGITS})(?:[eE][-+]\d\d?)?(?: ?%)?`;
const NUMBER = RegExp(`^${AMOUNT}$`);
const RANGE = RegExp(String.raw`^${AMOUNT} ?(?:[-–—~]|\.\.|to) ?${AMOUNT}$`);
const WITH_UNIT = RegExp(
  String.raw`^(?:\p{Sc} ?${AMOUNT}|${AMOUNT} ?(?:\p{Sc}|\p{L}{1,3}(?:/\p{L}{1,3})?))$`,
  'u',
);
const UNIT = /\s*[([（]([^()[\]（）]{1,20})[)\]）]$/;
const MOST_OPTIONS = 12;
const LONGEST_OPTION = 30;

/** For each kind that a column could refer to, what its items are called. */
type Callings = [kind: string, names: Set<string>][];

const cellsIn = (sheet: Sheet, column: number): string[] => sheet.rows.map((row) => cellAt(row, column));

const isAmount = (cell: string): boolean => [NUMBER, RANGE].some((form) => form.test(cell.normalize('NFKC')));

/** Several words for yes and none for no, such as x and y, say more than a flag would keep. */
function areFlags(cells: string[]): boolean {
  const words = new Set(cells.map(folded));
  return cells.every(isYesOrNo) && (words.size === 1 || !cells.every(isYes));
}

/** Cells that differ only in case are one option, unless the reader would then take "a+" for "A". */
function optionsOf(cells: string[]): string[] {
  const options = uniqBy(cells, plainText);
  return uniqBy(options, folded).length === options.length ? options : [...new Set(cells)];
}

function typeOf(all: string[], unit: string | undefined, callings: Callings): Omit<FieldDeclaration, 'key'> {
  const cells = all.filter(Boolean);
  if (!cells[0]) return { type: 'text' };
  // A range that the spreadsheet has made a date of is then refused by its cell, and does not turn the column to text.
  if (cells.some(isAmount) && cells.every((cell) => isAmount(cell) || isDateLike(cell))) {
    const plain = cells.map((cell) => cell.normalize('NFKC'));
    const sign = plain.some((cell) => cell.endsWith('%')) ? '%' : unit;
    return {
      type: plain.some((cell) => RANGE.test(cell)) ? 'range' : 'number',
      ...(plain.some((cell) => /^[-−]/.test(cell)) && { min: -LARGEST_NUMBER }),
      ...(sign && { unit: sign }),
    };
  }
  if (areFlags(cells)) return { type: 'flag' };
  if (cells.every((cell) => /^#[\da-f]{6}$/i.test(cell))) return { type: 'color' };
  const [kind] = callings.find(([, names]) => cells.every((cell) => names.has(plainText(cell)))) ?? [];
  if (kind) return { type: 'reference', kind };
  // A blank cell would become the first option.
  const options = optionsOf(all);
  const isChoice =
    options.length <= Math.min(MOST_OPTIONS, (cells.length * 2) / 3) &&
    options.every((option) => option && option.length <= LONGEST_OPTION);
  return isChoice ? { type: 'choice', options } : { type: 'text' };
}

/** The columns that say which item a row is about, or −1. With neither, the first column is the name. */
function keyColumnsOf({ header }: Sheet): { idAt: number; nameAt: number } {
  const [idAt, nameAt] = ['id', 'name'].map((key) => header.findIndex((heading) => folded(heading) === key));
  return { idAt: idAt!, nameAt: idAt! < 0 && nameAt! < 0 ? header.findIndex(Boolean) : nameAt! };
}

const isUsable = (key: string): boolean =>
  !(key in {}) && usableFields({ name: '', fields: [{ key, type: 'text' }] }).length > 0;

/** A game that expects numbers would get texts, because of a few cells such as "n/a", or of units such as "2 kg". */
function noteStrayCell(draft: Draft, sheet: Sheet, column: number): void {
  const filled = sheet.rows.filter((row) => cellAt(row, column));
  const strays = filled.filter((row) => !isAmount(cellAt(row, column)));
  const haveUnits = strays.every((row) => WITH_UNIT.test(cellAt(row, column).normalize('NFKC')));
  if (!strays[0] || (strays.length * 3 > filled.length && !haveUnits)) return;
  const remedy = haveUnits ? '; for numbers, move the unit into brackets after the heading' : '';
  draft.note(
    sheet.file,
    `${placeOf(sheet, strays[0], column)}: ${shown(cellAt(strays[0], column))} is not a number, so the whole column is read as text${remedy}`,
  );
}

function noteBlankCell(draft: Draft, sheet: Sheet, column: number): void {
  const blank = sheet.rows.find((row) => !cellAt(row, column));
  if (blank)
    draft.note(sheet.file, `${placeOf(sheet, blank, column)}: blank cells in this column are read as 0`);
}

/** The fields, and the sheet with headings that mean just those. */
function declare(draft: Draft, sheet: Sheet, kind: string, callings: Callings) {
  const { typedHeader = sheet.header } = sheet;
  const { idAt, nameAt } = keyColumnsOf(sheet);
  const fields: FieldDeclaration[] = [];
  const header = sheet.header.map((heading, at) => {
    if (at === idAt || at === nameAt) return at === idAt ? 'id' : 'name';
    const cells = cellsIn(sheet, at);
    if (!heading.trim() && (isMapped(sheet, at) || !cells.some(Boolean))) return '';
    const typed = typedHeader[at]!.trim().slice(0, 200);
    const type = typeOf(cells, UNIT.exec(typed)?.[1], callings);
    if (type.type === 'text' || type.type === 'choice') noteStrayCell(draft, sheet, at);
    if (type.type === 'number') noteBlankCell(draft, sheet, at);
    const label = type.unit ? typed.replace(UNIT, '') : typed;
    const stem = keyFor(label) || `column${columnLetters(at)}`;
    let key = stem;
    for (let number = 2; !isUsable(key) || fields.some((field) => field.key === key); number++)
      key = stem + number;
    fields.push({ key, ...(label && { label }), ...type });
    return headingOf([key], kind);
  });
  return { fields, sheet: { ...sheet, kind, header, typedHeader, mappedColumns: new Set(header.keys()) } };
}

/** "Enemies" is built in, so a sheet of that name gives "Custom enemies". */
function freeName(wanted: string, isTaken: (id: string) => boolean): { id: string; name: string } {
  for (let number = 0; ; number++) {
    const name =
      number === 0 ? capitalised(wanted) : `Custom ${wanted.toLowerCase()}${number > 1 ? ` ${number}` : ''}`;
    const id = slugOf(name, 'things');
    if (!format.idFault!(id) && !isTaken(id)) return { id, name };
  }
}

/**
 * The project with the kinds that `newKind` asks for, and the sheets with their columns mapped.
 * Throws a PackError.
 */
export function withSheetKinds(
  project: Project,
  typed: Sheet[],
  { newKind, columns }: SheetChoices,
): { project: Project; sheets: Sheet[]; problems: Problem[] } {
  const mapped = withHeadings(typed, columns);
  if (!newKind) return { project, sheets: mapped, problems: [] };
  const draft = new Draft(project);
  const callings: Callings = sheetKindsOf(project.kinds)
    .filter((kind) => project.kinds[kind as keyof Project['kinds']].isOwn)
    .map((kind) => [
      kind,
      new Set(
        Object.entries(itemsOf(project.items, kind)).flatMap(([id, { name }]) => [id, plainText(name)]),
      ),
    ]);
  const isTaken = (id: string) =>
    id in project.kinds || draft.isTaken(`kinds/${id}`) || callings.some(([kind]) => kind === id);
  // All are named first, so that a column may refer to the rows of another sheet.
  const named = mapped.map((sheet) => {
    const wanted = (newKind !== true && !mapped[1] && newKind.trim()) || sheet.name;
    const { id, name } = freeName(wanted.slice(0, 40), isTaken);
    const keys = Object.values(keyColumnsOf(sheet)).flatMap((at) => cellsIn(sheet, at));
    callings.push([id, new Set(keys.map(plainText))]);
    return { id, name };
  });
  const sheets = mapped.map((each, at) => {
    const { id, name } = named[at]!;
    const others = callings.filter(([kind]) => kind !== id);
    const { fields, sheet } = declare(draft, each, id, others);
    naming(sheet.file, '', () => draft.put(`kinds/${id}`, { name, fields }, sheet.file));
    return sheet;
  });
  return { project: withDeclaredKinds(draft.project), sheets, problems: draft.problems };
}
