// What the store holds of a project, set against what the document holds.
import { createStore } from 'zustand/vanilla';
import { type Files, fileSources } from '../../content/pack/folder.ts';
import type { EditorDocument } from '../document/document.ts';
import { changesBetween, editsFor, sameBytes } from './file-edits.ts';
import type { FileChanges } from './project-store.ts';

type Sources = ReturnType<typeof fileSources>;
type Bytes = Uint8Array | undefined;

/** A file that changed both here and in the store. It is not saved until the designer has chosen. */
export interface Conflict {
  path: string;
  base: Bytes;
  theirs: Bytes;
}

/** An edit that the store does not have, with what the file held before it. */
export interface UnsavedFile {
  path: string;
  base: Bytes;
  mine: Bytes;
}

export class Ledger {
  readonly conflicts = createStore<Conflict[]>(() => []);
  private readonly document: EditorDocument;
  private stored: Sources;

  constructor(document: EditorDocument, isStored: boolean) {
    this.document = document;
    this.stored = isStored ? this.current() : new Map();
  }

  private current(): Sources {
    return fileSources(this.document.state.project);
  }

  private note(path: string, file: ReturnType<Sources['get']>): void {
    if (file) this.stored.set(path, file);
    else this.stored.delete(path);
  }

  private conflictAt(path: string): Conflict | undefined {
    return this.conflicts.getState().find((conflict) => conflict.path === path);
  }

  private setConflict(path: string, conflict?: Omit<Conflict, 'path'>): void {
    const others = this.conflicts.getState().filter((each) => each.path !== path);
    if (conflict || this.conflictAt(path))
      this.conflicts.setState(conflict ? [...others, { path, ...conflict }] : others, true);
  }

  private dirtyPaths(current: Sources): string[] {
    const gone = [...this.stored.keys()].filter((path) => !current.has(path));
    return [
      ...gone,
      ...[...current.keys()].filter((path) => this.stored.get(path)?.source !== current.get(path)!.source),
    ];
  }

  mine(path: string): Bytes {
    return this.current().get(path)?.bytes();
  }

  /** What should be written now, and a function to call once it has been. */
  due(): { files: FileChanges; confirm(): void } {
    const current = this.current();
    const paths = this.dirtyPaths(current).filter((path) => !this.conflictAt(path));
    return {
      files: new Map(paths.map((path) => [path, current.get(path)?.bytes()])),
      confirm: () => paths.forEach((path) => this.note(path, current.get(path))),
    };
  }

  unsaved(): UnsavedFile[] {
    const current = this.current();
    return this.dirtyPaths(current).map((path) => ({
      path,
      base: (this.conflictAt(path) ?? { base: this.stored.get(path)?.bytes() }).base,
      mine: current.get(path)?.bytes(),
    }));
  }

  /** Takes these as what the store holds, and puts them in the document. With a label, that can be undone. */
  private adopt(files: FileChanges, label?: string): void {
    for (const path of files.keys()) this.setConflict(path);
    this.document.receive(editsFor(files), label);
    const current = this.current();
    for (const [path, bytes] of files) {
      const file = current.get(path);
      this.note(path, file && { source: file.source, bytes: () => bytes ?? file.bytes() });
    }
  }

  /** Changes that others made. A file that has no unsaved edit follows them; any other becomes a conflict. */
  receive(files: FileChanges): void {
    const current = this.current();
    const dirty = new Set(this.dirtyPaths(current));
    const clean: FileChanges = new Map();
    for (const [path, theirs] of files) {
      const { base } = this.conflictAt(path) ?? { base: this.stored.get(path)?.bytes() };
      if (!dirty.has(path) || sameBytes(theirs, current.get(path)?.bytes())) clean.set(path, theirs);
      else {
        this.setConflict(path, sameBytes(theirs, base) ? undefined : { base, theirs });
        this.note(path, theirs && { source: theirs, bytes: () => theirs });
      }
    }
    this.adopt(clean);
  }

  /** The same, from all that the store now holds. */
  receiveAll(files: Files): void {
    this.receive(
      changesBetween(new Map([...this.stored].map(([path, file]) => [path, file.bytes()])), files),
    );
  }

  /** Either way, an undo gives the other version. */
  resolve(path: string, winner: 'mine' | 'theirs'): void {
    const conflict = this.conflictAt(path);
    const mine = this.mine(path);
    if (!conflict) return;
    this.adopt(new Map([[path, conflict.theirs]]), `Take ${path} from outside`);
    if (winner === 'mine') this.document.receive(editsFor(new Map([[path, mine]])), `Keep your ${path}`);
  }

  /** Puts back edits that an earlier visit could not save. */
  recover(unsaved: UnsavedFile[]): void {
    const missing = unsaved.filter(({ path, mine }) => !sameBytes(mine, this.stored.get(path)?.bytes()));
    for (const { path, base } of missing) {
      const theirs = this.stored.get(path)?.bytes();
      if (!sameBytes(base, theirs)) this.setConflict(path, { base, theirs });
    }
    this.document.receive(
      editsFor(new Map(missing.map(({ path, mine }) => [path, mine]))),
      'Edits that were not saved',
    );
  }

  /** Shows what the store holds, once another tab has the unsaved edits. */
  dropUnsaved(): void {
    this.adopt(new Map(this.unsaved().map(({ path }) => [path, this.stored.get(path)?.bytes()])));
  }

  forgetStored(): void {
    this.stored = new Map();
  }
}
