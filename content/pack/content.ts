// Items by kind and id. Nothing here needs a schema, so games use it too.

import { type Address, own, splitAddress } from '../data/address.ts';
import { memoByItem } from '../data/memo.ts';
import { isRecord } from '../math/hash.ts';
import type { Manifest } from './manifest.ts';

/** The type of each kind's items, by the kind's name. A list of kinds adds its own. */
export interface ItemTypes {}

export type KindName = keyof ItemTypes;
export type ItemOf<K extends KindName> = ItemTypes[K];
export type Item = ItemOf<KindName>;

/**
 * Treat them as immutable: what is derived from an item is cached by its identity. In a project, its own kinds stand
 * among the rest.
 */
export type Items = { [K in KindName]: Record<string, ItemOf<K>> };

/** An item of a kind that a project declares. `setpiece export --format types` writes its exact type. */
export type OwnItem = { name: string; [key: string]: unknown };

/** All that samplers and games read. A pack is content, and so is the project open in the editor. */
export type Content = Manifest & Items & { own: Record<string, Record<string, OwnItem>> };

/** The kinds that there are, in order, whatever else is known of them. */
type KindsByName = Record<KindName, unknown>;

export const kindNames = (kinds: KindsByName) => Object.keys(kinds) as KindName[];

export const isKindName = (kinds: KindsByName, name: string): name is KindName => Object.hasOwn(kinds, name);

export const noItems = (kinds: KindsByName): Items =>
  Object.fromEntries(kindNames(kinds).map((kind) => [kind, {}])) as Items;

export const NO_ITEMS: Record<string, never> = {};

export const isOwnKind = (items: Partial<Items>, kind: string): boolean => !!own(items.kinds, kind);

/** The items of any kind by id, in a project's items or in content, where its own kinds lie apart. */
export const itemsOf = (items: Partial<Items>, kind: string): Record<string, Item> =>
  (own<unknown>((isOwnKind(items, kind) && (items as Content).own) || items, kind) as Record<string, Item>) ??
  NO_ITEMS;

export function itemAt(items: Partial<Items>, address: Address): Item | undefined {
  const { kind, id } = splitAddress(address);
  const item = own(itemsOf(items, kind), id);
  return isRecord(item) ? item : undefined;
}

/** Content with other items in some of its kinds, whether they are its own or built in. */
export function withItems(content: Content, byKind: Record<string, Record<string, object>>): Content {
  const part = (areOwn: boolean) =>
    Object.fromEntries(Object.entries(byKind).filter(([kind]) => isOwnKind(content, kind) === areOwn));
  return { ...content, ...part(false), own: { ...content.own, ...part(true) } as Content['own'] };
}

/** Listing the keys of a large record is slow, and an edit leaves most kinds as they were. */
export const idsOf = /* @__PURE__ */ memoByItem((byId: object): readonly string[] => Object.keys(byId));

export const sortedIds = /* @__PURE__ */ memoByItem((byId: object): readonly string[] =>
  Object.keys(byId).sort(),
);

export const allItems = (kinds: KindsByName, items: Items): [Address, Item][] =>
  kindNames(kinds).flatMap((kind) =>
    Object.entries(itemsOf(items, kind)).map(([id, item]): [Address, Item] => [`${kind}/${id}`, item]),
  );

/** Fills a set of items that is still being read. */
export function putItem(items: Items, address: Address, item: object): void {
  const { kind, id } = splitAddress(address);
  if (isKindName(items, kind)) items[kind][id] = item as never;
}

/** What to call an item in front of people. */
export const nameAt = (items: Partial<Items>, address: Address): string =>
  itemAt(items, address)?.name || splitAddress(address).id;
