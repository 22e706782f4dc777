import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { run, runCommand } from './run.js';

const NAMES = ['chromium', 'chromium-browser', 'chromium.exe'];

/** SETPIECE_CHROMIUM, else a Chromium on PATH, else the one that Playwright has downloaded. */
export function findChromium() {
  if (process.env.SETPIECE_CHROMIUM) return process.env.SETPIECE_CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = folders.flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function ensureChromium() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-y', '-qq', 'chromium'], { env });
  } else {
    runCommand('@playwright/test', 'playwright', ['install', 'chromium']);
  }
}

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
});
