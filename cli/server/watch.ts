import { statSync, watch as watchFolder } from 'node:fs';
import { basename, dirname, relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { debounce } from 'es-toolkit';
import { isContentFolder, MANIFEST_FILE } from '../../content/project/folder.ts';
import { type Kinds } from '../../content/project/kind.ts';
import { kindsIn } from './disk.ts';

/** A checkout or a save of several files is reported once, when it has been quiet for this long. */
const QUIET_MS = 30;
const FOLDER_CHECK_MS = 500;

async function watchOnce(known: Kinds, folder: string, onChange: () => void): Promise<() => Promise<void>> {
  const kinds = kindsIn(known, folder);
  const report = debounce(() => onChange(), QUIET_MS);
  const watcher = watch(folder, {
    ignoreInitial: true,
    followSymlinks: false,
    atomic: false,
    depth: 1,
    ignored(path) {
      const [first = '', name = ''] = relative(folder, path).split(sep);
      return (
        name.startsWith('.') || !(first === '' || first === MANIFEST_FILE || isContentFolder(kinds, first))
      );
    },
  });
  // chokidar drops a file's change that follows another closely, but not the raw event behind it.
  watcher.on('all', report).on('raw', report);
  watcher.on('error', (error) =>
    console.error(`Changes to ${folder} may go unnoticed: ${(error as Error).message}`),
  );
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return () => {
    report.cancel();
    return watcher.close();
  };
}

/** Calls back when a project's files change. Resolves, once it is watching, to a function that stops it. */
export async function watchProject(
  kinds: Kinds,
  folder: string,
  onChange: () => void,
): Promise<() => Promise<void>> {
  // A checkout can remove the folder and make it again, which ends every watch on it. A new kind has a folder to watch too.
  const identity = () => {
    const stats = statSync(folder, { throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.birthtimeMs} ${Object.keys(kindsIn(kinds, folder)).join()}`;
  };
  let known = identity();
  let watching = watchOnce(kinds, folder, onChange);
  const check = setInterval(() => {
    if (identity() === known) return;
    known = identity();
    watching = watching.then(async (stop) => {
      await stop();
      return watchOnce(kinds, folder, onChange).finally(onChange);
    });
  }, FOLDER_CHECK_MS);
  await watching;
  return async () => {
    clearInterval(check);
    const stop = await watching;
    await stop();
  };
}

/** The same for one file. It watches the folder, since a file that is replaced in one step is another file. */
export function watchFile(file: string, onChange: () => void): () => Promise<void> {
  const report = debounce(() => onChange(), QUIET_MS);
  const watcher = watchFolder(dirname(file), (_, name) => {
    if (!name || name === basename(file)) report();
  });
  watcher.on('error', (error) => console.error(`Changes to ${file} may go unnoticed: ${error.message}`));
  return async () => {
    report.cancel();
    watcher.close();
  };
}
