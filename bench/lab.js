// What the benchmarks share: bundled source, the built site and a browser.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { ensureChromium, launchOptions } from '../scripts/chromium.js';
import { root } from '../scripts/run.js';
import { serveSite } from '../tests/browser/serve.js';

/** A source file as a game would have it: bundled and minified. */
export async function bundled(path) {
  const { output } = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    // For the example, which imports the package by its name.
    resolve: {
      alias: { 'setpiece/game': join(root, 'runtime/game.ts'), setpiece: join(root, 'content/index.ts') },
    },
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: join(root, path), preserveEntrySignatures: 'strict' },
    },
  });
  return output[0].code;
}

let copies = 0;
let libraryCode;

/** Each call gives a copy of its own, so that what the engine learnt in one row does not bear on the next. */
export async function importLibrary() {
  const code = (libraryCode ??= await bundled('bench/library.js'));
  return import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}#${copies++}`);
}

export function createLab() {
  let site;
  let browser;
  return {
    /** A fresh page of the built site. */
    async open(path, options) {
      if (!site) {
        ensureChromium();
        site = await serveSite();
        browser = await chromium.launch(launchOptions());
      }
      const page = await browser.newPage({
        viewport: { width: 1440, height: 900 },
        baseURL: site.url,
        ...options,
      });
      await page.goto(path);
      return page;
    },
    /** A bare page, with `bench/page.js` in it as `setpiece`. */
    async openBare() {
      const page = await this.open('bare.html');
      await page.evaluate(
        async (code) => {
          window.setpiece = await import(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
        },
        await bundled('bench/page.js'),
      );
      return page;
    },
    async close() {
      await browser?.close();
      site?.close();
    },
  };
}
