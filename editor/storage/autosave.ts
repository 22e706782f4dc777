import { createStore } from 'zustand/vanilla';
import { clamp } from '../../content/math/vector.ts';
import { MANIFEST_FILE } from '../../content/project/folder.ts';
import type { Project } from '../../content/project/project.ts';
import type { EditorDocument } from '../document/document.ts';
import { Ledger } from './ledger.ts';
import { createQueue, OutdatedWrite, type ProjectStore, reasonFor } from './project-store.ts';
import { isFolderKey } from './protocol.ts';
import { unsavedEdits } from './unsaved-edits.ts';

/** `isKept` tells whether the browser holds the edits meanwhile. */
type SaveState =
  | { status: 'saved' | 'saving' | 'conflict' }
  | { status: 'failed'; reason: string; isKept: boolean };

/** A drag is saved this often, which is what a game in another window sees of it. Any other edit is saved at once. */
const DRAG_SAVE_MS = 150;
/** A large item is saved less often in a drag, so that this takes no more than a share of the time. */
const DRAG_SAVE_SHARE = 0.02;
const SLOW_MS = 1000;
const RETRY_MS = 5000;

export const projectName = ({ manifest }: Project): string => manifest.name || manifest.id;

/** Keeps a store up to date with a document, one write at a time. "Saved" means that the store has confirmed it. */
export function startAutosave(document: EditorDocument, store: ProjectStore, key: string, isStored: boolean) {
  const ledger = new Ledger(document, isStored);
  const state = createStore<SaveState>(() => ({ status: isStored ? 'saved' : 'saving' }));
  /** Why the store cannot be reached, whether or not there is anything to save. */
  const trouble = createStore<string | undefined>(() => undefined);
  const enqueue = createQueue();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let keepTimer: typeof timer;
  const kept = unsavedEdits(store, key);
  let isInStore = isStored;
  let stopped = false;
  /** How long the last files took to write out. */
  let costMs = 0;

  const show = (next: SaveState) => state.setState(next, true);

  async function writeLatest(): Promise<void> {
    const { project, isLocked } = document.state;
    if (stopped) return;
    if (isLocked) return ledger.unsaved().length > 0 ? undefined : show({ status: 'saved' });
    try {
      const startMs = performance.now();
      const due = ledger.due();
      costMs = performance.now() - startMs;
      if (due.files.size > 0) {
        // What was kept earlier must know of this write, or a later visit would take it for someone else's.
        if (kept.hasAny()) void kept.keep(ledger.unsaved());
        await store.write({ key, name: projectName(project), savedAtMs: Date.now() }, due.files);
        isInStore = true;
      }
      due.confirm();
      const hasConflicts = ledger.conflicts.getState().length > 0;
      const isBehind = kept.hasAny() && project !== document.state.project;
      await kept.keep(hasConflicts || isBehind ? ledger.unsaved() : []);
      show({ status: hasConflicts ? 'conflict' : project === document.state.project ? 'saved' : 'saving' });
    } catch (error) {
      const isKept = isFolderKey(key) && (await kept.keep(ledger.unsaved()));
      if (!(error instanceof OutdatedWrite)) show({ status: 'failed', reason: reasonFor(error), isKept });
      saveAfter(error instanceof OutdatedWrite ? DRAG_SAVE_MS : RETRY_MS);
    }
  }

  function saveNow(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    return enqueue(writeLatest);
  }

  function saveAfter(delayMs: number): void {
    if (!stopped) timer ??= setTimeout(() => void saveNow(), delayMs);
  }

  function onRemoved(): void {
    ledger.forgetStored();
    isInStore = false;
    show({
      status: 'failed',
      reason: 'another tab deleted this project; an edit here stores it again',
      isKept: false,
    });
  }

  const unsubscribe = document.store.subscribe((next, previous) => {
    if (next.project === previous.project && next.inGesture === previous.inGesture) return;
    if (next.project !== previous.project && state.getState().status === 'saved') show({ status: 'saving' });
    // A server that hangs neither answers nor fails.
    if (isFolderKey(key))
      keepTimer ??= setTimeout(() => {
        keepTimer = undefined;
        if (state.getState().status !== 'saved' && !document.state.isLocked) void kept.keep(ledger.unsaved());
      }, SLOW_MS);
    if (next.inGesture) saveAfter(clamp(costMs / DRAG_SAVE_SHARE, DRAG_SAVE_MS, SLOW_MS));
    else if (state.getState().status !== 'saved') void saveNow();
  });
  const unlisten = ledger.conflicts.subscribe(() => void saveNow());
  const unwatch = store.watch(key, {
    onFiles(files) {
      ledger.receive(files);
      // A late write of this project's own can leave the store behind, with no edit to prompt a save.
      if (ledger.unsaved().length > 0) void saveNow();
    },
    onRemoved,
    onTrouble(reason) {
      if (!reason && trouble.getState()) void saveNow();
      trouble.setState(reason, true);
    },
  });
  if (!isStored) void saveNow();

  return {
    state,
    trouble,
    ledger,
    saveNow,

    /** For when this tab becomes the one that writes: it catches up, and takes over what an earlier one could not save. */
    async resume(mayBeBehind: boolean): Promise<void> {
      const files =
        mayBeBehind && !isFolderKey(key) ? await store.read(key).catch(() => undefined) : undefined;
      if (files?.has(MANIFEST_FILE) === false) return onRemoved();
      if (files) ledger.receiveAll(files);
      const unsaved = await kept.read();
      if (unsaved) ledger.recover(unsaved);
      if (unsaved || state.getState().status !== 'saved') setTimeout(() => void saveNow());
    },

    /** For when another tab takes over. Edits that could not be saved go with it, if the browser has them. */
    async handOver(): Promise<void> {
      await saveNow();
      document.lock(true);
      if (kept.hasAny()) ledger.dropUnsaved();
    },

    /** For when the page is closing, and cannot wait for a write. */
    leave(): void {
      if (isInStore && !document.state.isLocked && state.getState().status !== 'saved')
        kept.keepAtOnce(ledger.unsaved());
    },

    /** Resolves once no write is under way. */
    stop(): Promise<void> {
      stopped = true;
      kept.dropParting();
      for (const end of [unsubscribe, unlisten, unwatch]) end();
      clearTimeout(timer);
      clearTimeout(keepTimer);
      return enqueue(() => {});
    },
  };
}

export type Autosave = ReturnType<typeof startAutosave>;
