// What the store holds of a project, set against what the document holds.

import { createStore } from 'zustand/vanilla';
import { isSame } from '../../content/data/path.ts';
import { idsOf, itemsOf, kindNames, noItems, putItem } from '../../content/pack/content.ts';
import { type Files, fileSources } from '../../content/project/folder.ts';
import { ownPart, type Project } from '../../content/project/project.ts';
import type { EditorDocument } from '../document/document.ts';
import { changesBetween, editsFor, type FileChanges, filesUnderDeclarations } from './project-store.ts';

type Sources = ReturnType<typeof fileSources>;
type Bytes = Uint8Array | undefined;

/** A file that changed both here and in the store. It is not saved until the designer has chosen. */
interface Conflict {
  path: string;
  base: Bytes;
  theirs: Bytes;
}

/** An edit that the store does not have, with what the file held before it. */
export interface UnsavedFile {
  path: string;
  base: Bytes;
  mine: Bytes;
  /** Versions on their way to the store, or sent with no answer. If it holds one, that is no change from outside. */
  sent?: Bytes[];
}

/** Of the writes of one file that got no answer, the first and this many of the last are remembered. */
const MOST_SENT = 7;

/** A project without the items that another shares with it. */
function partUnlike(project: Project, other: Project): Project {
  const items = noItems(project.kinds);
  for (const kind of kindNames(project.kinds)) {
    const [mine, theirs] = [project.items[kind], itemsOf(other.items, kind)];
    for (const id of mine === theirs ? [] : idsOf(mine))
      if (mine[id] !== theirs[id]) putItem(items, `${kind}/${id}`, mine[id]!);
  }
  return { ...project, items };
}

export class Ledger {
  readonly conflicts = createStore<Conflict[]>(() => []);
  private readonly document: EditorDocument;
  private stored: Sources;
  /** The document's files, as of `seen`. */
  private readonly files: Sources;
  private seen: Project;
  /** Every path at which the two may differ, so that a save need not look at the rest. */
  private readonly touched = new Set<string>();
  private readonly sent = new Map<string, Bytes[]>();

  constructor(document: EditorDocument, isStored: boolean) {
    this.document = document;
    this.seen = ownPart(document.state.project);
    this.files = fileSources(this.seen);
    this.stored = new Map(this.files);
    if (!isStored) this.forgetStored();
  }

  private current(): Sources {
    const project = ownPart(this.document.state.project);
    if (project === this.seen) return this.files;
    const [before, after] = [
      fileSources(partUnlike(this.seen, project)),
      fileSources(partUnlike(project, this.seen)),
    ];
    for (const path of before.keys()) if (!after.has(path)) this.files.delete(path);
    for (const [path, file] of after) this.files.set(path, file);
    for (const path of [...before.keys(), ...after.keys()]) this.touched.add(path);
    this.seen = project;
    return this.files;
  }

  private note(path: string, file: ReturnType<Sources['get']>): void {
    this.touched.add(path);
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
    for (const path of this.touched)
      if (this.stored.get(path)?.source === current.get(path)?.source) this.touched.delete(path);
    const paths = [...this.touched];
    return [...paths.filter((path) => !current.has(path)), ...paths.filter((path) => current.has(path))];
  }

  private wasSent(path: string, bytes: Bytes): boolean {
    return this.sent.get(path)?.some((each) => isSame(each, bytes)) ?? false;
  }

  mine(path: string): Bytes {
    return this.current().get(path)?.bytes();
  }

  /** What should be written now, and a function to call once it has been. */
  due(): { files: FileChanges; confirm(): void } {
    const current = this.current();
    const due = this.dirtyPaths(current)
      .filter((path) => !this.conflictAt(path))
      .map((path) => [path, current.get(path)] as const);
    const files: FileChanges = new Map(due.map(([path, file]) => [path, file?.bytes()]));
    for (const [path, bytes] of files) {
      const earlier = this.sent.get(path) ?? [];
      if (!this.wasSent(path, bytes))
        this.sent.set(path, [...earlier.slice(0, 1), ...[...earlier.slice(1), bytes].slice(-MOST_SENT)]);
    }
    return {
      files,
      confirm: () => {
        for (const [path, file] of due) {
          this.note(path, file);
          this.sent.delete(path);
        }
      },
    };
  }

  /** An edit that was undone while it was being written counts, since the store may yet get it. */
  unsaved(): UnsavedFile[] {
    const current = this.current();
    return [...new Set([...this.dirtyPaths(current), ...this.sent.keys()])].map((path) => ({
      path,
      base: (this.conflictAt(path) ?? { base: this.stored.get(path)?.bytes() }).base,
      mine: current.get(path)?.bytes(),
      sent: this.sent.get(path) ?? [],
    }));
  }

  private putInDocument(files: FileChanges, label?: string): void {
    this.document.receive(editsFor(this.document.state.project, files), label);
  }

  /** Takes these as what the store holds, and puts them in the document. With a label, that can be undone. */
  private adopt(files: FileChanges, label?: string): void {
    for (const path of files.keys()) this.setConflict(path);
    // Files that a new declaration has read again are still what the store holds.
    const dirty = new Set(this.dirtyPaths(this.current()));
    const reread = [...filesUnderDeclarations(this.document.state.project, files)].filter(
      ([path]) => !dirty.has(path),
    );
    this.putInDocument(files, label);
    const current = this.current();
    for (const [path, bytes] of [...reread, ...files]) {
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
      const isOwn = this.wasSent(path, theirs);
      this.sent.delete(path);
      if (!(dirty.has(path) || isOwn) || isSame(theirs, current.get(path)?.bytes())) clean.set(path, theirs);
      else {
        this.setConflict(path, isOwn || isSame(theirs, base) ? undefined : { base, theirs });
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
    if (winner === 'mine') this.putInDocument(new Map([[path, mine]]), `Keep your ${path}`);
  }

  /** Puts back edits that an earlier visit could not save. */
  recover(unsaved: UnsavedFile[]): void {
    const missing: FileChanges = new Map();
    for (const { path, base, mine, sent = [] } of unsaved) {
      const theirs = this.stored.get(path)?.bytes();
      const hasArrived = sent.some((each) => isSame(each, theirs));
      // The earlier page's last write may still be on its way.
      if (!hasArrived && sent.length > 0 && isSame(base, theirs)) this.sent.set(path, sent);
      if (isSame(mine, theirs) || (isSame(mine, base) && !hasArrived)) continue;
      missing.set(path, mine);
      if (!hasArrived && !isSame(base, theirs)) this.setConflict(path, { base, theirs });
    }
    this.putInDocument(missing, 'Edits that were not saved');
  }

  /** Shows what the store holds, once another tab has the unsaved edits. */
  dropUnsaved(): void {
    this.sent.clear();
    this.adopt(new Map(this.unsaved().map(({ path }) => [path, this.stored.get(path)?.bytes()])));
  }

  forgetStored(): void {
    this.stored = new Map();
    for (const path of this.files.keys()) this.touched.add(path);
  }
}
