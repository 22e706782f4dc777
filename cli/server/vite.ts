// The package's Vite plug-in. Its types are in types/vite.d.ts.

import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';
import { describeProblem, isError, PackError, problemsOf } from '../../content/data/problem.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { buildPack } from '../../content/project/build.ts';
import type { Kinds } from '../../content/project/kind.ts';
import { LINKED_FLAG } from '../../runtime/link/protocol.ts';
import { inspect } from './disk.ts';
import { watchProject } from './watch.ts';

const SUFFIX = '?setpiece';
const PREFIX = '\0setpiece:';
/** Keeps other plug-ins from taking the module for what its folder's name suggests. */
const ENDING = '.pack.js';
const RING_MS = 1000;
const EVENT = 'setpiece:pack';

function packIn(kinds: Kinds, folder: string): { json: string; warnings: string[] } | { errors: string } {
  try {
    const { project, problems } = inspect(kinds, folder);
    if (problems.some(isError)) throw new PackError(problems);
    return {
      json: JSON.stringify(buildPack(project).pack),
      warnings: problems.map(describeProblem),
    };
  } catch (thrown) {
    const problems = problemsOf(thrown)
      .filter(isError)
      .map((problem) => ({ ...problem, file: problem.file || folder }));
    return {
      errors: `The Setpiece project in ${folder} has errors.\n${problems.map(describeProblem).join('\n')}`,
    };
  }
}

const moduleFor = (folder: string, json: string, isServed: boolean): string => `
let pack = JSON.parse(${JSON.stringify(json)});
const listeners = new Set();
export { pack as default };
export function onPackChange(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
${
  isServed
    ? `import.meta.hot?.on('${EVENT}', ({ folder, json }) => {
  if (folder !== ${JSON.stringify(folder)}) return;
  for (const overlay of globalThis.document?.querySelectorAll('vite-error-overlay') ?? []) overlay.close();
  pack = JSON.parse(json);
  // A linked game has had this edit from the editor already, and perhaps later ones.
  if (globalThis.${LINKED_FLAG}) return;
  for (const listener of listeners) listener(pack);
  if (listeners.size === 0) location.reload();
});`
    : ''
}`;

interface Watched {
  /** The pack that pages hold, or the errors that they show. */
  last: string;
  /** Unset while pages hold no pack. */
  isLoaded: boolean;
  unwatch: () => Promise<void>;
}

/** `import pack, { onPackChange } from './content?setpiece'` gives a project folder as a pack that is already checked. */
export default function setpiece(): Plugin {
  let server: ViteDevServer | undefined;
  let root = process.cwd();
  /**
   * For `vite build --watch`: a file that is written when a pack changes. Bundlers watch only files that exist, so
   * on the project's own they would miss a new item.
   */
  let bell: string | undefined;
  let ringing: NodeJS.Timeout | undefined;
  const folders = new Map<string, Watched>();

  /** A bundler drops a change that closely follows another, so it rings until a build starts. */
  function ring(): void {
    clearTimeout(ringing);
    writeFileSync(bell!, String(Date.now()));
    ringing = setTimeout(ring, RING_MS);
  }

  function update(folder: string): void {
    const watched = folders.get(folder)!;
    const result = packIn(builtInKinds, folder);
    const now = 'errors' in result ? result.errors : result.json;
    if (now === watched.last) return;
    watched.last = now;
    if (!server) return ring();
    // Before Vite 6 there is one graph, on the server itself.
    for (const { moduleGraph } of Object.values(server.environments ?? [server])) {
      const module = moduleGraph.getModuleById(PREFIX + folder + ENDING);
      if (module) moduleGraph.invalidateModule(module);
    }
    if ('errors' in result)
      server.ws.send({ type: 'error', err: { message: result.errors, stack: '', plugin: 'setpiece' } });
    else if (watched.isLoaded) server.ws.send(EVENT, { folder, json: result.json });
    else server.ws.send({ type: 'full-reload' });
  }

  async function stopWatching(): Promise<void> {
    const watchers = [...folders.values()];
    folders.clear();
    clearTimeout(ringing);
    for (const { unwatch } of watchers) await unwatch();
    if (bell) rmSync(dirname(bell), { recursive: true, force: true });
    bell = undefined;
  }

  return {
    name: 'setpiece',
    enforce: 'pre',
    configResolved: (config) => void (root = config.root),
    configureServer: (started) => void (server = started),
    buildStart: () => clearTimeout(ringing),

    resolveId(source, importer = join(root, 'index.html')) {
      if (!source.endsWith(SUFFIX)) return undefined;
      const path = source.slice(0, -SUFFIX.length);
      const plain = resolve(dirname(importer), path);
      // As for any import, "/" is Vite's root first. An alias arrives here as a whole path of the disk.
      const isFromRoot = path.startsWith('/') && (existsSync(join(root, path)) || !existsSync(plain));
      return PREFIX + (isFromRoot ? resolve(root, `.${path}`) : plain).replaceAll('\\', '/') + ENDING;
    },

    load(id) {
      if (!id.startsWith(PREFIX)) return undefined;
      const folder = id.slice(PREFIX.length, -ENDING.length);
      if (!server && this.meta.watchMode) {
        if (!bell)
          writeFileSync((bell = join(realpathSync(mkdtempSync(join(tmpdir(), 'setpiece-'))), 'changed')), '');
        this.addWatchFile(bell);
      }
      if ((server || bell) && !folders.has(folder))
        folders.set(folder, {
          last: '',
          isLoaded: false,
          unwatch: watchProject(builtInKinds, folder, () => update(folder)),
        });
      const result = packIn(builtInKinds, folder);
      Object.assign(folders.get(folder) ?? {}, {
        last: 'errors' in result ? result.errors : result.json,
        isLoaded: 'json' in result,
      });
      if ('errors' in result) return this.error(result.errors);
      for (const warning of result.warnings) this.warn(warning);
      return moduleFor(folder, result.json, !!server);
    },

    // A build that watches closes a bundle after every change, and goes on.
    closeBundle: () => (server ? stopWatching() : undefined),
    closeWatcher: stopWatching,
  };
}
