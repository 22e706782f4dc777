import { createStore } from 'zustand/vanilla';
import { fileSources } from '../../content/pack/folder.ts';
import type { Project } from '../../content/pack/project.ts';
import type { EditorDocument } from '../document/document.ts';
import type { ProjectStore } from './project-store.ts';

export type SaveState = { status: 'saved' } | { status: 'saving' } | { status: 'failed'; reason: string };

/** During a drag, saves wait for a pause of this length. Any other edit is saved at once. */
const GESTURE_PAUSE_MS = 400;
const RETRY_MS = 5000;

export const projectName = ({ manifest }: Project): string => manifest.name || manifest.id;

function changedFiles(saved: Project | undefined, current: Project): Map<string, Uint8Array | undefined> {
  const before = saved && fileSources(saved);
  const after = fileSources(current);
  const files = new Map<string, Uint8Array | undefined>();
  for (const path of before?.keys() ?? []) if (!after.has(path)) files.set(path, undefined);
  for (const [path, file] of after)
    if (before?.get(path)?.source !== file.source) files.set(path, file.bytes());
  return files;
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
      if (project !== saved)
        await store.write({ key, name: projectName(project) }, changedFiles(saved, project));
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
  if (!isStored) void saveNow();

  return {
    state,
    saveNow,
    /** Resolves once no write is under way. */
    stop(): Promise<void> {
      stopped = true;
      unsubscribe();
      clearTimeout(timer);
      return queue;
    },
  };
}

export type Autosave = ReturnType<typeof startAutosave>;
