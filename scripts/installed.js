// The package as users get it: packed, and installed outside the checkout. All tests share one installation.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { root, run } from './run.js';

// What `npm test` tells its scripts about the checkout must not reach the npm that works elsewhere.
export const outsideEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_local_prefix|package|lifecycle)|NODE_ENV|GIT_)/.test(name),
  ),
);

export const shell = (command, cwd) =>
  execSync(command, { cwd, env: outsideEnv, encoding: 'utf8', stdio: 'pipe' });

const HOME = join(
  tmpdir(),
  `setpiece-installed-${createHash('sha1').update(root).digest('hex').slice(0, 8)}`,
);

/** Gives a folder whose node_modules has the package as it is now built. */
export function ensureInstalled() {
  run(process.execPath, [join(root, 'scripts/build-package.js')]);
  const builtMs = ['cli/setpiece.js', 'site/index.html'].map(
    (path) => statSync(join(root, 'dist', path)).mtimeMs,
  );
  const folder = join(HOME, String(Math.floor(Math.max(...builtMs))));
  if (existsSync(folder)) return folder;
  mkdirSync(HOME, { recursive: true });
  for (const older of readdirSync(HOME))
    if (!older.startsWith(basename(folder))) rmSync(join(HOME, older), { recursive: true });
  // It is put in place in one step, so runs may overlap.
  const draft = mkdtempSync(`${folder}-`);
  shell(`npm pack --pack-destination "${draft}"`, root);
  const [tarball] = readdirSync(draft);
  writeFileSync(join(draft, 'package.json'), '{ "type": "module", "private": true }');
  shell(`npm install --prefer-offline --no-audit --no-fund ./${tarball}`, draft);
  if (!existsSync(folder)) renameSync(draft, folder);
  return folder;
}

/** An empty folder for a game that has the package installed, and the path of its command line. */
export function installedGame() {
  const installed = ensureInstalled();
  return {
    folder: mkdtempSync(join(installed, 'game-')),
    program: join(installed, 'node_modules/setpiece/dist/cli/setpiece.js'),
  };
}

if (import.meta.filename === process.argv[1]) ensureInstalled();
