// Which field a column's heading means. Headings come from the schemas and their help, so a new field needs no code here.

import { own } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import type { Path } from '../../data/path.ts';
import type { Field } from '../../fields/fields.ts';
import type { AnyHelp, FieldHelp } from '../../fields/help.ts';
import { attackKind } from '../../kinds/attacks/kind.ts';
import { enemyKind } from '../../kinds/enemies/kind.ts';
import { tableKind } from '../../kinds/tables/kind.ts';
import { upgradeKind } from '../../kinds/upgrades/kind.ts';
import { fieldFor } from '../../pack/declared.ts';
import { fieldAt, rootField } from '../../pack/format.ts';
import { fieldHelpAt, kindAt, type Kinds } from '../../project/kind.ts';
import { type Project } from '../../project/project.ts';
import { headingOf, ROW_LISTS, type SheetKind, sheetKindsOf } from '../sheet-layout.ts';
import { exactPath } from './sheet-declared.ts';

/** In a path, stands for the list entry that the row itself is. */
export const THIS_ROW = -1;

export interface Column {
  path: Path;
  field: Field;
}

/** Without letter case, accents, spaces and punctuation. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Without letter case, and with single spaces. */
export const plainText = (text: string): string => text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();

/** A unit may follow in brackets. */
const keyOf = (heading: string): string =>
  folded(
    heading.slice(0, 200).replace(/[([].*[)\]]\s*$/, (unit) => (/^.\d+.$/.test(unit.trim()) ? unit : '')),
  );

const SYNONYMS: Record<string, string> = {
  hp: 'hitpoints',
  health: 'hitpoints',
  score: 'points',
  chance: 'weight',
  probability: 'weight',
  prob: 'weight',
  odds: 'weight',
  droprate: 'weight',
  dropchance: 'weight',
  percent: 'weight',
  percentage: 'weight',
  drop: 'item',
  loot: 'item',
  itemname: 'item',
  reward: 'item',
  outcome: 'item',
  qty: 'quantity',
  min: 'quantitymin',
  max: 'quantitymax',
  colour: 'color',
  center: 'centre',
};

/** A sheet is recognised before there is a project to ask. */
const BUILT_IN = { tables: tableKind, enemies: enemyKind, attacks: attackKind, upgrades: upgradeKind };

const kindsOf = (project: Project | undefined): Partial<Kinds> => project?.kinds ?? BUILT_IN;

/** By its name, its singular or its label. */
export function kindNamed(text: string, project?: Project): SheetKind | undefined {
  const [all, wanted] = [sheetKindsOf(project?.kinds), text.trim().toLowerCase()];
  return [
    ...all.filter((kind) => kind === wanted),
    ...all.filter((kind) => {
      const { singular, plural } = kindAt(kindsOf(project), kind);
      return [singular, plural].some((name) => name.toLowerCase() === wanted);
    }),
  ][0];
}

export const isRange = (field: Field): boolean =>
  field.type === 'group' && field.layout === 'pair' && 'min' in field.fields;

/** A group's fields by key, and then by label. */
const namesInside = memoByItem((group: Field & { type: 'group' }, help: FieldHelp | undefined) => {
  const labelOf = (key: string) => folded(own(help?.[2] as AnyHelp | undefined, key)?.[0] ?? '') || key;
  return [folded, labelOf].flatMap((nameOf) =>
    Object.keys(group.fields).map((key) => [nameOf(key), key] as const),
  );
});

/** Reads a heading from its start: a field's key or label, and then what is inside that field. */
function pathFor(kinds: Partial<Kinds>, kind: SheetKind, rest: string, path: Path): Path | undefined {
  const field = fieldAt(kinds, kind, path)!;
  if (field.isDeclared && !rest) return path;
  if (field.type === 'list') {
    const [, number, after = ''] = /^(\d{1,4})(.*)/.exec(rest) ?? [];
    if (number)
      return +number >= 1 && +number <= field.max
        ? pathFor(kinds, kind, after, [...path, +number - 1])
        : undefined;
    if (path.length > 1 || path[0] !== ROW_LISTS[kind]) return undefined;
    return rest ? pathFor(kinds, kind, rest, [...path, THIS_ROW]) : kind === 'enemies' ? path : undefined;
  }
  if (field.type !== 'group') return rest ? undefined : path;
  if (!rest) return isRange(field) ? path : undefined;
  for (const [name, key] of namesInside(field, fieldHelpAt(kinds, kind, path))) {
    const found = rest.startsWith(name) && pathFor(kinds, kind, rest.slice(name.length), [...path, key]);
    if (found) return found;
  }
  return undefined;
}

/** `id` and `kind` say which item a row is about. `item` does too, by id or name, under a heading such as "Enemy". */
export type Role = Column | 'id' | 'kind' | 'item';

/** By column. One that is left out has none. */
export type Roles = (Role | undefined)[];

export function roleOf(kind: SheetKind, heading: string, project?: Project): Role | undefined {
  const [kinds, customFields = []] = [kindsOf(project), project?.manifest.customFields];
  const { singular, isOwn } = kindAt(kinds, kind);
  const bare = heading.trim().replace(RegExp(`^${kind}\\.`), '');
  const exact = isOwn && exactPath(rootField(kinds, kind), bare);
  if (exact && (bare !== heading.trim() || headingOf(exact, kind) === bare))
    return { path: exact, field: fieldAt(kinds, kind, exact)! };
  const key = heading.trim() === '%' ? 'percent' : keyOf(heading);
  if (!/^\D/.test(key)) return undefined;
  if (key === 'kind') return key;
  if (['id', 'address', `${folded(singular)}id`].includes(key)) return 'id';
  if (key === folded(singular)) return 'item';
  const list = ROW_LISTS[kind];
  const spellings = [
    key,
    isOwn ? undefined : own(SYNONYMS, key),
    key.replace(/^(min|max)(?:imum)?(.+)/, '$2$1'),
    key.replace(folded(singular), ''),
  ];
  for (const spelling of new Set(spellings)) {
    if (!spelling) continue;
    const path =
      pathFor(kinds, kind, spelling, []) ??
      (list ? pathFor(kinds, kind, spelling, [list, THIS_ROW]) : undefined) ??
      (kind === 'tables' ? pathFor(kinds, kind, spelling, ['entries', THIS_ROW, 'when']) : undefined);
    if (path) return { path, field: fieldAt(kinds, kind, path) ?? rootField(kinds, kind) };
  }
  const declared = customFields.find(
    (each) =>
      (each.on === kind || each.on === list) &&
      [each.key, `${each.on === list ? list : ''}custom${each.key}`, each.label].some(
        (name) => folded(name) === key,
      ),
  );
  if (!declared) return undefined;
  const holder = declared.on === kind ? [] : [declared.on, THIS_ROW];
  return { path: [...holder, 'custom', declared.key], field: fieldFor(declared) };
}

export const knownColumns = (kind: SheetKind, headings: readonly string[], project?: Project): number =>
  headings.filter((heading) =>
    roleOf(kind, heading, kindAt(kindsOf(project), kind).isOwn ? project : undefined),
  ).length;

/** A heading that means just this. */
export function headingFor(role: Role, kind: SheetKind): string {
  if (typeof role === 'string') return role === 'item' ? 'name' : role;
  if (role.path[1] !== THIS_ROW) return headingOf(role.path, kind);
  return headingOf(role.path[2] === 'custom' ? role.path.toSpliced(1, 1) : role.path.slice(2), kind);
}
