// Earlier states of a project, kept in the browser.

import { allItems } from '../../content/pack/content.ts';
import { type Files, projectFiles } from '../../content/project/folder.ts';
import type { Project } from '../../content/project/project.ts';
import type { EditorDocument } from '../document/document.ts';
import { changesBetween, createQueue, editsFor, type ProjectStore } from './project-store.ts';

export interface Snapshot {
  id: string;
  name: string;
  /** An automatic one makes way for newer ones. Any other stays until it is deleted. */
  isAutomatic: boolean;
  takenAtMs: number;
  items: number;
  bytes: number;
}

export const AUTOMATIC = { everyMinutes: 10, most: 20, mostBytes: 50_000_000 };
const INDEX = 'snapshots';

/** The newest automatic ones that fit the bounds, the very newest always, and all the others. */
function withinBounds(snapshots: Snapshot[]): Snapshot[] {
  let [count, bytes] = [0, 0];
  return snapshots.filter(
    (each) =>
      !each.isAutomatic ||
      ((bytes += each.bytes), ++count === 1 || (count <= AUTOMATIC.most && bytes <= AUTOMATIC.mostBytes)),
  );
}

export function startSnapshots(
  document: EditorDocument,
  store: Pick<ProjectStore, 'readNote' | 'writeNote'>,
  key: string,
) {
  const enqueue = createQueue();
  let lastAutomaticMs = -Infinity;

  /** The newest first. */
  const index = async () => ((await store.readNote(key, INDEX)) ?? []) as Snapshot[];

  async function keepOnly(kept: Snapshot[], of: Snapshot[]): Promise<void> {
    await store.writeNote(key, INDEX, kept);
    for (const { id } of of.filter((each) => !kept.includes(each))) await store.writeNote(key, id, undefined);
  }

  async function add(project: Project, name: string, isAutomatic: boolean): Promise<void> {
    const files = projectFiles(project);
    const earlier = await index();
    const takenAtMs = Date.now();
    const id = `snapshot ${Math.max(0, ...earlier.map((each) => parseInt(each.id.split(' ')[1]!))) + 1}`;
    const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
    const all = [
      { id, name, isAutomatic, takenAtMs, items: allItems(project.kinds, project.items).length, bytes },
      ...earlier,
    ];
    await store.writeNote(key, id, files);
    await keepOnly(withinBounds(all), all);
  }

  const filesOf = async ({ id }: Snapshot): Promise<Files> => {
    const files = (await store.readNote(key, id)) as Files | undefined;
    if (!files) throw new Error('that snapshot is no longer there');
    return files;
  };

  // Each automatic one is the project as it was before an edit, so the first of a visit is the project as opened.
  const stop = document.store.subscribe((next, previous) => {
    if (
      next.project === previous.project ||
      next.isLocked ||
      Date.now() - lastAutomaticMs < AUTOMATIC.everyMinutes * 60_000
    )
      return;
    const name = lastAutomaticMs < 0 ? 'As opened' : 'Automatic';
    lastAutomaticMs = Date.now();
    // Where storage is full or blocked, the save indicator says so.
    enqueue(() => add(previous.project, name, true)).catch(() => {});
  });

  return {
    stop,
    filesOf,
    list: () => enqueue(index),
    take: (name: string) => enqueue(() => add(document.state.project, name, false)),
    remove: ({ id }: Snapshot) =>
      enqueue(async () => {
        const all = await index();
        await keepOnly(
          all.filter((each) => each.id !== id),
          all,
        );
      }),

    /** One undo step. It does nothing unless the state that it replaces has been kept first, and tells whether it was made. */
    restore: (snapshot: Snapshot) =>
      enqueue(async () => {
        const files = await filesOf(snapshot);
        const edits = () =>
          editsFor(document.state.project, changesBetween(projectFiles(document.state.project), files));
        const refusal = document.refusalOf(edits());
        if (refusal) throw new Error(refusal.replace(/\.$/, ''));
        await add(document.state.project, `Before restoring “${snapshot.name}”`, false);
        return document.tryCommit(`Restore “${snapshot.name}”`, edits());
      }),
  };
}

export type Snapshots = ReturnType<typeof startSnapshots>;
