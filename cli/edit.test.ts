import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { expect, test } from 'vitest';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { scratchFolder } from '../tests/command-line.ts';
import { init } from './init.ts';
import { CLAIM_FILE } from './server/claim.ts';
import { ServedFolder } from './server/served-folder.ts';

const { at, write } = scratchFolder();

/** As a server in the process that started these tests would leave it. */
function claimedElsewhere(name, holder = {}) {
  if (!existsSync(at(name))) init(builtInKinds, at(name), 'empty');
  const folder = new ServedFolder(builtInKinds, at(name));
  const claim = { id: 'other', pid: process.ppid, host: hostname(), root: folder.root, ...holder };
  return { folder, file: write(`${name}/${CLAIM_FILE}`, claim) };
}

test('a second server is refused by name, but not on a copy, nor once the claim has lapsed', () => {
  const { folder, file } = claimedElsewhere('game', { address: 'http://127.0.0.1:4747/' });
  expect(() => folder.claim()).toThrow(`(process ${process.ppid} at http://127.0.0.1:4747/)`);
  cpSync(at('game'), at('copy'), { recursive: true });
  expect(() => new ServedFolder(builtInKinds, at('copy')).claim()).not.toThrow();
  utimesSync(file, 1000, 1000);
  expect(() => folder.claim()).not.toThrow();
});

test('a server that was killed holds nothing', async () => {
  const ended = spawn(process.execPath, ['--version']);
  await once(ended, 'exit');
  expect(() => claimedElsewhere('killed', { pid: ended.pid }).folder.claim().hold()).not.toThrow();
});

test('a server whose claim went to another writes nothing, and leaves that claim alone', () => {
  init(builtInKinds, at('lost'), 'empty');
  const folder = new ServedFolder(builtInKinds, at('lost'));
  const claim = folder.claim();
  claim.hold();
  const { file } = claimedElsewhere('lost');
  expect(() => folder.write([{ path: 'loot/a.json', data: '' }])).toThrow(/already being edited/);
  claim.release();
  expect([existsSync(at('lost/loot')), existsSync(file)]).toEqual([false, true]);
});
