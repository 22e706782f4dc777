import { type Address, MANIFEST } from '../../content/data/address.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import type { Content } from '../../content/pack/content.ts';
import { addressesUsedBy } from '../../content/pack/references.ts';
import { alsoReadFor } from '../games/modes.ts';
import { probeFor } from './probes.ts';

/** All that playing an address reads, whether those items exist or not. */
export const addressesReadBy = (content: Content, play: Address): Address[] => [
  ...new Set(
    [play, ...alsoReadFor(content, play)].flatMap((each) => [
      ...addressesUsedBy(builtInKinds, content, each),
    ]),
  ),
];

/** Every item that bears on a run: those that it reads, the manifest, and those that lend it their settings. */
export const itemsBehind = (content: Content, play: Address): Set<Address> =>
  new Set([MANIFEST, ...addressesReadBy(content, play), ...(probeFor(play)?.hosts?.(content, play) ?? [])]);
