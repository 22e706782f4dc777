// What a game asks of the Vite plug-in, tried on whichever Vite is given.
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import setpiece from '../cli/server/vite.ts';

const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

function game() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'setpiece-game-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  function write(path, text) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  write('content/setpiece.json', '{ "formatVersion": 1 }');
  write(
    'src/game.js',
    "import pack from '/content?setpiece';\nimport same from '@/content?setpiece';\nconsole.log(pack, same);\n",
  );
  const config = {
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [setpiece()],
    resolve: { alias: { '@': root } },
  };
  return {
    root,
    write,
    config,
    loot: (id, name) => write(`content/loot/${id}.json`, `{ "formatVersion": 1, "name": "${name}" }`),
  };
}

/** A page hears of an edit and of an error, and one that loads later gets the edit. */
export async function tryServing({ createServer }) {
  const { write, loot, config } = game();
  const server = await createServer({ ...config, server: { host: '127.0.0.1' } });
  onTestFinished(() => server.close());
  await server.listen();
  const place = `127.0.0.1:${server.httpServer.address().port}`;
  const get = async (path) => (await fetch(`http://${place}${path}`)).text();
  const imports = [...(await get('/src/game.js')).matchAll(/from ["'](.*)["']/g)].map(([, path]) => path);
  expect(imports).toEqual([imports[0], imports[0]]);
  expect(await get(imports[0])).toContain('onPackChange');

  const socket = new WebSocket(`ws://${place}`, 'vite-hmr');
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  await once(socket, 'open');
  loot('gem', 'Ruby');
  await soon(() => expect(heard.at(-1).data.json).toContain('Ruby'));
  expect(await get(imports[0])).toContain('Ruby');
  write('content/loot/gem.json', '{');
  await soon(() => expect(heard.at(-1).err.message).toContain('gem.json'));
}

/** `vite build --watch` takes in a kind's first item, a second one, and the mending of an error. */
export async function tryWatching({ build }) {
  const { root, write, loot, config } = game();
  const lib = { entry: join(root, 'src/game.js'), formats: ['es'], fileName: () => 'game.js' };
  const watcher = await build({ ...config, build: { lib, watch: {}, minify: false } });
  onTestFinished(() => watcher.close());
  let errors = 0;
  watcher.on('event', ({ code }) => (errors += Number(code === 'ERROR')));
  const output = join(root, 'dist/game.js');
  const built = (text) =>
    soon(() => expect(existsSync(output) && readFileSync(output, 'utf8')).toContain(text));
  await built('setpiece');
  loot('gem', 'Ruby');
  await built('Ruby');
  loot('coin', 'Ducat');
  await built('Ducat');
  write('content/loot/key.json', '{');
  await soon(() => expect(errors).toBeGreaterThan(0));
  loot('key', 'Latchkey');
  await built('Latchkey');
}
