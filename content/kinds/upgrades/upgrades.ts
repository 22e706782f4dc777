import { own } from '../../data/address.ts';
import type { Content } from '../../pack/content.ts';

/** A stat's value with some upgrades held: the additions first, then the multiplications. `held` is counts by id. */
export function upgradedStat(
  pack: Pick<Content, 'upgrades'>,
  stat: string,
  base: number,
  held: Record<string, number>,
): number {
  let sum = base;
  let factor = 1;
  // In order of id, so that the last bits do not depend on the order in which they were found.
  const ids = Object.keys(held);
  for (const id of ids.length > 1 ? ids.sort() : ids) {
    const upgrade = own(pack.upgrades, id);
    for (const change of upgrade?.changes ?? []) {
      for (let stack = 0; change.stat === stat && stack < Math.min(held[id]!, upgrade!.maxStacks); stack++) {
        if (change.operation === 'add') sum += change.amount;
        else factor *= change.amount;
      }
    }
  }
  return sum * factor;
}
