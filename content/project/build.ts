import { MANIFEST } from '../data/address.ts';
import { isSame } from '../data/path.ts';
import { isError, PackError } from '../data/problem.ts';
import { canonicalJson, layoutOf, withLeadingKeys } from '../fields/canonical.ts';
import type { Field } from '../fields/fields.ts';
import { allItems, idsOf, kindNames, sortedIds } from '../pack/content.ts';
import { mediaKinds, rootField } from '../pack/format.ts';
import { type Pack, readPack, refuseOversized, sealed } from '../pack/load.ts';
import { withoutOwnKinds } from '../pack/own-kinds.ts';
import { withMediaOnce } from '../pack/shared-media.ts';
import { mediaOverflow } from '../pack/size.ts';
import type { Kinds } from './kind.ts';
import { contentOf, formatProblems, ownPart, type Project } from './project.ts';

export const packOf = (project: Project): Pack => sealed(project.kinds, contentOf(project));

function packText(kinds: Kinds, pack: Pack): string {
  const head = withLeadingKeys(
    ['format', 'formatVersion', 'id', 'name', 'version', 'hash'],
    rootField(kinds, MANIFEST),
  );
  const fields: Record<string, Field> = head.type === 'group' ? head.fields : {};
  const written: Record<string, unknown> = withMediaOnce(mediaKinds(kinds), { ...pack });
  const layoutFor = (kind: string, byId: object) =>
    layoutOf(Object.fromEntries(sortedIds(byId).map((id) => [id, rootField(kinds, kind)])));
  for (const kind of kindNames(withoutOwnKinds(kinds))) {
    fields[kind] = layoutFor(kind, pack[kind]);
    if (idsOf(pack[kind]).length === 0) delete written[kind];
  }
  fields.own = layoutOf(
    Object.fromEntries(sortedIds(pack.kinds).map((kind) => [kind, layoutFor(kind, pack.own[kind]!)])),
  );
  if (isSame(pack.own, {})) delete written.own;
  return canonicalJson(written, layoutOf(fields));
}

/** A project as one file, the same bytes for the same content. Throws a PackError if it has errors. */
export function buildPack(whole: Project): { pack: Pack; bytes: Uint8Array } {
  const project = ownPart(whole);
  const { kinds } = project;
  const problems = formatProblems(whole);
  if (problems.some(isError)) throw new PackError(problems);
  const overflow = mediaOverflow(kinds, contentOf(project));
  if (overflow.length > 0) throw new PackError(overflow);
  refuseOversized(kinds, allItems(kinds, project.items));
  const bytes = new TextEncoder().encode(packText(kinds, packOf(project)));
  // Reading it back refuses exactly what a game would refuse, the size limit included.
  return { pack: readPack(kinds, bytes), bytes };
}
