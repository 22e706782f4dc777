// Projects and packs on disk. Whatever goes wrong here becomes a PackError that names the file.

import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { attempt } from 'es-toolkit';
import { LIMITS, TOO_LARGE } from '../../content/data/limits.ts';
import { errorAt, PackError, type Problem, refuse, warningIn } from '../../content/data/problem.ts';
import { isKindName } from '../../content/pack/content.ts';
import { withBase } from '../../content/project/add-on.ts';
import { findProblems } from '../../content/project/checks.ts';
import {
  fileOf,
  type Files,
  HEAD_BYTES,
  isContentFolder,
  KINDS_FOLDER,
  kindsByFileNames,
  MANIFEST_FILE,
  OWN_FOLDER,
  readProject,
  refuseFarTooMany,
  unknownKindProblems,
} from '../../content/project/folder.ts';
import { isMediaPath } from '../../content/project/kept-files.ts';
import type { Kinds } from '../../content/project/kind.ts';
import type { Project } from '../../content/project/project.ts';
import { openFile } from '../../content/project/zip.ts';

/** How the path of a command's journal starts. One that is still there tells of a command that was killed. */
export const UNFINISHED = `${OWN_FOLDER}/unfinished-`;

/**
 * So many files of a folder that is no kind's are looked at.
 * A project may share its folder with a game, so a file counts as an item of an unknown kind only if it states a
 * `formatVersion`, or if its folder holds nothing but JSON files named as ids and has no common name such as src,
 * data or public.
 */
const MOST_FOREIGN_FILES = 100;

const REASONS: Record<string, string> = {
  ENOENT: 'does not exist',
  EACCES: 'may not be read or written by this user',
  EPERM: 'may not be read or written by this user',
  EBUSY: 'is in use by another program',
  EISDIR: 'is a folder, not a file',
  ENOTDIR: 'has a file where a folder should be',
  EEXIST: 'has a file where a folder should be',
  EROFS: 'cannot be written: the disk is read-only',
  EDQUOT: 'cannot be written: the disk quota is used up',
  ENOSPC: 'cannot be written: the disk is full',
};

/** The system refused, and not the content, so the same work may succeed later. */
export class DiskError extends PackError {}

/** What Windows answers while a virus scanner or an indexer has a file open. */
const HELD = ['EPERM', 'EACCES', 'EBUSY'];
const WAITS_MS = [10, 20, 40, 80, 150, 300, 600, 800];

/** Tries again for two seconds while another program holds the file. */
export function patiently<Result>(work: () => Result): Result {
  for (const ms of WAITS_MS)
    try {
      return work();
    } catch (thrown) {
      if (!HELD.includes((thrown as NodeJS.ErrnoException).code ?? '')) throw thrown;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    }
  return work();
}

/** Runs some work on a file, and puts the file's name on whatever refuses it. */
export function about<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof PackError)
      throw new (thrown instanceof DiskError ? DiskError : PackError)(
        thrown.problems.map((problem) => ({ file, ...problem })),
      );
    const { code, message } = thrown as NodeJS.ErrnoException;
    if (!code) throw thrown;
    throw new DiskError([{ ...errorAt('', '', REASONS[code] ?? message), file }]);
  }
}

/** Stops the work because of one fault in a file, or in an item of it. */
export function refuseIn(file: string, message: string, item = ''): never {
  throw new PackError([{ ...errorAt(item, '', message), file }]);
}

/** A device or a pipe is no file: reading one might never end. */
export const isFile = (path: string): boolean => attempt(() => statSync(path).isFile())[1] ?? false;

export const readBytes = (file: string): Uint8Array =>
  about(file, () => (statSync(file).size > LIMITS.fileBytes ? refuse(TOO_LARGE) : readFileSync(file)));

const namesIn = (folder: string): string[] => attempt(() => readdirSync(folder).sort())[1] ?? [];

/** Tells which of a project's folders hold items, those of its own kinds included. `coming` are files about to be written. */
export const kindsIn = (known: Kinds, folder: string, coming: readonly string[] = []): Kinds =>
  kindsByFileNames(known, [
    ...namesIn(join(folder, KINDS_FOLDER)).map((name) => `${KINDS_FOLDER}/${name}`),
    ...coming,
  ]);

/** Only the manifest, the kinds' folders and the pinned recordings: a project may share its folder with a game's code. */
export function readFolder(known: Kinds, folder: string): Files {
  const kinds = kindsIn(known, folder);
  const paths = readdirSync(folder).flatMap((name) => {
    if (name === MANIFEST_FILE) return [name];
    if (!isContentFolder(kinds, name) || !statSync(join(folder, name)).isDirectory()) return [];
    return readdirSync(join(folder, name), { recursive: true, encoding: 'utf8' })
      .filter((file) => /^[^.].*\.json[^/\\]*$/i.test(file) || isMediaPath(kinds, `${name}/${file}`))
      .map((file) => `${name}/${file.replaceAll(sep, '/')}`);
  });
  refuseFarTooMany(kinds, paths);
  return new Map(paths.map((path) => [path, readBytes(join(folder, path))]));
}

