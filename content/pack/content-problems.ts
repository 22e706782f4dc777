// All that the format has to say of well-typed items.

import { MANIFEST } from '../data/address.ts';
import { memoByItem } from '../data/memo.ts';
import { errorAt, type Problem } from '../data/problem.ts';
import type { WithMedia } from '../fields/media.ts';
import { type Content, kindNames } from './content.ts';
import { formatAt, type Formats } from './format.ts';
import type { Manifest } from './manifest.ts';
import { brokenReferences, type Reference } from './references.ts';
import { mediaOverflow } from './size.ts';
import { itemProblems } from './validate.ts';

/** By path, why a project's image or sound cannot be used. */
type FileFaults = Record<string, { fault?: string }>;

const cachedItemProblems = memoByItem(
  (item: object, kinds: Formats, kind: string, id: string, manifest: Manifest) =>
    itemProblems(kinds, `${kind}/${id}`, item, manifest),
);

const problemsOfKind = memoByItem(
  (byId: Record<string, object>, kinds: Formats, kind: string, manifest: Manifest, kept: FileFaults) => [
    ...Object.keys(byId).flatMap((id) => {
      const item = byId[id]!;
      const key = formatAt(kinds, kind).media;
      const media = key && (item as WithMedia)[key];
      const problems = cachedItemProblems(item, kinds, kind, id, manifest);
      if (!media || media.data) return problems;
      const fault = kept[`${kind}/${media.file}`]?.fault ?? 'is missing';
      return [...problems, errorAt(`${kind}/${id}`, `${key}.file`, `${media.file} ${fault}`)];
    }),
    ...(formatAt(kinds, kind).faultsAmong?.(byId) ?? []).map(({ id, path, message }) =>
      errorAt(`${kind}/${id}`, path, message),
    ),
  ],
);

/** `unread` is what was found while reading it, and `references` are those that may be broken. */
export function contentProblems(
  kinds: Formats,
  manifest: Manifest,
  content: Content,
  unread: Problem[],
  references: Reference[],
  kept: FileFaults = {},
): Problem[] {
  return [
    ...unread,
    ...itemProblems(kinds, MANIFEST, manifest, manifest),
    ...kindNames(kinds).flatMap((kind) => problemsOfKind(content[kind], kinds, kind, manifest, kept)),
    // Only a pack cannot hold them: the project still plays, and exports to other formats.
    ...mediaOverflow(kinds, content).map((problem): Problem => ({ ...problem, severity: 'warning' })),
    ...brokenReferences(kinds, content, references, new Set(unread.map((problem) => problem.item))),
  ];
}
