// Watching folders, and never the files in them: on macOS each watched file holds a descriptor, and a folder holds none.

import { type FSWatcher, readdirSync, statSync, watch } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { attempt, debounce } from 'es-toolkit';
import { isContentFolder, MANIFEST_FILE } from '../../content/project/folder.ts';
import { type Kinds } from '../../content/project/kind.ts';
import { kindsIn } from './disk.ts';

/** A checkout or a save of several files is reported once, when it has been quiet for this long. */
const QUIET_MS = 30;
/** A folder that is gone has no events, so this is how soon it is found to be back. */
const FOLDER_CHECK_MS = 250;

function identityOf(folder: string): string | undefined {
  const [, stats] = attempt(() => statSync(folder));
  return stats?.isDirectory() ? `${stats.ino} ${stats.birthtimeMs}` : undefined;
}

/** `folders` is asked again and again, so that they may come and go. `matters` picks the names in them that count. */
function watchFolders(
  folders: () => string[],
  matters: (folder: string, name: string) => boolean,
  onChange: () => void,
): () => Promise<void> {
  const watched = new Map<string, { identity: string; watcher: FSWatcher | undefined }>();
  const report = debounce(() => (follow(), onChange()), QUIET_MS);

  function drop(folder: string): void {
    watched.get(folder)?.watcher?.close();
    watched.delete(folder);
  }

  function start(folder: string): FSWatcher | undefined {
    const renew = () => (drop(folder), report());
    try {
      // A folder that is removed ends its watch with an event in its own name, or on Windows with an error.
      return watch(folder, (type, name) => {
        if (type === 'rename' && name && basename(name) === basename(folder)) renew();
        else if (!name || matters(folder, name)) report();
      }).on('error', renew);
    } catch (thrown) {
      if (identityOf(folder))
        console.error(`Changes to ${folder} may go unnoticed: ${(thrown as Error).message}`);
      return undefined;
    }
  }

  /** Watches the folders that there are now, and tells whether those are others than before. */
  function follow(): boolean {
    const now = new Map(folders().map((folder) => [folder, identityOf(folder)]));
    const gone = [...watched].filter(([folder, { identity }]) => now.get(folder) !== identity);
    for (const [folder] of gone) drop(folder);
    const come = [...now].filter(([folder, identity]) => identity && !watched.has(folder));
    for (const [folder, identity] of come)
      watched.set(folder, { identity: identity!, watcher: start(folder) });
    return gone.length + come.length > 0;
  }

  follow();
  const check = setInterval(() => follow() && report(), FOLDER_CHECK_MS);
  return async () => {
    clearInterval(check);
    report.cancel();
    for (const folder of watched.keys()) drop(folder);
  };
}

/** Calls back when a project's files change. Gives a function that stops it. */
export function watchProject(known: Kinds, folder: string, onChange: () => void): () => Promise<void> {
  const root = resolve(folder);
  let kinds = known;
  const holdsContent = (name: string) => isContentFolder(kinds, name);
  function inside(): string[] {
    // A kind that the project has just declared has a folder to watch too.
    kinds = kindsIn(known, root);
    return (attempt(() => readdirSync(root))[1] ?? []).filter(holdsContent);
  }
  return watchFolders(
    () => [root, ...inside().map((name) => join(root, name))],
    (within, name) =>
      within === root ? name === MANIFEST_FILE || holdsContent(name) : !name.startsWith('.'),
    onChange,
  );
}

/** The same for one file, which is another file each time that it is replaced in one step. */
export const watchFile = (file: string, onChange: () => void): (() => Promise<void>) =>
  watchFolders(
    () => [dirname(resolve(file))],
    (_, name) => name === basename(file),
    onChange,
  );
