// Playwright drives only a Firefox of its own build, so Puppeteer drives the ordinary one.
import { join } from 'node:path';
import { detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import { launch } from 'puppeteer-core';
import { installFromDebian, onPath } from './programs.js';
import { root } from './run.js';

const cacheDir = join(root, 'node_modules/.cache/firefox');

/** SETPIECE_FIREFOX, else a Firefox on PATH, else the one that was downloaded. */
const findFirefox = async () =>
  process.env.SETPIECE_FIREFOX ||
  (onPath(['firefox-esr', 'firefox', 'firefox.exe']) ??
    (await getInstalledBrowsers({ cacheDir }))[0]?.executablePath);

export async function ensureFirefox() {
  if ((await findFirefox()) || installFromDebian('firefox-esr')) return;
  const buildId = await resolveBuildId('firefox', detectBrowserPlatform(), 'esr');
  await install({ browser: 'firefox', buildId, cacheDir });
}

export const launchFirefox = async () =>
  launch({ browser: 'firefox', executablePath: await findFirefox(), timeout: 80_000 });
