import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { applyChanges, changesFor } from '../editor/document/change.ts';
import { renameItem } from '../editor/document/item-edits.ts';
import { scratchFolder } from '../tests/command-line.ts';
import { catalogue } from '../tests/play.ts';
import { build, check, init } from './commands.ts';
import { replay } from './replay.ts';
import { openPath } from './server/disk.ts';
import { ServedFolder } from './server/served-folder.ts';
import { solve } from './solve.ts';

const { at, read, write, cli } = scratchFolder();
function report(line) {
  const { status, stdout } = cli(`${line} --json`);
  return { status, ...JSON.parse(stdout) };
}
const edit = (path, from, to) => write(path, read(path).replace(from, to));
const PIN = 'recordings/best.json';

test('solve writes a recording that replays, and that check keeps watch on once it is in the project', () => {
  init(builtInKinds, at('game'), 'arcade');
  expect(report(`solve game rounds/set-c -o game/${PIN}`)).toMatchObject({
    status: 0,
    hits: 40,
    of: 40,
    score: 16_000,
  });
  build(builtInKinds, at('game'), at('game.json'));
  const { hash } = JSON.parse(readFileSync(at(`game/${PIN}`), 'utf8')).result;
  expect(report(`replay game.json game/${PIN}`)).toMatchObject({
    status: 0,
    score: 16_000,
    hash,
    matches: true,
  });
  expect(check(catalogue, at('game'))).toMatchObject({
    problems: [],
    summary: expect.stringContaining('and 1 recording'),
  });
  expect(Object.keys(new ServedFolder(builtInKinds, at('game')).list().hashes)).toContain(PIN);

  const { project } = openPath(builtInKinds, at('game'));
  const renamed = applyChanges(
    project,
    changesFor(project, renameItem(project, 'rounds/set-c', 'Third', 'third').edits),
  );
  expect(JSON.parse(new TextDecoder().decode(renamed.kept[PIN].bytes)).play).toBe('rounds/third');

  edit('game/rounds/set-c.json', '"perfectBonus": 10000', '"perfectBonus": 8000');
  expect(report(`replay game game/${PIN}`)).toMatchObject({
    status: 1,
    score: 14_000,
    matches: false,
    changedItems: ['rounds/set-c'],
  });
  const message = expect.stringContaining('40 / 40, 16,000 points → 40 / 40, 14,000 points');
  expect(check(catalogue, at('game')).problems).toEqual([
    { severity: 'warning', item: 'rounds/set-c', path: '', file: PIN, message },
  ]);
  expect(report('check game --strict').status).toBe(1);
});

test('bad input is named, and no other file is overwritten', () => {
  init(builtInKinds, at('bad'), 'arcade');
  const solving = (play, options) => () => solve(catalogue, at('bad'), play, options);
  expect(report('solve bad campaigns/arcade').status).toBe(2);
  expect(solving('rounds/none', {})).toThrow('rounds/none');
  expect(solving('rounds/set-a', { with: ['laser'] })).toThrow('has no pickups/laser');
  expect(solving('patterns/rain', { output: at('bad/setpiece.json') })).toThrow(
    'is not a recording, so it was left alone',
  );
  expect(replay(catalogue, at('bad'), at('none.json'))).toMatchObject({
    matches: false,
    problems: [{ message: 'does not exist' }],
  });

  edit('bad/ships/interceptor.json', '"shotsPerSecond": 5', '"shotsPerSecond": 0.1');
  const { problems, missed, hits } = solve(catalogue, at('bad'), 'patterns/rain', { requirePerfect: true });
  expect([hits, missed.length, problems[0].message]).toEqual([1, 7, 'no perfect play was found']);
});
