import { LIMITS } from '../data/limits.ts';
import { hashData, isRecord } from '../math/hash.ts';
import { type Content, idsOf, isOwnKind, itemsOf, kindNames } from './content.ts';
import { type Formats, mediaKinds } from './format.ts';
import { withMediaOnce } from './shared-media.ts';
import { loadedMediaBytes } from './size.ts';

/** The hashes of released packs count these kinds even where they are empty. The list never changes. */
export const FORMAT_1_KINDS =
  'patterns rounds campaigns ships rooms tiles dungeons enemies attacks tables upgrades loot pickups boards menus sprites sounds'.split(
    ' ',
  );

/** Any later kind counts only once it has items, so neither a release that adds one nor a bare declaration changes a hash. */
export function hashedPart(kinds: Formats, content: Content): Record<string, unknown> {
  const isEmpty = (kind: string) => idsOf(itemsOf(content, kind)).length === 0;
  const inUse = (byKind: object) =>
    Object.fromEntries(
      Object.entries(byKind).filter(([kind]) => !(isOwnKind(content, kind) && isEmpty(kind))),
    );
  const counted: Record<string, unknown> = {
    ...content,
    version: undefined,
    hidden: undefined,
    mergedWith: undefined,
  };
  for (const key of ['kinds', 'own'] as const) if (isRecord(content[key])) counted[key] = inUse(content[key]);
  for (const key of ['own', ...kindNames(kinds)]) {
    const value = counted[key];
    if (!FORMAT_1_KINDS.includes(key) && isRecord(value) && idsOf(value).length === 0) delete counted[key];
  }
  return counted;
}

/** A shared file counts for each item that uses it, as in format 1, unless that is more than such a pack could hold. */
export function contentHash(kinds: Formats, content: Content): string {
  const isHeavy = loadedMediaBytes(kinds, content) > LIMITS.fileBytes;
  return hashData(hashedPart(kinds, isHeavy ? withMediaOnce(mediaKinds(kinds), content) : content));
}
