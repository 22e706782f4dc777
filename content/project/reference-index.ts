// The references of an open project, kept kind by kind, so that an edit goes through only the kind that it touches.

import { type Address, MANIFEST } from '../data/address.ts';
import { cached, memoByItem } from '../data/memo.ts';
import { type Content, idsOf, type Items, type KindName, kindNames } from '../pack/content.ts';
import type { Manifest } from '../pack/manifest.ts';
import { type Reference, referencesIn } from '../pack/references.ts';
import type { Kinds } from './kind.ts';

interface Indexed {
  kinds: Kinds;
  manifest: Manifest;
  items: Items;
  addOn?: { manifest: Manifest };
}

/** Kind and id are apart, since joining them for each item would take longer than all the rest. */
const referencesOfItem = memoByItem(
  (item: object, kinds: Kinds, kind: KindName, id: string, customFields: Content['customFields']) =>
    referencesIn(item, kinds, `${kind}/${id}`, customFields),
);

const referencesOfKind = memoByItem(
  (byId: Record<string, object>, kinds: Kinds, kind: KindName, customFields: Content['customFields']) =>
    idsOf(byId).flatMap((id) => referencesOfItem(byId[id]!, kinds, kind, id, customFields)),
);

const listsOf = ({ kinds, items, manifest, addOn = { manifest } }: Indexed): Reference[][] => [
  referencesIn(manifest, kinds, MANIFEST, manifest.customFields),
  ...kindNames(kinds).map((kind) => referencesOfKind(items[kind], kinds, kind, addOn.manifest.customFields)),
];

const leadingTo = memoByItem((references: Reference[], address: Address) =>
  references.filter(({ to }) => to === address),
);

export const referencesTo = (project: Indexed, address: Address): Reference[] =>
  listsOf(project).flatMap((references) => leadingTo(references, address));

const usersByAddress = memoByItem((references: Reference[]) => {
  const users = new Map<Address, Set<Address>>();
  for (const { from, to } of references) if (from !== to) cached(users, to, () => new Set()).add(from);
  return users;
});

const userIndexes = memoByItem((project: Indexed) => listsOf(project).map((each) => usersByAddress(each)));

/** How many other items refer to one. It is quick to ask of many. */
export const userCount = (project: Indexed, address: Address): number =>
  userIndexes(project).reduce((sum, users) => sum + (users.get(address)?.size ?? 0), 0);

const joinedIds = memoByItem((byId: object) => idsOf(byId).join('/'));

/** The same set for as long as no item is added, removed or renamed. */
const addressesOf = memoByItem(
  (kinds: Kinds, ...ids: string[]) =>
    new Set(
      kindNames(kinds).flatMap((kind, at) =>
        ids[at] ? ids[at].split('/').map((id) => `${kind}/${id}`) : [],
      ),
    ),
);

const leadingOutOf = memoByItem((references: Reference[], addresses: Set<Address>) =>
  references.filter(({ to }) => !addresses.has(to)),
);

/** Those to items that are not there. */
export function danglingReferences(project: Indexed): Reference[] {
  const { kinds, items } = project;
  const addresses = addressesOf(kinds, ...kindNames(kinds).map((kind) => joinedIds(items[kind])));
  return listsOf(project).flatMap((references) => leadingOutOf(references, addresses));
}
