// What changed between two versions of some content, in a designer's terms.
//
// Odds are for a player who holds nothing, with every variable 0, and again in each of up to 8 zones that rows
// name. Attack shares are with the target in range. A sampled figure is given only when it moved by more than the
// rolls' noise, and the more has changed, the fewer rolls each gets. Rooms of two sizes are compared where they
// overlap, from the top left.

import { omit } from 'es-toolkit';
import { MANIFEST, own } from '../data/address.ts';
import { isSame } from '../data/path.ts';
import { isError, type Problem, problemsOf } from '../data/problem.ts';
import {
  allItems,
  type Content,
  isOwnKind,
  itemAt,
  itemsOf,
  type KindName,
  kindNames,
} from '../pack/content.ts';
import { manifestFieldsOf } from '../pack/load.ts';
import { withOwnKinds } from '../pack/own-kinds.ts';
import type { Comparison } from '../project/describer.ts';
import type { Kinds } from '../project/kind.ts';
import { contentOf, formatProblems } from '../project/project.ts';
import { type Renames, reversed, withRenames } from '../project/renames.ts';
import { openFile } from '../project/zip.ts';
import { type Difference, type Proposal, proposeVersion } from './change.ts';
import { fieldChanges } from './fields.ts';
import { manifestDescriber } from './manifest.ts';
import { likelyRenames } from './renames.ts';
import { excerpt } from './words.ts';

export interface Diff {
  /** The manifest's first, and then by kind and id. */
  changes: Difference[];
  version: Proposal;
}

/** So many items of a kind get full effort. More than that share it. */
const FULL_EFFORTS = 4;

/** Like a pack's hash, this leaves out the version and what the editor hides. */
const manifestOf = (kinds: Kinds, content: Content) =>
  manifestFieldsOf(kinds, omit(content, ['version', 'hidden']));

function changesOfKind(kind: KindName, comparison: Comparison, formerly: Renames): Difference[] {
  // Either side may lack an own kind, whose name could then be that of a field of its manifest.
  const [before, after] = [comparison.before, comparison.after].map((content) =>
    comparison.kinds[kind].isOwn && !isOwnKind(content, kind) ? {} : itemsOf(content, kind),
  );
  const { singular, describer = {} } = comparison.kinds[kind];
  const { effects } = describer;
  const ids = Object.keys({ ...before, ...after })
    .filter((id) => {
      const address = `${kind}/${id}`;
      return (
        comparison.edited.has(address) ||
        formerly.has(address) ||
        effects?.isReached?.(after![id]!, comparison, id)
      );
    })
    .sort();
  const effort = Math.min(1, FULL_EFFORTS / ids.filter((id) => own(before, id) && own(after, id)).length);

  return ids.flatMap((id): Difference[] => {
    const item = `${kind}/${id}`;
    const [older, newer, from] = [own(before, id), own(after, id), formerly.get(item)];
    if (!older || !newer) {
      const what = `${singular} “${excerpt((older ?? newer)!.name || id)}”`;
      return newer
        ? [{ item, type: 'added', path: '', text: `Added the ${what}`, bump: 'minor' }]
        : [{ item, type: 'removed', path: '', text: `Removed the ${what}`, bump: 'major' }];
    }
    return [
      ...(from
        ? [{ item, type: 'renamed', path: '', text: `Renamed from ${from}`, bump: 'major', from } as const]
        : []),
      ...(effects?.describe(older, newer, comparison, id, effort) ?? []).map((text): Difference => ({
        item,
        type: 'effect',
        path: '',
        text,
        bump: 'patch',
      })),
      ...fieldChanges(item, older, newer, describer, comparison),
    ];
  });
}

/** Takes content that is free of errors: packs, or `contentOf` projects. */
export function diffContent(known: Kinds, older: Content, after: Content): Diff {
  const kinds = withOwnKinds(known, { kinds: { ...older.kinds, ...after.kinds } });
  const renames = likelyRenames(kinds, older, after);
  const before = withRenames(kinds, older, renames);
  const edited = new Set([
    ...allItems(withOwnKinds(known, after), after).flatMap(([address, item]) =>
      isSame(itemAt(before, address), item) ? [] : address,
    ),
    ...allItems(withOwnKinds(known, before), before).flatMap(([address]) =>
      itemAt(after, address) ? [] : address,
    ),
  ]);
  const comparison = { kinds, before, after, edited };
  const formerly = reversed(renames);
  const changes = [
    ...fieldChanges(
      MANIFEST,
      manifestOf(kinds, before),
      manifestOf(kinds, after),
      manifestDescriber,
      comparison,
    ),
    ...kindNames(kinds).flatMap((kind) => changesOfKind(kind, comparison, formerly)),
  ];
  return { changes, version: proposeVersion(older.version, after.version, changes) };
}

/** Compares a pack or a zipped project with a pack that was just built, or says why the older one cannot be used. */
export function diffFiles(kinds: Kinds, older: Uint8Array, built: Uint8Array): Diff | { errors: Problem[] } {
  let project;
  try {
    project = openFile(kinds, older);
  } catch (thrown) {
    return { errors: problemsOf(thrown).filter(isError) };
  }
  const errors = formatProblems(project).filter(isError);
  return errors.length > 0
    ? { errors }
    : diffContent(kinds, contentOf(project), contentOf(openFile(kinds, built)));
}
