import type { Items } from '../kinds/kinds.ts';
import type { Address } from './address.ts';
import { allItems, itemAt } from './items.ts';
import { memoByItem } from './memo.ts';
import { formatPath, type Path } from './path.ts';
import { errorAt, type Problem } from './problem.ts';
import { rootField, walk } from './walk.ts';

export interface Reference {
  from: Address;
  path: Path;
  to: Address;
}

const referencesIn = memoByItem((item: object, from: Address): Reference[] => {
  const references: Reference[] = [];
  walk(rootField(from), item, (field, value, path) => {
    if (field?.type !== 'reference' || typeof value !== 'string') return;
    references.push({ from, path, to: field.kind ? `${field.kind}/${value}` : value });
  });
  return references;
});

const allReferences = (items: Items): Reference[] =>
  allItems(items).flatMap(([address, item]) => referencesIn(item, address));

export const referencesTo = (items: Items, address: Address): Reference[] =>
  allReferences(items).filter(({ to }) => to === address);

/** An address and all that it uses, directly or not, whether those items exist or not. */
export function addressesUsedBy(items: Items, address: Address): Set<Address> {
  const used = new Set([address]);
  for (const next of used) {
    const item = itemAt(items, next);
    if (item) for (const { to } of referencesIn(item, next)) used.add(to);
  }
  return used;
}

/** `unreadable` items have errors of their own, so a reference to one is not reported again. */
export const brokenReferences = (items: Items, unreadable: ReadonlySet<Address>): Problem[] =>
  allReferences(items)
    .filter(({ to }) => !itemAt(items, to) && !unreadable.has(to))
    .map(({ from, path, to }) => errorAt(from, formatPath(path), `refers to ${to}, which does not exist`));
