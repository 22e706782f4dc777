// All that the format has to say of well-typed items.
import { type Content, kindNames } from '../kinds/kinds.ts';
import type { Manifest } from '../kinds/manifest.ts';
import { MEDIA_FIELDS, type WithMedia } from '../kinds/media.ts';
import { MANIFEST } from './address.ts';
import { memoByItem } from './memo.ts';
import { errorAt, type Problem } from './problem.ts';
import type { Project } from './project.ts';
import { brokenReferences, type Reference } from './references.ts';
import { itemProblems } from './validate.ts';
import { kindAt } from './walk.ts';

const cachedItemProblems = memoByItem((item: object, address: string, manifest: Manifest) =>
  itemProblems(address, item, manifest),
);

const problemsOfKind = memoByItem((byId: Record<string, object>, kind: string, manifest: Manifest) => [
  ...Object.keys(byId).flatMap((id) => cachedItemProblems(byId[id]!, `${kind}/${id}`, manifest)),
  ...(kindAt(kind).faultsAmong?.(byId) ?? []).map(({ id, path, message }) =>
    errorAt(`${kind}/${id}`, path, message),
  ),
]);

const missingMedia = memoByItem((byId: Record<string, WithMedia>, key: keyof WithMedia) =>
  Object.keys(byId).filter((id) => byId[id]![key] && !byId[id]![key]!.data),
);

/** `unread` is what was found while reading it, and `references` are those that may be broken. */
export function contentProblems(
  manifest: Manifest,
  content: Content,
  unread: Problem[],
  references: Reference[],
  kept: Project['kept'] = {},
): Problem[] {
  return [
    ...unread,
    ...cachedItemProblems(manifest, MANIFEST, manifest),
    ...kindNames.flatMap((kind) => problemsOfKind(content[kind], kind, manifest)),
    ...Object.entries(MEDIA_FIELDS).flatMap(([kind, key]) =>
      missingMedia(content[kind as 'sprites'], key).map((id) => {
        const { file } = (content[kind as 'sprites'][id] as WithMedia)[key]!;
        return errorAt(
          `${kind}/${id}`,
          `${key}.file`,
          `${file} ${kept[`${kind}/${file}`]?.fault ?? 'is missing'}`,
        );
      }),
    ),
    ...brokenReferences(content, references, new Set(unread.map((problem) => problem.item))),
  ];
}
