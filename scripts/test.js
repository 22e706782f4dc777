import { ensureChromium } from './chromium.js';
import { ensureFirefox } from './firefox.js';
import { runCommand } from './run.js';

const steps = {
  Lint: () => runCommand('oxlint', 'oxlint', ['-c', 'oxlint.config.js', '--type-aware', '--deny-warnings']),
  Format: () => runCommand('oxfmt', 'oxfmt', ['--check']),
  Types: () => runCommand('typescript', 'tsc', []),
  'Unit and package tests': () => runCommand('vitest', 'vitest', ['run']),
  'Browser tests': async () => {
    ensureChromium();
    await ensureFirefox();
    runCommand('@playwright/test', 'playwright', ['test']);
  },
};

for (const [name, step] of Object.entries(steps)) {
  console.log(`\n── ${name}`);
  await step();
}
