// Runs each benchmark beside its peer, and prints medians. `npm run bench -- paint` runs only the rows named.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { install } from '../scripts/install.js';
import { root } from '../scripts/run.js';
import { createLab } from './lab.js';

const ROWS = ['dungeon', 'paint'];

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
  for (const name of positionals.length > 0 ? positionals : ROWS) {
    const { measure } = await import(`./rows/${name}.js`);
    for (const result of await measure(lab)) {
      const { work, ours, slowest, peer, theirs } = result;
      results.push({ ...result, ratio: theirs / ours });
      const ms = (time) => `${time.toPrecision(3)} ms`;
      if (!values.json)
        console.log(
          `${work}\n  Setpiece ${ms(ours)} (95th percentile ${ms(slowest)}) · ${peer} ${ms(theirs)} · ${(theirs / ours).toPrecision(2)}×`,
        );
    }
  }
} finally {
  await lab.close();
}
if (values.json) console.log(JSON.stringify(results, undefined, 2));
