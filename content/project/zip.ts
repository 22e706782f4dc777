import { unzipSync, zipSync } from 'fflate';
import { isZip } from '../data/decode.ts';
import { LIMITS, TOO_LARGE } from '../data/limits.ts';
import { PackError, refuse } from '../data/problem.ts';
import { type Files, MANIFEST_FILE, readProject } from './folder.ts';
import { projectOfPack } from './kept-files.ts';
import type { Kinds } from './kind.ts';
import type { Project } from './project.ts';

/** A fixed date, in local time as zip files keep it, gives the same bytes for the same project. */
const FILE_DATE = '2000-01-01T12:00:00';

const CLUTTER =
  /^(__macosx|\.git|git~\d+|\.hg|\.svn|\.setpiece|node_modules|\.ds_store|thumbs\.db)[. ]*(:|$)/;

/**
 * Git runs what `.git/config` names, so no spelling of it may get through. Disks ignore case, macOS also invisible
 * characters, and Windows trailing dots, spaces and stream names.
 */
const isClutter = (name: string): boolean =>
  /[/\\]$/.test(name) ||
  name.split(/[/\\]/).some((part) => CLUTTER.test(part.replace(/\p{Cf}/gu, '').toLowerCase()));

export const zipFiles = (files: Files): Uint8Array =>
  zipSync(Object.fromEntries(files), { mtime: FILE_DATE });

function unzip(bytes: Uint8Array): [string, Uint8Array][] {
  if (bytes.length > LIMITS.fileBytes) refuse(TOO_LARGE);
  let total = 0;
  try {
    const entries = unzipSync(bytes, {
      // An entry is unpacked into a buffer of its stated size, so one that lies cannot grow past it.
      filter({ name, originalSize }) {
        if (isClutter(name)) return false;
        total += originalSize;
        return total <= LIMITS.fileBytes || refuse(`${TOO_LARGE} once it is unpacked`);
      },
    });
    return Object.entries(entries).map(([name, data]) => [name.replaceAll('\\', '/'), data]);
  } catch (thrown) {
    if (thrown instanceof PackError) throw thrown;
    return refuse('is a zip archive that cannot be read: it is damaged, encrypted or cut short');
  }
}

/** The files of the project in a zip, whether it lies at the top or inside a folder. */
export function unzipProject(bytes: Uint8Array): Files {
  const entries = unzip(bytes);
  const escaping = entries.find(([name]) => /(^|\/)\.\.(\/|$)|^\/|^\w:/.test(name));
  if (escaping) refuse(`holds ${escaping[0]}, which lies outside the project`);
  const roots = entries
    .filter(([name]) => name === MANIFEST_FILE || name.endsWith(`/${MANIFEST_FILE}`))
    .map(([name]) => name.slice(0, -MANIFEST_FILE.length));
  if (roots.length > 1)
    refuse(
      `holds ${roots.length} projects (${roots.map((root) => root || '/').join(', ')}); zip one at a time`,
    );
  const root = roots[0] ?? '';
  return new Map(
    entries.filter(([name]) => name.startsWith(root)).map(([name, data]) => [name.slice(root.length), data]),
  );
}

/** A pack or a zipped project, told apart by their bytes. A pack must be free of errors; a project need not be. */
export const openFile = (kinds: Kinds, bytes: Uint8Array): Project =>
  isZip(bytes) ? readProject(kinds, unzipProject(bytes)) : projectOfPack(kinds, bytes);
