import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { MIGRATIONS } from '../content/pack/migrate.ts';
import { commandPath } from '../scripts/run.js';
import { scratchFolder } from '../tests/command-line.ts';
import { rawPack, walledRoom } from '../tests/packs.ts';
import { build } from './build.ts';
import { migrate } from './migrate.ts';
import { ServedFolder } from './server/served-folder.ts';
import { unpack } from './unpack.ts';

const { folder, read, write, cli, json } = scratchFolder();

/** Writes a project folder of this content, with no program started. */
const start = (name, content) =>
  unpack(builtInKinds, write(`${name}.source.json`, rawPack(content)), join(folder, name));
const fruit = { pickups: { 'bonus-fruit': { points: 5 } }, boards: { classic: {} } };

test('init, check, build and unpack make a round trip', () => {
  expect(cli('init game').status).toBe(0);
  expect(json('check game')).toEqual({ problems: [] });
  expect(json('build game -o out/game.json')).toMatchObject({
    id: 'game',
    version: '0.1.0',
  });
  expect(cli('unpack out/game.json again').status).toBe(0);
  for (const path of readdirSync(join(folder, 'game'), { recursive: true }).filter((each) =>
    each.endsWith('.json'),
  )) {
    expect(read(join('again', path))).toBe(read(join('game', path)));
  }
  expect(cli('build again -o out/game.json').status).toBe(0);
});

test('the checkout’s script takes paths from where the command was typed', () => {
  const { status } = spawnSync(process.execPath, ['scripts/cli.js', 'init', 'here', '--template', 'empty'], {
    env: { ...process.env, INIT_CWD: folder },
  });
  expect([status, existsSync(join(folder, 'here/setpiece.json'))]).toEqual([0, true]);
});

test('bad content exits with 1, names file, item and field, and writes no pack', () => {
  const patterns = { rain: { lanes: [{ ships: 8, path: [] }] }, orbit: { lanes: [] } };
  start('bad', { patterns, rounds: { 'set-d': { waves: [{ pattern: 'rain' }, { pattern: 'orbit' }] } } });
  write('bad/patterns/rain.json', read('bad/patterns/rain.json').replace('"ships": 8', '"ships": "eight"'));
  rmSync(join(folder, 'bad/patterns/orbit.json'));
  const { status, stderr } = cli('build bad -o bad.json');
  expect([status, existsSync(join(folder, 'bad.json'))]).toEqual([1, false]);
  expect(stderr.trim().split('\n')).toEqual([
    'error: patterns/rain.json: lanes[0].ships: must be a whole number from 1 to 256, not "eight"',
    'error: rounds/set-d.json: waves[1].pattern: refers to patterns/orbit, which does not exist',
  ]);
  expect(JSON.parse(cli('--json check bad').stdout).problems[0]).toMatchObject({
    item: 'patterns/rain',
    path: 'lanes[0].ships',
  });
});

test('a bad pack or a missing path exits with 1 and one line', () => {
  write('wrong.json', '{"format":"setpiece","formatVersion":1,"ships":{"a":{"speed":null}}}');
  expect(cli('unpack wrong.json never')).toMatchObject({
    status: 1,
    stderr: 'error: wrong.json: ships/a: speed: must be a number from 1 to 100000, not null\n',
  });
  expect(existsSync(join(folder, 'never'))).toBe(false);
  expect(cli('check nowhere')).toMatchObject({ status: 1, stderr: 'error: nowhere: does not exist\n' });
});

test('nothing is overwritten unasked', () => {
  cli('init mine --template empty');
  const manifest = read('mine/setpiece.json');
  expect(cli('init mine')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/already has files/),
  });
  expect(cli('build mine -o mine/setpiece.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/not a pack/),
  });
  expect([readdirSync(join(folder, 'mine')), read('mine/setpiece.json')]).toEqual([
    ['.setpiece', 'setpiece.json'],
    manifest,
  ]);
});

test('bad usage exits with 2, and help with 0', () => {
  expect(
    [cli(''), cli('build game'), cli('init x --template nope'), cli('--help')].map(({ status }) => status),
  ).toEqual([2, 2, 2, 0]);
  expect(json('frobnicate').problems[0].message).toMatch(/unknown command/);
});

