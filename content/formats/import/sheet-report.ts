// How a sheet's columns are read, for the designer to see and to correct.

import type { Path } from '../../data/path.ts';
import { unlessRefused } from '../../data/problem.ts';
import { capitalised } from '../../data/words.ts';
import type { Field } from '../../fields/fields.ts';
import { rootField } from '../../pack/format.ts';
import { fieldHelpAt } from '../../project/kind.ts';
import type { Project } from '../../project/project.ts';
import type { SheetKind } from '../sheet-layout.ts';
import { Draft } from './draft.ts';
import type { Sheet } from './importer.ts';
import { headingFor, roleOf, THIS_ROW } from './sheet-columns.ts';
import { withHeadings } from './sheet-headings.ts';
import { Names } from './sheet-names.ts';
import { guessKind, keyColumnsOf, rolesFor, statedKind } from './sheet-roles.ts';
import type { SheetChoices } from './sheet-rows.ts';

export interface SheetReport {
  file: string;
  /** Of its first row. There is none if the columns do not say. */
  kind: SheetKind | undefined;
  /** A column that is left out has no field. */
  columns: { heading: string; field: string | undefined }[];
}

/** It passes over what is refused, since the plan has those problems and says them. */
export function reportSheets(project: Project, typed: Sheet[], choices: SheetChoices): SheetReport[] {
  if (typed.length === 0) return [];
  const names = new Names(new Draft(project));
  return (unlessRefused(() => withHeadings(typed, choices.columns)) ?? typed).map((sheet) => {
    const { kindAt, idAt } = keyColumnsOf(sheet);
    const kind = unlessRefused(
      () =>
        statedKind(project, sheet, sheet.rows[0]!, kindAt, idAt) ??
        choices.kind ??
        guessKind(project, sheet, names, choices.target),
    );
    const roles = kind ? rolesFor(project, sheet, kind) : [];
    const columns = (sheet.typedHeader ?? sheet.header).map((heading, at) => ({
      heading: heading.trim(),
      field: roles[at] && headingFor(roles[at], kind!),
    }));
    return { file: sheet.file, kind, columns };
  });
}

/** What a column can be mapped to: each heading with its label. Entries of lists that go by number are left to be typed. */
export function fieldsOf(project: Project, kind: SheetKind): Map<string, string> {
  const { kinds, manifest } = project;
  const labelOf = (path: Path) =>
    path
      .flatMap((key, at) =>
        key === THIS_ROW || path[at + 1] === THIS_ROW
          ? []
          : (fieldHelpAt(kinds, kind, path.slice(0, at + 1))?.[0] ?? capitalised(String(key))),
      )
      .join(' › ');
  const fields = new Map([['id', 'Id']]);
  function add(field: Field, path: Path): void {
    const heading = headingFor({ path, field }, kind);
    const role = roleOf(kind, heading, project);
    if (typeof role === 'object' && role.path.join() === path.join()) fields.set(heading, labelOf(path));
    if (heading === 'weight' && !field.isDeclared) fields.set('weight (%)', 'Weight, as a percentage');
    if (field.type === 'group')
      for (const [key, inner] of Object.entries(field.fields)) add(inner, [...path, key]);
    if (field.type === 'list' && path.length === 1 && !field.isDeclared) add(field.of, [...path, THIS_ROW]);
  }
  add(rootField(kinds, kind), []);
  for (const { on, key, label } of manifest.customFields) {
    const heading = `${on === kind ? '' : `${on}.`}custom.${key}`;
    if (roleOf(kind, heading, project)) fields.set(heading, label || key);
  }
  return fields.set('kind', 'Kind of item');
}
