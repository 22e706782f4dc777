import { hashData } from '../math/hash.ts';
import { type Content, idsOf, kindNames } from './content.ts';
import type { Formats } from './format.ts';

/** The hashes of released packs count these kinds even where they are empty. The list never changes. */
export const FORMAT_1_KINDS =
  'patterns rounds campaigns ships rooms tiles dungeons enemies attacks tables upgrades loot pickups boards menus sprites sounds'.split(
    ' ',
  );

/** Any later kind counts only once it has items, so a release that adds one changes no pack's hash. */
export function hashedPart(kinds: Formats, content: Content): Record<string, unknown> {
  const counted: Record<string, unknown> = { ...content, version: undefined };
  for (const kind of kindNames(kinds))
    if (!FORMAT_1_KINDS.includes(kind) && idsOf(content[kind]).length === 0) delete counted[kind];
  return counted;
}

export const contentHash = (kinds: Formats, content: Content): string => hashData(hashedPart(kinds, content));
