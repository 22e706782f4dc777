// Which item each row of a sheet is about.

import { type Address, ID_PATTERN, ID_RULE, slugOf, splitAddress } from '../../data/address.ts';
import { cached } from '../../data/memo.ts';
import { refuse } from '../../data/problem.ts';
import { itemAt, itemsOf } from '../../pack/content.ts';
import { becomesDate, isDateLike, numberMadeOf, type SheetKind } from '../sheet-layout.ts';
import type { Draft } from './draft.ts';
import type { Sheet } from './importer.ts';
import { shown } from './loose-json.ts';
import { naming } from './reading.ts';
import { type Role, type Roles, THIS_ROW } from './sheet-columns.ts';
import { type Headings, isMapped, titleOf } from './sheet-headings.ts';
import type { Names } from './sheet-names.ts';
import { refuseDate } from './sheet-numbers.ts';
import {
  cellAt,
  checkRoles,
  columnOf,
  guessKind,
  keyColumnsOf,
  placeOf,
  rolesFor,
  type SheetRow,
  statedKind,
} from './sheet-roles.ts';
import { possibleTotalIn, totalLabelIn } from './sheet-tables.ts';

export interface SheetChoices {
  /** For rows that do not say. With none, the columns decide. */
  kind?: SheetKind | undefined;
  /** Declares a kind for each sheet, named after its file. A text names that of a lone sheet. */
  newKind?: string | boolean | undefined;
  /** The item that cells were pasted on. Table rows that name no table go into it. */
  target?: Address | undefined;
  replace?: boolean | undefined;
  columns?: Headings | undefined;
}

/** The rows about one item. */
export interface RowGroup {
  address: Address;
  name: string;
  roles: Roles;
  rows: SheetRow[];
  /** Its rows change or join the entries that the item has, and remove none. */
  isPartial: boolean;
}

export const isEntryRole = (role: Role | undefined): boolean =>
  typeof role === 'object' && role.path[1] === THIS_ROW;

export function groupsIn(draft: Draft, sheet: Sheet, names: Names, choices: SheetChoices): RowGroup[] {
  const { file, header } = sheet;
  const { kindAt, idAt } = keyColumnsOf(sheet);
  const rolesByKind = new Map<SheetKind, Roles>();
  const groups = new Map<Address, RowGroup>();
  let usualKind = sheet.kind ?? choices.kind;
  let previous: RowGroup | undefined;

  const idsAsTyped = new Map<Address, string>();
  const ids = new Set(sheet.rows.map((row) => cellAt(row, idAt).toLowerCase()));

  /** The address for an id, which a spreadsheet may have saved as a number or as a date. */
  function unspoiled(kind: SheetKind, id: string, slug: string | false): Address | undefined {
    const address = slug ? `${kind}/${slug}` : undefined;
    if (address && itemAt(draft.before.items, address)) return address;
    const isAbsent = (each: string) => !ids.has(each);
    const date =
      isDateLike(id) &&
      Object.keys(itemsOf(draft.before.items, kind)).find((each) => becomesDate(each) && isAbsent(each));
    if (date) refuseDate(id, `an id such as ${date}`);
    const [same, another] = names.savedAs(id).filter((each) => {
      const found = splitAddress(each);
      return found.kind === kind && isAbsent(found.id) && numberMadeOf(found.id) === numberMadeOf(id);
    });
    if (another) refuse(`${shown(id)} could be ${same} or ${another}; write one of those`);
    if (same) draft.note(file, `the id ${id} is taken for ${same}, since a spreadsheet saves that id so`);
    return same ?? address;
  }

  function identify(
    row: SheetRow,
    kind: SheetKind,
    roles: Roles,
  ): Pick<RowGroup, 'address' | 'name'> | undefined {
    const [idColumn, nameColumn] = [
      roles.indexOf('id'),
      roles.includes('item') ? roles.indexOf('item') : columnOf(roles, 'name'),
    ];
    const [id, name] = [cellAt(row, idColumn), cellAt(row, nameColumn)];
    const inCell = <Result>(column: number, work: () => Result) =>
      naming(file, placeOf(sheet, row, column), work);
    if (id)
      return inCell(idColumn, () => {
        const bare = id.toLowerCase().replace(`${kind}/`, '');
        const slug = ID_PATTERN.test(bare) ? bare : /^[\w -]+$/.test(bare) && slugOf(bare, '');
        const address = unspoiled(kind, bare, slug) ?? refuse(`${shown(id)} must be ${ID_RULE}`);
        const other = cached(idsAsTyped, address, () => bare);
        if (other !== bare) refuse(`${shown(id)} and ${shown(other)} would both be ${address}; change one`);
        if (!itemAt(draft.project.items, address) && draft.isTaken(address))
          refuse(`${address}.json cannot be read; mend or remove it first`);
        return { address, name };
      });
    if (name)
      return {
        address: inCell(nameColumn, () => names.find(name, kind, true)) ?? names.freeAddress(kind, name),
        name,
      };
    if (previous?.roles === roles && roles.some(isEntryRole)) return previous;
    if (idColumn >= 0 || nameColumn >= 0)
      return inCell(Math.max(idColumn, nameColumn), () => refuse('needs an id or a name'));
    if (choices.target?.startsWith(`${kind}/`)) return undefined;
    if (kind !== 'tables') refuse('needs a column "id" or "name" that says which item each row is about');
    const existing = choices.replace ? names.find(sheet.name, kind) : undefined;
    return { address: existing ?? names.freeAddress(kind, sheet.name), name: sheet.name };
  }

  for (const row of sheet.rows) {
    const total = totalLabelIn(row.cells, previous);
    if (total && !names.find(total, undefined)) {
      draft.note(file, `row ${row.number} is taken for a total, and left out`);
      continue;
    }
    if (row.cells.length === 1 && header.length > 1) {
      draft.note(file, `row ${row.number} is taken for a remark, and left out`);
      continue;
    }
    const kind =
      statedKind(draft.project, sheet, row, kindAt, idAt) ||
      (previous && splitAddress(previous.address).kind) ||
      (usualKind ??= guessKind(draft.project, sheet, names, choices.target));
    const roles = cached(rolesByKind, kind, () => {
      const found = rolesFor(draft.project, sheet, kind);
      checkRoles(sheet, found, kind);
      return found;
    });
    const found = identify(row, kind, roles);
    const { address, name } = found ?? { address: choices.target!, name: '' };
    previous = groups.get(address) ?? { address, name, roles, rows: [], isPartial: !found };
    groups.set(address, previous);
    previous.rows.push(row);
    names.add(address, name);
    row.cells.forEach((cell, at) => {
      if (!roles[at] && cell.trim() && !(isMapped(sheet, at) && !header[at]))
        draft.note(file, `column ${titleOf(sheet, at)} is mapped to no field of ${kind}, and is left out`);
    });
  }
  for (const { rows, roles } of groups.values()) {
    const number = possibleTotalIn(rows, roles);
    if (number)
      draft.note(file, `row ${number} has no item, so it gives nothing; remove it if it is a total`);
  }
  return [...groups.values()];
}
