import { gzipSync, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  LDTK_LEVEL,
  ldtkOf,
  OGMO_LEVEL,
  OGMO_PROJECT,
  TILES_PNG,
  tmjOf,
  tmxOf,
} from '../../../tests/foreign-files.ts';
import { imported } from '../../../tests/imports.ts';
import { projectWith, walledRoom } from '../../../tests/packs.ts';
import { builtInKinds } from '../../kinds/kinds.ts';
import { buildPack } from '../../project/build.ts';
import { contentOf } from '../../project/project.ts';
import { exportContent } from '../formats.ts';
import { swatchesPng } from '../png.ts';
import { bitmapIn } from '../read-png.ts';

const furnished = projectWith({
  tiles: {
    bumper: { name: 'Bumper', symbol: 'o', solid: true, bounce: 1.4 },
    spikes: { name: 'Spikes', symbol: '^', damage: 1 },
  },
  enemies: { clod: {} },
  rooms: {
    maw: walledRoom(9, 7, undefined, {
      name: 'Maw',
      tags: ['cave', 'boss'],
      weight: 2,
      mayBe: 'turned',
      markers: [
        { type: 'start', x: 1, y: 1 },
        { type: 'boss', x: 4, y: 3, item: 'enemies/clod' },
        { type: 'well', x: 6, y: 5, pull: 200 },
      ],
    }),
  },
});
const GIDS = [1, 0, 0x8000_0002, 0, 0x1000_0000, 0xf000_0001];
const bytes = new Uint8Array(Uint32Array.from(GIDS).buffer);
const base64 = (data, compression = '') =>
  `<data encoding="base64" compression="${compression}">\n ${Buffer.from(data).toString('base64')}\n</data>`;
const layerOf = (data) => tmxOf(`<layer name="Walls" width="3" height="2">${data}</layer>`);
const ZSTD = [0x28, 0xb5, 0x2f, 0xfd];

test.each([
  ['csv', `<data encoding="csv">\n${GIDS.join(',\n')}\n</data>`],
  ['xml', `<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`],
  ['base64', base64(bytes)],
  ['gzip', base64(gzipSync(bytes), 'gzip')],
  ['zlib', base64(zlibSync(bytes), 'zlib')],
  ['zstd', base64([...ZSTD, 0x20, 24, (24 << 3) | 1, 0, 0, ...bytes], 'zstd')],
])('Tiled cells as %s', (_name, data) =>
  expect(imported({ 'a.tmx': layerOf(data) }).rooms.a.rows).toEqual(['#.#', '..#']),
);

test('an infinite map is as large as all its tiles, and a layer in a group is found by its name', () => {
  const chunk = (name, x, data) =>
    `<layer name="${name}"><data encoding="csv"><chunk x="${x}" y="-2" width="2" height="2">${data}</chunk></data></layer>`;
  const map = tmxOf(
    `<group name="G">${chunk('Rock', -2, '0,1,0,0')}</group>${chunk('Walls', 0, '0,0,0,1')}<objectgroup><object type="x" x="0" y="-16"/></objectgroup>`,
    'width="900" height="900" infinite="1"',
  );
  expect(imported({ 'a.tmx': map }, { walls: 'Rock' }).rooms.a).toMatchObject({
    rows: ['#..', '...'],
    markers: [{ x: 1, y: 1 }],
  });
  expect(imported({ 'a.tmx': map }, { walls: 'Nope' }).errors).toMatch(
    /"Nope"; the layers are "G\/Rock", "Walls"/,
  );
});

const WITH_TEMPLATE = {
  'a.tmx': tmxOf(`<tileset firstgid="10" source="sets/s.tsx"/><objectgroup name="O">
    <object template="t/crate.tj" x="0" y="32"><properties><property name="hp" type="int" value="5"/></properties></object>
    <object gid="${0xf000_0000 + 11}" x="32" y="16" width="16" height="16"/>
    <object class="PlayerStart" x="16" y="16"><point/></object>
    <object type="Far" x="900" y="0"/></objectgroup>`),
  's.tsx':
    '<tileset name="S" tilewidth="16" tileheight="16"><tile id="1" class="Barrel"><properties><property name="hp" value="1"/><property name="wood" type="bool" value="true"/></properties></tile></tileset>',
  'crate.tj': {
    type: 'template',
    tileset: { firstgid: 1, source: '../sets/s.tsx' },
    object: { gid: 2, type: '', width: 16, height: 16 },
  },
};

