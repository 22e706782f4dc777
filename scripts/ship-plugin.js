// Gives the site a `ship/ID.js` for each folder in runtime/games: all the code of one shipped game.
// `ship/own.js` has no rules, and boots those that a script before it has left in a variable.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root } from './run.js';

const GAMES = join(root, 'runtime/games');
const ENTRY = '\0shipped';

/** The layout of flows is a sixth of the bounce game's code, so it is only in this second build of that game. */
export const WITH_FLOWS = 'bounce.flows';
const FLOW_LAYOUT = '/content/kinds/dungeons/flow-layout.ts';

export const shippedGames = () => [
  ...readdirSync(GAMES, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : [])),
  'own',
];

export async function bundleGame(id) {
  const rules =
    id === 'own'
      ? 'const rules = globalThis.setpieceGame;'
      : `import { rules } from ${JSON.stringify(join(GAMES, id.split('.')[0], 'rules.ts'))};`;
  const entry = `${rules}
import { boot } from ${JSON.stringify(join(root, 'runtime/player/boot.ts'))};
void boot(rules);`;
  const { output } = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        resolveId: (source) => (source === ENTRY ? ENTRY : null),
        load(source) {
          if (source.endsWith(FLOW_LAYOUT) && id !== WITH_FLOWS)
            return 'export const layOutFlows = undefined;';
          return source === ENTRY ? entry : null;
        },
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: ENTRY, output: { format: 'iife' } },
    },
  });
  return output[0].code;
}

/** @returns {import('vite').Plugin} */
export const shipPlugin = () => ({
  name: 'ship',
  configureServer(server) {
    for (const id of [...shippedGames(), WITH_FLOWS])
      server.middlewares.use(
        `/ship/${id}.js`,
        (_request, response, next) => void bundleGame(id).then((code) => response.end(code), next),
      );
  },
  async generateBundle() {
    for (const id of [...shippedGames(), WITH_FLOWS])
      this.emitFile({ type: 'asset', fileName: `ship/${id}.js`, source: await bundleGame(id) });
  },
});
