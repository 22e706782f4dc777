// All that the format has to say of well-typed items.
import { type Content, kindNames } from '../kinds/kinds.ts';
import type { Manifest } from '../kinds/manifest.ts';
import { MEDIA_FIELDS, type WithMedia } from '../kinds/media.ts';
import { MANIFEST } from './address.ts';
import { allItems } from './items.ts';
import { LIMITS, TOO_MANY_ITEMS } from './limits.ts';
import { memoByItem } from './memo.ts';
import { errorAt, type Problem } from './problem.ts';
import type { Project } from './project.ts';
import { brokenReferences } from './references.ts';
import { itemProblems } from './validate.ts';
import { kindAt } from './walk.ts';

const cachedItemProblems = memoByItem((item: object, address: string, manifest: Manifest) =>
  itemProblems(address, item, manifest),
);

const problemsAmong = memoByItem((byId: Record<string, object>, kind: string) =>
  (kindAt(kind).faultsAmong?.(byId) ?? []).map(({ id, path, message }) =>
    errorAt(`${kind}/${id}`, path, message),
  ),
);

/** `unread` is what was found while reading it. */
export function contentProblems(
  manifest: Manifest,
  content: Content,
  unread: Problem[],
  kept: Project['kept'] = {},
): Problem[] {
  const entries = allItems(content);
  return [
    ...unread,
    ...(entries.length > LIMITS.items ? [errorAt(MANIFEST, '', TOO_MANY_ITEMS)] : []),
    ...cachedItemProblems(manifest, MANIFEST, manifest),
    ...entries.flatMap(([address, item]) => cachedItemProblems(item, address, manifest)),
    ...kindNames.flatMap((kind) => problemsAmong(content[kind], kind)),
    ...Object.entries(MEDIA_FIELDS).flatMap(([kind, key]) =>
      Object.entries<WithMedia>(content[kind as 'sprites']).flatMap(([id, { [key]: media }]) =>
        media && !media.data
          ? errorAt(
              `${kind}/${id}`,
              `${key}.file`,
              `${media.file} ${kept[`${kind}/${media.file}`]?.fault ?? 'is missing'}`,
            )
          : [],
      ),
    ),
    ...brokenReferences(content, new Set(unread.map((problem) => problem.item))),
  ];
}
