// One server at a time writes a folder. Its claim is a file there, which git is told to ignore.

import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { attempt } from 'es-toolkit';
import { OWN_FOLDER } from '../../content/project/folder.ts';
import { about, refuseIn } from './disk.ts';

export const CLAIM_FILE = `${OWN_FOLDER}/editing/server.json`;

/** A process id can be used again, and means nothing on another computer, so a claim also lapses unless it is renewed. */
const RENEW_MS = 5000;
const LAPSE_MS = 60_000;

interface Holder {
  id: string;
  pid: number;
  host: string;
  root: string;
  /** Without the editor's token, which is never written to disk. */
  address?: string;
  /** For a game outside the browser. Its token gives no more than a reader of this folder has. */
  link?: string;
}

/** Of another process. One that had this process's id has ended. */
export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (thrown) {
    return (thrown as NodeJS.ErrnoException).code === 'EPERM';
  }
}

export class Claim {
  private readonly file: string;
  private readonly self: Holder;
  private renewal: ReturnType<typeof setInterval> | undefined;

  constructor(root: string) {
    this.file = join(root, CLAIM_FILE);
    this.self = { id: randomUUID(), pid: process.pid, host: hostname(), root };
  }

  private holder(): Holder | null {
    return attempt(() => JSON.parse(readFileSync(this.file, 'utf8')) as Holder)[1];
  }

  private get isHeld(): boolean {
    return this.holder()?.id === this.self.id;
  }

  /** Refuses a folder that another server has, and names that server. */
  refuseIfTaken(): void {
    const other = this.holder();
    if (!other || other.id === this.self.id) return;
    // A claim on another path came along when the folder was copied or moved, unless it has displaced this one.
    if (other.root !== this.self.root && !this.renewal) return;
    const isHere = other.host === this.self.host;
    const renewedMs = statSync(this.file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - renewedMs > LAPSE_MS || (isHere && !isRunning(other.pid))) return;
    const where = isHere ? other.address && ` at ${other.address}` : ` on ${other.host}`;
    refuseIn(
      this.self.root,
      `is already being edited by another "setpiece edit" (process ${other.pid}${where ?? ''}); use that one, or stop it first`,
    );
  }

  /** Call it before every write: a claim that lapsed, or was cleaned away, may be another server's by now. */
  hold(): void {
    if (this.isHeld) return;
    const isLeftOver = existsSync(this.file);
    this.refuseIfTaken();
    about(CLAIM_FILE, () => {
      mkdirSync(dirname(this.file), { recursive: true });
      const ignore = join(dirname(this.file), '.gitignore');
      rmSync(ignore, { force: true });
      writeFileSync(ignore, '*\n');
      if (isLeftOver) rmSync(this.file, { force: true });
      writeFileSync(this.file, JSON.stringify(this.self), { flag: 'wx' });
    });
    this.renewal ??= setInterval(
      () => this.whileHeld(() => utimesSync(this.file, new Date(), new Date())),
      RENEW_MS,
    ).unref();
  }

  private whileHeld(work: () => void): void {
    // If it fails, the claim lapses by itself, and the next write reports what is wrong with the disk.
    if (this.isHeld) attempt(work);
  }

  /** Lets a second server say where this one is, and a game find it. */
  announce(address: string, link: string): void {
    Object.assign(this.self, { address, link });
    this.whileHeld(() => writeFileSync(this.file, JSON.stringify(this.self)));
  }

  release(): void {
    clearInterval(this.renewal);
    this.whileHeld(() => rmSync(dirname(this.file), { recursive: true }));
  }
}
