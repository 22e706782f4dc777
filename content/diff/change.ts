import type { Address } from '../data/address.ts';
import { type Bump } from '../project/describer.ts';

export interface Change {
  /** Its address in the newer content; for one that is removed, in the older. */
  item: Address;
  /** An `effect` is what edits come to in play. They may have been made in an item that this one uses. */
  type: 'added' | 'removed' | 'renamed' | 'changed' | 'effect';
  /** The field, as in a problem. Empty for the item as a whole. */
  path: string;
  text: string;
  bump: Bump;
  /** The address that a renamed item had. */
  from?: Address;
}

/** Changes by item, in their order. */
export function byItem(changes: readonly Change[]): [Address, Change[]][] {
  const groups = new Map<Address, Change[]>();
  for (const change of changes) {
    if (!groups.has(change.item)) groups.set(change.item, []);
    groups.get(change.item)!.push(change);
  }
  return [...groups];
}
