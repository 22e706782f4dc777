import { type Address, own, splitAddress } from '../data/address.ts';
import { memoByItem } from '../data/memo.ts';
import { isKindName, type Item, type Items, kindNames } from '../kinds/kinds.ts';

export const noItems = (): Items => Object.fromEntries(kindNames.map((kind) => [kind, {}])) as Items;

export function itemAt(items: Items, address: Address): Item | undefined {
  const { kind, id } = splitAddress(address);
  return isKindName(kind) ? own<Item>(items[kind], id) : undefined;
}

/** Listing the keys of a large record is slow, and an edit leaves most kinds as they were. */
export const idsOf = /* @__PURE__ */ memoByItem((byId: object): readonly string[] => Object.keys(byId));

export const allItems = (items: Items): [Address, Item][] =>
  kindNames.flatMap((kind) =>
    Object.entries<Item>(items[kind]).map(([id, item]): [Address, Item] => [`${kind}/${id}`, item]),
  );

/** Fills a set of items that is still being read. */
export function putItem(items: Items, address: Address, item: object): void {
  const { kind, id } = splitAddress(address);
  if (isKindName(kind)) items[kind][id] = item as never;
}

/** What to call an item in front of people. */
export const nameAt = (items: Items, address: Address): string =>
  itemAt(items, address)?.name || splitAddress(address).id;
