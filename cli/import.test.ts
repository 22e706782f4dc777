import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { scratchFolder } from '../tests/command-line.ts';
import { OGMO_LEVEL, OGMO_PROJECT, TILES_PNG, tmjOf } from '../tests/foreign-files.ts';
import { build } from './build.ts';
import { exportAs } from './export.ts';
import { importFiles } from './import.ts';
import { init } from './init.ts';
import { readFolder } from './server/disk.ts';

const { at, write, cli } = scratchFolder();
const project = (name) => (init(builtInKinds, at(name), 'empty'), at(name));

test('a map finds its tileset and image, and its room builds though it is not playable', () => {
  const map = tmjOf(['#..', '##.']);
  write('sets/stone.tsj', { ...map.tilesets[0], type: 'tileset' });
  write('sets/tiles.png', TILES_PNG);
  write('maps/hall.tmj', { ...map, tilesets: [{ firstgid: 1, source: '..\\sets\\stone.tsj' }] });
  project('game');
  const { status, stdout } = cli('import maps/hall.tmj --into game --walls Walls --walls Things --json');
  const { created, mapping } = JSON.parse(stdout);
  expect([status, created]).toEqual([0, ['sprites/stone', 'rooms/hall']]);
  expect(mapping.layers).toMatchObject([{ name: 'Things' }, { name: 'Walls', count: 3, becomes: 'wall' }]);
  expect(build(builtInKinds, at('game'), at('pack.json')).file).toBeDefined();
  expect(importFiles(builtInKinds, [at('maps/hall.tmj')], at('game')).created).toEqual(['rooms/hall-2']);
  for (const _ of ['write', 'replace'])
    exportAs(builtInKinds, at('game'), 'tiled', at('out.tmj'), { address: 'rooms/hall' });
  expect(importFiles(builtInKinds, [at('out.tmj')], project('other')).created).toEqual([
    'sprites/stone',
    'rooms/out',
  ]);
  expect(() =>
    exportAs(builtInKinds, at('game'), 'tiled', at('maps/hall.tmj'), { address: 'rooms/hall' }),
  ).toThrow(/left alone/);
});

test('an Ogmo level comes in once, from its folder, its project or itself', () => {
  write('ogmo/package.json', {});
  const paths = [at('ogmo'), write('ogmo/g.ogmo', OGMO_PROJECT), write('ogmo/levels/a.json', OGMO_LEVEL)];
  const into = project('levels');
  for (const given of [...paths.map((path) => [path]), paths])
    expect(importFiles(builtInKinds, given, into, { dryRun: true }).created).toEqual([
      'sprites/stone',
      'rooms/a',
    ]);
});

test('one bad file, or a comment that would be lost, leaves the project as it was', () => {
  const into = project('kept');
  write('kept/enemies/imp.json', '// tuned by hand\n{ "formatVersion": 1 }');
  write('kept/rooms/hall.json', '{ broken');
  const before = readFolder(builtInKinds, into);
  const hall = write('hall.tmj', tmjOf(['#.']));
  expect(importFiles(builtInKinds, [hall, write('cut.tmx', '<map')], into).problems[0].file).toMatch(
    /cut.tmx$/,
  );
  expect(
    importFiles(builtInKinds, [hall, write('e.csv', 'id,hp\nimp,9\n')], into).problems[0].message,
  ).toMatch(/has comments/);
  expect(readFolder(builtInKinds, into)).toEqual(before);
  expect(importFiles(builtInKinds, [hall], into, { replace: true }).created).toEqual(['rooms/hall-2']);
  expect(readFileSync(at('kept/rooms/hall.json'), 'utf8')).toBe('{ broken');
});

test('a sheet is exported over its earlier self, and read back as unchanged', () => {
  const into = project('sheet');
  importFiles(builtInKinds, [write('new.csv', 'name,hp\nImp,9\n')], into);
  for (const _ of ['write', 'replace'])
    exportAs(builtInKinds, into, 'csv', at('out.csv'), { address: 'enemies' });
  expect(importFiles(builtInKinds, [at('out.csv')], into)).toMatchObject({
    created: [],
    updated: [],
    unchanged: ['enemies/imp'],
  });
});

test('half a ship is bad usage', () => {
  expect(cli('import a.svg --into game --ships 2.5')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('must be a whole number'),
  });
});
