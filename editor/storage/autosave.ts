import { createStore } from 'zustand/vanilla';
import { MANIFEST } from '../../content/pack/address.ts';
import { addressOf, fileSources, readItemFile } from '../../content/pack/folder.ts';
import type { Project } from '../../content/pack/project.ts';
import { applyChanges, changesFor, type Edits, keptAddress } from '../document/change.ts';
import type { EditorDocument } from '../document/document.ts';
import type { FileChanges, ProjectStore } from './project-store.ts';

export type SaveState = { status: 'saved' } | { status: 'saving' } | { status: 'failed'; reason: string };

/** During a drag, saves wait for a pause of this length. Any other edit is saved at once. */
const GESTURE_PAUSE_MS = 400;
const RETRY_MS = 5000;

export const projectName = ({ manifest }: Project): string => manifest.name || manifest.id;

function changedFiles(saved: Project | undefined, current: Project): FileChanges {
  const before = saved && fileSources(saved);
  const after = fileSources(current);
  const files: FileChanges = new Map();
  for (const path of before?.keys() ?? []) if (!after.has(path)) files.set(path, undefined);
  for (const [path, file] of after)
    if (before?.get(path)?.source !== file.source) files.set(path, file.bytes());
  return files;
}

function editsFor(files: FileChanges): Edits {
  const edits: Edits = {};
  for (const [path, bytes] of files) {
    const address = addressOf(path);
    const read = address && bytes ? readItemFile(path, address, bytes) : undefined;
    if (address && (read?.item || address !== MANIFEST)) edits[address] = read?.item;
    edits[keptAddress(path)] = bytes && !read?.item ? { bytes, problems: read?.problems ?? [] } : undefined;
  }
  return edits;
}

function reasonFor(error: unknown): string {
  if (error instanceof Error && error.name === 'QuotaExceededError') return "the browser's storage is full";
  return error instanceof Error ? error.message : String(error);
}

/** Keeps a store up to date with a document, one write at a time. "Saved" means that the store has confirmed it. */
export function startAutosave(document: EditorDocument, store: ProjectStore, key: string, isStored: boolean) {
  let saved = isStored ? document.state.project : undefined;
  let queue = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  const state = createStore<SaveState>(() => ({ status: isStored ? 'saved' : 'saving' }));

  async function writeLatest(): Promise<void> {
    const { project } = document.state;
    if (stopped) return;
    try {
      const files = changedFiles(saved, project);
      if (files.size > 0)
        await store.write({ key, name: projectName(project), savedAtMs: Date.now() }, files);
      saved = project;
      state.setState({ status: saved === document.state.project ? 'saved' : 'saving' }, true);
    } catch (error) {
      state.setState({ status: 'failed', reason: reasonFor(error) }, true);
      saveAfter(RETRY_MS);
    }
  }

  function saveNow(): Promise<void> {
    clearTimeout(timer);
    return (queue = queue.then(writeLatest));
  }

  function saveAfter(delayMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void saveNow(), delayMs);
  }

  const unsubscribe = document.store.subscribe((next, previous) => {
    if (next.project === previous.project && next.inGesture === previous.inGesture) return;
    if (next.project !== saved && state.getState().status === 'saved')
      state.setState({ status: 'saving' }, true);
    if (next.inGesture) saveAfter(GESTURE_PAUSE_MS);
    else void saveNow();
  });
  // Another tab's edits arrive as one more step, so this tab never writes an older item over them.
  const unwatch = store.watch(key, (files) => {
    if (!files) {
      saved = undefined;
      return state.setState(
        { status: 'failed', reason: 'another tab deleted this project; an edit here stores it again' },
        true,
      );
    }
    const edits = editsFor(files);
    saved &&= applyChanges(saved, changesFor(saved, edits));
    document.commit('Edits from another tab', edits, document.state.place);
  });
  if (!isStored) void saveNow();

  return {
    state,
    saveNow,
    /** Resolves once no write is under way. */
    stop(): Promise<void> {
      stopped = true;
      unsubscribe();
      unwatch();
      clearTimeout(timer);
      return queue;
    },
  };
}

export type Autosave = ReturnType<typeof startAutosave>;