test('objects inherit from their template and their tile, and stand on their bottom left', () => {
  const { rooms, warnings } = imported(WITH_TEMPLATE);
  expect(rooms.a.markers).toMatchObject([
    { type: 'Barrel', x: 0, y: 1, custom: { hp: 5, wood: true } },
    { type: 'Barrel', x: 2, y: 0, custom: { hp: '1' } },
    { type: 'start', x: 1, y: 1, custom: { imported: { class: 'PlayerStart' } } },
    { type: 'Far', x: 2, y: 0 },
  ]);
  expect(warnings).toMatch(/moved to its edge: 1/);
});

test('an object’s kind is its own, else its template’s, else its tile’s, whether written as type or as class', () => {
  for (const key of ['type', 'class']) {
    const { rooms } = imported({
      'a.tmx': tmxOf(`<tileset firstgid="1" source="s.tsx"/><objectgroup>
        <object template="t.tx" ${key}="Own" x="0" y="16"/><object template="t.tx" x="16" y="16"/>
        <object gid="1" x="32" y="16" width="16" height="16"/></objectgroup>`),
      's.tsx': `<tileset name="S" tilewidth="16" tileheight="16"><tile id="0" ${key}="OfTile"/></tileset>`,
      't.tx': `<template><tileset firstgid="5" source="s.tsx"/><object ${key}="OfTemplate" gid="5" width="16" height="16"/></template>`,
    });
    expect(rooms.a.markers.map(({ type }) => type)).toEqual(['Own', 'OfTemplate', 'OfTile']);
  }
});

test('a missing file is named, and may be done without', () => {
  const files = { 'a.tmx': WITH_TEMPLATE['a.tmx'] };
  expect(imported(files).errors).toMatch(/tileset sets\/s.tsx[^]*template t\/crate.tj/);
  expect(imported(files, { skipMissing: true })).toMatchObject({ errors: '', created: ['rooms/a'] });
});

test.each([
  [tmxOf('').replace('orthogonal', 'hexagonal'), /is hexagonal/],
  [tmxOf('', 'width="257" height="2"'), /limit is 256 × 256/],
  [layerOf('<data encoding="csv">1,1</data>'), /layer "Walls": has too few tiles/],
  [layerOf(base64(zlibSync(new Uint8Array(1e6)), 'zlib')), /decompresses past the limit/],
  [layerOf(base64([...ZSTD, 0, 0xa0, 1, 0, 0], 'zstd')), /decompresses past the limit/],
  [layerOf(base64(gzipSync(bytes).slice(0, 15), 'gzip')), /cut short|too few/],
  [tmxOf('<tileset firstgid="1" source="https://tiles.invalid/s.tsx"/>'), /never fetched/],
  [TILES_PNG, /is not text/],
  ['{ "name": "x" }', /is not an SVG drawing/],
])('refusal %#', (file, message) => expect(imported({ 'a.tmx': file }).errors).toMatch(message));

test('art comes along with its flips, one sprite serves every import, and nothing is overwritten unasked', () => {
  const map = tmjOf(['####', '####']);
  map.layers[0].data = [0, 1, 2, 3, 4, 5, 6, 7].map((flips) => flips * 2 ** 29 + 2);
  const files = { 'a.tmj': map, 'tiles.png': TILES_PNG };
  const first = imported(files);
  expect(first.rooms.a.decor).toMatchObject([
    { sprite: 'stone', rows: ['1 1:7 1:5 1:6', '1:1 1:2 1:4 1:3'] },
  ]);
  expect(buildPack(first.project).pack.sprites.stone.image).toMatchObject({ columns: 4, count: 4 });
  expect(imported(files, {}, first.project).created).toEqual(['rooms/a-2']);
  expect(imported(files, { replace: true }, first.project)).toMatchObject({
    created: [],
    unchanged: ['rooms/a'],
  });
  const again = imported({ 'a.tmj': exportContent(builtInKinds, contentOf(first.project), 'tiled') });
  expect([again.rooms.a, again.sprites]).toEqual([first.rooms.a, first.sprites]);
});

