import { type Address, MANIFEST, own, splitAddress } from '../../content/data/address.ts';
import { LIMITS } from '../../content/data/limits.ts';
import { cached } from '../../content/data/memo.ts';
import { isSame, withValueAt } from '../../content/data/path.ts';
import { idsOf, itemAt, type KindName, kindNames } from '../../content/pack/content.ts';
import type { Manifest } from '../../content/pack/manifest.ts';
import { addressOf } from '../../content/project/folder.ts';
import { type Project, withDeclaredKinds } from '../../content/project/project.ts';

/** One whole item, replaced. `undefined` on one side means that it is created, or deleted. */
export interface Change {
  address: Address;
  before: object | undefined;
  after: object | undefined;
}

/** What should stand at each address. */
export type Edits = Record<Address, object | undefined>;

const KEPT = 'file:';

/** A file that could not be read has an address too, so that mending or removing it can be undone. */
export const keptAddress = (path: string): Address => KEPT + path;

export const isItemAddress = (address: Address): boolean => !address.startsWith(KEPT);

export function valueIn(project: Project, address: Address): object | undefined {
  if (address === MANIFEST) return project.manifest;
  return isItemAddress(address)
    ? itemAt(project.items, address)
    : own(project.kept, address.slice(KEPT.length));
}

/** Each kind is copied once, however many of its items change. */
export function applyChanges(project: Project, changes: readonly Change[]): Project {
  if (changes.length === 0) return project;
  const copies = new Map<string, Record<string, object>>();
  let { manifest, kept } = project;
  for (const { address, after } of changes) {
    const { kind, id } = splitAddress(address);
    if (address === MANIFEST) manifest = after as Manifest;
    else if (!isItemAddress(address)) kept = withValueAt(kept, [address.slice(KEPT.length)], after);
    else {
      const byId = cached(copies, kind, () => ({ ...project.items[kind as KindName] }));
      if (after) byId[id] = after;
      else delete byId[id];
    }
  }
  const items = copies.size > 0 ? { ...project.items, ...Object.fromEntries(copies) } : project.items;
  return withDeclaredKinds({ ...project, manifest, kept, items });
}

export const inverted = (changes: readonly Change[]): Change[] =>
  changes.map(({ address, before, after }) => ({ address, before: after, after: before })).reverse();

export const changesFor = (project: Project, edits: Edits): Change[] =>
  Object.entries(edits)
    .map(([address, after]) => ({ address, before: valueIn(project, address), after }))
    .filter(({ before, after }) => !isSame(before, after));

/** Whether changes add items, and leave more than a project can be opened with. */
export function passesItemLimit({ kinds, items, kept }: Project, changes: readonly Change[]): boolean {
  // An item's file that cannot be read counts too, as it does when a folder is opened.
  const isItemFile = (path: string) => (addressOf(kinds, path) ?? MANIFEST) !== MANIFEST;
  const added = changes
    .filter(({ address }) => isItemAddress(address) || isItemFile(address.slice(KEPT.length)))
    .reduce((sum, { before, after }) => sum + Number(!!after) - Number(!!before), 0);
  if (added <= 0) return false;
  const held = kindNames(kinds).reduce((sum, kind) => sum + idsOf(items[kind]).length, 0);
  return held + Object.keys(kept).filter(isItemFile).length + added > LIMITS.items;
}
