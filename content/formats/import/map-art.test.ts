import { describe, expect, test } from 'vitest';
import {
  EDGE,
  intGrid,
  ldtkLayer,
  ldtkProject,
  objectLayer,
  ogmoProject,
  ogmoTiles,
  SHEET,
  tiledMap,
  tileLayer,
} from '../../../tests/drawn-maps.ts';
import { imported } from '../../../tests/imports.ts';
import { png } from '../../../tests/media.ts';
import { projectWith } from '../../../tests/packs.ts';
import { builtInKinds } from '../../kinds/kinds.ts';
import { cellOf } from '../../kinds/sprites/frames.ts';
import { roomLayers } from '../../kinds/tilesets/room-layers.ts';
import { contentOf } from '../../project/project.ts';
import { exportContent } from '../formats.ts';
import { bitmapIn } from '../read-png.ts';

const ONE = ['....', '.4..', '....'];

/** Each tile's box in cells, and where its frame begins in its image. */
function drawn(files) {
  const content = imported(files);
  return roomLayers(content, 'a').flatMap(({ sprite, tiles }) =>
    tiles.map(({ x, y, width, height, frame }) => {
      const source = cellOf(content.sprites[sprite].image, frame);
      return `${x},${y} ${width}×${height} from ${source.x},${source.y}`;
    }),
  );
}

const ldtkTiles = (gridTiles, side = 8) =>
  ldtkProject([ldtkLayer('Art', 'Tiles', { __tilesetDefUid: 1, gridTiles }, side), intGrid('Walls', EDGE)]);

const finer = ldtkTiles([{ px: [12, 4], src: [4, 8] }], 4);
finer['w.ldtk'].defs.tilesets[0].tileGridSize = 4;

test.each([
  [
    'Tiled’s margin and spacing',
    { ...tiledMap([tileLayer('L', ONE)], { margin: 1, spacing: 2 }), 't.png': png(19, 19) },
    '1,1 1×1 from 11,11',
  ],
  [
    'Tiled’s tile offset',
    tiledMap([tileLayer('L', ONE)], { tileoffset: { x: -4, y: 8 } }),
    '0.5,2 1×1 from 8,8',
  ],
  [
    'a tall tile',
    { ...tiledMap([tileLayer('L', ONE)], { tileheight: 16 }), 't.png': png(16, 32) },
    '1,0 1×2 from 8,16',
  ],
  [
    'a tile object',
    tiledMap([objectLayer('L', { gid: 2, x: 4, y: 20, width: 16, height: 12 })]),
    '0.5,1 2×1.5 from 8,0',
  ],
  [
    'an image layer',
    tiledMap([{ type: 'imagelayer', name: 'L', image: 't.png', offsetx: 2 }]),
    '0.25,0 2×2 from 0,0',
  ],
  [
    'Ogmo’s margin and separation',
    {
      ...ogmoProject([ogmoTiles('L', ONE)], { tileMarginX: 1, tileSeparationX: 2, tileSeparationY: 4 }),
      't.png': png(24, 28),
    },
    '1,1 1×1 from 13,16',
  ],
  [
    'LDtk’s partial column',
    { ...ldtkTiles([{ px: [8, 8], src: [16, 0] }]), 't.png': png(20, 16) },
    '1,1 1×1 from 16,0',
  ],
  ['a nudged tile', ldtkTiles([{ px: [-1, 16], src: [8, 0] }]), '-0.125,2 1×1 from 8,0'],
  ['a finer grid', finer, '1.5,0.5 0.5×0.5 from 4,8'],
])('%s is drawn as its editor draws it', (_name, files, tile) => expect(drawn(files)).toEqual([tile]));

test('a collection’s tiles may be cut from a larger image', () => {
  const tiles = [8, 0].map((x, id) => ({ id, image: 't.png', x, y: 8, width: 8, height: 8 }));
  const { project } = imported(
    tiledMap([tileLayer('L', ['12..', '....', '....'])], { image: undefined, tiles }),
  );
  const { pixels } = bitmapIn(project.kept['sprites/t.png'].bytes);
  expect([...pixels.subarray(7 * 4, 9 * 4)]).toEqual([255, 255, 128, 255, 0, 255, 128, 255]);
});

test('opacity is multiplied through groups, and replacing a room takes its old art away', () => {
  const first = imported(
    tiledMap([{ type: 'group', opacity: 0.5, layers: [tileLayer('L', ONE, { opacity: 0.4 })] }]),
  );
  expect(first.rooms.a.decor).toMatchObject([{ opacity: 20 }]);
  expect(imported(tiledMap([]), { replace: true }, first.project).rooms.a.decor).toEqual([]);
});

describe('a room that is sent to Tiled', () => {
  const sprite = (bytes, side, columns, count) => ({
    image: {
      file: `${side}.png`,
      data: `data:image/png;base64,${Buffer.from(bytes).toString('base64')}`,
      width: side,
      height: side,
      columns,
      count,
    },
  });
  const project = projectWith({
    formatVersion: 2,
    sprites: { narrow: sprite(png(32, 16), 8, 3, 5), big: sprite(SHEET, 16, 1, 1) },
    rooms: {
      r: {
        rows: ['####', '#..#', '####'],
        decor: [
          {
            name: 'Over',
            sprite: 'big',
            isAbove: true,
            opacity: 40,
            cellSize: 0.5,
            offsetY: -0.5,
            rows: ['0', '', '. 0:3'],
          },
          { name: 'Frames', sprite: 'narrow', rows: ['0 2 3 4'] },
          {
            name: 'Large',
            sprite: 'big',
            rows: ['', '. 0'],
            pictures: [{ sprite: 'narrow', frame: 1, x: 0.3, width: 2, angle: -30 }],
          },
        ],
      },
    },
  });
  const bytes = exportContent(builtInKinds, contentOf(project), 'tiled');

  test('has tiles numbered by the image’s columns, and each frame one cell wide', () => {
    const { tilewidth, tilesets, layers } = JSON.parse(new TextDecoder().decode(bytes));
    const { firstgid } = tilesets.find(({ name }) => name === 'narrow');
    const layer = (wanted) => layers.find(({ name }) => name === wanted);
    expect(tilewidth).toBe(8);
    expect(layer('Frames').data.slice(0, 4)).toEqual([0, 2, 4, 5].map((id) => firstgid + id));
    expect(layer('Large').objects).toMatchObject([{ x: 8, y: 16, width: 8, height: 8 }]);
  });

  test('comes back changing nothing', () =>
    expect(imported({ 'r.tmj': bytes }, { replace: true }, project)).toMatchObject({
      created: [],
      updated: [],
      unchanged: ['rooms/r'],
      problems: [],
    }));
});
