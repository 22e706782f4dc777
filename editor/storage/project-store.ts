import type { StoreApi } from 'zustand/vanilla';
import type { Files } from '../../content/project/folder.ts';

export interface ProjectEntry {
  key: string;
  name: string;
  /** Tells apart projects of one name. Unset for one that was never saved. */
  savedAtMs?: number | undefined;
}

/** New bytes by path; none for a file that is deleted. */
export type FileChanges = Map<string, Uint8Array | undefined>;

export interface Watcher {
  /** What others have written. */
  onFiles(files: FileChanges): void;
  onRemoved(): void;
  /** Why the store cannot be reached; nothing once it can again. */
  onTrouble(reason: string | undefined): void;
}

/** Others changed a file before this write got there. Nothing was written, and the watcher has been told. */
export class OutdatedWrite extends Error {}

/** The folder that `setpiece edit` serves to this page. */
export interface ServedProject {
  key: string;
  /** `place` is the folder's path once that is known, and its name until then. `skipped` says which files are left out, and why. */
  state: StoreApi<{ place: string; skipped: string[] }>;
}

/** Where projects are kept between visits. A project is stored as the files of its folder. */
export interface ProjectStore {
  folder?: ServedProject;
  list(): Promise<ProjectEntry[]>;
  read(key: string): Promise<Files>;
  /** Writes these files, and deletes those with no bytes. If it fails, each file is whole, old or new. */
  write(entry: ProjectEntry, files: FileChanges): Promise<void>;
  /** Gives a function that stops this. */
  watch(key: string, watcher: Watcher): () => void;
  remove(key: string): Promise<void>;
  /** A note stays in this browser and is never exported: an image to trace, a snapshot. `undefined` removes it. */
  readNote(key: string, name: string): Promise<unknown>;
  writeNote(key: string, name: string, value: unknown): Promise<void>;
}

export function reasonFor(error: unknown): string {
  if (error instanceof Error && error.name === 'QuotaExceededError') return "the browser's storage is full";
  if (error instanceof Error && error.name === 'SecurityError')
    return 'the browser blocks site data for this page';
  return error instanceof Error ? error.message : String(error);
}

/** The pack that a project was last exported as, kept in the browser so that the next export can be compared with it. */
interface LastExport {
  bytes: Uint8Array;
  exportedAtMs: number;
}

const NOTE = 'last export';

export const rememberExport = (store: ProjectStore, key: string, bytes: Uint8Array): Promise<void> =>
  store.writeNote(key, NOTE, { bytes, exportedAtMs: Date.now() } satisfies LastExport);

export const lastExport = async (store: ProjectStore, key: string): Promise<LastExport | undefined> =>
  (await store.readNote(key, NOTE)) as LastExport | undefined;

/** Gives a function that runs each job after the last has ended, however it ended. */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(job: () => Promise<Result> | Result): Promise<Result> => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}
