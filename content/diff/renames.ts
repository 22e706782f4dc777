import { type Address, splitAddress } from '../data/address.ts';
import { LIMITS } from '../data/limits.ts';
import { withValueAt } from '../data/path.ts';
// Ids that went and ids that came with the same content.
import type { Content, Item } from '../kinds/kinds.ts';
import { hashData } from '../math/hash.ts';
import { allItems, itemAt, noItems, putItem } from '../pack/content.ts';
import { referencesIn } from '../pack/references.ts';

/** New addresses by old ones. */
type Renames = ReadonlyMap<Address, Address>;

/** An item whose references follow the renames. */
const following = (
  content: Content,
  address: Address,
  item: Item,
  renamed: (to: Address) => Address | undefined,
): Item =>
  referencesIn(item, address, content.customFields).reduce((edited, { to, path, field }) => {
    const next = renamed(to);
    return next ? withValueAt(edited, path, field?.kind ? splitAddress(next).id : next) : edited;
  }, item);

/** The longest chain of items that use each other, and are all renamed, that is followed. */
const MOST_PASSES = LIMITS.tableDepth + 8;

export function findRenames(before: Content, after: Content): Renames {
  const onlyIn = (content: Content, other: Content) =>
    new Set(
      allItems(content)
        .flatMap(([address]) => (itemAt(other, address) ? [] : address))
        .sort(),
    );
  const [gone, come] = [onlyIn(before, after), onlyIn(after, before)];
  const renames = new Map<Address, Address>();

  function byContent(content: Content, addresses: Set<Address>, withName: boolean): Map<string, Address[]> {
    const groups = new Map<string, Address[]>();
    for (const address of addresses) {
      const { kind } = splitAddress(address);
      const item = following(content, address, itemAt(content, address)!, (to) =>
        to === address ? `${kind}/` : renames.get(to),
      );
      const key = kind + hashData(withName ? item : { ...item, name: '' });
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)!.push(address);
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
export function withRenames(content: Content, renames: Renames): Content {
  if (renames.size === 0) return content;
  const items = noItems();
  for (const [address, item] of allItems(content))
    putItem(
      items,
      renames.get(address) ?? address,
      following(content, address, item, (to) => renames.get(to)),
    );
  return { ...content, ...items };
}
