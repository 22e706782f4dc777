// Installs the locked packages, unless exactly those are already here.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

export function install(folder) {
  const readJson = (...path) => JSON.parse(readFileSync(join(folder, ...path), 'utf8'));
  const isInstalled = ([path, { version, optional }]) =>
    !path ||
    optional ||
    (existsSync(join(folder, path, 'package.json')) && readJson(path, 'package.json').version === version);
  if (Object.entries(readJson('package-lock.json').packages).every(isInstalled)) return;
  console.error('Installing packages…');
  // npm's output goes to stderr, so that `npm run -s cli -- … --json` prints nothing but JSON.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', [], {
    cwd: folder,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
}

install(root);
