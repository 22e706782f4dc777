import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { applyChanges, changesFor } from '../editor/document/change.ts';
import { renameItem } from '../editor/document/item-edits.ts';
import { scratchFolder } from '../tests/command-line.ts';
import { pathOf, rawPack } from '../tests/packs.ts';
import { catalogue } from '../tests/play.ts';
import { build } from './build.ts';
import { check } from './check.ts';
import { replay } from './replay.ts';
import { openPath } from './server/disk.ts';
import { ServedFolder } from './server/served-folder.ts';
import { solve } from './solve.ts';
import { unpack } from './unpack.ts';

const { at, read, write, cli } = scratchFolder();
function report(line) {
  const { status, stdout } = cli(`${line} --json`);
  return { status, ...JSON.parse(stdout) };
}
const edit = (path, from, to) => write(path, read(path).replace(from, to));
const PIN = 'recordings/best.json';

/** Eight ships that come straight down on the gun. All of them are worth 8 × 150 + 10,000. */
const rain = rawPack({
  ships: { interceptor: { gun: { shotsPerSecond: 5 } } },
  patterns: {
    rain: {
      staggerSeconds: 0.3,
      lanes: [
        {
          ships: 8,
          path: pathOf([
            [300, -50],
            [300, 850],
          ]),
        },
      ],
    },
  },
  rounds: { rain: { ship: 'interceptor', waves: [{ pattern: 'rain' }] } },
});
const start = (name) => unpack(builtInKinds, write('rain.json', rain), at(name));

test('solve writes a recording that replays, and that check keeps watch on once it is in the project', () => {
  start('game');
  expect(report(`solve game rounds/rain -o game/${PIN}`)).toMatchObject({
    status: 0,
    hits: 8,
    of: 8,
    score: 11_200,
  });
  build(builtInKinds, at('game'), at('game.json'));
  const { hash } = JSON.parse(readFileSync(at(`game/${PIN}`), 'utf8')).result;
  expect(report(`replay game.json game/${PIN}`)).toMatchObject({
    status: 0,
    score: 11_200,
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
    changesFor(project, renameItem(project, 'rounds/rain', 'Third', 'third').edits),
  );
  expect(JSON.parse(new TextDecoder().decode(renamed.kept[PIN].bytes)).play).toBe('rounds/third');

  edit('game/rounds/rain.json', '"perfectBonus": 10000', '"perfectBonus": 8000');
  expect(report(`replay game game/${PIN}`)).toMatchObject({
    status: 1,
    score: 9200,
    matches: false,
    changedItems: ['rounds/rain'],
  });
  const message = expect.stringContaining('8 / 8, 11,200 points → 8 / 8, 9,200 points');
  expect(check(catalogue, at('game')).problems).toEqual([
    { severity: 'warning', item: 'rounds/rain', path: '', file: PIN, message },
  ]);
  expect(report('check game --strict').status).toBe(1);
});

test('bad input is named, and no other file is overwritten', () => {
  start('bad');
  const solving = (play, options) => () => solve(catalogue, at('bad'), play, options);
  expect(report('solve bad campaigns/arcade').status).toBe(2);
  expect(solving('rounds/none', {})).toThrow('rounds/none');
  expect(solving('rounds/rain', { with: ['laser'] })).toThrow('has no pickups/laser');
  expect(solving('patterns/rain', { output: at('bad/setpiece.json') })).toThrow(
    'is not a recording, so it was left alone',
  );
  expect(replay(catalogue, at('bad'), at('none.json'))).toMatchObject({
    matches: false,
    problems: [{ message: 'does not exist' }],
  });

  edit('bad/ships/interceptor.json', '"shotsPerSecond": 5', '"shotsPerSecond": 0.1');
  const { problems, missed, hits } = solve(catalogue, at('bad'), 'rounds/rain', { requirePerfect: true });
  expect([hits, missed.length, problems[0].message]).toEqual([1, 7, 'no perfect play was found']);
});

test("a recording is not written among the items of a project's own kind", () => {
  unpack(builtInKinds, write('rain.json', rain), at('shop'));
  write('shop/kinds/shops.json', { formatVersion: 2, fields: [] });
  expect(() => solve(catalogue, at('shop'), 'rounds/rain', { output: at('shop/shops/best.json') })).toThrow(
    "would be taken for one of a project's items",
  );
});
