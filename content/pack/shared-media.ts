// In a pack's file, only the first item that names an image or a sound holds its data. Once loaded, they all do.

import type { ItemsWithMedia, MediaType } from '../fields/fields.ts';

/** Each item's data is made of its own and that of the first item, by id, that holds a file of that name. */
function withData(
  byId: ItemsWithMedia,
  key: MediaType,
  dataOf: (own: string | undefined, first: string | undefined, isFirst: boolean) => string | undefined,
): ItemsWithMedia {
  const firsts = new Map<string, string>();
  for (const id of Object.keys(byId).sort()) {
    const media = byId[id]![key];
    if (media?.data && !firsts.has(media.file)) firsts.set(media.file, id);
  }
  return Object.fromEntries(
    Object.entries(byId).map(([id, item]) => {
      const media = item[key];
      const first = media && firsts.get(media.file);
      if (!media || first === undefined) return [id, item];
      const data = dataOf(media.data, byId[first]![key]!.data, id === first);
      return [id, data === media.data ? item : { ...item, [key]: { ...media, data } }];
    }),
  );
}

/** Kinds with the field in which each holds its file. */
export type MediaKinds = readonly (readonly [kind: string, key: MediaType])[];

const mapped =
  (dataOf: Parameters<typeof withData>[2]) =>
  <Holder extends object>(kinds: MediaKinds, content: Holder): Holder => ({
    ...content,
    ...Object.fromEntries(
      kinds.map(([kind, key]) => [
        kind,
        withData((content as Record<string, ItemsWithMedia>)[kind]!, key, dataOf),
      ]),
    ),
  });

/** Merged packs may each bring another file of one name. Such an item keeps its own data. */
export const withMediaOnce = mapped((own, first, isFirst) => (isFirst || own !== first ? own : undefined));

export const withMediaInEach = mapped((own, first) => own ?? first);

/** For a shipped game, which has no list of kinds. */
export const SHIPPED_MEDIA: MediaKinds = [
  ['sprites', 'image'],
  ['sounds', 'audio'],
];
