// The package's Vite plug-in. Its types are in types/vite.d.ts.

import { dirname, join, resolve } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';
import { describeProblem, isError, PackError, problemsOf } from '../../content/data/problem.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { buildPack } from '../../content/project/build.ts';
import { projectFiles } from '../../content/project/folder.ts';
import type { Kinds } from '../../content/project/kind.ts';
import { LINKED_FLAG } from '../../runtime/link/protocol.ts';
import { inspect } from './disk.ts';
import { watchProject } from './watch.ts';

const SUFFIX = '?setpiece';
const PREFIX = '\0setpiece:';
/** Keeps other plug-ins from taking the module for what its folder's name suggests. */
const ENDING = '.pack.js';
const EVENT = 'setpiece:pack';

function packIn(
  kinds: Kinds,
  folder: string,
): { json: string; warnings: string[]; files: string[] } | { errors: string } {
  try {
    const { project, problems } = inspect(kinds, folder);
    if (problems.some(isError)) throw new PackError(problems);
    return {
      json: JSON.stringify(buildPack(project).pack),
      warnings: problems.map(describeProblem),
      files: [...projectFiles(project).keys()],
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

/** `import pack, { onPackChange } from './content?setpiece'` gives a project folder as a pack that is already checked. */
export default function setpiece(): Plugin {
  let server: ViteDevServer | undefined;
  /** `last` is the pack that pages hold, or the errors that they show. `isLoaded` is unset while they hold none. */
  const folders = new Map<
    string,
    { last: string; isLoaded: boolean; unwatch: Promise<() => Promise<void>> }
  >();

  function update(folder: string): void {
    const watched = folders.get(folder)!;
    const result = packIn(builtInKinds, folder);
    const now = 'errors' in result ? result.errors : result.json;
    if (now === watched.last) return;
    watched.last = now;
    for (const { moduleGraph } of Object.values(server!.environments)) {
      const module = moduleGraph.getModuleById(PREFIX + folder + ENDING);
      if (module) moduleGraph.invalidateModule(module);
    }
    if ('errors' in result)
      server!.ws.send({ type: 'error', err: { message: result.errors, stack: '', plugin: 'setpiece' } });
    else if (watched.isLoaded) server!.ws.send(EVENT, { folder, json: result.json });
    else server!.ws.send({ type: 'full-reload' });
  }

  return {
    name: 'setpiece',
    enforce: 'pre',
    configureServer: (started) => void (server = started),

    resolveId(source, importer = join(process.cwd(), 'index.html')) {
      return source.endsWith(SUFFIX)
        ? PREFIX + resolve(dirname(importer), source.slice(0, -SUFFIX.length)).replaceAll('\\', '/') + ENDING
        : undefined;
    },

    async load(id) {
      if (!id.startsWith(PREFIX)) return undefined;
      const folder = id.slice(PREFIX.length, -ENDING.length);
      if (server && !folders.has(folder))
        folders.set(folder, {
          last: '',
          isLoaded: false,
          unwatch: watchProject(builtInKinds, folder, () => update(folder)),
        });
      const watched = folders.get(folder);
      await watched?.unwatch;
      const result = packIn(builtInKinds, folder);
      if (watched)
        Object.assign(watched, {
          last: 'errors' in result ? result.errors : result.json,
          isLoaded: 'json' in result,
        });
      if ('errors' in result) return this.error(result.errors);
      for (const warning of result.warnings) this.warn(warning);
      if (!server) for (const path of result.files) this.addWatchFile(join(folder, path));
      return moduleFor(folder, result.json, !!server);
    },

    async closeBundle() {
      const watchers = [...folders.values()];
      folders.clear();
      for (const { unwatch } of watchers) await (await unwatch)();
    },
  };
}
