// An add-on with the packs that it requires under it. Copies of those are files of the project, and are never changed.

import { mapValues } from 'es-toolkit';
import { type Address, MANIFEST } from '../data/address.ts';
import { memoByItem } from '../data/memo.ts';
import { errorAt, inFile, type Problem, problemsOf, warningIn } from '../data/problem.ts';
import { idsOf, itemAt, itemsOf } from '../pack/content.ts';
import { type Pack, readPack } from '../pack/load.ts';
import type { Manifest } from '../pack/manifest.ts';
import { mergeAll, mergedDeclarations, packsHeldBy, unmetRequirements } from '../pack/merge.ts';
import { withOwnKinds, withoutOwnKinds } from '../pack/own-kinds.ts';
import { kindClashes } from '../pack/same-kinds.ts';
import { BASES_FOLDER } from './folder.ts';
import type { Kinds } from './kind.ts';
import { type KeptFile, ownPart, type Project } from './project.ts';

const isBaseFile = (path: string): boolean => path.startsWith(`${BASES_FOLDER}/`) && path.endsWith('.json');

const packIn = memoByItem(
  (file: KeptFile, kinds: Kinds, path: string): { pack?: Pack; problems: Problem[] } => {
    try {
      return { pack: readPack(kinds, file.bytes), problems: [] };
    } catch (thrown) {
      return { problems: problemsOf(thrown).map((problem) => ({ ...problem, item: '', file: path })) };
    }
  },
);

const basePaths = memoByItem((kept: Project['kept']) => Object.keys(kept).filter(isBaseFile).sort());

/** Each copy in a project, with its pack or the reasons why it has none. */
export const basesOf = ({ kinds, kept }: Project) =>
  basePaths(kept).map((path) => ({ path, ...packIn(kept[path]!, withoutOwnKinds(kinds), path) }));

/** In the order given, except that each comes after those that it requires. */
function inOrder(packs: Pack[]): Pack[] {
  const ordered = new Set<Pack>();
  const seen = new Set<Pack>();
  function place(pack: Pack): void {
    if (seen.has(pack)) return;
    seen.add(pack);
    for (const { id } of pack.requires) packs.filter((each) => each.id === id).forEach(place);
    ordered.add(pack);
  }
  packs.forEach(place);
  return [...ordered];
}

const joinedBases = memoByItem((first: Pack, kinds: Kinds, ...others: Pack[]) => {
  try {
    return { base: mergeAll(kinds, first, others), problems: [] };
  } catch (thrown) {
    return { problems: inFile(BASES_FOLDER, problemsOf(thrown)).map((each) => ({ ...each, item: '' })) };
  }
});

const joinedItems = memoByItem((own: object, base: object) => ({ ...base, ...own }));

/** The same value for as long as both are, so that an edit costs only its own kind. */
function overlaid(own: object, base: object): object {
  if (idsOf(base).length === 0) return own;
  return idsOf(own).length === 0 ? base : joinedItems(own, base);
}

/** As after a merge. It still requires the packs of which there is no copy, so references may still lead there. */
const mergedManifest = memoByItem((own: Manifest, base: Pack): Manifest => ({
  ...own,
  field: base.field,
  texts: base.texts,
  ...mergedDeclarations([base, own]),
  requires: own.requires.filter(({ id }) => !packsHeldBy(base).some((each) => each.id === id)),
}));

function mismatches({ manifest, items }: Project, base: Pack): Problem[] {
  const held = packsHeldBy(base);
  const clashes = kindClashes([base, { id: manifest.id, kinds: items.kinds }]);
  const unmet = unmetRequirements(manifest, held).filter(({ id }) => held.some((each) => each.id === id));
  return [...unmet.map(({ path, message }) => errorAt(MANIFEST, path, message)), ...clashes];
}

/** The project as a game will have it after `mergePacks`. One with no copy of a base is given back as it is. */
export function withBase(project: Project): Project {
  const own = ownPart(project);
  const files = basesOf(own);
  if (files.length === 0) return own;
  const { requires } = own.manifest;
  if (requires.length === 0) {
    const problems = files.map(({ path }) =>
      warningIn(path, 'is not used, because the project requires no pack'),
    );
    return { ...own, addOn: { own, manifest: own.manifest, problems } };
  }
  const rank = (pack: Pack) => requires.findIndex(({ id }) => id === pack.id);
  const [first, ...others] = inOrder(
    files.flatMap(({ pack }) => pack ?? []).sort((a, b) => rank(a) - rank(b)),
  );
  const joined = first && joinedBases(first, withoutOwnKinds(own.kinds), ...others);
  const problems = [...files.flatMap((file) => file.problems), ...(joined?.problems ?? [])];
  const base = joined?.base;
  if (!base) return { ...own, addOn: { own, manifest: own.manifest, problems } };
  const kinds = withOwnKinds(own.kinds, { kinds: overlaid(own.items.kinds, base.kinds) as Pack['kinds'] });
  return {
    ...own,
    kinds,
    items: mapValues(kinds, (_, kind) =>
      overlaid(itemsOf(own.items, kind), itemsOf(base, kind)),
    ) as Project['items'],
    addOn: {
      own,
      base,
      manifest: mergedManifest(own.manifest, base),
      problems: [...problems, ...mismatches(own, base)],
    },
  };
}

/** Whether the base has an item at an address. The add-on may have replaced it. */
export const isInBase = ({ addOn }: Project, address: Address): boolean =>
  !!addOn?.base && !!itemAt(addOn.base, address);
