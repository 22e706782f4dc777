// A game outside the browser, from its own process through the local server to the editor's end of the link.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { EditorDocument } from '../../editor/document/document.ts';
import { chooseGame, OUTSIDE } from '../../editor/link/choice.ts';
import { gameLogState } from '../../editor/link/game-log.ts';
import { Link } from '../../editor/link/link.ts';
import { wireToServer } from '../../editor/link/wires.ts';
import { playTestOf } from '../../editor/playtest/playtest.ts';
import { projectWith } from '../../tests/packs.ts';
import { catalogue } from '../../tests/play.ts';
import { ServedFolder } from './served-folder.ts';
import { startServer } from './server.ts';

const PATIENT = { timeout: 30_000 };

function scratchFolder() {
  const root = mkdtempSync(join(tmpdir(), 'setpiece-link-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'site'));
  writeFileSync(join(root, 'setpiece.json'), '{}');
  return root;
}

async function serve(root) {
  const folder = new ServedFolder(catalogue.kinds, root);
  const claim = folder.claim();
  const server = await startServer(folder, join(root, 'site'), 0);
  claim.hold();
  claim.announce(server.url, server.link);
  const close = async () => (claim.release(), server.close());
  onTestFinished(close);
  const { host, searchParams } = new URL(server.url);
  return {
    ...server,
    close,
    host,
    forEditor: `ws://${host}/api/link/editor?token=${searchParams.get('token')}`,
  };
}

test('the example game plays, takes edits, reports, outlasts the server and gives way to another', async () => {
  const root = scratchFolder();
  let server = await serve(root);
  const rooms = { hall: { name: 'Hall', rows: ['####', '#..#', '####'] } };
  const document = new EditorDocument(
    projectWith({ name: 'Keep', rooms }),
    (refusal) => expect.fail(refusal),
    catalogue,
  );
  chooseGame(document, OUTSIDE);
  const link = new Link(document);
  link.open();
  const [wired, states] = [new AbortController(), []];
  vi.stubGlobal(
    'WebSocket',
    class extends WebSocket {
      onerror = this.on('error', () => {});
    },
  );
  onTestFinished(() => (wired.abort(), void vi.unstubAllGlobals()));
  wireToServer(
    link,
    () => server.forEditor,
    (state) => states.push(state),
    wired.signal,
  );

  function startGame() {
    const game = spawn(process.execPath, ['examples/outside/game.js', root]);
    onTestFinished(() => void game.kill());
    const lines = createInterface(game.stdout)[Symbol.asyncIterator]();
    return async () => (await lines.next()).value;
  }
  const next = startGame();
  expect([await next(), await next()]).toEqual(['running', 'playing rooms/hall of Keep with seed 1']);
  expect(states).toEqual([{ address: server.link }]);
  const { shown } = document.view(gameLogState).getState().log;
  await expect
    .poll(() => shown.getState().lines.map(({ text }) => text), PATIENT)
    .toEqual(['Started Hall · seed 1', 'Took 2 damage', 'Lost · score 1']);
  expect(shown.getState().heats).toEqual([
    { room: 'rooms/hall', damage: 2, cells: [{ x: 1, y: 1, damage: 2 }] },
  ]);

  const { hall } = document.state.project.items.rooms;
  for (const count of [2, 3, 4]) {
    document.commit('Add', { [`rooms/room-${count}`]: hall });
    expect(await next()).toBe(`now Keep, with ${count} rooms`);
  }
  document.undo();
  expect(await next()).toBe('now Keep, with 3 rooms');
  link.setPaused(true);
  expect(await next()).toBe('paused');

  const old = server;
  server = await old.close().then(() => serve(root));
  expect([await next(), await next()]).toEqual(['paused', 'now Keep, with 3 rooms']);
  playTestOf(document).setState({ seed: 9 });
  expect([await next(), await next()]).toEqual(['running', 'playing rooms/hall of Keep with seed 9']);

  const second = startGame();
  expect(await next()).toBe('another game has linked');
  expect([await second(), await second()]).toEqual(['running', 'playing rooms/hall of Keep with seed 9']);
});

test('each socket needs its own token and no foreign origin, and a game’s token opens no file', async () => {
  const { link, forEditor, host } = await serve(scratchFolder());
  const token = new URL(link).searchParams.get('token');
  const statusOf = (address, options?) =>
    new Promise((resolve) => {
      const socket = new WebSocket(address, options);
      socket.on('open', () => (socket.close(), resolve(101)));
      socket.on('unexpected-response', (_request, response) => resolve(response.resume().statusCode));
    });
  expect(
    await Promise.all([
      statusOf(link),
      statusOf(forEditor),
      statusOf(`ws://${host}/api/link`),
      statusOf(`ws://${host}/api/link/editor?token=${token}`),
      statusOf(link, { origin: 'http://localhost:5173' }),
      statusOf(`ws://${host}/api/files?token=${token}`),
    ]),
  ).toEqual([101, 101, 401, 401, 403, 404]);
  const write = { method: 'POST', body: '[]', headers: { authorization: `Bearer ${token}` } };
  expect((await fetch(`http://${host}/api/write`, write)).status).toBe(401);
});

test('a message past the limit closes the game’s socket, and a second tab takes over from the first', async () => {
  const { link, forEditor } = await serve(scratchFolder());
  const [game, first] = [new WebSocket(link), new WebSocket(forEditor)];
  await Promise.all([once(game, 'open'), once(first, 'open')]);
  game.send('x'.repeat(4097));
  expect((await once(game, 'close'))[0]).toBe(1009);
  new WebSocket(forEditor).on('error', () => {});
  expect((await once(first, 'close'))[0]).toBe(4000);
});
