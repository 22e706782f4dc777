import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { scratchFolder } from '../tests/command-line.ts';
import { rawPack } from '../tests/packs.ts';
import { build } from './build.ts';
import { diff } from './diff.ts';

const { at, write, cli } = scratchFolder();
const save = (path, value) =>
  write(path, value instanceof Uint8Array ? value : { formatVersion: 1, ...value });

const wav = (letter) => new TextEncoder().encode(`RIFF....WAVE${letter.repeat(988)}`);

test('a folder is the same as its pack, until one of its files is replaced', () => {
  save('game/setpiece.json', {});
  save('game/sounds/hit.json', { audio: { file: 'hit.wav' } });
  save('game/sounds/hit.wav', wav('a'));
  build(builtInKinds, at('game'), at('game.json'));
  expect(diff(builtInKinds, at('game.json'), at('game'))).toMatchObject({
    problems: [],
    changes: [],
    summary: 'No changes.',
  });
  save('game/sounds/hit.wav', wav('b'));
  expect(diff(builtInKinds, at('game.json'), at('game')).changes).toEqual([
    {
      item: 'sounds/hit',
      type: 'changed',
      path: 'audio.data',
      text: 'Sound file replaced (1 kB)',
      bump: 'patch',
    },
  ]);
});

test('it prints changes by item with the next version, and exits with 0', () => {
  save(
    'old.json',
    rawPack({ version: '1.2.3', ships: { s: { speed: 400 } }, loot: { key: { name: 'Key\n' } } }),
  );
  save('new.json', rawPack({ version: '1.3.0', ships: { s: {} } }));
  expect(cli('diff old.json new.json')).toMatchObject({
    status: 0,
    stdout: `ships/s
  Speed 400 → 450 px/s
loot/key
  Removed the loot “Key ”

2 items differ.
Next version: 1.2.3 → 2.0.0 (major: 1 id removed, which can break a game).
The newer one is 1.3.0, which is not enough.
`,
  });
  const { changes, version } = JSON.parse(cli('diff old.json new.json --json').stdout);
  expect([changes.map(({ type }) => type), version.proposed]).toEqual([['changed', 'removed'], '2.0.0']);
});

test('errors on both sides are named by their files, and one path is bad usage', () => {
  save('bad/setpiece.json', {});
  save('bad/ships/s.json', { speed: 'fast' });
  const { status, stdout } = cli('diff missing.json bad --json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).problems).toMatchObject([
    { file: 'missing.json', message: 'does not exist' },
    { file: join('bad', 'ships/s.json'), path: 'speed' },
  ]);
  expect(cli('diff bad').status).toBe(2);
});
