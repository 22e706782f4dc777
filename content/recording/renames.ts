import { type Address, own, splitAddress } from '../data/address.ts';
import { withValueAt } from '../data/path.ts';
import { isSame } from '../data/same.ts';
// Items under other ids, so that a run outlives a rename.
import { type Content, type Item, kindNames } from '../kinds/kinds.ts';
import { idsOf, itemAt } from '../pack/content.ts';
import { referencesTo } from '../project/reference-index.ts';

/** The new address for each old one. */
export type Renames = ReadonlyMap<Address, Address>;

export const reversed = (renames: Renames): Renames => new Map([...renames].map(([from, to]) => [to, from]));

/** The references follow. An item that is missing stays so, under its new address. */
export function withRenames(content: Content, renames: Renames): Content {
  for (const [from, to] of renames) {
    for (const { from: user, path, field } of referencesTo(content, from))
      content = withValueAt(content, [...user.split('/'), ...path], field?.kind ? splitAddress(to).id : to);
    const item = itemAt(content, from);
    if (item) content = withValueAt(withValueAt(content, from.split('/'), undefined), to.split('/'), item);
  }
  return content;
}

/** More than this many new items of a kind are a checkout or an import, and are not searched. */
const MOST_ADDED = 100;

/** The items that one change took away, and put back under another id with at most their name changed. */
export function renamesBetween(before: Content, after: Content): Renames {
  const renames = new Map<Address, Address>();
  for (const kind of kindNames) {
    const [old, now]: Record<string, Item>[] = [before[kind], after[kind]];
    const added = old === now ? [] : idsOf(now!).filter((id) => !own(old, id));
    if (added.length === 0 || added.length > MOST_ADDED) continue;
    for (const id of idsOf(old!).filter((each) => !own(now, each))) {
      const at = added.findIndex((each) => isSame({ ...now![each], name: '' }, { ...old![id], name: '' }));
      if (at >= 0) renames.set(`${kind}/${id}`, `${kind}/${added.splice(at, 1)[0]}`);
    }
  }
  return renames;
}
