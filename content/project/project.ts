import { MANIFEST } from '../data/address.ts';
import { LIMITS, TOO_MANY_ITEMS } from '../data/limits.ts';
import { memoByItem } from '../data/memo.ts';
import { errorAt, type Problem } from '../data/problem.ts';
import { MEDIA_FIELDS, type WithMedia } from '../fields/media.ts';
import { type Content, type Items, kindNames } from '../kinds/kinds.ts';
import { contentProblems } from '../pack/content-problems.ts';
import { idsOf } from '../pack/content.ts';
import { declarationFaults } from '../pack/declaration-faults.ts';
import type { Manifest } from '../pack/manifest.ts';
import { danglingReferences } from './reference-index.ts';

/** A file that is not an item: an image, a sound, one that cannot be read, or a README. It is kept byte for byte. */
export interface KeptFile {
  bytes: Uint8Array;
  problems: Problem[];
  /** For an image or a sound: its bytes as a pack holds them, or why they cannot be used. */
  data?: string;
  fault?: string;
}

/** Content as it is worked on. Every item is well typed, but the whole may have errors. */
export interface Project {
  manifest: Manifest;
  items: Items;
  /** By path in the project's folder. */
  kept: Record<string, KeptFile>;
}

const withData = memoByItem((item: WithMedia, key: keyof WithMedia, data: string | undefined) =>
  data ? { ...item, [key]: { ...item[key], data } } : item,
);

const embedded = memoByItem(
  (byId: Record<string, WithMedia>, kind: keyof typeof MEDIA_FIELDS, kept: Project['kept']) => {
    const key = MEDIA_FIELDS[kind];
    return Object.fromEntries(
      Object.entries(byId).map(([id, item]) => [
        id,
        withData(item, key, kept[`${kind}/${item[key]?.file}`]?.data),
      ]),
    );
  },
);

/** Its images and sounds are inside their items, as in a pack. */
export const contentOf = memoByItem(
  ({ manifest, items, kept }: Project) =>
    ({
      ...manifest,
      ...items,
      sprites: embedded(items.sprites, 'sprites', kept),
      sounds: embedded(items.sounds, 'sounds', kept),
    }) as Content,
);

export function formatProblems(project: Project): Problem[] {
  const { manifest, items, kept } = project;
  const excess = kindNames.reduce((sum, kind) => sum + idsOf(items[kind]).length, 0) - LIMITS.items;
  const declared = declarationFaults(manifest).map(({ path, message }) => errorAt(MANIFEST, path, message));
  return contentProblems(
    manifest,
    contentOf(project),
    [
      ...Object.values(kept).flatMap((file) => file.problems),
      ...declared,
      ...(excess > 0 ? [errorAt(MANIFEST, '', `${TOO_MANY_ITEMS}; delete ${excess} of them`)] : []),
    ],
    danglingReferences(contentOf(project)),
    kept,
  );
}
