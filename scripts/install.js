// Installs the locked packages, unless exactly those are already here.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

const isInstalled = ([path, { version, optional }]) =>
  !path ||
  optional ||
  (existsSync(join(root, path, 'package.json')) && readJson(path, 'package.json').version === version);

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.error('Installing packages…');
  // npm's output goes to stderr, so that `npm run -s cli -- … --json` prints nothing but JSON.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', [], {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
}
