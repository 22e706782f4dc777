// A user's game while the editor is open: bundled again whenever one of its files is saved.

import { EventEmitter, once } from 'node:events';
import { type FSWatcher, watch } from 'node:fs';
import { dirname, extname } from 'node:path';
import { attempt, debounce } from 'es-toolkit';
import { describeProblem, problemsOf } from '../../content/data/problem.ts';
import type { GameVersion } from '../../editor/storage/protocol.ts';
import { bundler } from '../game/named-game.ts';
import { hashOf } from './served-folder.ts';

const QUIET_MS = 30;

/** Throws a PackError if it cannot be bundled at first. Later errors are versions like any other. */
export async function watchGame(file: string) {
  const { bundleForTools, bundleForPlayers } = await bundler();
  const changes = new EventEmitter().setMaxListeners(0);
  const endings = new Set<string>();
  const watchers = new Map<string, FSWatcher | null>();
  const versionOf = (facts: Omit<GameVersion, 'revision'>): GameVersion => ({
    ...facts,
    revision: hashOf(JSON.stringify(facts)),
  });

  async function rebuild(): Promise<void> {
    try {
      version = versionOf({ code: await bundleForTools(file, follow) });
    } catch (thrown) {
      version = versionOf({ errors: problemsOf(thrown).map(describeProblem) });
    }
    changes.emit('change');
  }
  let building = Promise.resolve();
  const rebuildSoon = debounce(() => (building = building.then(rebuild)), QUIET_MS);

  /** It watches the folder, since an editor may replace the file, and an import that is missing may yet be written. */
  function follow(path: string): void {
    const folder = dirname(path);
    endings.add(extname(path));
    if (watchers.has(folder) || folder.includes('node_modules')) return;
    const onChange = (_type: string, name: string | null) =>
      (!name || endings.has(extname(name))) && rebuildSoon();
    watchers.set(
      folder,
      attempt(() => watch(folder, { persistent: false }, onChange).on('error', () => {}))[1],
    );
  }

  let version = versionOf({ code: await bundleForTools(file, follow) });
  return {
    file,
    /** Waits until the version is another than this, or the signal aborts. */
    async versionAfter(revision: string | null, signal: AbortSignal): Promise<GameVersion> {
      while (version.revision === revision && !signal.aborted)
        await once(changes, 'change', { signal }).catch(() => {});
      return version;
    },
    forPlayers: () => bundleForPlayers(file),
    close(): void {
      rebuildSoon.cancel();
      for (const watcher of watchers.values()) watcher?.close();
    },
  };
}

export type WatchedGame = Awaited<ReturnType<typeof watchGame>>;
