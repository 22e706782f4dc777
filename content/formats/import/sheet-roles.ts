// What kind of item a sheet's rows are, and what each column is to them.
//
// In a sheet of drops, the one column that holds only chances is the weight, whatever its heading. Beside an item
// column, "Monster", "Enemy" or "Chest" names the table.

import { slugOf, splitAddress } from '../../data/address.ts';
import { formatPath } from '../../data/path.ts';
import { refuse } from '../../data/problem.ts';
import { isOwnKind } from '../../pack/content.ts';
import type { Project } from '../../project/project.ts';
import { type SheetKind, sheetKindsOf, unguarded } from '../sheet-layout.ts';
import type { Sheet } from './importer.ts';
import { shown } from './loose-json.ts';
import { headingFor, kindNamed, knownColumns, roleOf, type Roles } from './sheet-columns.ts';
import { isMapped, titleOf } from './sheet-headings.ts';
import type { Names } from './sheet-names.ts';
import { fillTableRoles } from './sheet-tables.ts';

export type SheetRow = Sheet['rows'][number];

export const placeOf = (sheet: Sheet, row: SheetRow, column: number): string =>
  `row ${row.number}, column ${titleOf(sheet, column)}`;

export const cellAt = ({ cells }: SheetRow, column: number): string => unguarded(cells[column] ?? '');

export const columnOf = (roles: Roles, key: string): number =>
  roles.findIndex((role) => typeof role === 'object' && role.path.at(-1) === key && !role.field.isDeclared);

/** By its columns; if those fit several kinds, by the items that it names, the open item and the file's name. */
export function guessKind(project: Project, sheet: Sheet, names: Names, target = ''): SheetKind {
  const known = (kind: SheetKind) => knownColumns(kind, sheet.header, project);
  const named = (kind: SheetKind) =>
    sheet.rows
      .slice(0, 50)
      .filter(({ cells }) => cells.some((cell) => names.has(`${kind}/${slugOf(cell, '')}`))).length;
  const tests = [
    known,
    (kind: SheetKind) =>
      Number([sheet.name, ...sheet.name.split(/[^a-z]+/i)].some((word) => kindNamed(word, project) === kind)),
    (kind: SheetKind) => Number(target.startsWith(`${kind}/`)),
    // A weight with no attack beside it can only be a table's.
    (kind: SheetKind) => Number(kind === 'tables' && columnOf(rolesFor(project, sheet, kind), 'weight') >= 0),
    named,
  ];
  let kinds = sheetKindsOf(project.kinds);
  if (!kinds.some(known))
    refuse(
      `has no heading that names a field, such as "name", "hit points" or "weight"; map ${shown(sheet.header[0])} and the others to fields (--column on the command line)`,
    );
  for (const test of tests) {
    const best = Math.max(...kinds.map(test));
    kinds = kinds.filter((kind) => test(kind) === best);
  }
  return kinds[1]
    ? refuse(`its columns fit ${kinds.join(' and ')} alike; add a "kind" column, or choose the kind`)
    : kinds[0]!;
}

/** Where the columns `kind` and `id` are, or −1. */
export const keyColumnsOf = ({ header }: Sheet) => ({
  kindAt: header.findIndex((heading) => roleOf('tables', heading) === 'kind'),
  idAt: header.findIndex((heading) => roleOf('tables', heading) === 'id'),
});

/** The kind that a row names, in a cell of its own or in its address. */
export function statedKind(
  project: Project,
  sheet: Sheet,
  row: SheetRow,
  kindAt: number,
  idAt: number,
): SheetKind | undefined {
  const [stated, id] = [cellAt(row, kindAt), cellAt(row, idAt)];
  if (!stated) return id.includes('/') ? kindNamed(splitAddress(id).kind, project) : undefined;
  return (
    kindNamed(stated, project) ??
    refuse(
      `${placeOf(sheet, row, kindAt)}: must be one of ${sheetKindsOf(project.kinds).join(', ')}, not ${shown(stated)}`,
    )
  );
}

const keysOf = (roles: Roles) =>
  roles.map((role) => (typeof role === 'object' ? `.${formatPath(role.path)}` : role));

/** Where own kinds share a sheet with others, a heading that is exactly one kind's is not taken loosely for another's. */
function rolesAmong(project: Project, sheet: Sheet, kind: SheetKind): Roles {
  const { kindAt } = keyColumnsOf(sheet);
  const named = [...new Set(sheet.rows.map((row) => cellAt(row, kindAt)))];
  const stated = named.flatMap((name) => kindNamed(name, project) ?? []);
  const rivals = stated.some((each) => isOwnKind(project.items, each)) ? stated : [];
  function isExactlyOf(each: SheetKind, heading: string): boolean {
    const role = roleOf(each, heading, project);
    return !!role && headingFor(role, each) === heading;
  }
  return sheet.header.map((heading) =>
    isExactlyOf(kind, heading) || !rivals.some((each) => isExactlyOf(each, heading))
      ? roleOf(kind, heading, project)
      : undefined,
  );
}

export function rolesFor(project: Project, sheet: Sheet, kind: SheetKind): Roles {
  const roles = rolesAmong(project, sheet, kind);
  // In a list of names and weights, the names are what one table gives.
  const isBareList = kind === 'tables' && columnOf(roles, 'item') < 0 && columnOf(roles, 'weight') >= 0;
  if (isBareList && !roles.includes('id') && columnOf(roles, 'name') >= 0)
    roles[columnOf(roles, 'name')] = roleOf(kind, 'item');
  if (kind === 'tables') fillTableRoles(sheet, roles);
  // A heading that was mapped to a field takes it from one that only looks like it.
  const keys = keysOf(roles);
  const taken = new Set(keys.filter((_, at) => isMapped(sheet, at)));
  return roles.map((role, at) => (taken.has(keys[at]) && !isMapped(sheet, at) ? undefined : role));
}

export function checkRoles(sheet: Sheet, roles: Roles, kind: SheetKind): void {
  const keys = keysOf(roles);
  keys.forEach((key, at) => {
    // Where kinds are mixed, a column may be for another.
    if (!key && isMapped(sheet, at) && sheet.header[at] && !keys.includes('kind'))
      refuse(
        `column ${titleOf(sheet, at)} is mapped to ${shown(sheet.header[at])}, which is no field of ${kind}`,
      );
    const first = keys.indexOf(key);
    if (key && first < at)
      refuse(`columns ${titleOf(sheet, first)} and ${titleOf(sheet, at)} mean the same field; leave one out`);
  });
}