function headOf(file: string): Uint8Array | undefined {
  if (!isFile(file)) return undefined;
  const [, handle] = attempt(() => openSync(file, 'r'));
  if (handle === null) return undefined;
  const head = new Uint8Array(HEAD_BYTES);
  const [, length] = attempt(() => readSync(handle, head));
  closeSync(handle);
  return length === null ? undefined : head.subarray(0, length);
}

/** Warnings of what lies beside a project's content: items of unknown kinds, and a command that never finished. */
export function problemsBeside(known: Kinds, folder: string): Problem[] {
  const kinds = kindsIn(known, folder);
  const paths = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !isContentFolder(kinds, entry.name))
    .filter(({ name }) => name === OWN_FOLDER || !name.startsWith('.'))
    .flatMap(({ name }) =>
      namesIn(join(folder, name))
        .slice(0, MOST_FOREIGN_FILES)
        .map((file) => `${name}/${file}`),
    );
  const message =
    'tells of a command that has written only some of its files; run it again, or delete this file to keep them as they are';
  return [
    ...unknownKindProblems(kinds, paths, (path) => headOf(join(folder, path))),
    ...paths.filter((path) => path.startsWith(UNFINISHED)).map((file) => warningIn(file, message)),
  ];
}

/** The project folder that a path names, directly or by its manifest. */
export const folderAt = (path: string): string | false =>
  statSync(path).isDirectory() ? path : basename(path) === MANIFEST_FILE && dirname(path);

/** Opens a project folder (or the manifest in it), a pack or a zipped project. */
export function openPath(kinds: Kinds, path: string): { project: Project } {
  return about(path, () => {
    const folder = folderAt(path);
    return {
      project: folder ? readProject(kinds, readFolder(kinds, folder)) : openFile(kinds, readBytes(path)),
    };
  });
}

/** The same, as it is played: an add-on has its base under it. */
export const openToPlay = (kinds: Kinds, path: string): Project => withBase(openPath(kinds, path).project);

/** A project with all its problems, each with the file that it is in. */
export function inspect(kinds: Kinds, path: string): { project: Project; problems: Problem[] } {
  const project = openToPlay(kinds, path);
  const folder = folderAt(path);
  const problems = findProblems(project).map(({ at: _at, fix: _fix, ...problem }) => ({
    ...problem,
    file: problem.file ?? (folder ? fileOf(problem.item) : path),
  }));
  return { project, problems: [...problems, ...(folder ? problemsBeside(kinds, folder) : [])] };
}

/** The first of `path`, `path-2`, `path-3` … at which there is nothing. */
export function freePath(path: string): string {
  let free = path;
  for (let number = 2; existsSync(free); number++) free = `${path}-${number}`;
  return free;
}

/** Renaming over a file, or deleting it, needs no leave from the file itself. So that is asked for here. */
export function refuseReadOnly(file: string): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return;
  if (!(stats.mode & 0o222)) refuse('is read-only, so it was left alone; make it writable first');
  accessSync(file, constants.W_OK);
}

export const draftOf = (file: string, pid: number): string =>
  join(dirname(file), `.${basename(file)}.${pid}.tmp`);

/** In one step, so that nothing ever reads half of it. */
export function replaceFile(file: string, bytes: Uint8Array): void {
  about(file, () => {
    refuseReadOnly(file);
    mkdirSync(dirname(file), { recursive: true });
    const draft = draftOf(file, process.pid);
    try {
      writeFileSync(draft, bytes, { mode: statSync(file, { throwIfNoEntry: false })?.mode });
      patiently(() => renameSync(draft, file));
    } finally {
      patiently(() => rmSync(draft, { force: true }));
    }
  });
}

/** Replaces an earlier file of the same sort, which `signature` recognises, and no other. */
export function writeOutput(
  kinds: Kinds,
  file: string,
  bytes: Uint8Array,
  sort: string,
  signature: RegExp,
): void {
  about(file, () => {
    const existing = existsSync(file)
      ? Buffer.from(readBytes(file)).toString('latin1').replaceAll('\0', '')
      : '';
    if (existing.trim() && !signature.test(existing))
      refuse(`exists and is not ${sort}, so it was left alone; choose another name`);
    refuseItemFolder(kinds, dirname(resolve(file)));
    replaceFile(file, bytes);
  });
}

export function refuseItemFolder(kinds: Kinds, folder: string): void {
  const around = dirname(resolve(folder));
  if (
    existsSync(join(around, MANIFEST_FILE)) &&
    isKindName(kindsIn(kinds, around), basename(resolve(folder)))
  )
    refuse("would be taken for one of a project's items; choose another folder");
}
