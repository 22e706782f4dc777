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
import type { Manifest } from '../../pack/manifest.ts';
import { fieldHelpAt } from '../../project/kind.ts';
import { ROW_LISTS, SHEET_KINDS, type SheetKind } from '../sheet-layout.ts';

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
  odds: 'weight',
  droprate: 'weight',
  dropchance: 'weight',
  percent: 'weight',
  percentage: 'weight',
  drop: 'item',
  loot: 'item',
  reward: 'item',
  outcome: 'item',
  qty: 'quantity',
  min: 'quantitymin',
  max: 'quantitymax',
  colour: 'color',
  center: 'centre',
};

/** Those whose fields a heading can name. A sheet is recognised before there is a project to ask. */
const kinds = { tables: tableKind, enemies: enemyKind, attacks: attackKind, upgrades: upgradeKind };

export const kindNamed = (text: string): SheetKind | undefined =>
  SHEET_KINDS.find((kind) => [kind, kinds[kind].singular].includes(text.trim().toLowerCase()));

const isRange = (field: Field): boolean => field.type === 'group' && 'min' in field.fields;

/** A group's fields by key, and then by label. */
const namesInside = memoByItem((group: Field & { type: 'group' }, help: FieldHelp | undefined) => {
  const labelOf = (key: string) => folded(own(help?.[2] as AnyHelp | undefined, key)?.[0] ?? '') || key;
  return [folded, labelOf].flatMap((nameOf) =>
    Object.keys(group.fields).map((key) => [nameOf(key), key] as const),
  );
});

/** Reads a heading from its start: a field's key or label, and then what is inside that field. */
function pathFor(kind: SheetKind, rest: string, path: Path): Path | undefined {
  const field = fieldAt(kinds, kind, path)!;
  if (field.type === 'list') {
    const [, number, after = ''] = /^(\d{1,4})(.*)/.exec(rest) ?? [];
    if (number)
      return +number >= 1 && +number <= field.max ? pathFor(kind, after, [...path, +number - 1]) : undefined;
    if (path.length > 1 || path[0] !== ROW_LISTS[kind]) return undefined;
    return rest ? pathFor(kind, rest, [...path, THIS_ROW]) : kind === 'enemies' ? path : undefined;
  }
  if (field.type !== 'group') return rest ? undefined : path;
  if (!rest) return isRange(field) ? path : undefined;
  for (const [name, key] of namesInside(field, fieldHelpAt(kinds, kind, path))) {
    const found = rest.startsWith(name) && pathFor(kind, rest.slice(name.length), [...path, key]);
    if (found) return found;
  }
  return undefined;
}

/** `id` and `kind` say which item a row is about. `item` does too, by id or name, under a heading such as "Enemy". */
export type Role = Column | 'id' | 'kind' | 'item';

export function roleOf(
  kind: SheetKind,
  heading: string,
  customFields: Manifest['customFields'] = [],
): Role | undefined {
  const key = heading.trim() === '%' ? 'percent' : keyOf(heading);
  if (!/^\D/.test(key)) return undefined;
  if (key === 'kind') return key;
  if (['id', 'address', `${kinds[kind].singular}id`].includes(key)) return 'id';
  if (key === kinds[kind].singular) return 'item';
  const list = ROW_LISTS[kind];
  const spellings = [
    key,
    own(SYNONYMS, key),
    key.replace(/^(min|max)(?:imum)?(.+)/, '$2$1'),
    key.replace(kinds[kind].singular, ''),
  ];
  for (const spelling of new Set(spellings)) {
    if (!spelling) continue;
    const path =
      pathFor(kind, spelling, []) ??
      (list ? pathFor(kind, spelling, [list, THIS_ROW]) : undefined) ??
      (kind === 'tables' ? pathFor(kind, spelling, ['entries', THIS_ROW, 'when']) : undefined);
    if (path) return { path, field: fieldAt(kinds, kind, path) ?? rootField(kinds, kind) };
  }
  const declared = customFields.find(
    (each) =>
      each.on === kind &&
      !each.isList &&
      [each.key, `custom${each.key}`, each.label].some((name) => folded(name) === key),
  );
  return declared && { path: ['custom', declared.key], field: fieldFor(declared) };
}

export const knownColumns = (kind: SheetKind, headings: readonly string[]): number =>
  headings.filter((heading) => roleOf(kind, heading)).length;
