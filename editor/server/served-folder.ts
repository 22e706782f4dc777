// A project folder as the server may touch it: the manifest and the kinds' files, and never through a link.

import { createHash } from 'node:crypto';
import {
  type BigIntStats,
  closeSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Files, isContentFolder, MANIFEST_FILE, OWN_FOLDER } from '../../content/pack/folder.ts';
import { LIMITS, TOO_LARGE, TOO_MANY_ITEMS } from '../../content/pack/limits.ts';
import { isMediaPath } from '../../content/pack/media.ts';
import { refuse } from '../../content/pack/problem.ts';
import type { Contents, FileWrite, Listing } from '../storage/protocol.ts';
import { about } from './disk.ts';

const DRAFT = '.setpiece-draft';

export const hashOf = (bytes: Uint8Array | string): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 32);

/** A file has changed since the editor last read it. */
export class OutdatedError extends Error {}

function isContentPath(path: string): boolean {
  const [, kind = ''] = /^([^/]+)\/[^./\\:\0][^/\\:\0]*\.json[^/\\:\0]*$/i.exec(path) ?? [];
  return path === MANIFEST_FILE || isContentFolder(kind) || isMediaPath(path);
}

export class ServedFolder {
  readonly root: string;
  /** Hashes are worked out again only for files whose size or times have changed. */
  private readonly hashes = new Map<string, { stamp: string; hash: string }>();

  constructor(folder: string) {
    this.root = about(folder, () => realpathSync(folder));
    if (!this.stat(MANIFEST_FILE)?.isFile())
      about(folder, () =>
        refuse(`is not a Setpiece project: it has no ${MANIFEST_FILE}. "setpiece init" starts one`),
      );
  }

  /** Refuses a path that is a link, or lies in one. */
  private stat(path: string): BigIntStats | undefined {
    if (path.includes('/')) this.stat(dirname(path));
    const stats = about(path, () =>
      lstatSync(join(this.root, path), { bigint: true, throwIfNoEntry: false }),
    );
    if (stats?.isSymbolicLink()) about(path, () => refuse('is a link, and the editor follows none'));
    return stats;
  }

  private bytesAt(path: string): Buffer | undefined {
    if (!isContentPath(path)) about(path, () => refuse('is not a file of the project'));
    const stats = this.stat(path);
    if (!stats) return undefined;
    return about(path, () => {
      if (!stats.isFile()) refuse('is not a plain file');
      return stats.size > LIMITS.fileBytes ? refuse(TOO_LARGE) : readFileSync(join(this.root, path));
    });
  }

  /** Every name in the manifest's folder and the kinds' own. */
  private names(): string[] {
    return readdirSync(this.root, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() && isContentFolder(entry.name)
        ? readdirSync(join(this.root, entry.name)).map((name) => `${entry.name}/${name}`)
        : entry.name,
    );
  }

  list(): Listing {
    const hashes: Listing['hashes'] = {};
    const skipped: string[] = [];
    const paths = about(this.root, () => this.names())
      .filter((path) => isContentPath(path) || isContentFolder(path))
      .sort();
    if (paths.length - 1 > LIMITS.items) refuse(TOO_MANY_ITEMS);
    for (const path of paths) {
      try {
        const stats = this.stat(path);
        if (!stats || isContentFolder(path)) continue;
        const stamp = `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`;
        if (this.hashes.get(path)?.stamp !== stamp)
          this.hashes.set(path, { stamp, hash: hashOf(this.bytesAt(path) ?? '') });
        hashes[path] = this.hashes.get(path)!.hash;
      } catch (error) {
        skipped.push((error as Error).message);
      }
    }
    return { revision: hashOf(JSON.stringify(hashes)), folder: this.root, hashes, skipped };
  }

  read(paths: string[]): Contents {
    return Object.fromEntries(
      paths.flatMap((path) => {
        const bytes = this.bytesAt(path);
        return bytes ? [[path, { hash: hashOf(bytes), data: bytes.toString('base64') }]] : [];
      }),
    );
  }

  /**
   * Every file is first written in full beside its place, so a full disk changes nothing. Then each is renamed into
   * place, so it is always whole, old or new. Deletions come last, so an item that was renamed is never missing.
   */
  private replace(files: Files, deleted: string[]): void {
    const draftOf = (path: string) => join(this.root, dirname(path), `.${basename(path)}${DRAFT}`);
    try {
      for (const [path, bytes] of files)
        about(path, () => {
          const mode = Number(this.stat(path)?.mode ?? 0o666) & 0o777;
          mkdirSync(dirname(draftOf(path)), { recursive: true });
          rmSync(draftOf(path), { force: true });
          const handle = openSync(draftOf(path), 'wx', mode);
          try {
            writeFileSync(handle, bytes);
            fsyncSync(handle);
          } finally {
            closeSync(handle);
          }
        });
      for (const path of files.keys()) about(path, () => renameSync(draftOf(path), join(this.root, path)));
    } catch (error) {
      for (const path of files.keys()) this.discard(dirname(path), draftOf(path));
      throw error;
    }
    // Where a file system ignores case, a file that only changed its case is the one that was just written.
    const written = new Set([...files.keys()].map((path) => this.stat(path)!.ino));
    for (const path of deleted)
      if (!written.has(this.stat(path)?.ino ?? -1n))
        about(path, () => rmSync(join(this.root, path), { force: true }));
  }

  private discard(folder: string, draft: string): void {
    try {
      if (this.stat(folder)) rmSync(draft, { force: true });
    } catch {
      // The failure that led here is the one to report.
    }
  }

  write(writes: FileWrite[]): Record<string, string> {
    const files: Files = new Map();
    const isDeleted = (path: string) =>
      writes.some(
        (each) => each.data === undefined && each.path !== path && each.path.toLowerCase() === path,
      );
    for (const { path, data, replaces } of writes) {
      const now = this.bytesAt(path);
      const bytes = data === undefined ? undefined : Buffer.from(data, 'base64');
      if (bytes && bytes.length > LIMITS.fileBytes) about(path, () => refuse(TOO_LARGE));
      // A write that arrived but was never answered may be sent again.
      const expected = [replaces, bytes && hashOf(bytes)];
      if (!(now ? expected.includes(hashOf(now)) || isDeleted(path) : !replaces || !bytes))
        throw new OutdatedError(path);
      if (bytes) files.set(path, bytes);
    }
    this.replace(
      files,
      writes.filter(({ path }) => !files.has(path)).map(({ path }) => path),
    );
    return Object.fromEntries([...files].map(([path, bytes]) => [path, hashOf(bytes)]));
  }

  /** Removes the drafts that a server left when it was killed, and brings these files of Setpiece's own up to date. */
  tidy(ownFiles: Files): void {
    for (const path of this.names()) if (path.endsWith(DRAFT)) rmSync(join(this.root, path), { force: true });
    const isCurrent = ([path, bytes]: [string, Uint8Array]) =>
      this.stat(path)?.isFile() && readFileSync(join(this.root, path)).equals(bytes);
    this.replace(
      new Map([...ownFiles].filter((file) => file[0].startsWith(`${OWN_FOLDER}/`) && !isCurrent(file))),
      [],
    );
  }
}
