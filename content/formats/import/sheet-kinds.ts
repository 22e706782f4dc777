// A kind of the project's own for each sheet, with a field for each column and a type that its cells suggest.

import { slugOf } from '../../data/address.ts';
import { capitalised } from '../../data/words.ts';
import { keyFor } from '../../fields/declaration-help.ts';
import { type FieldDeclaration, LARGEST_NUMBER } from '../../fields/declaration.ts';
import { format, usableFields } from '../../kinds/kinds/schema.ts';
import { itemsOf } from '../../pack/content.ts';
import { type Project, withDeclaredKinds } from '../../project/project.ts';
import { headingOf, isDateLike, sheetKindsOf } from '../sheet-layout.ts';
import { Draft } from './draft.ts';
import type { Sheet } from './importer.ts';
import { naming } from './reading.ts';
import { columnLetters, isYesOrNo } from './sheet-cells.ts';
import { folded, plainText } from './sheet-columns.ts';
import { isMapped, withHeadings } from './sheet-headings.ts';
import { cellAt } from './sheet-roles.ts';
import type { SheetChoices } from './sheet-rows.ts';

/** A code such as 007, or a serial number, is text. */
const AMOUNT = String.raw`[-+−]?(?!0\d|\d{10})(?:\d[\d.,'’ ]{0,20}|[.,]\d{1,20})%?`;
const NUMBER = RegExp(`^${AMOUNT}$`);
const RANGE = RegExp(String.raw`^${AMOUNT} ?(?:[-–—~]|\.\.|to) ?${AMOUNT}$`);
const UNIT = /\s*[([]([^()[\]]{1,20})[)\]]$/;
const MOST_OPTIONS = 12;
const LONGEST_OPTION = 30;

/** For each kind that a column could refer to, what its items are called. */
type Callings = [kind: string, names: Set<string>][];

const cellsIn = (sheet: Sheet, column: number): string[] => sheet.rows.map((row) => cellAt(row, column));

function typeOf(all: string[], unit: string | undefined, callings: Callings): Omit<FieldDeclaration, 'key'> {
  const cells = all.filter(Boolean);
  if (!cells[0]) return { type: 'text' };
  const isAmount = (cell: string) => NUMBER.test(cell) || RANGE.test(cell);
  // A range that the spreadsheet has made a date of is then refused by its cell, and does not turn the column to text.
  if (cells.some(isAmount) && cells.every((cell) => isAmount(cell) || isDateLike(cell))) {
    const sign = cells.some((cell) => cell.endsWith('%')) ? '%' : unit;
    return {
      type: cells.some((cell) => RANGE.test(cell)) ? 'range' : 'number',
      ...(cells.some((cell) => /^[-−]/.test(cell)) && { min: -LARGEST_NUMBER }),
      ...(sign && { unit: sign }),
    };
  }
  if (cells.every(isYesOrNo)) return { type: 'flag' };
  if (cells.every((cell) => /^#[\da-f]{6}$/i.test(cell))) return { type: 'color' };
  const [kind] = callings.find(([, names]) => cells.every((cell) => names.has(plainText(cell)))) ?? [];
  if (kind) return { type: 'reference', kind };
  // A blank cell would become the first option.
  const options = [...new Set(all)];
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

/** The fields, and the sheet with headings that mean just those. */
function declare(sheet: Sheet, kind: string, callings: Callings) {
  const { typedHeader = sheet.header } = sheet;
  const { idAt, nameAt } = keyColumnsOf(sheet);
  const fields: FieldDeclaration[] = [];
  const header = sheet.header.map((heading, at) => {
    if (at === idAt || at === nameAt) return at === idAt ? 'id' : 'name';
    const cells = cellsIn(sheet, at);
    if (!heading.trim() && (isMapped(sheet, at) || !cells.some(Boolean))) return '';
    const typed = typedHeader[at]!.trim().slice(0, 200);
    const type = typeOf(cells, UNIT.exec(typed)?.[1], callings);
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
): { project: Project; sheets: Sheet[] } {
  const mapped = withHeadings(typed, columns);
  if (!newKind) return { project, sheets: mapped };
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
    const { fields, sheet } = declare(each, id, others);
    naming(sheet.file, '', () => draft.put(`kinds/${id}`, { name, fields }, sheet.file));
    return sheet;
  });
  return { project: withDeclaredKinds(draft.project), sheets };
}
