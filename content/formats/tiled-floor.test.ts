import { expect, test } from 'vitest';
import { flowOf, HALLS } from '../../tests/flows.ts';
import { packWith, refusal, textOf } from '../../tests/packs.ts';
import { generateDungeon } from '../index.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { exportContent } from './formats.ts';

const pack = packWith({
  formatVersion: 2,
  loot: { key: {} },
  rooms: HALLS,
  sprites: { s: { palette: [{ symbol: 'x', color: '#ffffff' }], frames: [{ rows: ['xx', 'xx'] }] } },
  tilesets: { grass: { sprite: 's', layout: 'single', cells: '.' } },
  flows: { f: flowOf('a-b b-c c-a c-d', { b: { gives: ['loot/key'] } }, { 'c-d': { needs: 'loot/key' } }) },
  dungeons: { d: { zones: [{ flow: 'flows/f', tilesets: [{ tileset: 'grass' }] }] } },
});
const exported = (seeds) => exportContent(builtInKinds, pack, 'tiled', { address: 'dungeons/d', seeds });

test('a whole floor is one map, with the cells, art, rooms and locks of that seed', () => {
  const map = JSON.parse(textOf(exported({ first: 7, last: 7 })));
  const { width, height, rooms } = generateDungeon(pack, 'd', 7);
  const layer = (name) => map.layers.find((each) => each.name === name);
  const filled = (name) => layer(name).data.flatMap((gid, at) => (gid ? at : []));
  const cellsOf = (symbols) =>
    rooms
      .flatMap(({ x, y, rows }) =>
        rows.flatMap((row, down) =>
          row
            .split('')
            .flatMap((each, right) => (symbols.includes(each) ? (y + down) * width + x + right : [])),
        ),
      )
      .sort((a, b) => a - b);
  expect([map.width, map.height, map.tilewidth]).toEqual([width, height, 2]);
  // A floor's art runs on under the walls.
  expect([filled('Walls'), filled('grass')]).toEqual([cellsOf('#'), cellsOf('.#')]);
  expect(layer('Rooms').objects.map(({ name, x, y }) => [name, x, y])).toEqual(
    rooms.map(({ node = '', x, y }) => [node, 2 * x, 2 * y]),
  );
  const locks = layer('Doors').objects.filter(({ properties }) =>
    properties.some(({ value }) => value === 'loot/key'),
  );
  expect(locks).toHaveLength(2);
});

test('it holds one seed', () => {
  expect(refusal(() => exported({ first: 1, last: 2 }))[0].message).toBe('the tiled format takes one seed');
});

test('the baked export has the same rooms, with their keys and locks', () => {
  const options = { address: 'dungeons/d', seeds: { first: 7, last: 7 } };
  const [{ rooms }] = JSON.parse(textOf(exportContent(builtInKinds, pack, 'baked', options))).dungeons.d
    .layouts;
  expect(rooms).toMatchObject(generateDungeon(pack, 'd', 7).rooms.map(({ art: _art, ...room }) => room));
  expect(rooms.find(({ node }) => node === 'b').gives).toEqual(['loot/key']);
});
