// `npm test`, `npm run test:quick` and `npm run test:soak`. Stages run side by side, and each prints whole when it ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { commandPath, root } from './run.js';

const vitest = (...flags) => [commandPath('vitest'), 'run', ...flags];

/** Node would parse these certificates at each of several hundred starts, in tests that reach no network. */
const OFFLINE = { NODE_EXTRA_CA_CERTS: '' };

/** Each is a script for Node with its arguments. It starts when those that it `needs` have passed, and those that it comes `after` have ended. */
const STAGES = {
  Format: { script: [commandPath('oxfmt'), '--check'] },
  Types: { script: [commandPath('typescript', 'tsc')] },
  Lint: {
    script: [commandPath('oxlint'), '-c', 'oxlint.config.js', '--type-aware', '--deny-warnings'],
    after: ['Types'],
  },
  // By default one core is left idle, which on two cores is half the machine.
  'Unit tests': { script: vitest('--project=unit', '--maxWorkers=100%') },
  Build: { script: ['scripts/build-package.js'] },
  'Package install': { script: ['scripts/installed.js'], needs: ['Build'] },
  'Browser install': { script: ['scripts/install-browsers.js'] },
  'Program tests': {
    script: vitest('--project=programs', '--maxWorkers=100%'),
    env: OFFLINE,
    needs: ['Package install'],
    after: ['Unit tests'],
  },
  // A page that waits for the processor goes on drawing frames, so browsers do less work with the machine to themselves.
  'Browser tests': {
    script: [commandPath('@playwright/test', 'playwright'), 'test'],
    needs: ['Package install', 'Browser install'],
    after: ['Lint', 'Program tests'],
  },
  Soaks: {
    script: vitest('--tags-filter=soak', '--maxWorkers=100%'),
    env: { SETPIECE_SOAK: '1' },
    needs: ['Build'],
  },
  'Browser soaks': {
    script: [commandPath('@playwright/test', 'playwright'), 'test'],
    env: { SETPIECE_SOAK: '1' },
    needs: ['Package install', 'Browser install'],
    after: ['Soaks'],
  },
};

const SUITES = {
  all: Object.keys(STAGES).filter((name) => !/soaks/i.test(name)),
  quick: ['Format', 'Types', 'Lint', 'Unit tests'],
  soak: ['Build', 'Package install', 'Browser install', 'Soaks', 'Browser soaks'],
};

const secondsSince = (start) => Math.round((performance.now() - start) / 1000);

async function passes(name) {
  console.log(`… ${name}`);
  const start = performance.now();
  const env = { ...(process.stdout.isTTY && { FORCE_COLOR: '1' }), ...process.env, ...STAGES[name].env };
  const child = spawn(process.execPath, STAGES[name].script, {
    cwd: root,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const printed = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => printed.push(chunk));
  const [status] = await once(child, 'close');
  console.log(`\n── ${name}: ${status === 0 ? 'passed' : 'FAILED'} in ${secondsSince(start)} s`);
  process.stdout.write(Buffer.concat(printed));
  return status === 0;
}

// A stage comes after those that it waits for, so their verdicts are already here.
const verdicts = new Map();
async function verdictOf(name) {
  const { needs = [], after = [] } = STAGES[name];
  const verdictsOf = (names) => Promise.all(names.map((each) => verdicts.get(each)));
  await verdictsOf(after);
  if ((await verdictsOf(needs)).some((verdict) => verdict !== 'passed')) return 'NOT RUN';
  return (await passes(name)) ? 'passed' : 'FAILED';
}
for (const name of SUITES[process.argv[2] ?? 'all']) verdicts.set(name, verdictOf(name));

await Promise.all(verdicts.values());
console.log(`\n── In ${secondsSince(0)} s`);
for (const [name, verdict] of verdicts) {
  console.log(`${(await verdict).padEnd(8)}${name}`);
  if ((await verdict) !== 'passed') process.exitCode = 1;
}
