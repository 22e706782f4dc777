// A project's files that are not items, and how images and sounds move between those and a pack.

import { splitAddress } from '../data/address.ts';
import { bytesOfDataUrl, toBase64 } from '../data/decode.ts';
import { type Problem, problemsOf } from '../data/problem.ts';
import { fits, type ItemsWithMedia, type MediaType } from '../fields/fields.ts';
import { putItem } from '../pack/content.ts';
import { fieldAt, mediaKinds } from '../pack/format.ts';
import { openPack, type PackSource } from '../pack/load.ts';
import { mediaIn } from '../pack/media.ts';
import { kindAt, type Kinds } from './kind.ts';
import type { KeptFile, Project } from './project.ts';

/** What the file at a path of a project should hold, if it is an image or a sound. */
function mediaTypeAt(kinds: Partial<Kinds>, path: string): MediaType | undefined {
  const { kind, id: file } = splitAddress(path);
  const { media } = kindAt(kinds, kind);
  return media && fits(fieldAt(kinds, kind, [media, 'file'])!, file) ? media : undefined;
}

export const isMediaPath = (kinds: Kinds, path: string): boolean => !!mediaTypeAt(kinds, path);

/** A file that is no item, as a project holds it. A fault in an image or a sound counts only once an item uses it. */
export function keptFile(
  kinds: Partial<Kinds>,
  path: string,
  bytes: Uint8Array,
  problems: Problem[] = [],
): KeptFile {
  const wanted = mediaTypeAt(kinds, path);
  if (!wanted) return { bytes, problems };
  try {
    return { bytes, problems, data: `data:${mediaIn(bytes, wanted).type};base64,${toBase64(bytes)}` };
  } catch (thrown) {
    return { bytes, problems, fault: problemsOf(thrown)[0]!.message };
  }
}

/** A pack as a project, with its images and sounds as files of their own. Throws a PackError if it has errors. */
export function projectOfPack(known: Kinds, source: PackSource): Project {
  const { kinds, manifest, items } = openPack(known, source);
  const kept: Project['kept'] = {};
  for (const [kind, key] of mediaKinds(kinds))
    for (const [id, item] of Object.entries(items[kind] as ItemsWithMedia)) {
      if (!item[key]?.data) continue;
      const { data, ...rest } = item[key];
      // Merged packs may each bring another file of one name.
      let { file } = rest;
      while (kept[`${kind}/${file}`] && kept[`${kind}/${file}`]!.data !== data) file = `${id}-${file}`;
      kept[`${kind}/${file}`] ??= keptFile(kinds, `${kind}/${file}`, bytesOfDataUrl(data));
      putItem(items, `${kind}/${id}`, { ...item, [key]: { ...rest, file } });
    }
  return { kinds, manifest, items, kept };
}
