import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../scripts/run.js';
import { run } from '../command.js';
import { importLibrary } from '../lab.js';
import { cpuTimeOf, rounded, sideBySide } from '../measure.js';
import { packOfSize } from '../projects.js';

export async function* measure() {
  const library = await importLibrary();
  const pack = packOfSize(library, 2200);
  const text = JSON.stringify(pack);
  const figures = await sideBySide(21, {
    loadPack: () => cpuTimeOf(() => assert.equal(library.loadPack(text).hash, pack.hash)),
    'JSON.parse': () => cpuTimeOf(() => JSON.parse(text)),
  });
  yield {
    work: `Loading a pack of ${rounded(text.length / 1e6)} MB`,
    unit: 'ms',
    figures,
    ratio: figures.loadPack / figures['JSON.parse'],
    target: { atMost: 10 },
  };

  // As it is installed, where each command is a file of its own.
  execFileSync(process.execPath, [join(root, 'scripts/build-package.js')]);
  const cli = join(root, 'dist/cli/setpiece.js');
  yield {
    work: 'The CPU time of `setpiece check` on the starter',
    unit: 's',
    figures: await sideBySide(7, {
      Setpiece: () => run(cli, 'check', join(root, 'content/starter')).seconds,
    }),
    target: { atMost: 0.55 },
  };
}
