// Gives the site a `ship/ID.js` for each folder in runtime/games: all the code of one shipped game.
// `ship/own.js` has no rules, and boots those that a script before it has left in a variable.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root } from './run.js';

const GAMES = join(root, 'runtime/games');
const ENTRY = '\0shipped';

/** Each is a tenth or more of the bounce game's code, so it is left out of the builds whose names do not ask for it. */
const EXTRAS = {
  flows: { '/content/kinds/dungeons/flow-layout.ts': ['layOutFlows'] },
  scripts: {
    '/runtime/games/bounce/scripts.ts': ['looseScript', 'moveScripted', 'drawScripted'],
    '/content/kinds/attacks/rehearsal.ts': ['rehearse'],
    '/runtime/browser/glows.ts': ['drawGlow'],
    '/runtime/browser/crowd.ts': ['drawCrowd'],
  },
};

export const LARGER_BUILDS = ['bounce.flows', 'bounce.scripts', 'bounce.flows.scripts'];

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
  const leftOut = Object.entries(id.startsWith('bounce') ? EXTRAS : {}).flatMap(([name, files]) =>
    id.split('.').includes(name) ? [] : Object.entries(files),
  );
  // It has a scene of its own.
  if (id.startsWith('bounce')) leftOut.push(['/runtime/core/plain-scene.ts', ['plainScene']]);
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
          const [, names] = leftOut.find(([file]) => source.endsWith(file)) ?? [];
          if (names) return names.map((name) => `export const ${name} = undefined;`).join('\n');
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
    for (const id of [...shippedGames(), ...LARGER_BUILDS])
      server.middlewares.use(
        `/ship/${id}.js`,
        (_request, response, next) => void bundleGame(id).then((code) => response.end(code), next),
      );
  },
  async generateBundle() {
    for (const id of [...shippedGames(), ...LARGER_BUILDS])
      this.emitFile({ type: 'asset', fileName: `ship/${id}.js`, source: await bundleGame(id) });
  },
});