test('odds gives a table’s exact chances and an enemy’s shares in play', () => {
  const entries = [
    { item: 'loot/shard', weight: 1 },
    { item: 'upgrades/brittle', weight: 9 },
  ];
  const attacks = [
    ['pebble', 70],
    ['boulder', 20],
    ['quake', 10],
  ].map(([attack, weight]) => ({ attack, weight }));
  start('odds', {
    loot: { shard: {} },
    upgrades: { brittle: { maxStacks: 1 } },
    tables: {
      chest: { rolls: { min: 2, max: 2 }, entries },
      prize: { entries: [entries[0], { weight: 9 }], rolls: { min: 2, max: 2 } },
    },
    attacks: { pebble: {}, boulder: {}, quake: { when: { distance: { max: 400 } } } },
    enemies: { clod: { attacks } },
  });
  const oddsOf = (line) => json(`odds odds ${line}`);
  // One in ten, twice.
  expect(oddsOf('tables/prize')).toMatchObject({
    exact: true,
    odds: expect.arrayContaining([
      { outcome: 'loot/shard', chance: expect.closeTo(0.19, 9), expectedCount: expect.closeTo(0.2, 9) },
    ]),
  });
  expect(oddsOf('tables/chest --holding brittle').odds.map(({ outcome }) => outcome)).toEqual(['loot/shard']);
  expect(oddsOf('enemies/clod').odds.map(({ chance }) => chance)).toEqual(
    [0.7, 0.2, 0.1].map((share) => expect.closeTo(share, 1.7)),
  );
  expect(oddsOf('enemies/clod --distance 500').odds[2]).toMatchObject({
    outcome: 'attacks/quake',
    chance: 0,
  });
  expect([cli('odds odds enemies/nope').status, cli('odds odds patterns/rain').status]).toEqual([1, 2]);
});

test('export writes types that catch a wrong id or custom field, and replaces only its own file', () => {
  start('typed', { enemies: { clod: {} }, rooms: { maw: walledRoom(9, 9) } });
  const manifest = JSON.parse(read('typed/setpiece.json'));
  manifest.customFields = [
    { on: 'enemies', key: 'rank', label: 'Rank */ x', type: 'choice', options: ['low', 'hi"gh'] },
    { on: 'markers', marker: 'torch', key: 'lights', type: 'reference', kind: 'rooms', isList: true },
  ];
  manifest.customStats = [{ key: 'luck' }];
  write('typed/setpiece.json', JSON.stringify(manifest));
  for (let time = 0; time < 2; time++) expect(cli('export typed --format types -o types.ts').status).toBe(0);
  write(
    'game.ts',
    `import type { GamePack, Stat } from './types.ts';
    export function use(pack: GamePack, stat: Stat = 'luck') {
      const rank: 'low' | 'hi"gh' | undefined = pack.enemies.clod.custom?.rank;
      // @ts-expect-error -- no such enemy
      void pack.enemies.cold;
      // @ts-expect-error -- no such field
      void pack.enemies.clod.custom?.rnak;
      const lit = pack.rooms.maw.markers.flatMap((marker) => (marker.type === 'torch' ? (marker.custom?.lights ?? []) : []));
      return [stat, rank, lit.map((id) => pack.rooms[id].weight)];
    }`,
  );
  const compilerOptions = { types: [], paths: { setpiece: [resolve('content/index.ts')] } };
  write(
    'tsconfig.json',
    JSON.stringify({ extends: resolve('tsconfig.json'), compilerOptions, include: ['game.ts'] }),
  );
  expect(
    spawnSync(process.execPath, [commandPath('typescript', 'tsc'), '-p', folder], { encoding: 'utf8' }),
  ).toMatchObject({ stdout: '', status: 0 });
  expect(cli('export typed --format types -o game.ts')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('left alone'),
  });
});

test('each file points to a schema that is there, and edit refuses what is no project', () => {
  start('pointed', fruit);
  for (const path of ['pointed/setpiece.json', 'pointed/boards/classic.json'])
    expect(JSON.parse(read(join(path, '..', JSON.parse(read(path)).$schema))).title).toMatch(
      /^Setpiece (project|board)$/,
    );
  expect(json('migrate pointed')).toEqual({
    problems: [],
    migrated: [],
    formatVersion: 2,
  });
  expect(() => new ServedFolder(builtInKinds, join(folder, 'pointed/boards'))).toThrow(
    '"setpiece init" starts one',
  );
});

test('migrate rewrites a project or a pack, and keeps the original', () => {
  const migrations = [
    ...MIGRATIONS,
    (item, kind) => (kind === 'pickups' ? { ...item, points: item.points * 10 } : item),
  ];
  start('old', fruit);
  build(builtInKinds, join(folder, 'old'), join(folder, 'old.json'));
  const [file, pack] = [read('old/pickups/bonus-fruit.json'), read('old.json')];

  const { original } = migrate(builtInKinds, join(folder, 'old'), migrations);
  expect(JSON.parse(read('old/pickups/bonus-fruit.json'))).toMatchObject({ formatVersion: 3, points: 50 });
  expect(readFileSync(join(original, 'pickups/bonus-fruit.json'), 'utf8')).toBe(file);
  expect(readFileSync(migrate(builtInKinds, join(folder, 'old.json'), migrations).original, 'utf8')).toBe(
    pack,
  );
  expect(JSON.parse(read('old.json'))).toMatchObject({
    formatVersion: 3,
    pickups: { 'bonus-fruit': { points: 50 } },
  });
  expect(cli('migrate old')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('format 3 is newer'),
  });
});
