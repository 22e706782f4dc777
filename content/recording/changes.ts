// The edits between two versions of content, as small as the fields that they touch.

import { type Address, MANIFEST, own } from '../data/address.ts';
import { type Path, valueAt, withValueAt } from '../data/path.ts';
import { isRecord } from '../math/hash.ts';
import { type Content, kindNames } from '../pack/content.ts';
import { mediaKinds } from '../pack/format.ts';
import { kindAt, type Kinds } from '../project/kind.ts';

/** With an empty path it is a whole item. With no value, that item or field is removed. */
export interface FieldChange {
  address: Address;
  path: Path;
  value?: unknown;
}

/** Art has no effect on play, so no recording holds them. */
export const affectsPlay = (kinds: Kinds, address: Address): boolean => !kindAt(kinds, address).media;

export const withoutArt = (kinds: Kinds, content: Content): Content => ({
  ...content,
  ...Object.fromEntries(mediaKinds(kinds).map(([kind]) => [kind, {}])),
});

const pathTo = (address: Address): Path => (address === MANIFEST ? [] : address.split('/'));

function collect(address: Address, before: unknown, after: unknown, path: Path, found: FieldChange[]): void {
  if (before === after) return;
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    after.forEach((entry, index) => collect(address, before[index], entry, [...path, index], found));
  } else if (isRecord(before) && isRecord(after)) {
    for (const key of Object.keys({ ...before, ...after }))
      collect(address, own(before, key), own(after, key), [...path, key], found);
  } else found.push({ address, path, value: after });
}

/** Of the manifest, only the field's size bears on play. */
export function changesBetween(kinds: Kinds, before: Content, after: Content): FieldChange[] {
  const found: FieldChange[] = [];
  collect(MANIFEST, before.field, after.field, ['field'], found);
  for (const kind of kindNames(kinds)) {
    if (before[kind] === after[kind] || !affectsPlay(kinds, kind)) continue;
    for (const id of Object.keys({ ...before[kind], ...after[kind] }))
      collect(`${kind}/${id}`, own<object>(before[kind], id), own<object>(after[kind], id), [], found);
  }
  return found;
}

export const withChanges = (content: Content, changes: readonly FieldChange[]): Content =>
  changes.reduce(
    (next, { address, path, value }) => withValueAt(next, [...pathTo(address), ...path], value),
    content,
  );

/** The change that makes any content hold an item as this content does. */
export function wholeItem(content: Content, address: Address): FieldChange {
  const path = address === MANIFEST ? ['field'] : [];
  return { address, path, value: valueAt(content, [...pathTo(address), ...path]) };
}
