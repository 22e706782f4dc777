import { MANIFEST } from '../data/address.ts';
import { isError, PackError } from '../data/problem.ts';
import { canonicalJson, layoutOf, withLeadingKeys } from '../fields/canonical.ts';
import type { Field } from '../fields/fields.ts';
import { rootField } from '../fields/walk.ts';
import { kindNames } from '../kinds/kinds.ts';
import { allItems } from '../pack/content.ts';
import { loadPack, type Pack, packOf, refuseOversized } from '../pack/load.ts';
import { mediaOverflow } from '../pack/size.ts';
import { contentOf, formatProblems, type Project } from './project.ts';

function packText(pack: Pack): string {
  const head = withLeadingKeys(
    ['format', 'formatVersion', 'id', 'name', 'version', 'hash'],
    rootField(MANIFEST),
  );
  const fields: Record<string, Field> = head.type === 'group' ? head.fields : {};
  const written: Record<string, unknown> = { ...pack };
  for (const kind of kindNames) {
    const ids = Object.keys(pack[kind]).sort();
    fields[kind] = layoutOf(Object.fromEntries(ids.map((id) => [id, rootField(kind)])));
    if (ids.length === 0) delete written[kind];
  }
  return canonicalJson(written, layoutOf(fields));
}

/** A project as one file, the same bytes for the same content. Throws a PackError if it has errors. */
export function buildPack(project: Project): { pack: Pack; bytes: Uint8Array } {
  const problems = formatProblems(project);
  if (problems.some(isError)) throw new PackError(problems);
  const overflow = mediaOverflow(contentOf(project));
  if (overflow.length > 0) throw new PackError(overflow);
  refuseOversized(allItems(project.items));
  const bytes = new TextEncoder().encode(packText(packOf(project)));
  // Reading it back refuses exactly what a game would refuse, the size limit included.
  return { pack: loadPack(bytes), bytes };
}
