import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { installFromDebian, onPath } from './programs.js';
import { runCommand } from './run.js';

/** SETPIECE_CHROMIUM, else a Chromium on PATH, else the one that Playwright has downloaded. */
export const findChromium = () =>
  process.env.SETPIECE_CHROMIUM ||
  (onPath(['chromium', 'chromium-browser', 'chromium.exe']) ?? [chromium.executablePath()].find(existsSync));

export function ensureChromium() {
  if (!findChromium() && !installFromDebian('chromium'))
    runCommand('@playwright/test', 'playwright', ['install', 'chromium']);
}

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
});
