import { describe, expect, test } from 'vitest';
import {
  ALL,
  EDGE,
  entity,
  intGrid,
  ldtkProject,
  MIDDLE,
  objectLayer,
  ogmoGrid,
  ogmoProject,
  ogmoTiles,
  RING,
  tiledMap,
  tileLayer,
} from '../../../tests/drawn-maps.ts';
import { imported } from '../../../tests/imports.ts';
import { createRng, nextRandom } from '../../math/rng.ts';
import { ldtkOutputAmong } from './ldtk.ts';
import { reportLines, reportOf } from './mapping-report.ts';
import { resolved } from './sources.ts';

const box = (x, y, width, height, rest = {}) => ({
  x: x * 8,
  y: y * 8,
  width: width * 8,
  height: height * 8,
  ...rest,
});
const SIDES = [box(0, 0, 4, 1), box(0, 2, 4, 1), box(0, 1, 1, 1), box(3, 1, 1, 1)];
const BOTH = ['1111', '1221', '1111'];
const PLAYER = entity('Player', 1, 1);
const rowsOf = (files, choices = {}) => imported(files, choices).rooms.a.rows;

test.each(
  Object.entries({
    'rectangles in a collision layer': tiledMap([
      tileLayer('Art', ALL),
      objectLayer('Collidables', ...SIDES),
    ]),
    'objects of the class wall': tiledMap([
      objectLayer('Things', ...SIDES.map((side) => ({ ...side, type: 'Wall' }))),
    ]),
    'solid ground among ornaments': tiledMap([
      objectLayer(
        'Ground',
        ...SIDES.map((side) => ({ ...side, properties: { bodyType: 'static' } })),
        box(1, 2, 1, 1, { gid: 1 }),
      ),
    ]),
    'a shape on a tile': tiledMap([tileLayer('Art', BOTH)], {
      tiles: [{ id: 0, objectgroup: { objects: [{ width: 2, height: 8 }] } }],
    }),
    'tile properties before Tiled 1.2': tiledMap([tileLayer('Art', BOTH)], {
      tileproperties: { 0: { collides: true } },
    }),
    'tiles keyed by id': tiledMap([tileLayer('Art', BOTH)], { tiles: { 0: { type: 'wall' } } }),
    'a tile that is named in a property': tiledMap([tileLayer('Art', BOTH)], {
      tileproperties: { 0: { name: 'impassable' } },
    }),
    'walls from an empty collection': tiledMap([tileLayer('Walls', EDGE)], {
      image: undefined,
      tilewidth: 0,
      tileheight: 0,
    }),
    'a hidden collision layer, over a picture of walls': tiledMap([
      tileLayer('Walls', ALL),
      tileLayer('Collision', EDGE, { visible: false }),
    ]),
    'walls with things on them': tiledMap([
      tileLayer('Castle walls', EDGE),
      tileLayer('WallTorches', MIDDLE),
    ]),
    'collision for enemies only': tiledMap([tileLayer('Solid', EDGE), tileLayer('EnemyCollision', MIDDLE)]),
    'a background with a value called walls': ldtkProject([
      intGrid('Terrain', EDGE),
      intGrid('Background', MIDDLE, ['Walls']),
    ]),
    'ground in a collision layer, under grass': ldtkProject([
      intGrid('Decor', ALL, ['grass']),
      intGrid('Collisions', EDGE, ['ground']),
    ]),
    'ground and air': ldtkProject([intGrid('Terrain', BOTH, ['ground', 'air'])]),
    'wall and floor': ldtkProject([intGrid('Cells', BOTH, ['wall', 'floor'])]),
    'a floor that is seen from the side': ldtkProject([
      PLAYER,
      intGrid('Collisions', ['1111', '1..1', '2222'], ['wall', 'floor']),
    ]),
    'unnamed values, of which one is stood on': ldtkProject([PLAYER, intGrid('Map', BOTH)]),
    'only the floor': ldtkProject([intGrid('Cells', MIDDLE, ['floor'])]),
    'only the ground that is stood on': ldtkProject([PLAYER, intGrid('Ground', MIDDLE)]),
    'a camera’s layer': ogmoProject([ogmoTiles('camera', ['1.', '..'], 16), ogmoTiles('tiles', EDGE)]),
    'a coarse grid of any name': ogmoProject([
      ogmoGrid('sectors', ['1.', '..'], 16),
      ogmoTiles('tiles', EDGE),
    ]),
  }),
)('the guess finds the walls of %s', (_name, files) => expect(rowsOf(files)).toEqual(RING));

