import { expect, test } from 'vitest';
import { packWith } from '../../../tests/packs.ts';
import { orientLayer } from '../rooms/decor.ts';
import { roomLayers } from './room-layers.ts';

const pack = packWith({
  formatVersion: 2,
  sprites: { a: {}, b: {} },
  rooms: {
    r: {
      rows: ['####', '#..#', '####'],
      decor: [
        {
          name: 'Roof',
          sprite: 'a',
          isAbove: true,
          opacity: 50,
          cellSize: 0.5,
          offsetX: 0.25,
          rows: ['. 0'],
        },
        {
          name: 'Moss',
          sprite: 'a',
          rows: ['', '3:4'],
          pictures: [{ sprite: 'b', x: 2, width: 2, angle: 30 }],
        },
      ],
    },
  },
});

test('a room’s art is in drawing order, with one sprite to a layer', () =>
  expect(roomLayers(pack, 'r')).toMatchObject([
    {
      name: 'Moss',
      sprite: 'a',
      opacity: 1,
      tiles: [{ x: 0, y: 1, frame: 3, flipX: true, flipY: true, angle: 0 }],
    },
    { name: 'Moss', sprite: 'b', tiles: [{ x: 2, y: 0, width: 2, height: 1, angle: 30 }] },
    { name: 'Roof', isAbove: true, opacity: 0.5, tiles: [{ x: 0.75, y: 0, width: 0.5, height: 0.5 }] },
  ]));

test('art lies as its room does, whether the dungeon turns the room or the designer does', () => {
  const turned = { mirrored: false, turns: 1 };
  const layers = roomLayers(pack, { template: 'r', ...turned });
  expect(layers.flatMap(({ tiles }) => tiles)).toMatchObject([
    { x: 1, y: 0 },
    { x: 1.5, y: 2.5, width: 2, height: 1, angle: 120 },
    { x: 2.5, y: 0.75, angle: 90 },
  ]);
  const decor = pack.rooms.r.decor.map((layer) => orientLayer(layer, { width: 4, height: 3 }, turned));
  const r = { ...pack.rooms.r, rows: ['###', '#.#', '#.#', '###'], decor };
  expect(roomLayers({ ...pack, rooms: { r } }, 'r')).toEqual(layers);
});
