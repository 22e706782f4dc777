import { type Address, MANIFEST, own, splitAddress } from '../../content/data/address.ts';
import { LIMITS } from '../../content/data/limits.ts';
import { cached } from '../../content/data/memo.ts';
import { isSame, withValueAt } from '../../content/data/path.ts';
import { idsOf, itemAt, type KindName, kindNames } from '../../content/pack/content.ts';
import type { Manifest } from '../../content/pack/manifest.ts';
import { withBase } from '../../content/project/add-on.ts';
import { addressOf } from '../../content/project/folder.ts';
import { isLent, ownPart, type Project, withDeclaredKinds } from '../../content/project/project.ts';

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

/** An item that is deleted from an add-on leaves the base's in its place. */
export function applyChanges(project: Project, changes: readonly Change[]): Project {
  if (changes.length === 0) return project;
  return withBase(withChanges(ownPart(project), changes));
}

/** Each kind is copied once, however many of its items change. */
function withChanges(project: Project, changes: readonly Change[]): Project {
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

/** A pack must declare the kinds that it has items of, so an add-on takes its base's declaration with the first one. */
export function withDeclarations(project: Project, edits: Edits): Edits {
  if (!project.addOn) return edits;
  const lent = Object.keys(edits)
    .filter((address) => edits[address])
    .map((address) => `kinds/${splitAddress(address).kind}`)
    .filter((address) => isLent(project, address));
  return { ...Object.fromEntries(lent.map((address) => [address, valueIn(project, address)])), ...edits };
}

export function changesFor(project: Project, edits: Edits): Change[] {
  const differing = Object.entries(edits).filter(
    ([address, after]) => !isSame(valueIn(project, address), after),
  );
  return Object.entries(withDeclarations(project, Object.fromEntries(differing))).map(([address, after]) => ({
    address,
    before: valueIn(ownPart(project), address),
    after,
  }));
}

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
