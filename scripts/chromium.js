import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { installFromDebian, onPath } from './programs.js';
import { runCommand } from './run.js';

const BROWSERS = ['chromium', 'chromium-browser', 'chromium.exe'];
/** The same engine with no browser around it. Opening a window costs more than a short test does. */
const HEADLESS_SHELL = 'chromium-headless-shell';

/** SETPIECE_CHROMIUM, else a Chromium on PATH, else the one that Playwright has downloaded. */
const findChromium = (preferred = BROWSERS) =>
  process.env.SETPIECE_CHROMIUM ||
  (onPath(preferred) ??
    onPath([...BROWSERS, HEADLESS_SHELL]) ??
    [chromium.executablePath()].find(existsSync));

export function ensureChromium() {
  if (!findChromium() && !installFromDebian(HEADLESS_SHELL))
    runCommand('@playwright/test', 'playwright', ['install', 'chromium']);
}

export const launchOptions = ({ prefersShell = false } = {}) => ({
  executablePath: findChromium(prefersShell ? [HEADLESS_SHELL] : BROWSERS),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
});
