import type { Address } from '../data/address.ts';
import { memoByItem } from '../data/memo.ts';
// The references of an open project, kept kind by kind, so that an edit goes through only the kind that it touches.
import { type Content, type KindName, kindNames } from '../kinds/kinds.ts';
import { idsOf } from '../pack/content.ts';
import { type Reference, referencesIn } from '../pack/references.ts';

/** Kind and id are apart, since joining them for each item would take longer than all the rest. */
const referencesOfItem = memoByItem(
  (item: object, kind: KindName, id: string, customFields: Content['customFields']) =>
    referencesIn(item, `${kind}/${id}`, customFields),
);

const referencesOfKind = memoByItem(
  (byId: Record<string, object>, kind: KindName, customFields: Content['customFields']) =>
    idsOf(byId).flatMap((id) => referencesOfItem(byId[id]!, kind, id, customFields)),
);

const listsOf = (content: Content): Reference[][] =>
  kindNames.map((kind) => referencesOfKind(content[kind], kind, content.customFields));

const leadingTo = memoByItem((references: Reference[], address: Address) =>
  references.filter(({ to }) => to === address),
);

export const referencesTo = (content: Content, address: Address): Reference[] =>
  listsOf(content).flatMap((references) => leadingTo(references, address));

const joinedIds = memoByItem((byId: object) => idsOf(byId).join('/'));

/** The same set for as long as no item is added, removed or renamed. */
const addressesOf = memoByItem(
  (kinds: typeof kindNames, ...ids: string[]) =>
    new Set(kinds.flatMap((kind, at) => (ids[at] ? ids[at].split('/').map((id) => `${kind}/${id}`) : []))),
);

const leadingOutOf = memoByItem((references: Reference[], addresses: Set<Address>) =>
  references.filter(({ to }) => !addresses.has(to)),
);

/** Those to items that are not there. */
export function danglingReferences(content: Content): Reference[] {
  const addresses = addressesOf(kindNames, ...kindNames.map((kind) => joinedIds(content[kind])));
  return listsOf(content).flatMap((references) => leadingOutOf(references, addresses));
}
