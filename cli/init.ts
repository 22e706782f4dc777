// A new project: content alone, or a whole game with its code and scripts.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { Option } from 'commander';
import { slugOf } from '../content/data/address.ts';
import { refuse } from '../content/data/problem.ts';
import { counted } from '../content/data/words.ts';
import { allItems } from '../content/pack/content.ts';
import { type Files, projectFiles } from '../content/project/folder.ts';
import { schemaFiles } from '../content/project/json-schema.ts';
import type { Kinds } from '../content/project/kind.ts';
import { createProject, type TemplateName, templates } from '../content/starter/templates.ts';
import { devDependencies, files as published, version } from '../package.json';
import { type OnWrite, stoppable, writeNewFolder } from './batch.ts';
import type { Cli, Report } from './report.ts';
import { openPath, readBytes } from './server/disk.ts';
import { writeProject } from './unpack.ts';

export const init = (kinds: Kinds, folder: string, template: TemplateName, onWrite?: OnWrite): Report =>
  writeProject(folder, createProject(kinds, template, basename(resolve(folder))), 'Created', onWrite);

const EXAMPLE = 'examples/twin-stick';
const TARBALL = `vendor/setpiece-${version}.tgz`;
const GAME = '--game src/game.ts';
const PLAYED = 'dungeons/tower';

const packageOf = (id: string) => ({
  name: id,
  private: true,
  type: 'module',
  scripts: {
    start: 'npm install --no-audit --no-fund && npm run edit --',
    edit: `setpiece edit content ${GAME}`,
    dev: 'vite',
    build: 'vite build --base ./',
    types: 'setpiece export content --format types -o src/pack-types.ts',
    check: `npm run types && tsc && setpiece check content ${GAME}`,
    simulate: `setpiece simulate content ${PLAYED} ${GAME} --seeds 1..8`,
    ship: `setpiece ship content ${PLAYED} ${GAME} -o game.html`,
  },
  dependencies: { setpiece: `file:${TARBALL}` },
  devDependencies: { typescript: devDependencies.typescript, vite: devDependencies.vite },
});

const TSCONFIG = {
  compilerOptions: {
    target: 'es2023',
    module: 'esnext',
    moduleResolution: 'bundler',
    types: ['setpiece/vite/client'],
    strict: true,
    noUncheckedIndexedAccess: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: ['src'],
};

/** The files at a path within a folder, less what running or building an example leaves in it. */
function filesAt(folder: string, path: string): string[] {
  if (!statSync(join(folder, path)).isDirectory()) return [path];
  return readdirSync(join(folder, path), { recursive: true, encoding: 'utf8' })
    .filter((each) => !each.split(sep).some((part) => /^(\.|dist$|node_modules$)/.test(part)))
    .map((each) => `${path}/${each.replaceAll(sep, '/')}`)
    .filter((each) => statSync(join(folder, each)).isFile())
    .sort();
}

/**
 * This very Setpiece as a package. It is in no registry, and the place that it came from may be a cache or a path of
 * one machine, so the project gets a copy. `npm pack` would try to build it again.
 */
async function ownTarball(home: string): Promise<Uint8Array> {
  const paths = [
    'package.json',
    'LICENSE',
    'README.md',
    ...published.filter((path) => !path.startsWith('!')),
  ];
  if (!paths.every((path) => existsSync(join(home, path))))
    refuse('the package is not built; run "npm run build"');
  const { create } = await import('tar');
  const options = { cwd: home, prefix: 'package', gzip: true, portable: true, noMtime: true, follow: true };
  return create(
    options,
    paths.flatMap((path) => filesAt(home, path)),
  ).concat();
}

function initGame(kinds: Kinds, folder: string, home: string, tarball: Uint8Array, onWrite: OnWrite): Report {
  const name = basename(resolve(folder)).slice(0, 200);
  const id = slugOf(name, 'untitled');
  const { project } = openPath(kinds, join(home, EXAMPLE, 'content'));
  const content = [
    ...projectFiles({ ...project, manifest: { ...project.manifest, id, name } }),
    ...schemaFiles(project.kinds),
  ];
  const text = (words: string) => new TextEncoder().encode(`${words}\n`);
  const files: Files = new Map([
    ...filesAt(home, EXAMPLE)
      .map((path) => path.slice(EXAMPLE.length + 1))
      .filter((path) => !path.startsWith('content/'))
      .map((path) => [path, readBytes(join(home, EXAMPLE, path))] as const),
    ...content.map(([path, bytes]) => [`content/${path}`, bytes] as const),
    [TARBALL, tarball],
    ['.gitignore', text('node_modules/\ndist/\ngame.html')],
    ['tsconfig.json', text(JSON.stringify(TSCONFIG, undefined, 2))],
    ['package.json', text(JSON.stringify(packageOf(id), undefined, 2))],
  ]);
  writeNewFolder(folder, files, onWrite);
  const items = allItems(project.kinds, project.items).length;
  const summary = `Created ${folder} with a game and ${counted(items, 'item')}. In that folder, run "npm start".`;
  return { problems: [], folder, items, summary };
}

export function addInit({ program, run, catalogue: { kinds } }: Cli): void {
  async function start(folder: string, template: TemplateName | 'game'): Promise<Report> {
    if (template !== 'game') return stoppable((onWrite) => init(kinds, folder, template, onWrite));
    const home = dirname(createRequire(import.meta.url).resolve('setpiece/package.json'));
    const tarball = await ownTarball(home);
    return stoppable((onWrite) => initGame(kinds, folder, home, tarball, onWrite));
  }

  program
    .command('init <DIR>')
    .description('start a project in a new or empty folder')
    .addOption(
      new Option('--template <name>', 'what it starts with; "game" is a Vite project with a game of its own')
        .choices([...Object.keys(templates), 'game'])
        .default('starter'),
    )
    .addHelpText(
      'after',
      `
The project is named after its folder, which may hold nothing but .git.
--json gives folder and items.`,
    )
    .action((folder: string, { template }: { template: TemplateName | 'game' }) =>
      run(() => start(folder, template)),
    );
}
