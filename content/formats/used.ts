import { type Address, splitAddress } from '../data/address.ts';
import { errorAt, PackError } from '../data/problem.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { type Content, itemAt, type KindName } from '../pack/content.ts';
import { addressesUsedBy } from '../pack/references.ts';

/**
 * An address and all that it uses. An add-on may refer to items that it does not hold: samplers would pass over
 * those in silence, so one of a `needed` kind is refused.
 */
export function usedBy(content: Content, address: Address, needed: readonly KindName[]): Set<Address> {
  const used = addressesUsedBy(builtInKinds, content, address);
  for (const each of used)
    if (!itemAt(content, each) && needed.some((kind) => kind === splitAddress(each).kind))
      throw new PackError([
        errorAt(
          address,
          '',
          `uses ${each}, which is in another pack; merge the packs, and export the result`,
        ),
      ]);
  return used;
}
