// Giving an add-on a copy of a pack that it requires.

import { MANIFEST } from '../../content/data/address.ts';
import { refuse } from '../../content/data/problem.ts';
import { basesOf } from '../../content/project/add-on.ts';
import { buildPack } from '../../content/project/build.ts';
import { BASES_FOLDER } from '../../content/project/folder.ts';
import type { Project } from '../../content/project/project.ts';
import { openFile } from '../../content/project/zip.ts';
import { type Edits, keptAddress } from './change.ts';

/** From a pack or a zipped project. It takes the place of an earlier copy, and is required if it was not yet. */
export function withBaseFrom(project: Project, file: Uint8Array): Edits {
  const { manifest } = project;
  const { pack, bytes } = buildPack(openFile(project.kinds, file));
  if (pack.id === manifest.id)
    refuse(`has this project's own id, "${pack.id}". Give the add-on another pack id first`);
  const earlier = basesOf(project).filter((each) => each.pack?.id === pack.id);
  const isRequired = manifest.requires.some(({ id }) => id === pack.id);
  return {
    ...Object.fromEntries(earlier.map(({ path }) => [keptAddress(path), undefined])),
    [keptAddress(`${BASES_FOLDER}/${pack.id}.json`)]: { bytes, problems: [] },
    ...(!isRequired && {
      [MANIFEST]: { ...manifest, requires: [...manifest.requires, { id: pack.id, atLeast: pack.version }] },
    }),
  };
}
