// Projects and packs on disk. Whatever goes wrong here becomes a PackError that names the file.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { isKindName } from '../../content/kinds/kinds.ts';
import { type Files, MANIFEST_FILE, readProject } from '../../content/pack/folder.ts';
import { LIMITS, TOO_LARGE, TOO_MANY_ITEMS } from '../../content/pack/limits.ts';
import { openFile } from '../../content/pack/open-file.ts';
import { errorAt, PackError, refuse } from '../../content/pack/problem.ts';
import type { Project } from '../../content/pack/project.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'does not exist',
  EACCES: 'may not be read or written by this user',
  EPERM: 'may not be read or written by this user',
  EISDIR: 'is a folder, not a file',
  ENOTDIR: 'has a file where a folder should be',
  EEXIST: 'has a file where a folder should be',
  ENOSPC: 'cannot be written: the disk is full',
};

/** Runs some work on a file, and puts the file's name on whatever refuses it. */
function about<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof PackError)
      throw new PackError(thrown.problems.map((problem) => ({ file, ...problem })));
    const { code, message } = thrown as NodeJS.ErrnoException;
    if (!code) throw thrown;
    throw new PackError([{ ...errorAt('', '', REASONS[code] ?? message), file }]);
  }
}

const readBytes = (file: string): Uint8Array =>
  about(file, () => (statSync(file).size > LIMITS.fileBytes ? refuse(TOO_LARGE) : readFileSync(file)));

/** Only the manifest and the kinds' folders: a project may share its folder with a game's code. */
function readFolder(folder: string): Files {
  const paths = readdirSync(folder).flatMap((name) => {
    if (name === MANIFEST_FILE) return [name];
    if (!isKindName(name.toLowerCase()) || !statSync(join(folder, name)).isDirectory()) return [];
    return readdirSync(join(folder, name), { recursive: true, encoding: 'utf8' })
      .filter((file) => /^[^.].*\.json[^/\\]*$/i.test(file))
      .map((file) => `${name}/${file.replaceAll(sep, '/')}`);
  });
  if (paths.length - 1 > LIMITS.items) refuse(TOO_MANY_ITEMS);
  return new Map(paths.map((path) => [path, readBytes(join(folder, path))]));
}

/** Opens a project folder (or the manifest in it), a pack or a zipped project. */
export function openPath(path: string): { project: Project; isFolder: boolean } {
  return about(path, () => {
    const folder = statSync(path).isDirectory() ? path : basename(path) === MANIFEST_FILE && dirname(path);
    return {
      project: folder ? readProject(readFolder(folder)) : openFile(readBytes(path)),
      isFolder: !!folder,
    };
  });
}

/** Refuses a folder that has content. A fresh git repository counts as empty. */
export function writeNewFolder(folder: string, files: Files): void {
  about(folder, () => {
    if (existsSync(folder) && readdirSync(folder).some((name) => name !== '.git' && name !== '.DS_Store')) {
      refuse('already has files in it; choose a new or empty folder');
    }
    for (const [path, bytes] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes, { flag: 'wx' });
    }
  });
}

/** Replaces an earlier pack, in one step so that a game never reads half of it, and no other file. */
export function writePack(file: string, bytes: Uint8Array): void {
  about(file, () => {
    const existing = existsSync(file)
      ? Buffer.from(readBytes(file)).toString('latin1').replaceAll('\0', '')
      : '';
    if (existing.trim() && !/"format"\s*:\s*"setpiece"/.test(existing)) {
      refuse('exists and is not a pack, so it was left alone; choose another name');
    }
    const folder = dirname(resolve(file));
    if (isKindName(basename(folder)) && existsSync(join(folder, '..', MANIFEST_FILE)))
      refuse("would be taken for one of a project's items; choose another folder");
    mkdirSync(dirname(file), { recursive: true });
    const draft = `${file}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, bytes);
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
