import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root, runCommand } from './run.js';

const SOURCES = ['content', 'runtime', 'editor', 'public', 'scripts'];

const timeOf = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Builds the editor into dist/site, unless it is newer than all of its source. */
export function ensureSite() {
  const paths = SOURCES.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path)),
  );
  const built = timeOf('dist/site/index.html');
  if ([...paths, 'index.html', 'package-lock.json'].every((path) => timeOf(path) < built)) return;
  console.error('Building the editor…');
  runCommand('vite', 'vite', ['build', '--logLevel', 'warn'], { stdio: ['ignore', 2, 2] });
}
