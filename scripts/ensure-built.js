// Builds the editor or the command line, unless it is newer than all of its source.
import { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root, runCommand } from './run.js';

const SOURCE_FOLDERS = [
  'content',
  'runtime',
  'editor',
  'cli',
  'public',
  'scripts',
  'docs',
  'examples/plain-canvas',
];
const SOURCE_FILES = [
  'README.md',
  'index.html',
  'player.html',
  'vite.config.ts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.lib.json',
];

const timeOf = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function isCurrent(output) {
  // A folder's own time tells of a file that has left it.
  const paths = SOURCE_FOLDERS.flatMap((folder) =>
    ['.', ...readdirSync(join(root, folder), { recursive: true })].map((path) => join(folder, path)),
  ).filter((path) => !/\.(test|soak)\.ts$/.test(path));
  const built = timeOf(output);
  return [...paths, ...SOURCE_FILES].every((path) => timeOf(path) < built);
}

export function ensureSite() {
  if (isCurrent('dist/site/index.html')) return;
  console.error('Building the editor…');
  // A test runner sets NODE_ENV, with which the site would get React's development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  runCommand('vite', 'vite', ['build', '--logLevel', 'warn'], { stdio: ['ignore', 2, 2], env });
}

/** Bundles one file of cli/ into one file, put in place in one step, so runs may overlap. */
async function ensureBundle(name) {
  const file = join(root, `dist/checkout/${name}.js`);
  if (isCurrent(`dist/checkout/${name}.js`)) return file;
  const { build } = await import('vite');
  const { output } = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    // The bundler is native code, which stays where it is installed.
    ssr: { noExternal: true, external: ['rolldown', 'rolldown/utils'] },
    build: {
      ssr: `cli/${name}.ts`,
      write: false,
      target: 'node20',
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, output[0].code);
  renameSync(`${file}.${process.pid}`, file);
  return file;
}

/** Gives the path of the checkout's command line. */
export const ensureCli = () => ensureBundle('setpiece');

export const ensureSimulateWorker = () => ensureBundle('simulate-worker');
