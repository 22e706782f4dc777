// A project folder as the server may touch it: the manifest and the kinds' files, and never through a link.

import { createHash } from 'node:crypto';
import {
  type BigIntStats,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt } from 'es-toolkit';
import { LIMITS, TOO_LARGE } from '../../content/data/limits.ts';
import { describeProblem, refuse } from '../../content/data/problem.ts';
import {
  type Files,
  isContentFolder,
  isDeclarationFile,
  MANIFEST_FILE,
  OWN_FOLDER,
  readDeclarations,
  refuseFarTooMany,
} from '../../content/project/folder.ts';
import { schemaFiles } from '../../content/project/json-schema.ts';
import { isMediaPath } from '../../content/project/kept-files.ts';
import type { Kinds } from '../../content/project/kind.ts';
import type { Contents, FileWrite, Listing } from '../../editor/storage/protocol.ts';
import { Claim, CLAIM_FILE } from './claim.ts';
import { about, kindsIn, patiently, problemsBeside, refuseIn, refuseReadOnly } from './disk.ts';

const DRAFT = '.setpiece-draft';

export const hashOf = (bytes: Uint8Array | string): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 32);

/** A file has changed since the editor last read it. */
export class OutdatedError extends Error {}

function isContentPath(kinds: Kinds, path: string): boolean {
  const [, kind = ''] = /^([^/]+)\/[^./\\:\0][^/\\:\0]*\.json[^/\\:\0]*$/i.exec(path) ?? [];
  return path === MANIFEST_FILE || isContentFolder(kinds, kind) || isMediaPath(kinds, path);
}

export class ServedFolder {
  /** As the folder stood when it was last listed or written. */
  kinds: Kinds;
  readonly root: string;
  /** Hashes are worked out again only for files whose size or times have changed. */
  private readonly hashes = new Map<string, { stamp: string; hash: string }>();
  private claimed: Claim | undefined;
  /** The declarations that the schema files were made from, with their hashes. */
  private declared: string | undefined;

  constructor(kinds: Kinds, folder: string) {
    this.root = about(folder, () => realpathSync(folder));
    this.kinds = kindsIn(kinds, this.root);
    if (!this.stat(MANIFEST_FILE)?.isFile())
      refuseIn(folder, `is not a Setpiece project: it has no ${MANIFEST_FILE}. "setpiece init" starts one`);
  }

  /** Refuses a folder that another server has. From now on, nothing is written without the claim that this gives. */
  claim(): Claim {
    this.claimed = new Claim(this.root);
    this.claimed.refuseIfTaken();
    return this.claimed;
  }

  /** A folder that was moved is not an empty project, and must not be made again by a write. */
  private requireProject(): void {
    if (!existsSync(this.root)) refuseIn(this.root, 'does not exist any more; if it was moved, move it back');
    if (!this.stat(MANIFEST_FILE)) refuseIn(this.root, `has no ${MANIFEST_FILE} any more; put it back`);
  }

  private requireLeaveToWrite(): void {
    this.requireProject();
    if (!this.claimed) return;
    this.stat(CLAIM_FILE);
    this.claimed.hold();
  }

  /** Refuses a path that is a link, or lies in one. */
  private stat(path: string): BigIntStats | undefined {
    if (path.includes('/')) this.stat(dirname(path));
    const stats = about(path, () =>
      lstatSync(join(this.root, path), { bigint: true, throwIfNoEntry: false }),
    );
    if (stats?.isSymbolicLink()) refuseIn(path, 'is a link, and the editor follows none');
    return stats;
  }

  private bytesAt(path: string): Buffer | undefined {
    if (!isContentPath(this.kinds, path)) refuseIn(path, 'is not a file of the project');
    const stats = this.stat(path);
    if (!stats) return undefined;
    return about(path, () => {
      if (!stats.isFile()) refuse('is not a plain file');
      return stats.size > LIMITS.fileBytes ? refuse(TOO_LARGE) : readFileSync(join(this.root, path));
    });
  }

  /** Every name in the manifest's folder and the kinds' own. */
  private names(onUnread: (folder: string, error: unknown) => void = () => {}): string[] {
    return readdirSync(this.root, { withFileTypes: true }).flatMap((entry) => {
      const { name } = entry;
      if (!entry.isDirectory() || !isContentFolder(this.kinds, name)) return name;
      try {
        return about(name, () => readdirSync(join(this.root, name))).map((file) => `${name}/${file}`);
      } catch (error) {
        onUnread(name, error);
        return [];
      }
    });
  }

