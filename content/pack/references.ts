import { type Address, MANIFEST, splitAddress } from '../data/address.ts';
import { memoByItem } from '../data/memo.ts';
import { formatPath, type Path } from '../data/path.ts';
import { errorAt, type Problem } from '../data/problem.ts';
import type { Field } from '../fields/fields.ts';
import { holds, walkInPlace } from '../fields/walk.ts';
import { allItems, type Content, isKindName, itemAt, type Items } from './content.ts';
import { customValuesIn } from './declared.ts';
import { formatAt, type Formats, rootField } from './format.ts';
import type { Manifest } from './manifest.ts';
import { withOwnKinds } from './own-kinds.ts';

export interface Reference {
  from: Address;
  path: Path;
  to: Address;
  field?: Field & { type: 'reference' };
}

export const referencesIn = memoByItem(
  (item: object, kinds: Formats, from: Address, customFields: Manifest['customFields']): Reference[] => {
    const references: Reference[] = [];
    const note = (field: Field | undefined, value: unknown, path: Path) => {
      if (field?.type === 'reference' && typeof value === 'string')
        references.push({ from, path: [...path], field, to: field.kind ? `${field.kind}/${value}` : value });
      return !!field && holds(field, 'reference');
    };
    walkInPlace(rootField(kinds, from), item, note);
    for (const { field, value, path } of [
      ...customValuesIn(kinds, customFields, from, item, { isSetOnly: true }),
      ...(formatAt(kinds, from).defaults?.(item) ?? []),
    ])
      walkInPlace(field, value, note, path);
    return references;
  },
);

export function allReferences(kinds: Formats, manifest: Manifest, items: Items): Reference[] {
  const all: Reference[] = [];
  for (const [address, item] of [[MANIFEST, manifest] as const, ...allItems(kinds, items)])
    for (const reference of referencesIn(item, kinds, address, manifest.customFields)) all.push(reference);
  return all;
}

/** An address and all that it uses, directly or not, whether those items exist or not. */
export function addressesUsedBy(known: Formats, content: Content, address: Address): Set<Address> {
  const kinds = withOwnKinds(known, content);
  const used = new Set([address]);
  for (const next of used) {
    const item = itemAt(content, next);
    if (item) for (const { to } of referencesIn(item, kinds, next, content.customFields)) used.add(to);
  }
  return used;
}

/**
 * `unreadable` items have errors of their own, so a reference to one is not reported again. An add-on's references
 * may lead into the packs that it requires, so they are checked when it is merged.
 */
export const brokenReferences = (
  kinds: Formats,
  content: Content,
  references: Reference[],
  unreadable: ReadonlySet<Address>,
): Problem[] =>
  (content.requires[0] ? [] : references)
    .filter(
      ({ to }) => !(isKindName(kinds, splitAddress(to).kind) && itemAt(content, to)) && !unreadable.has(to),
    )
    .map(({ from, path, to }) => errorAt(from, formatPath(path), `refers to ${to}, which does not exist`));
