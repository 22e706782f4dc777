// Duplicating and deleting several items in one step.

import type { Address } from '../../content/data/address.ts';
import type { Reference } from '../../content/pack/references.ts';
import type { Project } from '../../content/project/project.ts';
import { referencesTo, userCount } from '../../content/project/reference-index.ts';
import { applyChanges, changesFor, type Edits, valueIn } from './change.ts';
import { deleteItem, duplicateItem, otherUsesOf } from './item-edits.ts';
import { filesNeededBy } from './media-edits.ts';

export function duplicateItems(project: Project, originals: readonly Address[]) {
  const edits: Edits = {};
  let now = project;
  const addresses = originals.map((original) => {
    const copy = duplicateItem(now, original);
    Object.assign(edits, copy.edits);
    now = applyChanges(now, changesFor(now, copy.edits));
    return copy.address;
  });
  return { edits, addresses };
}

const isUsed = (project: Project, address: Address): boolean =>
  userCount(project, address) > 0 || otherUsesOf(project, address).length > 0;

/** Where other items use these. */
export function usesOf(project: Project, addresses: readonly Address[]): Reference[] {
  const these = new Set(addresses);
  return addresses
    .filter((address) => isUsed(project, address))
    .flatMap((address) => [...referencesTo(project, address), ...otherUsesOf(project, address)])
    .filter(({ from }) => !these.has(from));
}

export function deleteItems(project: Project, addresses: readonly Address[], uses: 'remove' | 'keep'): Edits {
  const gone = Object.fromEntries(addresses.map((address) => [address, undefined]));
  const edits: Edits = {};
  let now = project;
  for (const address of addresses) {
    const step = deleteItem(now, address, isUsed(project, address) ? uses : 'keep');
    Object.assign(edits, step);
    // Only an edit to other items, or an item that may share its file, bears on those that follow.
    if (Object.keys(step).length > 1 || filesNeededBy(project.kinds, address, valueIn(project, address)!)[0])
      now = applyChanges(now, changesFor(now, step));
  }
  return { ...edits, ...gone };
}