test.each(['wall', 'ground'])('ladders and water beside %s become tiles that are not solid', (solid) => {
  const { rooms, tiles } = imported(
    ldtkProject([intGrid('Collisions', ['1111', '1231', '1111'], [solid, 'ladder', 'water'])]),
  );
  expect(rooms.a.rows).toEqual(['####', '#H~#', '####']);
  expect(tiles).toMatchObject({
    ladder: { symbol: 'H', solid: false },
    water: { symbol: '~', solid: false },
  });
});

test('spikes that collide are still spikes, and water that does is a wall', () => {
  const tiles = ['water', 'spikes'].map((type, id) => ({ id, type, properties: { collides: true } }));
  expect(rowsOf(tiledMap([tileLayer('World', BOTH)], { tiles }))).toEqual(['####', '#^^#', '####']);
});

test('objects that become cells are no markers, and a class is matched by its whole name', () => {
  const things = ['BossDoor', 'EnemyBlocker', 'ChestKey', 'WallTorch', 'boss_spawn'].map((type) =>
    box(1, 1, 1, 1, { type }),
  );
  const { rows, markers } = imported(
    tiledMap([objectLayer('Walls', ...SIDES), objectLayer('Things', ...things)]),
  ).rooms.a;
  expect(rows).toEqual(RING);
  expect(markers.map(({ type }) => type)).toEqual([
    'BossDoor',
    'EnemyBlocker',
    'ChestKey',
    'WallTorch',
    'boss',
  ]);
});

test('a turned shape takes exactly the cells whose centres lie in it', () => {
  const rng = createRng(20);
  const upTo = (most) => nextRandom(rng) * most;
  for (let round = 0; round < 60; round++) {
    const [x, y, width, height, rotation] = [upTo(96), upTo(96), 8 + upTo(60), 8 + upTo(60), upTo(360)];
    const bowTie = [0, 1, 2, 3].map((corner) => ({ x: (corner % 2) * width, y: (corner >> 1) * height }));
    const { shape, holds } = [
      { shape: {}, holds: (u, v) => u > 0 && u < 1 && v > 0 && v < 1 },
      { shape: { ellipse: true }, holds: (u, v) => Math.hypot(u - 0.5, v - 0.5) < 0.5 },
      { shape: { gid: 1 }, holds: (u, v) => u > 0 && u < 1 && v > -1 && v < 0 },
      {
        shape: { polygon: bowTie },
        holds: (u, v) => v > 0 && v < 1 && Math.abs(u - 0.5) < Math.abs(v - 0.5),
      },
    ][round % 4];
    const [sin, cos] = [Math.sin((rotation * Math.PI) / 180), Math.cos((rotation * Math.PI) / 180)];
    const expected = Array.from({ length: 12 }, (_row, row) =>
      Array.from({ length: 12 }, (_column, column) => {
        const [across, down] = [column * 8 + 4 - x, row * 8 + 4 - y];
        return holds((across * cos + down * sin) / width, (down * cos - across * sin) / height) ? '#' : '.';
      }).join(''),
    );
    const layer = objectLayer('Collision', { x, y, width, height, rotation, ...shape });
    expect(rowsOf(tiledMap([layer], {}, { width: 12, height: 12 }))).toEqual(expected);
  }
});

