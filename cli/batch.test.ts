import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { scratchFolder } from '../tests/command-line.ts';
import { catalogue } from '../tests/play.ts';
import { build } from './build.ts';
import { check } from './check.ts';
import { importFiles } from './import.ts';
import { init } from './init.ts';
import { unpack } from './unpack.ts';

const { at, read, write, cli } = scratchFolder();
const COUNT = 6;
const ids = Array.from({ length: COUNT }, (_, index) => `imp${index}`);
const countIn = (folder) => readdirSync(at(folder)).length;

write('pack.json', {
  format: 'setpiece',
  formatVersion: 1,
  loot: Object.fromEntries(ids.map((id) => [id, {}])),
});
write('imps.csv', `name,hp\n${ids.map((id) => `${id},9\n`).join('')}`);

/** Runs a command that gets the signal just as it is about to put the fourth item in its place. */
function interrupt(line, signal) {
  const hook = write(
    'interrupt.cjs',
    `const fs = require('node:fs');
    const rename = fs.renameSync;
    let items = 0;
    fs.renameSync = (from, to) => {
      if (/imp\\d.json$/.test(to) && ++items === 4) process.kill(process.pid, '${signal}');
      rename(from, to);
    };`,
  );
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(hook)}`);
  const result = cli(line);
  vi.unstubAllEnvs();
  return result;
}

test('Ctrl+C leaves nothing of an unpack or an import', () => {
  expect(interrupt('unpack pack.json stopped', 'SIGINT').stderr).toMatch(/nothing was changed/);
  expect(existsSync(at('stopped'))).toBe(false);
  init(builtInKinds, at('stopped'), 'empty');
  expect(interrupt('import imps.csv --into stopped', 'SIGINT').stderr).toMatch(/nothing was changed/);
  expect([readdirSync(at('stopped')), check(catalogue, at('stopped')).problems]).toEqual([
    ['.setpiece', 'setpiece.json'],
    [],
  ]);
});

test('after a kill, a second unpack or import gives each item once', () => {
  interrupt('unpack pack.json killed', 'SIGKILL');
  expect(() => check(catalogue, at('killed'))).toThrow(/no setpiece.json/);
  unpack(builtInKinds, at('pack.json'), at('killed'));
  interrupt('import imps.csv --into killed', 'SIGKILL');
  expect(check(catalogue, at('killed')).problems.at(-1).message).toMatch(/only some of its files/);
  expect(importFiles(builtInKinds, [at('imps.csv')], at('killed')).created).toHaveLength(COUNT);
  expect([countIn('killed/loot'), countIn('killed/enemies'), countIn('killed/.setpiece')]).toEqual([
    COUNT,
    COUNT,
    1,
  ]);
});

test('a read-only file stops an import or a build, and nothing is changed', () => {
  init(builtInKinds, at('locked'), 'empty');
  chmodSync(write('locked/enemies/imp.json', { formatVersion: 1 }), 0o444);
  expect(() => importFiles(builtInKinds, [write('two.csv', 'id,hp\nimp,9\nogre,9\n')], at('locked'))).toThrow(
    /imp.json: is read-only/,
  );
  chmodSync(write('old.json', { format: 'setpiece' }), 0o444);
  expect(() => build(builtInKinds, at('locked'), at('old.json'))).toThrow(/is read-only/);
  expect([countIn('locked/enemies'), read('old.json')]).toEqual([1, '{"format":"setpiece"}']);
});

test('a build warns of a folder of an unknown kind, and not of a pack beside the project', () => {
  init(builtInKinds, at('quests'), 'empty');
  write('quests/quests/a.json', { name: 'A' });
  for (const _ of ['first', 'beside its own output'])
    expect(build(builtInKinds, at('quests'), at('quests/packs/game.json')).problems).toMatchObject([
      { severity: 'warning', file: 'quests/a.json' },
    ]);
});
