import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { installFromDebian, onPath } from './programs.js';
import { runCommand } from './run.js';

/** The same engine with no browser around it, whose windows cost more than a short test does. */
const HEADLESS_SHELL = 'chromium-headless-shell';

/** SETPIECE_CHROMIUM, else a Chromium on PATH, else the one that Playwright has downloaded. */
const findChromium = () =>
  process.env.SETPIECE_CHROMIUM ||
  (onPath([HEADLESS_SHELL]) ??
    onPath(['chromium', 'chromium-browser', 'chromium.exe']) ??
    [chromium.executablePath()].find(existsSync));

export function ensureChromium() {
  if (!findChromium() && !installFromDebian(HEADLESS_SHELL))
    runCommand('@playwright/test', 'playwright', ['install', 'chromium']);
}

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
});