test('a collection’s tiles that fill a cell share a sheet, and any other keeps its own size', () => {
  const tiles = ['red', 'green', 'blue', 'gone']
    .map((name, id) => `<tile id="${id}"><image source="${name}.png"/></tile>`)
    .join('');
  const map = tmxOf(
    `<tileset firstgid="1" name="Set" tilewidth="16" tileheight="16">${tiles}</tileset><layer name="L"><data encoding="csv">1,2,3,4,0,0</data></layer>`,
  );
  const { rooms, project, warnings } = imported({
    'a.tmx': map,
    'red.png': swatchesPng(['#ff0000'], 16),
    'green.png': swatchesPng(['#00ff00'], 16),
    'blue.png': swatchesPng(['#0000ff'], 8),
  });
  expect(rooms.a.decor).toMatchObject([
    { sprite: 'set', rows: ['0 1'], pictures: [{ sprite: 'blue', x: 2, y: 0.5, width: 0.5, height: 0.5 }] },
  ]);
  const { pixels } = bitmapIn(project.kept['sprites/set.png'].bytes);
  expect([...pixels.subarray(15 * 4, 17 * 4)]).toEqual([255, 0, 0, 255, 0, 255, 0, 255]);
  expect(warnings).toMatch(/gone.png/);
});

test('LDtk: worlds, level files, named values, pivots, stacked tiles and a finer grid', () => {
  const project = ldtkOf({
    worlds: [
      { levels: [LDTK_LEVEL] },
      { levels: [{ layerInstances: null, externalRelPath: 'w/far.ldtkl' }] },
    ],
  });
  const files = {
    'far.ldtkl': { ...LDTK_LEVEL, identifier: 'Far' },
    'w.ldtk': project,
    'tiles.png': TILES_PNG,
  };
  const { rooms, created } = imported(files, {}, furnished);
  expect(created).toEqual(['sprites/stone', 'rooms/cave', 'rooms/far']);
  expect(rooms.cave).toMatchObject({
    rows: ['##^', '..#'],
    markers: [{ type: 'start', x: 1, y: 1, custom: { life: 3 } }],
    decor: [{ rows: ['', '1:1'] }, { rows: ['', '2:5'] }],
    custom: { music: 'drip' },
  });
  expect(imported(files, { walls: 'Ground' }, furnished).rooms.cave.rows).toEqual(['###', '..#']);
  expect(imported(files, { walls: 'Fine' }).rooms.cave.rows).toEqual(Array(4).fill('......'));
  expect(imported({ 'w.ldtk': project }).errors).toMatch(/level file w\/far.ldtkl/);
});

test('Ogmo: tile 0 is a tile, rows may be ragged, and the project brings the art', () => {
  const { rooms, created } = imported({ 'g.ogmo': OGMO_PROJECT, 'levels/a.json': OGMO_LEVEL });
  expect(created).toEqual(['sprites/stone', 'rooms/a']);
  expect(rooms.a).toMatchObject({
    rows: ['#.#', '#..'],
    markers: [{ type: 'Bat', x: 2, y: 1, custom: { asleep: true } }],
    decor: [{ rows: ['. 2'] }, { rows: ['0', '. 3:1'] }],
  });
  expect(imported({ 'a.json': OGMO_LEVEL }, { walls: 'ids' }).rooms.a.rows).toEqual(['#..', '.#.']);
});

test('a room comes back from Tiled as it left, even in a project without its tiles', () => {
  const odd = {
    rows: [' #?', '#.o'],
    markers: [{ type: 'player', x: 1, y: 1, chance: 12.5, custom: { a: [1, null], b: 'x', c: 0.5 } }],
    doors: [],
    decor: [],
  };
  const rooms = { ...furnished.items.rooms, odd: { ...furnished.items.rooms.maw, ...odd } };
  const content = { ...contentOf(furnished), rooms };
  const files = Object.fromEntries(
    Object.keys(rooms).map((id) => [
      `${id}.tmj`,
      exportContent(builtInKinds, content, 'tiled', { address: `rooms/${id}` }),
    ]),
  );
  const again = imported(files);
  expect(again.rooms).toEqual(rooms);
  expect(again.tiles.bumper).toEqual(furnished.items.tiles.bumper);
});
