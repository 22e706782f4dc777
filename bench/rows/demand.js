import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { root } from '../../scripts/run.js';

/** The source files of what should load only when it is asked for. The shell does need the list of file types. */
const ON_DEMAND = {
  importers:
    /content\/formats\/import\/(?!file-types)|editor\/import\/[A-Z]|node_modules\/(papaparse|fzstd|@rgrove)/,
  'balance lab': /runtime\/balance\/(report|statistics)|editor\/balance\/[A-Z]/,
};

export async function* measure() {
  const { output } = await build({ root, logLevel: 'error', build: { write: false } });
  const chunks = output.filter(({ type }) => type === 'chunk');
  const opening = new Set([
    chunks.find(
      ({ facadeModuleId }) => facadeModuleId && resolve(facadeModuleId) === resolve(root, 'index.html'),
    ),
  ]);
  for (const { imports } of opening)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) opening.add(chunk);
  const later = chunks.filter((chunk) => !opening.has(chunk));

  const kb = [...opening].reduce((sum, { code }) => sum + gzipSync(code).length / 1000, 0);
  yield { work: 'The script that opens the editor, gzipped', unit: 'kB', figures: { Setpiece: kb } };
  for (const [name, pattern] of Object.entries(ON_DEMAND)) {
    const filesIn = (some) =>
      some.flatMap(({ modules }) =>
        Object.keys(modules).filter((id) => pattern.test(id) && modules[id].renderedLength > 0),
      );
    const early = filesIn([...opening]);
    assert.ok(early.length + filesIn(later).length > 0, `The site has no ${name}.`);
    yield {
      work: `Source files of the ${name} in that script`,
      unit: 'files',
      figures: { Setpiece: early.length },
      target: { atMost: 0 },
      note: early.join(', ') || undefined,
    };
  }
}
