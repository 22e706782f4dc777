import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

const launch = launchOptions({ prefersShell: true });

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/serve.js',
  grepInvert: process.env.SETPIECE_SOAK ? [] : /@soak/,
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL: process.env.SETPIECE_SITE,
    viewport: { width: 1440, height: 900 },
    // The preview then starts paused, which spares the processor. Tests of the preview start it themselves.
    reducedMotion: 'reduce',
    colorScheme: 'dark',
    actionTimeout: 30_000,
    // A test ends before the optimising compiler has paid for itself.
    launchOptions: {
      ...launch,
      args: [...launch.args, ...(process.env.SETPIECE_SOAK ? [] : ['--js-flags=--no-turbofan'])],
    },
  },
});