  list(): Listing {
    this.requireProject();
    this.kinds = kindsIn(this.kinds, this.root);
    const hashes: Listing['hashes'] = {};
    const unread: string[] = [];
    const skipped: string[] = [];
    function skip(path: string, error: unknown): void {
      unread.push(path);
      skipped.push((error as Error).message);
    }
    const paths = about(this.root, () => this.names(skip))
      .filter((path) => isContentPath(this.kinds, path) || isContentFolder(this.kinds, path))
      .sort();
    about(this.root, () => refuseFarTooMany(this.kinds, paths));
    for (const path of paths) {
      try {
        const stats = this.stat(path);
        if (!stats || isContentFolder(this.kinds, path)) continue;
        const stamp = `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`;
        if (this.hashes.get(path)?.stamp !== stamp)
          this.hashes.set(path, { stamp, hash: hashOf(this.bytesAt(path) ?? '') });
        hashes[path] = this.hashes.get(path)!.hash;
      } catch (error) {
        skip(path, error);
      }
    }
    const declared = JSON.stringify(Object.entries(hashes).filter(([path]) => isDeclarationFile(path)));
    // Schemas only help text editors, so a failure to write them stops nothing.
    if (this.claimed && declared !== (this.declared ?? declared))
      attempt(() => this.tidy(this.schemaFiles()));
    this.declared = declared;
    skipped.push(...about(this.root, () => problemsBeside(this.kinds, this.root)).map(describeProblem));
    return {
      revision: hashOf(JSON.stringify([hashes, skipped])),
      folder: this.root,
      hashes,
      unread,
      skipped,
    };
  }

  /** For the built-in kinds, and for those that the folder declares now. */
  schemaFiles(): Files {
    const declarations = this.names()
      .filter(isDeclarationFile)
      .flatMap((path) => attempt(() => [[path, this.bytesAt(path)!] as const])[1] ?? []);
    return schemaFiles(readDeclarations(this.kinds, new Map(declarations)).kinds);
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
  private replace(files: Files, deleted: string[], lastCheck?: () => void): void {
    const draftOf = (path: string) => join(this.root, dirname(path), `.${basename(path)}${DRAFT}`);
    try {
      for (const [path, bytes] of files)
        about(path, () => {
          const mode = Number(this.stat(path)?.mode ?? 0o666) & 0o777;
          mkdirSync(dirname(draftOf(path)), { recursive: true });
          rmSync(draftOf(path), { force: true });
          writeFileSync(draftOf(path), bytes, { flag: 'wx', mode, flush: true });
        });
      lastCheck?.();
      for (const path of files.keys())
        about(path, () => patiently(() => renameSync(draftOf(path), join(this.root, path))));
    } catch (error) {
      // If a draft cannot be removed, the failure that led here is still the one to report.
      for (const path of files.keys())
        attempt(() => this.stat(dirname(path)) && rmSync(draftOf(path), { force: true }));
      throw error;
    }
    // Where a file system ignores case, a file that only changed its case is the one that was just written.
    const written = new Set([...files.keys()].map((path) => this.stat(path)!.ino));
    for (const path of deleted)
      if (!written.has(this.stat(path)?.ino ?? -1n))
        about(path, () => patiently(() => rmSync(join(this.root, path), { force: true })));
  }

  write(writes: FileWrite[]): Record<string, string> {
    // One write may declare a kind and add its first items.
    this.kinds = kindsIn(
      this.kinds,
      this.root,
      writes.map(({ path }) => path),
    );
    const files: Files = new Map();
    for (const { path, data } of writes) if (data !== undefined) files.set(path, Buffer.from(data, 'base64'));
    const deleted = writes.map(({ path }) => path).filter((path) => !files.has(path));
    const recased = new Set(
      deleted.filter((path) => path !== path.toLowerCase()).map((path) => path.toLowerCase()),
    );
    const check = () => {
      this.requireLeaveToWrite();
      for (const { path, replaces } of writes) {
        const [now, bytes] = [this.bytesAt(path), files.get(path)];
        if (bytes && bytes.length > LIMITS.fileBytes) refuseIn(path, TOO_LARGE);
        // A write that arrived but was never answered may be sent again.
        const expected = [replaces, bytes && hashOf(bytes)];
        if (!(now ? expected.includes(hashOf(now)) || recased.has(path) : !replaces || !bytes))
          throw new OutdatedError(path);
        about(path, () => refuseReadOnly(join(this.root, path)));
      }
    };
    check();
    // Drafts take a while to reach the disk, and another program may write meanwhile.
    this.replace(files, deleted, check);
    return Object.fromEntries([...files].map(([path, bytes]) => [path, hashOf(bytes)]));
  }

  /** Removes the drafts that a server left when it was killed, and brings these files of Setpiece's own up to date. */
  tidy(ownFiles: Files): void {
    this.requireLeaveToWrite();
    for (const path of this.names()) if (path.endsWith(DRAFT)) rmSync(join(this.root, path), { force: true });
    const isCurrent = ([path, bytes]: [string, Uint8Array]) =>
      this.stat(path)?.isFile() && readFileSync(join(this.root, path)).equals(bytes);
    this.replace(
      new Map([...ownFiles].filter((file) => file[0].startsWith(`${OWN_FOLDER}/`) && !isCurrent(file))),
      [],
    );
  }
}
