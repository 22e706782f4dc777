// Between a project's files and edits of its items.

import { MANIFEST } from '../../content/data/address.ts';
import { isSame } from '../../content/data/path.ts';
import { addressOf, type Files, readItemFile } from '../../content/project/folder.ts';
import { keptFile } from '../../content/project/kept-files.ts';
import { type Kinds } from '../../content/project/kind.ts';
import { type Edits, keptAddress } from '../document/change.ts';
import type { FileChanges } from './project-store.ts';

export const changesBetween = (before: Files, after: Files): FileChanges =>
  new Map(
    [...new Set([...before.keys(), ...after.keys()])]
      .filter((path) => !isSame(before.get(path), after.get(path)))
      .map((path) => [path, after.get(path)]),
  );

export function editsFor(kinds: Kinds, files: FileChanges): Edits {
  const edits: Edits = {};
  for (const [path, bytes] of files) {
    const address = addressOf(kinds, path);
    const read = address && bytes ? readItemFile(kinds, path, address, bytes) : undefined;
    if (address && (read?.item || address !== MANIFEST)) edits[address] = read?.item;
    edits[keptAddress(path)] =
      bytes && !read?.item ? keptFile(kinds, path, bytes, read?.problems) : undefined;
  }
  return edits;
}
