// What the benchmarks share: the built site, a browser, and the way of timing two sides.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { ensureChromium, launchOptions } from '../scripts/chromium.js';
import { root } from '../scripts/run.js';
import { serveSite } from '../tests/browser/serve.js';

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];

/** Takes turns, so that both sides meet the same noise. Each side gives the times of a batch; its first batch warms it up. */
export async function sideBySide(rounds, ours, theirs) {
  const times = { ours: [], theirs: [] };
  for (let round = 0; round <= rounds; round++) {
    const batches = { ours: await ours(round), theirs: await theirs(round) };
    if (round > 0) for (const side of ['ours', 'theirs']) times[side].push(...batches[side]);
  }
  return {
    ours: percentile(times.ours, 0.5),
    slowest: percentile(times.ours, 0.95),
    theirs: percentile(times.theirs, 0.5),
  };
}

/** A source file as a game would have it: bundled, and not run through a loader. */
export async function importBundled(path) {
  const [{ output }] = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: { write: false, lib: { entry: join(root, path), formats: ['es'] } },
  });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`);
}

export function createLab() {
  let site;
  let browser;
  return {
    /** A fresh page of the built site. */
    async open(path) {
      if (!site) {
        ensureChromium();
        site = await serveSite();
        browser = await chromium.launch(launchOptions());
      }
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, baseURL: site.url });
      await page.goto(path);
      return page;
    },
    async close() {
      await browser?.close();
      await site?.close();
    },
  };
}
