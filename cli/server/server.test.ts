import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { createRng, nextRandom } from '../../content/index.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { SOAK, sized } from '../../tests/soak.ts';
import { ServedFolder } from './served-folder.ts';
import { startServer } from './server.ts';

const base64 = (text) => Buffer.from(text).toString('base64');

function scratchProject() {
  const scratch = mkdtempSync(join(tmpdir(), 'setpiece-server-'));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const files = {
    'site/index.html': 'editor',
    'game/setpiece.json': '{}',
    'game/loot/key.json': 'key',
    'game/main.js': 'code',
    'private/secret.json': 'secret',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(join(scratch, path, '..'), { recursive: true });
    writeFileSync(join(scratch, path), text);
  }
  return {
    scratch,
    folder: join(scratch, 'game'),
    read: (path) => readFileSync(join(scratch, path), 'utf8'),
  };
}

function clientFor(address) {
  const { port, searchParams } = new URL(address);
  return (path, body?, headers = {}) =>
    new Promise((resolve, reject) => {
      const options = {
        host: '127.0.0.1',
        port,
        path,
        agent: false,
        method: body ? 'POST' : 'GET',
        headers: { authorization: `Bearer ${searchParams.get('token')}`, ...headers },
      };
      request(options, (response) =>
        response.toArray().then((chunks) => {
          const text = Buffer.concat(chunks).toString();
          resolve({ status: response.statusCode, body: text.startsWith('{') ? JSON.parse(text) : text });
        }, reject),
      )
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
}

async function serve() {
  const project = scratchProject();
  const server = await startServer(
    new ServedFolder(builtInKinds, project.folder),
    join(project.scratch, 'site'),
    0,
  );
  onTestFinished(() => server.close());
  const call = clientFor(server.url);
  return {
    ...project,
    url: new URL(server.url),
    call,
    hashes: async () => (await call('/api/files')).body.hashes,
  };
}

test('it listens on loopback, and needs its token, its own Host and its own Origin', async () => {
  const { url, call, read, hashes } = await serve();
  const write = [{ path: 'loot/key.json', data: base64('new'), replaces: (await hashes())['loot/key.json'] }];
  const statusWith = async (headers) => (await call('/api/write', write, headers)).status;
  expect(url.hostname).toBe('127.0.0.1');
  for (const authorization of ['', 'Bearer wrong', (await serve()).url.searchParams.get('token')])
    expect(await statusWith({ authorization })).toBe(401);
  for (const headers of [
    { host: `other.test:${url.port}` },
    { origin: 'http://other.test' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
  ])
    expect([await statusWith(headers), (await call('/', undefined, headers)).status]).toEqual([403, 403]);
  expect(read('game/loot/key.json')).toBe('key');
  expect([await statusWith({ origin: url.origin }), read('game/loot/key.json')]).toEqual([200, 'new']);
});

test('it reads and writes only content, and nothing through a link', async () => {
  const { scratch, folder, call, read } = await serve();
  symlinkSync(join(scratch, 'private'), join(folder, 'tables'));
  symlinkSync(join(scratch, 'private/secret.json'), join(folder, 'loot/linked.json'));
  symlinkSync(join(scratch, 'private/absent.json'), join(folder, 'loot/dangling.json'));
  const { hashes, skipped } = (await call('/api/files')).body;
  expect([Object.keys(hashes), skipped.length]).toEqual([['loot/key.json', 'setpiece.json'], 3]);

  const paths = [
    'main.js',
    '../private/secret.json',
    'loot/../../private/secret.json',
    'loot/..\\..\\x.json',
    join(scratch, 'private/secret.json'),
    '.git/x.json',
    'tables/secret.json',
    'tables/new.json',
    'loot/linked.json',
    'loot/dangling.json',
  ];
  for (const path of paths) {
    const answers = [
      await call('/api/read', [path]),
      await call('/api/write', [{ path, data: base64('x') }]),
      await call('/api/write', [{ path }]),
    ];
    expect(
      answers.map(({ status }) => status),
      path,
    ).toEqual([422, 422, 422]);
  }
  for (const path of ['/../private/secret.json', '/%2e%2e/private/secret.json', '/main.js'])
    expect((await call(path)).status).toBe(404);
  expect([readdirSync(join(scratch, 'private')), read('private/secret.json'), read('game/main.js')]).toEqual([
    ['secret.json'],
    'secret',
    'code',
  ]);
  expect((await call('/api/write', { path: 'loot/key.json' })).status).toBe(400);
});

test('a write over a change that the editor has not seen writes nothing; a repeated one is no conflict', async () => {
  const { folder, call, read, hashes } = await serve();
  const replaces = (await hashes())['loot/key.json'];
  const writes = [
    { path: 'loot/new.json', data: base64('new') },
    { path: 'loot/key.json', data: base64('mine'), replaces },
  ];
  writeFileSync(join(folder, 'loot/key.json'), 'theirs');
  expect((await call('/api/write', writes)).status).toBe(409);
  expect((await call('/api/write', [{ path: 'loot/key.json', replaces }])).status).toBe(409);
  expect([readdirSync(join(folder, 'loot')), read('game/loot/key.json')]).toEqual([['key.json'], 'theirs']);
  writeFileSync(join(folder, 'loot/key.json'), 'key');
  expect([(await call('/api/write', writes)).status, (await call('/api/write', writes)).status]).toEqual([
    200, 200,
  ]);
});

test('a write that fails half way changes and deletes nothing, and leaves no draft', async () => {
  const { folder, call, read, hashes } = await serve();
  const known = await hashes();
  mkdirSync(join(folder, 'loot/.b.json.setpiece-draft/blocked'), { recursive: true });
  const { status } = await call('/api/write', [
    { path: 'loot/key.json', replaces: known['loot/key.json'] },
    { path: 'setpiece.json', data: base64('changed'), replaces: known['setpiece.json'] },
    { path: 'loot/b.json', data: base64('b') },
  ]);
  expect([status, await hashes(), read('game/setpiece.json'), readdirSync(folder)]).toEqual([
    422,
    known,
    '{}',
    ['loot', 'main.js', 'setpiece.json'],
  ]);
});

test('a folder that was moved is not made again, nor listed as empty, and is served once it is back', async () => {
  const { scratch, folder, call } = await serve();
  const write = () => call('/api/write', [{ path: 'loot/copy.json', data: base64('copy') }]);
  renameSync(folder, join(scratch, 'moved'));
  expect([(await write()).body.message, existsSync(folder)]).toEqual([
    expect.stringContaining('moved'),
    false,
  ]);
  mkdirSync(folder);
  expect([(await write()).status, (await call('/api/files')).status, readdirSync(folder)]).toEqual([
    422,
    422,
    [],
  ]);
  rmSync(folder, { recursive: true });
  renameSync(join(scratch, 'moved'), folder);
  expect((await write()).status).toBe(200);
});

test('a read-only file is neither replaced nor deleted', async () => {
  const { folder, call, read, hashes } = await serve();
  chmodSync(join(folder, 'loot/key.json'), 0o444);
  const replaces = (await hashes())['loot/key.json'];
  for (const data of [base64('new'), undefined])
    expect((await call('/api/write', [{ path: 'loot/key.json', data, replaces }])).body.message).toMatch(
      /^loot.key.json: is read-only/,
    );
  expect(read('game/loot/key.json')).toBe('key');
});

test('a wait for changes ends when a file changes, also in a folder that is new', async () => {
  const { folder, call } = await serve();
  const waiting = call(`/api/files?since=${(await call('/api/files')).body.revision}`);
  mkdirSync(join(folder, 'rooms'));
  writeFileSync(join(folder, 'rooms/hall.json'), 'hall');
  expect(await Promise.race([waiting, pause(15_000, undefined, { ref: false })])).toHaveProperty([
    'body',
    'hashes',
    'rooms/hall.json',
  ]);
});

const KILLS = sized({ short: 8, long: 100 });

test(
  `killed at ${KILLS} random moments during saves, it leaves every file whole and no item missing`,
  SOAK,
  async () => {
    const { scratch, folder } = scratchProject();
    const entry = join(scratch, 'entry.js');
    writeFileSync(
      entry,
      `import { ServedFolder } from ${JSON.stringify(resolve('cli/server/served-folder.ts'))};
    import { builtInKinds } from ${JSON.stringify(resolve('content/kinds/kinds.ts'))};
    import { startServer } from ${JSON.stringify(resolve('cli/server/server.ts'))};
    const folder = new ServedFolder(builtInKinds, 'game');
    folder.tidy(new Map());
    console.log((await startServer(folder, 'site', 0)).url);`,
    );
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      ssr: { noExternal: true },
      build: {
        ssr: entry,
        outDir: join(scratch, 'built'),
        rolldownOptions: { output: { entryFileNames: 'server.mjs' } },
      },
    });
    rmSync(join(folder, 'loot/key.json'));

    const rng = createRng(5);
    const textOf = (save) => JSON.stringify({ save, filler: String(save % 10).repeat(40_000) });
    let [saves, caughtMidSave] = [0, 0];
    // Only some kills land within a save, so it goes on until one has.
    for (let kill = 0; kill < KILLS || (caughtMidSave === 0 && kill < 100); kill++) {
      const server = spawn(process.execPath, ['built/server.mjs'], {
        cwd: scratch,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const call = clientFor(String(await once(server.stdout, 'data')).trim());
      let { hashes } = (await call('/api/files')).body;
      // Each save rewrites six files and renames a seventh.
      async function save() {
        const data = base64(textOf(++saves));
        const paths = [...'abcdef'.split(''), `renamed-${saves}`].map((id) => `loot/${id}.json`);
        const old = Object.keys(hashes).filter((path) => path.includes('renamed'));
        const { status, body } = await call('/api/write', [
          ...old.map((path) => ({ path, replaces: hashes[path] })),
          ...paths.map((path) => ({ path, data, replaces: hashes[path] })),
        ]);
        expect(status).toBe(200);
        hashes = body;
      }
      await save();
      const saving = (async () => {
        for (;;) await save();
      })().catch((error) => error);
      // Counted from a write to the disk, since a busy machine may take any time to reach one.
      const watcher = watch(join(folder, 'loot'));
      await once(watcher, 'change');
      watcher.close();
      if (kill % 2) await pause(nextRandom(rng) * 30);
      server.kill('SIGKILL');
      const [ending] = await Promise.all([saving, once(server, 'exit')]);
      expect(ending.code).toMatch(/^E(CONN|PIPE)/);

      const names = readdirSync(join(folder, 'loot'));
      const items = names.filter((name) => !name.startsWith('.'));
      const texts = items.map((name) => readFileSync(join(folder, 'loot', name), 'utf8'));
      expect(
        texts
          .filter((text) => text !== textOf(saves) && text !== textOf(saves - 1))
          .map(({ length }) => length),
      ).toEqual([]);
      expect([7, 8]).toContain(items.length);
      if (names.length > 7) caughtMidSave++;
    }
    expect(caughtMidSave).toBeGreaterThan(0);
  },
);
