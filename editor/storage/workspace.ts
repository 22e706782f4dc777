import { createStore } from 'zustand/vanilla';
import { readProject } from '../../content/pack/folder.ts';
import type { Project } from '../../content/pack/project.ts';
import { EditorDocument } from '../document/document.ts';
import { type Autosave, projectName, startAutosave } from './autosave.ts';
import type { ProjectEntry, ProjectStore } from './project-store.ts';

export interface OpenProject {
  key: string;
  document: EditorDocument;
  autosave: Autosave;
}

/** The designer's projects, and which one is showing. */
export class Workspace {
  readonly current = createStore<OpenProject | undefined>(() => undefined);
  readonly store: ProjectStore;
  /** A project stays open once visited, with its history and with any edits that could not be saved yet. */
  private readonly opened = new Map<string, OpenProject>();
  private readonly onRefusal: (message: string) => void;

  constructor(store: ProjectStore, onRefusal: (message: string) => void) {
    this.store = store;
    this.onRefusal = onRefusal;
  }

  get hasUnsavedWork(): boolean {
    return [...this.opened.values()].some(({ autosave }) => autosave.state.getState().status !== 'saved');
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

  private show(key: string, project: Project, isStored: boolean): void {
    if (!this.opened.has(key)) {
      const document = new EditorDocument(project, this.onRefusal);
      this.opened.set(key, { key, document, autosave: startAutosave(document, this.store, key, isStored) });
    }
    this.current.setState(this.opened.get(key), true);
  }

  async open(key: string): Promise<void> {
    this.show(
      key,
      this.opened.get(key)?.document.state.project ?? readProject(await this.store.read(key)),
      true,
    );
  }

  /** Opens a project under a new key, whatever its name: nothing is overwritten. */
  add(project: Project): void {
    const key = Array.from(crypto.getRandomValues(new Uint8Array(5)), (byte) =>
      byte.toString(16).padStart(2, '0'),
    ).join('');
    this.show(key, project, false);
  }

  async remove(key: string): Promise<void> {
    await this.opened.get(key)?.autosave.stop();
    this.opened.delete(key);
    await this.store.remove(key);
  }
}
