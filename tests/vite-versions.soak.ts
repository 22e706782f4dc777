// Every major version of Vite that the package declares, fetched from the registry.
import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { onTestFinished, test } from 'vitest';
import { SOAK } from './soak.ts';
import { tryServing, tryWatching } from './vite-trial.ts';

const declared = JSON.parse(readFileSync('package.json', 'utf8')).peerDependencies.vite;
const [, oldest, beyond] = /^>=(\d+)\S* <(\d+)$/.exec(declared);

test.each(range(Number(oldest), Number(beyond)))('the plug-in works on Vite %i', SOAK, async (major) => {
  const folder = mkdtempSync(join(tmpdir(), 'setpiece-vite-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, 'package.json'), '{}');
  execSync(`npm install --no-audit --no-fund --ignore-scripts vite@${major}`, { cwd: folder, stdio: 'pipe' });
  const vite = await import(/* @vite-ignore */ join(folder, 'node_modules/vite/dist/node/index.js'));
  await tryServing(vite);
  await tryWatching(vite);
});
