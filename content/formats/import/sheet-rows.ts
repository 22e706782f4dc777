// Which item each row of a sheet is about.

import { type Address, ID_PATTERN, ID_RULE, slugOf, splitAddress } from '../../data/address.ts';
import { cached } from '../../data/memo.ts';
import { formatPath } from '../../data/path.ts';
import { refuse } from '../../data/problem.ts';
import { itemAt } from '../../pack/content.ts';
import { SHEET_KINDS, type SheetKind, unguarded } from '../sheet-layout.ts';
import type { Draft } from './draft.ts';
import type { Sheet } from './importer.ts';
import { shown } from './loose-json.ts';
import { naming } from './reading.ts';
import { columnLetters } from './sheet-cells.ts';
import { folded, kindNamed, knownColumns, type Role, roleOf, THIS_ROW } from './sheet-columns.ts';
import type { Names } from './sheet-names.ts';

export interface SheetChoices {
  /** For rows that do not say. With none, the columns decide. */
  kind?: SheetKind | undefined;
  /** The item that cells were pasted on. Table rows that name no table go into it. */
  target?: Address | undefined;
  replace?: boolean | undefined;
}

export type SheetRow = Sheet['rows'][number];

/** The rows about one item. */
export interface RowGroup {
  address: Address;
  name: string;
  roles: (Role | undefined)[];
  rows: SheetRow[];
  /** Its rows change or join the entries that the item has, and remove none. */
  isPartial: boolean;
}

export const placeOf = ({ header }: Sheet, row: SheetRow, column: number): string =>
  `row ${row.number}, column ${columnLetters(column)} (${header[column]?.trim()})`;

const cellAt = ({ cells }: SheetRow, column: number): string => unguarded(cells[column] ?? '');

const columnOf = (roles: (Role | undefined)[], key: string): number =>
  roles.findIndex((role) => typeof role === 'object' && role.path.at(-1) === key);

export const isEntryRole = (role: Role | undefined): boolean =>
  typeof role === 'object' && role.path[1] === THIS_ROW;

/** By its columns; if those fit several kinds, by the items that it names, the open item and the file's name. */
function guessKind(sheet: Sheet, names: Names, target = ''): SheetKind {
  const known = (kind: SheetKind) => knownColumns(kind, sheet.header);
  const named = (kind: SheetKind) =>
    sheet.rows
      .slice(0, 50)
      .filter(({ cells }) => cells.some((cell) => names.has(`${kind}/${slugOf(cell, '')}`))).length;
  const tests = [
    known,
    (kind: SheetKind) => Number(sheet.name.split(/[^a-z]+/i).some((word) => kindNamed(word) === kind)),
    (kind: SheetKind) => Number(target.startsWith(`${kind}/`)),
    // A weight with no attack beside it can only be a table's.
    (kind: SheetKind) =>
      Number(
        kind === 'tables' &&
          columnOf(
            sheet.header.map((each) => roleOf(kind, each)),
            'weight',
          ) >= 0,
      ),
    named,
  ];
  let kinds: SheetKind[] = [...SHEET_KINDS];
  for (const test of tests) {
    const best = Math.max(...kinds.map(test));
    kinds = kinds.filter((kind) => test(kind) === best);
  }
  return kinds[1]
    ? refuse(`its columns fit ${kinds.join(' and ')} alike; add a "kind" column, or choose the kind`)
    : kinds[0]!;
}

function rolesFor(draft: Draft, { header }: Sheet, kind: SheetKind): (Role | undefined)[] {
  const roles = header.map((heading) => roleOf(kind, heading, draft.project.manifest.customFields));
  // In a list of names and weights, the names are what one table gives.
  const isBareList = kind === 'tables' && columnOf(roles, 'item') < 0 && columnOf(roles, 'weight') >= 0;
  if (isBareList && !roles.includes('id') && columnOf(roles, 'name') >= 0)
    roles[columnOf(roles, 'name')] = roleOf(kind, 'item');
  const keys = roles.map((role) => (typeof role === 'object' ? formatPath(role.path) : role));
  keys.forEach((key, at) => {
    const first = keys.indexOf(key);
    if (key && first < at)
      refuse(
        `columns ${columnLetters(first)} (${header[first]}) and ${columnLetters(at)} (${header[at]}) mean the same field; remove one`,
      );
  });
  return roles;
}

export function groupsIn(draft: Draft, sheet: Sheet, names: Names, choices: SheetChoices): RowGroup[] {
  const { file, header } = sheet;
  const [kindAt, idAt] = ['kind', 'id'].map((role) =>
    header.findIndex((each) => roleOf('tables', each) === role),
  ) as [number, number];
  const rolesByKind = new Map<SheetKind, (Role | undefined)[]>();
  const groups = new Map<Address, RowGroup>();
  let usualKind = choices.kind;
  let previous: RowGroup | undefined;

  function identify(
    row: SheetRow,
    kind: SheetKind,
    roles: (Role | undefined)[],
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
        const address = `${kind}/${slug || refuse(`${shown(id)} must be ${ID_RULE}`)}`;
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
    const first = row.cells.find((cell) => cell.trim())!;
    if (/^(total|totals|sum)$/.test(folded(first)) && !names.find(first, undefined)) {
      draft.note(file, `row ${row.number} is taken for a total, and left out`);
      continue;
    }
    if (row.cells.length === 1 && header.length > 1) {
      draft.note(file, `row ${row.number} is taken for a remark, and left out`);
      continue;
    }
    const stated = cellAt(row, kindAt);
    const kind =
      (stated
        ? (kindNamed(stated) ??
          refuse(
            `${placeOf(sheet, row, kindAt)}: must be one of ${SHEET_KINDS.join(', ')}, not ${shown(stated)}`,
          ))
        : cellAt(row, idAt).includes('/') && kindNamed(splitAddress(cellAt(row, idAt)).kind)) ||
      (previous && kindNamed(splitAddress(previous.address).kind)) ||
      (usualKind ??= guessKind(sheet, names, choices.target));
    const roles = cached(rolesByKind, kind, () => rolesFor(draft, sheet, kind));
    const found = identify(row, kind, roles);
    const { address, name } = found ?? { address: choices.target!, name: '' };
    previous = groups.get(address) ?? { address, name, roles, rows: [], isPartial: !found };
    groups.set(address, previous);
    previous.rows.push(row);
    names.add(address, name);
    row.cells.forEach((cell, at) => {
      if (!roles[at] && cell.trim())
        draft.note(
          file,
          `column ${columnLetters(at)} (${header[at]?.trim() || 'no heading'}) is no field of ${kind}, and is left out`,
        );
    });
  }
  return [...groups.values()];
}
