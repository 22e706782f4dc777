import { MANIFEST } from '../data/address.ts';
import { LIMITS, TOO_MANY_ITEMS } from '../data/limits.ts';
import { memoByItem } from '../data/memo.ts';
import { errorAt, type Problem } from '../data/problem.ts';
import type { Fault, ItemsWithMedia, MediaType, WithMedia } from '../fields/fields.ts';
import { type Content, idsOf, isKindName, type Items, kindNames } from '../pack/content.ts';
import { mediaKinds } from '../pack/format.ts';
import type { Manifest } from '../pack/manifest.ts';
import { contentProblems } from '../pack/validate.ts';
import type { Kinds } from './kind.ts';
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
  /** Those that it was opened with. They are code, so a copy for a worker leaves them out. */
  kinds: Kinds;
  manifest: Manifest;
  items: Items;
  /** By path in the project's folder. */
  kept: Record<string, KeptFile>;
}

const withData = memoByItem((item: WithMedia, key: keyof WithMedia, data: string | undefined) =>
  data ? { ...item, [key]: { ...item[key], data } } : item,
);

const embedded = memoByItem((byId: ItemsWithMedia, kind: string, key: MediaType, kept: Project['kept']) =>
  Object.fromEntries(
    Object.entries(byId).map(([id, item]) => [
      id,
      withData(item, key, kept[`${kind}/${item[key]?.file}`]?.data),
    ]),
  ),
);

/** Its images and sounds are inside their items, as in a pack. */
export const contentOf = memoByItem(
  ({ kinds, manifest, items, kept }: Project) =>
    ({
      ...manifest,
      ...items,
      ...Object.fromEntries(
        mediaKinds(kinds).map(([kind, key]) => [
          kind,
          embedded(items[kind] as ItemsWithMedia, kind, key, kept),
        ]),
      ),
    }) as Content,
);

export function formatProblems(project: Project): Problem[] {
  const { kinds, manifest, items, kept } = project;
  const excess = kindNames(kinds).reduce((sum, kind) => sum + idsOf(items[kind]).length, 0) - LIMITS.items;
  const declared = declarationFaults(kinds, manifest).map(({ path, message }) =>
    errorAt(MANIFEST, path, message),
  );
  return contentProblems(
    kinds,
    manifest,
    contentOf(project),
    [
      ...Object.values(kept).flatMap((file) => file.problems),
      ...declared,
      ...(excess > 0 ? [errorAt(MANIFEST, '', `${TOO_MANY_ITEMS}; delete ${excess} of them`)] : []),
    ],
    danglingReferences(project),
    kept,
  );
}

/** A fault for each key of a manifest's list that stands earlier in it, or among `taken`. */
export const takenFaults = (list: string, keys: string[], taken: readonly string[] = []): Fault[] =>
  keys.flatMap((key, index) =>
    taken.includes(key) || keys.indexOf(key) < index
      ? { path: `${list}[${index}].key`, message: 'is taken' }
      : [],
  );

/** Whether what a manifest declares makes sense. These faults block a build; a game has no need to check them. */
function declarationFaults(kinds: Kinds, manifest: Manifest): Fault[] {
  const { customFields } = manifest;
  const parts = Object.values(kinds).flatMap(({ customParts }) => customParts ?? []);
  const noKind = (name: string, others: string[], path: string) =>
    others.includes(name) || isKindName(kinds, name)
      ? []
      : [{ path, message: `must be a kind, or "${others.join('" or "')}"` }];
  return [
    ...takenFaults(
      'customFields',
      customFields.map(({ on, marker, key }) => `${on} ${marker} ${key}`),
    ),
    ...customFields.flatMap(({ on, kind }, index) => [
      ...noKind(on, parts, `customFields[${index}].on`),
      ...noKind(kind, [''], `customFields[${index}].kind`),
    ]),
    ...Object.values(kinds).flatMap((kind) => kind.manifestFaults?.(manifest) ?? []),
  ];
}
