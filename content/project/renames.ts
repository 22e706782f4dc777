// Ids that went and ids that came with the same content, and content that follows them.

import { type Address, own, splitAddress } from '../data/address.ts';
import { LIMITS } from '../data/limits.ts';
import { cached } from '../data/memo.ts';
import { isSame, withValueAt } from '../data/path.ts';
import { hashData } from '../math/hash.ts';
import {
  allItems,
  type Content,
  idsOf,
  type Item,
  itemAt,
  itemsOf,
  kindNames,
  noItems,
  putItem,
  withItems,
} from '../pack/content.ts';
import { withOwnKinds } from '../pack/own-kinds.ts';
import { referencesIn } from '../pack/references.ts';
import type { Kinds } from './kind.ts';

/** New addresses by old ones. */
export type Renames = ReadonlyMap<Address, Address>;

/** An item whose references follow the renames. */
const following = (
  kinds: Kinds,
  content: Content,
  address: Address,
  item: Item,
  renamed: (to: Address) => Address | undefined,
): Item =>
  referencesIn(item, withOwnKinds(kinds, content), address, content.customFields).reduce(
    (edited, { to, path, field }) => {
      const next = renamed(to);
      return next ? withValueAt(edited, path, field?.kind ? splitAddress(next).id : next) : edited;
    },
    item,
  );

/** The longest chain of items that use each other, and are all renamed, that is followed. */
const MOST_PASSES = LIMITS.tableDepth + 8;

export function findRenames(kinds: Kinds, before: Content, after: Content): Renames {
  const onlyIn = (content: Content, other: Content) =>
    new Set(
      allItems(withOwnKinds(kinds, content), content)
        // Under another name, a kind is another to a game's code, and so are its items.
        .flatMap(([address]) => (itemAt(other, address) || address.startsWith('kinds/') ? [] : address))
        .sort(),
    );
  const [gone, come] = [onlyIn(before, after), onlyIn(after, before)];
  const renames = new Map<Address, Address>();

  function byContent(content: Content, addresses: Set<Address>, withName: boolean): Map<string, Address[]> {
    const groups = new Map<string, Address[]>();
    for (const address of addresses) {
      const { kind } = splitAddress(address);
      const item = following(kinds, content, address, itemAt(content, address)!, (to) =>
        to === address ? `${kind}/` : renames.get(to),
      );
      const key = kind + hashData(withName ? item : { ...item, name: '' });
      cached(groups, key, () => []).push(address);
    }
    return groups;
  }

  /** The editor renames an id and a name together. But where several items differ only in name, any match is a guess. */
  function pass(withName: boolean): boolean {
    const found = renames.size;
    if (gone.size === 0 || come.size === 0) return false;
    const candidates = byContent(after, come, withName);
    for (const [key, olds] of byContent(before, gone, withName)) {
      const news = candidates.get(key) ?? [];
      if (!withName && (olds.length > 1 || news.length > 1)) continue;
      olds.slice(0, news.length).forEach((from, at) => {
        renames.set(from, news[at]!);
        gone.delete(from);
        come.delete(news[at]!);
      });
    }
    return renames.size > found;
  }

  for (let passes = 0; passes < MOST_PASSES; passes++) if (!pass(true) && !pass(false)) break;
  return renames;
}

/** The content as it would be after the renames. */
export function withRenames(known: Kinds, content: Content, renames: Renames): Content {
  if (renames.size === 0) return content;
  const kinds = withOwnKinds(known, content);
  const items = noItems(kinds);
  for (const [address, item] of allItems(kinds, content))
    putItem(
      items,
      renames.get(address) ?? address,
      following(kinds, content, address, item, (to) => renames.get(to)),
    );
  return withItems(content, items);
}

export const reversed = (renames: Renames): Renames => new Map([...renames].map(([from, to]) => [to, from]));

/** More than this many new items of a kind are a checkout or an import, and are not searched. */
const MOST_ADDED = 100;

/** The items that one change took away, and put back under another id with at most their name changed. */
export function renamesBetween(kinds: Kinds, before: Content, after: Content): Renames {
  const renames = new Map<Address, Address>();
  for (const kind of kindNames(withOwnKinds(kinds, after)).filter((each) => each !== 'kinds')) {
    const [old, now] = [before, after].map((content) => itemsOf(content, kind));
    const added = old === now ? [] : idsOf(now!).filter((id) => !own(old, id));
    if (added.length === 0 || added.length > MOST_ADDED) continue;
    for (const id of idsOf(old!).filter((each) => !own(now, each))) {
      const at = added.findIndex((each) => isSame({ ...now![each], name: '' }, { ...old![id], name: '' }));
      if (at >= 0) renames.set(`${kind}/${id}`, `${kind}/${added.splice(at, 1)[0]}`);
    }
  }
  return renames;
}
