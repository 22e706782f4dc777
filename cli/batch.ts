// Many files written as one: all of them or none, whether the disk refuses, Ctrl+C is pressed or the process is killed.

import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { attempt } from 'es-toolkit';
import { errorAt, refuse } from '../content/data/problem.ts';
import { type Files, MANIFEST_FILE, OWN_FOLDER } from '../content/project/folder.ts';
import type { Report } from './report.ts';
import { isRunning } from './server/claim.ts';
import { about, draftOf, readBytes, refuseReadOnly, replaceFile, UNFINISHED } from './server/disk.ts';
import { hashOf } from './server/served-folder.ts';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Is told, just before the first file is written, how to take all of them back. */
export type OnWrite = (takeBack: () => void) => void;

export interface Batch {
  folder: string;
  /** The same for a second try at the same command. */
  job: string;
  onWrite?: OnWrite | undefined;
}

/** Lies in the folder for as long as the batch is being written. `before` is in base64. */
interface Journal {
  pid: number;
  files: { path: string; hash: string; before?: string | undefined }[];
}

const journalOf = ({ folder, job }: Batch): string =>
  join(folder, `${UNFINISHED}${hashOf(job).slice(0, 12)}`);

/** Removes a folder, and those around it up to `top`, for as long as they are empty. */
function prune(folder: string, top: string): void {
  try {
    for (let at = resolve(folder); at.startsWith(resolve(top) + sep); at = dirname(at)) rmdirSync(at);
  } catch {
    // It holds something, or was never made.
  }
}

function dropJournal(batch: Batch): void {
  rmSync(journalOf(batch), { force: true });
  prune(dirname(journalOf(batch)), batch.folder);
}

/** A file that has been changed since is somebody's work, and stays. */
function takeBack(batch: Batch, { pid, files }: Journal): void {
  for (const { path, hash, before } of files.toReversed()) {
    const file = resolve(batch.folder, path);
    if (!file.startsWith(resolve(batch.folder) + sep)) continue;
    if (existsSync(draftOf(file, pid))) rmSync(draftOf(file, pid));
    if (existsSync(file) && hashOf(readBytes(file)) === hash) {
      if (before === undefined) rmSync(file);
      else replaceFile(file, Buffer.from(before, 'base64'));
    }
    prune(dirname(file), batch.folder);
  }
  dropJournal(batch);
}

/** Takes back what an earlier try at this job had written when it was killed. */
export function takeBackUnfinished(batch: Batch): void {
  const file = journalOf(batch);
  if (!existsSync(file)) return;
  about(file, () => {
    const [, journal] = attempt(() => JSON.parse(readFileSync(file, 'utf8')) as Journal);
    if (!journal) refuse('is damaged; delete it');
    if (isRunning(journal.pid))
      refuse(`is the same command, still running as process ${journal.pid}; wait for it`);
    takeBack(batch, journal);
  });
}

/** `replaces` has the bytes of the files that may be written over. Any other must not exist. */
export function writeBatch(batch: Batch, files: Files, replaces: Files = new Map()): void {
  const { folder, onWrite } = batch;
  function check(path: string): void {
    const [file, before] = [join(folder, path), replaces.get(path)];
    about(file, () => {
      if (!before && existsSync(file)) refuse('is in the way, and was left alone');
      if (before && hashOf(readBytes(file)) !== hashOf(before)) refuse('changed meanwhile; try again');
      if (before) refuseReadOnly(file);
    });
  }
  if (files.size === 0) return;
  for (const path of files.keys()) check(path);

  const journal: Journal = {
    pid: process.pid,
    files: [...files].map(([path, bytes]) => ({
      path,
      hash: hashOf(bytes),
      before: replaces.has(path) ? Buffer.from(replaces.get(path)!).toString('base64') : undefined,
    })),
  };
  const isNew = !existsSync(folder);
  let written = 0;
  const undo = () =>
    about(folder, () => {
      takeBack(batch, { ...journal, files: journal.files.slice(0, written) });
      if (isNew) prune(folder, dirname(resolve(folder)));
    });
  onWrite?.(undo);
  replaceFile(journalOf(batch), Buffer.from(JSON.stringify(journal)));
  try {
    for (const [path, bytes] of files) {
      // Again, because where case is ignored an earlier file of the batch may have this name.
      check(path);
      replaceFile(join(folder, path), bytes);
      written++;
    }
  } catch (thrown) {
    undo();
    throw thrown;
  }
  dropJournal(batch);
}

/** Refuses a folder that has content. A fresh git repository counts as empty. */
export function writeNewFolder(folder: string, files: Files, onWrite?: OnWrite): void {
  const batch = { folder, job: 'new folder', onWrite };
  takeBackUnfinished(batch);
  const isContent = (name: string) =>
    name === OWN_FOLDER
      ? // Killed at its very start, a try leaves only the draft of its journal.
        readdirSync(join(folder, name)).some((inner) => !inner.endsWith('.tmp'))
      : name !== '.git' && name !== '.DS_Store';
  about(folder, () => {
    if (existsSync(folder) && readdirSync(folder).some(isContent))
      refuse('already has files in it; choose a new or empty folder');
  });
  // The manifest comes last, so that half a project is never taken for a whole one.
  const isManifest = ([path]: [string, Uint8Array]) => Number(path === MANIFEST_FILE);
  writeBatch(batch, new Map([...files].sort((a, b) => isManifest(a) - isManifest(b))));
}

/** Runs a command that writes a batch. Stopped while it writes, it takes the batch back and says so. */
export async function stoppable(command: (onWrite: OnWrite) => Report): Promise<Report> {
  const stop: { isAsked?: boolean; undo?: () => void } = {};
  const report = command((undo) => {
    stop.undo = undo;
    for (const signal of STOP_SIGNALS) process.on(signal, () => (stop.isAsked = true));
  });
  // A signal is heard only between two turns of the event loop.
  await nextTurn();
  await nextTurn();
  if (!stop.isAsked) return report;
  stop.undo?.();
  return { problems: [errorAt('', '', 'stopped before the end, so nothing was changed')] };
}
