import { MANIFEST, own } from '../data/address.ts';
import { memoByItem } from '../data/memo.ts';
import { errorAt, type Problem } from '../data/problem.ts';
import { MEDIA_FIELDS, type WithMedia } from '../fields/media.ts';
import { kindAt } from '../fields/walk.ts';
// All that the format has to say of well-typed items.
import { type Content, kindNames } from '../kinds/kinds.ts';
import type { Project } from '../project/project.ts';
import type { Manifest } from './manifest.ts';
import { brokenReferences, type Reference } from './references.ts';
import { mediaOverflow } from './size.ts';
import { itemProblems } from './validate.ts';

const cachedItemProblems = memoByItem((item: object, kind: string, id: string, manifest: Manifest) =>
  itemProblems(`${kind}/${id}`, item, manifest),
);

const problemsOfKind = memoByItem(
  (byId: Record<string, object>, kind: string, manifest: Manifest, kept: Project['kept']) => [
    ...Object.keys(byId).flatMap((id) => {
      const item = byId[id]!;
      const key = own<keyof WithMedia>(MEDIA_FIELDS, kind);
      const media = key && (item as WithMedia)[key];
      const problems = cachedItemProblems(item, kind, id, manifest);
      if (!media || media.data) return problems;
      const fault = kept[`${kind}/${media.file}`]?.fault ?? 'is missing';
      return [...problems, errorAt(`${kind}/${id}`, `${key}.file`, `${media.file} ${fault}`)];
    }),
    ...(kindAt(kind).faultsAmong?.(byId) ?? []).map(({ id, path, message }) =>
      errorAt(`${kind}/${id}`, path, message),
    ),
  ],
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
    ...itemProblems(MANIFEST, manifest, manifest),
    ...kindNames.flatMap((kind) => problemsOfKind(content[kind], kind, manifest, kept)),
    // Only a pack cannot hold them: the project still plays, and exports to other formats.
    ...mediaOverflow(content).map((problem): Problem => ({ ...problem, severity: 'warning' })),
    ...brokenReferences(content, references, new Set(unread.map((problem) => problem.item))),
  ];
}
