import { createStore } from 'zustand/vanilla';
import { readProject } from '../../content/project/folder.ts';
import type { Project } from '../../content/project/project.ts';
import { type DocumentCatalogue, EditorDocument } from '../document/document.ts';
import { type Autosave, projectName, startAutosave } from './autosave.ts';
import type { ProjectEntry, ProjectStore } from './project-store.ts';
import { isFolderKey } from './protocol.ts';
import { type Snapshots, startSnapshots } from './snapshots.ts';
import { claimWriter, type WriterLock } from './writer-lock.ts';

export interface OpenProject {
  key: string;
  document: EditorDocument;
  autosave: Autosave;
  snapshots: Snapshots;
  writer: WriterLock;
}

/** The designer's projects, and which one is showing. */
export class Workspace {
  readonly current = createStore<OpenProject | undefined>(() => undefined);
  /** The browser was asked to keep its storage for good, and would not. */
  readonly isKeepingRefused = createStore(() => false);
  readonly store: ProjectStore;
  catalogue: DocumentCatalogue;
  /** A project stays open once visited, with its history and with any edits that could not be saved yet. */
  private readonly opened = new Map<string, OpenProject>();
  private readonly onRefusal: (message: string) => void;

  constructor(store: ProjectStore, catalogue: DocumentCatalogue, onRefusal: (message: string) => void) {
    this.store = store;
    this.catalogue = catalogue;
    this.onRefusal = onRefusal;
  }

  get hasUnsavedWork(): boolean {
    return [...this.opened.values()].some(({ autosave }) => autosave.state.getState().status !== 'saved');
  }

  adopt(catalogue: DocumentCatalogue): void {
    this.catalogue = catalogue;
    for (const { document } of this.opened.values()) document.catalogue = catalogue;
  }

  /** For when the page is closing. */
  leave(): void {
    for (const { autosave } of this.opened.values()) autosave.leave();
  }

  async list(): Promise<ProjectEntry[]> {
    // Where storage is blocked there are no stored projects, and each open one says that it is not saved.
    const stored = await this.store.list().catch(() => []);
    const open = [...this.opened.values()].map(({ key, document }) => ({
      key,
      name: projectName(document.state.project),
      savedAtMs: stored.find((entry) => entry.key === key)?.savedAtMs,
    }));
    return [...stored.filter(({ key }) => !this.opened.has(key)), ...open].sort((a, b) =>
      a.name.localeCompare(b.name),
    );
  }

  /** A page that is not served securely has no way to ask. */
  private async askToKeep(): Promise<void> {
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    this.isKeepingRefused.setState(!isKept, true);
  }

  private start(key: string, project: Project, isStored: boolean): OpenProject {
    const document = new EditorDocument(project, this.onRefusal, this.catalogue);
    const autosave = startAutosave(document, this.store, key, isStored);
    const writer = claimWriter(key, {
      async begin(hasWaited) {
        await autosave.resume(hasWaited);
        document.lock(false);
      },
      end: () => autosave.handOver(),
    });
    // Some browsers ask the designer, so this waits until there is work to lose.
    const stopAsking = document.store.subscribe(({ past }) => {
      if (past.length === 0) return;
      stopAsking();
      if (!isFolderKey(key)) void this.askToKeep();
    });
    const opened = { key, document, autosave, writer, snapshots: startSnapshots(document, this.store, key) };
    this.opened.set(key, opened);
    return opened;
  }

  async open(key: string): Promise<void> {
    const project = this.opened.has(key)
      ? undefined
      : readProject(this.catalogue.kinds, await this.store.read(key));
    const opened = this.opened.get(key) ?? this.start(key, project!, true);
    await opened.writer.ready;
    this.current.setState(opened, true);
  }

  /** Opens a project under a new key, whatever its name: nothing is overwritten. */
  add(project: Project): void {
    const key = Array.from(crypto.getRandomValues(new Uint8Array(5)), (byte) =>
      byte.toString(16).padStart(2, '0'),
    ).join('');
    this.current.setState(this.start(key, project, false), true);
  }

  async remove(key: string): Promise<void> {
    const opened = this.opened.get(key);
    opened?.snapshots.stop();
    await Promise.all([opened?.autosave.stop(), opened?.snapshots.list()]);
    this.opened.delete(key);
    await this.store.remove(key).finally(() => opened?.writer.close());
  }
}
