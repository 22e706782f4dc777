// Gives the site a `ship/MODE.js` for each file in runtime/player/ship: all the code of one shipped game.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root } from './run.js';

const FOLDER = join(root, 'runtime/player/ship');

export const shippedModes = () =>
  readdirSync(FOLDER)
    .filter((name) => name !== 'boot.ts')
    .map((name) => name.replace('.ts', ''));

export async function bundleGame(mode) {
  const { output } = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: join(FOLDER, `${mode}.ts`), output: { format: 'iife' } },
    },
  });
  return output[0].code;
}

/** @returns {import('vite').Plugin} */
export const shipPlugin = () => ({
  name: 'ship',
  configureServer(server) {
    for (const mode of shippedModes())
      server.middlewares.use(
        `/ship/${mode}.js`,
        (_request, response, next) => void bundleGame(mode).then((code) => response.end(code), next),
      );
  },
  async generateBundle() {
    for (const mode of shippedModes())
      this.emitFile({ type: 'asset', fileName: `ship/${mode}.js`, source: await bundleGame(mode) });
  },
});
