import { type Content, type Items, kindNames } from '../kinds/kinds.ts';
import type { Manifest } from '../kinds/manifest.ts';
import { MANIFEST } from './address.ts';
import { allItems } from './items.ts';
import { LIMITS, TOO_MANY_ITEMS } from './limits.ts';
import { memoByItem } from './memo.ts';
import { errorAt, type Problem } from './problem.ts';
import { brokenReferences } from './references.ts';
import { itemProblems } from './validate.ts';
import { kindAt } from './walk.ts';

/** A file that is not an item: one that cannot be read, or a README. It is kept byte for byte. */
export interface KeptFile {
  bytes: Uint8Array;
  problems: Problem[];
}

/** Content as it is worked on. Every item is well typed, but the whole may have errors. */
export interface Project {
  manifest: Manifest;
  items: Items;
  /** By path in the project's folder. */
  kept: Record<string, KeptFile>;
}

export const contentOf = memoByItem(({ manifest, items }: Project): Content => ({ ...manifest, ...items }));

const cachedItemProblems = memoByItem((item: object, address: string, manifest: Manifest) =>
  itemProblems(address, item, manifest),
);

const problemsAmong = memoByItem((byId: Record<string, object>, kind: string) =>
  (kindAt(kind).faultsAmong?.(byId) ?? []).map(({ id, path, message }) =>
    errorAt(`${kind}/${id}`, path, message),
  ),
);

/** All that the format has to say of a project, after what was found while reading it. */
export function formatProblems(project: Project, whileReading: Problem[] = []): Problem[] {
  const { manifest, items, kept } = project;
  const unread = [...whileReading, ...Object.values(kept).flatMap((file) => file.problems)];
  const entries = allItems(items);
  return [
    ...unread,
    ...(entries.length > LIMITS.items ? [errorAt(MANIFEST, '', TOO_MANY_ITEMS)] : []),
    ...cachedItemProblems(manifest, MANIFEST, manifest),
    ...entries.flatMap(([address, item]) => cachedItemProblems(item, address, manifest)),
    ...kindNames.flatMap((kind) => problemsAmong(items[kind], kind)),
    ...brokenReferences(contentOf(project), new Set(unread.map((problem) => problem.item))),
  ];
}
