// The page's address names the project and the open item: `?project=KEY#patterns/top-split`.

import { valueIn } from '../../document/change.ts';
import { playLinked } from '../../playtest/watch.ts';
import { type ProjectEntry, withLocalStorage } from '../../storage/project-store.ts';
import { isFolderKey } from '../../storage/protocol.ts';
import type { OpenProject, Workspace } from '../../storage/workspace.ts';
import { notify } from '../../ui/notices.tsx';
import { afterLoading } from '../../ui/on-demand.tsx';
import { dateAndTime } from '../../ui/words.ts';

const LAST_PROJECT = 'setpiece.lastProject';

/** Opens the first stored project that can be opened, trying the wished-for keys first and then the served folder; failing all, a new starter. */
export async function openFirstOf(
  workspace: Workspace,
  wishes: (string | null | undefined)[],
): Promise<void> {
  const stored = await workspace.list();
  for (const { key, name } of [
    ...[...wishes, workspace.store.folder?.key].flatMap((wish) =>
      stored.filter((entry) => entry.key === wish),
    ),
    ...stored,
  ]) {
    try {
      return await workspace.open(key);
    } catch (error) {
      notify(`${name} could not be opened, and is kept as it is: ${(error as Error).message}`);
    }
  }
  const { STARTER_OPENS_AT, starterProject } = await import('../../../content/starter/templates.ts');
  workspace.add(starterProject(workspace.catalogue.kinds));
  workspace.current.getState()!.document.open(STARTER_OPENS_AT);
}

const lastPlaceOf = (key: string): string => `setpiece.lastPlace.${key}`;

/** A move to another item is a step for Back and Forward. */
function record({ key, document }: OpenProject, isMove = false): void {
  const { address } = document.state.place;
  const url = `?project=${key}#${address}`;
  if (url !== location.search + location.hash) history[isMove ? 'pushState' : 'replaceState'](null, '', url);
  withLocalStorage((storage) => {
    storage.setItem(LAST_PROJECT, key);
    storage.setItem(lastPlaceOf(key), address);
  });
}

function reopenPlace({ key, document }: OpenProject): void {
  const address = withLocalStorage((storage) => storage.getItem(lastPlaceOf(key)));
  if (address && valueIn(document.state.project, address)) document.open(address);
}

/** Opens what the address names, and from then on keeps the two in step. Tells whether this is a first visit: no link, and no project yet. */
export async function followLocation(workspace: Workspace): Promise<boolean> {
  const openHash = (address: string) => {
    const current = workspace.current.getState()!;
    if (valueIn(current.document.state.project, address)) current.document.open(address);
    else if (address) notify(`This project has no ${address}.`);
    record(current);
  };
  const query = new URLSearchParams(location.search);
  const { folder } = workspace.store;
  const key = query.get('project') || folder?.key;
  const isLink = location.href.includes('#') || ['project', 'play', 'seed'].some((name) => query.has(name));
  const isFirstVisit = !isLink && (await workspace.list()).length === 0;
  // With a folder that cannot be reached, showing another project would invite work in the wrong place.
  if (key && isFolderKey(key)) await workspace.open(key);
  else
    await openFirstOf(workspace, [
      key,
      folder?.key,
      withLocalStorage((storage) => storage.getItem(LAST_PROJECT)),
    ]);
  reopenPlace(workspace.current.getState()!);
  openHash(location.hash.slice(1) || query.get('play') || '');
  const { document } = workspace.current.getState()!;
  if (query.has('play') || query.has('seed')) afterLoading([], () => playLinked(document, query));

  let unsubscribe: (() => void) | undefined;
  const follow = (current: OpenProject | undefined) => {
    unsubscribe?.();
    if (!current) return;
    if (unsubscribe) reopenPlace(current);
    record(current);
    unsubscribe = current.document.store.subscribe((next, previous) => {
      if (next.place.address !== previous.place.address)
        record(current, !!valueIn(next.project, previous.place.address));
    });
  };
  follow(workspace.current.getState());
  workspace.current.subscribe(follow);
  addEventListener('popstate', () => {
    const [wanted, address] = [new URLSearchParams(location.search).get('project'), location.hash.slice(1)];
    if (!wanted || wanted === workspace.current.getState()!.key) return openHash(address);
    workspace.open(wanted).then(
      () => openHash(address),
      () => record(workspace.current.getState()!),
    );
  });
  return isFirstVisit;
}

export const whereKept = ({ key, savedAtMs }: ProjectEntry): string =>
  isFolderKey(key) ? 'on disk' : savedAtMs ? `in this browser, ${dateAndTime(savedAtMs)}` : 'not saved';

/** Says, before a project is made, that it will not be in the served folder. */
export const newProjectNote = ({ store: { folder } }: Workspace): string | undefined =>
  folder && `A new project is kept in this browser, not in the folder “${folder.state.getState().place}”.`;

export const openListed = (workspace: Workspace, { key, name }: ProjectEntry): void =>
  void workspace.open(key).catch((error: Error) => notify(`${name} could not be opened. ${error.message}`));
