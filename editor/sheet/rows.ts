import type { Address } from '../../content/data/address.ts';
import { memoByItem } from '../../content/data/memo.ts';
import { formatPath, type Path, valueAt, withValueAt } from '../../content/data/path.ts';
import { isRecord } from '../../content/math/hash.ts';
import { idsOf, type Item } from '../../content/pack/content.ts';
import { itemWithCustomDefaults } from '../../content/pack/declared.ts';
import { manifestOf, type Project } from '../../content/project/project.ts';
import type { Subject } from './columns.ts';

export interface Row {
  key: string;
  address: Address;
  kind: Subject['kind'];
  id: string;
  /** From the item to the entry. Empty for the item itself. */
  path: Path;
}

export const rowAt = (kind: Row['kind'], id: string, path: Path = []): Row => ({
  key: `${kind}/${id} ${formatPath(path)}`,
  address: `${kind}/${id}`,
  kind,
  id,
  path,
});

export const itemOf = ({ items }: Project, { kind, id }: Pick<Row, 'kind' | 'id'>): Item | undefined =>
  items[kind]?.[id];

/** As a game reads it, with the defaults of its custom fields. */
export const filledItemOf = (project: Project, row: Pick<Row, 'kind' | 'id'>): object =>
  itemWithCustomDefaults(itemOf(project, row)!, project.kinds, row.kind, manifestOf(project).customFields);

/** The item or the entry, as a game reads it. */
export const holderOf = (project: Project, row: Row): unknown =>
  valueAt(filledItemOf(project, row), row.path);

/** Before an edit inside a custom field that has only its default, that default is written out. */
export function withDefaultWritten(project: Project, row: Row, item: object, path: Path): object {
  const field = path.slice(0, path.indexOf('custom') + 2);
  if (!path.includes('custom') || valueAt(item, field) !== undefined) return item;
  const value = valueAt(filledItemOf(project, row), field);
  return value === undefined ? item : withValueAt(item, field, value);
}

function pathsIn(value: unknown, keys: string[], path: Path): Path[] {
  if (Array.isArray(value)) return value.flatMap((entry, at) => pathsIn(entry, keys, [...path, at]));
  const [key, ...rest] = keys;
  // A value of a declared field may not fit it.
  if (!isRecord(value) || (key === undefined && typeof path.at(-1) === 'string')) return [];
  return key === undefined ? [path] : pathsIn(valueAt(value, [key]), rest, [...path, key]);
}

export const rowsIn = memoByItem((item: object, kind: Row['kind'], id: string, list: string): Row[] =>
  pathsIn(item, list ? list.split('.') : [], []).map((path) => rowAt(kind, id, path)),
);

/** It gives the same list again for as long as no row comes or goes. */
export function rowsOf(project: Project, { kind, list }: Subject, last: readonly Row[] = []): readonly Row[] {
  const byId: Record<string, Item> = project.items[kind];
  const ids = idsOf(byId);
  if (!list && ids.length === last.length && ids.every((id, at) => id === last[at]!.id)) return last;
  const rows = ids.flatMap((id) => rowsIn(filledItemOf(project, { kind, id }), kind, id, list));
  return rows.length === last.length && rows.every(({ key }, at) => key === last[at]!.key) ? last : rows;
}
