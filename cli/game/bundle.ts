// A user's module and its imports as one script: for the tools, which watch over it, or for players.

import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import MagicString from 'magic-string';
import { type OutputOptions, type Plugin, rolldown, type RolldownLog } from 'rolldown';
import { type ESTree, Visitor } from 'rolldown/utils';
import { own } from '../../content/data/address.ts';
import { errorAt, PackError, type Problem } from '../../content/data/problem.ts';
import { exports as entries } from '../../package.json';
import type { GameCode } from '../../runtime/core/game.ts';
import { LOOP_GUARD, OUR_SOURCES } from '../../runtime/own/guard.ts';
import { SHIPPED_GAME } from '../../runtime/player/ship.ts';

/** The package finds itself by its name, wherever this file has been bundled to. */
const HOME = dirname(createRequire(import.meta.url).resolve('setpiece/package.json'));
const IS_CHECKOUT = existsSync(join(HOME, 'runtime'));
const LIBRARY = IS_CHECKOUT ? HOME : join(HOME, 'dist/lib');
const ENTRY = '\0game';
const LANGUAGES = ['js', 'jsx', 'ts', 'tsx'] as const;
const ASSETS = ['png', 'jpg', 'jpeg', 'gif', 'webp', 'svg', 'wav', 'mp3', 'ogg'];

const isOurs = (path: string): boolean =>
  ['content', 'runtime'].some((floor) => path.startsWith(join(LIBRARY, floor) + sep));

const shownPath = (path: string): string => relative('.', path).replaceAll(sep, '/');

/** The game gets the Setpiece that runs it, whichever may be installed beside it. */
function ourEntry(source: string): string | undefined {
  const entry = own(entries, source.replace(/^setpiece(?=\/|$)/, '.'));
  const [, path] =
    (typeof entry === 'object' && 'default' in entry && /^.\/dist\/lib\/(.*).js$/.exec(entry.default)) || [];
  return path && join(LIBRARY, `${path}.${IS_CHECKOUT ? 'ts' : 'js'}`);
}

/** The entry gives the default export or, if that is no game, the first export that is one. */
const entryFor = (file: string): Plugin => ({
  name: 'entry',
  resolveId: {
    filter: { id: /^(\0game$|setpiece)/ },
    handler: (source) => (source === ENTRY ? ENTRY : ourEntry(source)),
  },
  load: {
    filter: { id: /^\0game$/ },
    handler: () => `import * as module from ${JSON.stringify(resolve(file))};
const all = { ...module };
export default [all.default, ...Object.values(all)].find((each) => each?.step) ?? all.default;`,
  },
});

const guardLoops: Plugin = {
  name: 'guard-loops',
  transform(source, id, { moduleType }) {
    const lang = LANGUAGES.find((each) => each === moduleType);
    if (!lang || isOurs(id)) return undefined;
    let program: ESTree.Program;
    try {
      program = this.parse(source, { lang });
    } catch {
      // The bundler reports it next, with its place.
      return undefined;
    }
    const text = new MagicString(source);
    const guard = ({ body }: { body: ESTree.Span }) =>
      void text.prependRight(body.start, `{${LOOP_GUARD}();`).prependLeft(body.end, '}');
    new Visitor({
      WhileStatement: guard,
      DoWhileStatement: guard,
      ForStatement: guard,
      ForOfStatement: guard,
    }).visit(program);
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
};

/** The first line of the bundler's report says what is wrong, and the rest draws the place. */
function problemOf(file: string, { message, id, loc }: RolldownLog): Problem {
  const [what = ''] = stripVTControlCharacters(message).split('\n');
  const place = id && id !== ENTRY ? `${shownPath(id)}${loc ? `:${loc.line}` : ''}` : file;
  return { ...errorAt('', '', what.replace(/^\[\w+\] (Error: )?/, '')), file: place };
}

/** `onFile` hears of each of the user's files that it reads, even if it then fails. */
async function bundle(
  file: string,
  plugins: Plugin[],
  output: OutputOptions,
  onFile?: (path: string) => void,
) {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new PackError([
      { ...errorAt('', '', 'is no file; --game takes a module that exports defineGame(…)'), file },
    ]);
  const errors: RolldownLog[] = [];
  const watcher: Plugin = {
    name: 'files',
    load: (id) => (id === ENTRY || isOurs(id) ? undefined : onFile?.(id)),
  };
  const build = await rolldown({
    input: ENTRY,
    cwd: dirname(resolve(file)),
    platform: 'browser',
    plugins: [watcher, entryFor(file), ...plugins],
    moduleTypes: Object.fromEntries(ASSETS.map((ending) => [`.${ending}`, 'dataurl'])),
    transform: { define: { 'import.meta.env': '{}' } },
    // An import that cannot be found is only a warning to the bundler.
    onLog(_level, log) {
      if (log.code === 'UNRESOLVED_IMPORT') errors.push(log);
    },
  });
  try {
    const [chunk] = (await build.generate({ format: 'iife', strict: true, codeSplitting: false, ...output }))
      .output;
    if (errors.length === 0) return chunk;
  } catch (thrown) {
    const { errors: reported } = thrown as { errors?: RolldownLog[] };
    if (!reported) throw thrown;
    errors.push(...reported);
  } finally {
    await build.close();
  }
  throw new PackError(errors.map((log) => problemOf(file, log)));
}

/** The script is a function of the loop guard and a console, which gives the game. Throws a PackError that names file and line. */
export async function bundleForTools(file: string, onFile?: (path: string) => void): Promise<GameCode> {
  const { code, map } = await bundle(
    file,
    [guardLoops],
    {
      name: 'game',
      postBanner: `((${LOOP_GUARD}, console) => {`,
      postFooter: 'return game; })',
      sourcemap: 'hidden',
      sourcemapPathTransform(source, mapPath) {
        const path = resolve(dirname(mapPath), source);
        return isOurs(path) ? OUR_SOURCES + relative(LIBRARY, path) : shownPath(path);
      },
    },
    onFile,
  );
  return { file, script: code, sourceMap: map!.toString() };
}

export const bundleForPlayers = async (file: string): Promise<string> =>
  (await bundle(file, [], { name: SHIPPED_GAME, minify: true })).code;
