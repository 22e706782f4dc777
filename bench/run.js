// Runs each benchmark beside its peer, and prints medians and ratios. `npm run bench -- paint` runs only the rows named.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { install } from '../scripts/install.js';
import { root } from '../scripts/run.js';
import { createLab } from './lab.js';
import { describe, isMet } from './measure.js';

const ROWS = readdirSync(join(root, 'bench/rows')).map((file) => file.replace('.js', ''));

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !ROWS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${ROWS.join(', ')}.`);
  process.exit(2);
}
install(join(root, 'bench'));

const lab = createLab();
const results = [];
try {
  for (const row of positionals.length > 0 ? positionals : ROWS) {
    const { measure } = await import(`./rows/${row}.js`);
    for await (const result of measure(lab)) {
      results.push({ row, ...result, met: isMet(result) });
      if (!values.json) console.log(describe(result));
    }
  }
} finally {
  await lab.close();
}
if (values.json) console.log(JSON.stringify(results, undefined, 2));
