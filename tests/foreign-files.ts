// Small files as other tools write them.
import { swatchesPng } from '../content/formats/png.ts';

/** Four tiles of 16 pixels in a row. */
export const TILES_PNG = swatchesPng(['#c04040', '#40c040', '#4040c0', '#c0c040'], 16);

export const svgOf = (body, root = 'viewBox="0 0 100 100"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${root}>${body}</svg>`;

export const tmxOf = (body, header = 'width="3" height="2"') =>
  `<?xml version="1.0"?><map orientation="orthogonal" tilewidth="16" tileheight="16" ${header}>${body}</map>`;

/** A Tiled JSON map whose one layer of walls is drawn with #. */
export const tmjOf = (rows, objects = []) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: rows[0].length,
  height: rows.length,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, name: 'Stone', image: 'tiles.png', tilewidth: 16, tileheight: 16 }],
  layers: [
    {
      type: 'tilelayer',
      name: 'Walls',
      width: rows[0].length,
      height: rows.length,
      data: Array.from(rows.join(''), (sign) => Number(sign === '#')),
    },
    { type: 'objectgroup', name: 'Things', objects },
  ],
});

const ldtkLayer = (name, type, rest) => ({
  __identifier: name,
  __type: type,
  __gridSize: 16,
  __cWid: 3,
  __cHei: 2,
  ...rest,
});

export const LDTK_LEVEL = {
  identifier: 'Cave',
  pxWid: 48,
  pxHei: 32,
  fieldInstances: [{ __identifier: 'music', __value: 'drip' }],
  layerInstances: [
    ldtkLayer('Things', 'Entities', {
      entityInstances: [
        {
          __identifier: 'Player',
          iid: 'a',
          px: [24, 32],
          __pivot: [0.5, 1],
          width: 16,
          height: 16,
          fieldInstances: [{ __identifier: 'life', __value: 3 }],
        },
      ],
    }),
    ldtkLayer('Ground', 'IntGrid', { layerDefUid: 1, intGridCsv: [1, 1, 2, 0, 0, 1] }),
    ldtkLayer('Fine', 'IntGrid', { __gridSize: 8, __cWid: 6, __cHei: 4, intGridCsv: Array(24).fill(0) }),
    ldtkLayer('Paint', 'Tiles', {
      __tilesetDefUid: 2,
      gridTiles: [
        { px: [0, 16], src: [16, 0], f: 1, t: 1 },
        { px: [0, 16], src: [32, 0], f: 2, t: 2 },
      ],
    }),
  ],
};

export const ldtkOf = (rest) => ({
  jsonVersion: '1.5.3',
  defaultGridSize: 16,
  defs: {
    layers: [
      {
        uid: 1,
        intGridValues: [
          { value: 1, identifier: 'rock' },
          { value: 2, identifier: 'Spike' },
        ],
      },
    ],
    tilesets: [{ uid: 2, identifier: 'Stone', relPath: 'art/tiles.png', tileGridSize: 16 }],
  },
  ...rest,
});

const ogmoLayer = (name, rest) => ({
  name,
  gridCellWidth: 16,
  gridCellHeight: 16,
  gridCellsX: 3,
  gridCellsY: 2,
  ...rest,
});

export const OGMO_LEVEL = {
  ogmoVersion: '3.4.0',
  width: 48,
  height: 32,
  layers: [
    ogmoLayer('things', { entities: [{ name: 'Bat', id: 0, x: 32, y: 16, values: { asleep: true } }] }),
    ogmoLayer('solid', { grid2D: [['1', '0', 'a'], ['1']] }),
    ogmoLayer('ids', { tileset: 'Stone', data: [0, -1, -1, -1, 3, -1], tileFlags: [0, 0, 0, 0, 4, 0] }),
    ogmoLayer('pairs', { tileset: 'Stone', dataCoords2D: [[[-1], [2, 0]]] }),
  ],
};

export const OGMO_PROJECT = {
  ogmoVersion: '3.4.0',
  levelPaths: ['levels'],
  layers: [],
  entities: [{ name: 'Bat', size: { x: 16, y: 16 }, origin: { x: 0, y: 0 } }],
  tilesets: [
    {
      label: 'Stone',
      path: 'tiles.png',
      image: `data:image/png;base64,${Buffer.from(TILES_PNG).toString('base64')}`,
      tileWidth: 16,
      tileHeight: 16,
    },
  ],
};
