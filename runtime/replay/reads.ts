import type { Content } from '../../content/kinds/kinds.ts';
import type { Address } from '../../content/pack/address.ts';
import { addressesUsedBy } from '../../content/pack/references.ts';
import { alsoReadFor } from '../modes/modes.ts';

/** All that playing an address reads, whether those items exist or not. */
export const addressesReadBy = (content: Content, play: Address): Address[] => [
  ...new Set([play, ...alsoReadFor(content, play)].flatMap((each) => [...addressesUsedBy(content, each)])),
];