describe('named walls and floor', () => {
  const map = tiledMap(
    [
      tileLayer('Walls', ['1122', '....', '....']),
      objectLayer('A:B', box(0, 1, 1, 1, { type: 'Crate' }), box(1, 1, 2, 2, { name: 'pond' })),
    ],
    { tiles: [{ id: 1, type: 'Ice' }] },
  );

  test.each([
    [{ walls: ['Walls:Ice'] }, '..## .... ....', 2],
    [{ walls: ['a:b'] }, '.... ###. .##.', 0],
    [{ walls: ['Walls', 'A:B:Crate'] }, '#### #... ....', 1],
    [{ floor: ['A:B:pond', 'Walls:0'] }, '..## #..# #..#', 1],
    [{ floor: ['Walls'], walls: ['Walls:Ice'] }, '..## #### ####', 2],
  ])('%j gives exactly those cells', (choices, rows, markers) => {
    const room = imported(map, choices).rooms.a;
    expect([room.rows.join(' '), room.markers.length]).toEqual([rows, markers]);
  });

  test('a value goes by its name or its number, and a level that lacks the layer is a warning', () => {
    const files = ldtkProject([intGrid('Cells', BOTH, ['moss', 'wall'])], [intGrid('Other', EDGE)]);
    for (const walls of ['Cells:moss', 'Cells:1']) expect(rowsOf(files, { walls })).toEqual(RING);
    expect(imported(files, { walls: 'Cells:moss' })).toMatchObject({
      errors: '',
      warnings: expect.stringContaining('"B" has no layer called "Cells"; it has "Other"'),
    });
    expect(imported(files, { walls: 'Cells:mud' }).errors).toMatch(/called "mud"; it has "moss", "wall"/);
  });
});

test('a room that is all wall, or has none, lists the likely layers', () => {
  const files = tiledMap([tileLayer('Sky', ALL), tileLayer('One', EDGE), tileLayer('Two', MIDDLE)]);
  expect(imported(files).warnings).toMatch(/with no walls; .* among "Two", "One", "Sky"/);
  expect(imported(files, { walls: 'Sky' }).warnings).toMatch(/comes out all wall/);
  expect(imported(files, { walls: 'One' }).warnings).toBe('');
});

test('the mapping is told in words', () => {
  const { mapping, tiles } = imported(ldtkProject([PLAYER, intGrid('Cells', BOTH, ['wall', 'spikes'])]));
  expect(reportLines(reportOf(mapping, tiles), false)).toEqual([
    'Mapping:',
    '  layer "Entities" (1 shape) → markers',
    '  layer "Cells" (12 cells):',
    '    "wall" (10 cells) → wall',
    '    "spikes" (2 cells) → tiles/spikes',
    '  class "Player" (1 object) → marker start',
  ]);
});

test('tiles that have no class are told by their ids', () => {
  const { mapping } = imported(tiledMap([tileLayer('L', ['1111', '1231', '1111'])]), { walls: 'L:0' });
  expect(reportLines(reportOf(mapping, {}), false).slice(2)).toEqual([
    '    tile 0 (10 cells) → wall',
    '    tiles 1, 2 (2 cells) → nothing',
  ]);
});

test('a list in Tiled’s JSON has plain values', () => {
  const value = [
    { type: 'int', value: 10 },
    { type: 'string', value: 'a' },
  ];
  const files = tiledMap([], {}, { properties: [{ name: 'waves', type: 'list', value }] });
  expect(imported(files).rooms.a.custom).toEqual({ waves: [10, 'a'] });
});

test('LDtk’s backups and exports are no levels', () => {
  const output = [
    'g/w/backups/x_2026-01-01_10-00-00/w.ldtk',
    'g/w/simplified/A/Walls.csv',
    'g/w/tiled/A.tmx',
  ];
  expect([...ldtkOutputAmong(['g/w.ldtk', 'g/w/A.ldtkl', 'g/tiled/b.tmx', ...output])]).toEqual(output);
});

test('a path on a network share keeps its root', () =>
  expect(resolved('//nas/art/maps/a.tmx', '..\\tiles.tsx')).toBe('//nas/art/tiles.tsx'));
