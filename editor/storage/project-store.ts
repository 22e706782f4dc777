import { partition } from 'es-toolkit';
import type { StoreApi } from 'zustand/vanilla';
import { MANIFEST, splitAddress } from '../../content/data/address.ts';
import { isSame } from '../../content/data/path.ts';
import { itemAt } from '../../content/pack/content.ts';
import type { HasItem } from '../../content/pack/migrate.ts';
import {
  addressOf,
  fileOf,
  type Files,
  fileSources,
  isDeclarationFile,
  readItemFile,
} from '../../content/project/folder.ts';
import { keptFile } from '../../content/project/kept-files.ts';
import type { Kinds } from '../../content/project/kind.ts';
import { ownPart, type Project } from '../../content/project/project.ts';
import { applyChanges, changesFor, type Edits, keptAddress } from '../document/change.ts';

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
  /** Asks its server, and throws an Error that says why if that fails. */
  call<Answer>(path: string): Promise<Answer>;
  /** Of the socket on which the editor meets a game outside the browser. */
  linkAddress: () => string;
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

/** A line to the other tabs; none in a browser that blocks those along with storage. */
export function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/** Browsers that block storage throw at the mere mention of it. */
export function withLocalStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

export const changesBetween = (before: Files, after: Files): FileChanges =>
  new Map(
    [...new Set([...before.keys(), ...after.keys()])]
      .filter((path) => !isSame(before.get(path), after.get(path)))
      .map((path) => [path, after.get(path)]),
  );

/** The files, as the project has them, of the kinds whose declarations are among some changes. */
export function filesUnderDeclarations(project: Project, files: FileChanges): FileChanges {
  const folders = [...files.keys()]
    .filter(isDeclarationFile)
    .map((path) => `${splitAddress(path).id.slice(0, -'.json'.length)}/`);
  return new Map(
    [...(folders.length > 0 ? fileSources(project) : [])]
      .filter(([path]) => !files.has(path) && folders.some((folder) => path.startsWith(folder)))
      .map(([path, file]) => [path, file.bytes()]),
  );
}

/** `before` are the kinds that the document has, and `kinds` those that the files are read by. */
function editsOfFiles(
  before: Kinds,
  kinds: Kinds,
  files: Iterable<[string, Uint8Array | undefined]>,
  hasItem?: HasItem,
): Edits {
  const edits: Edits = {};
  for (const [path, bytes] of files) {
    const address = addressOf(kinds, path);
    const read = address && bytes ? readItemFile(kinds, path, address, bytes, hasItem) : undefined;
    const held = address ?? addressOf(before, path);
    if (held && (read?.item || held !== MANIFEST)) edits[held] = read?.item;
    edits[keptAddress(path)] =
      bytes && !read?.item ? keptFile(kinds, path, bytes, read?.problems) : undefined;
  }
  return edits;
}

/** A declaration that changes has its kind's files read again. If it cannot be read, they are kept aside until it can. */
export function editsFor(whole: Project, files: FileChanges): Edits {
  const project = ownPart(whole);
  const [declarations, others] = partition([...files], ([path]) => isDeclarationFile(path));
  const declared = editsOfFiles(project.kinds, project.kinds, declarations);
  const { kinds } = ownPart(applyChanges(project, changesFor(project, declared)));
  const hasItem = (address: string) =>
    !!(files.has(fileOf(address)) ? files.get(fileOf(address)) : itemAt(project.items, address));
  return {
    ...declared,
    ...editsOfFiles(project.kinds, kinds, [...others, ...filesUnderDeclarations(project, files)], hasItem),
  };
}
