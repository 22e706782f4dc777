// Maps drawn as rows of text, in which a dot is empty and a digit is a tile or a value. Cells are 8 pixels.
import { png } from './media.ts';

export const RING = ['####', '#..#', '####'];
export const EDGE = ['1111', '1..1', '1111'];
export const MIDDLE = ['....', '.11.', '....'];
export const ALL = ['1111', '1111', '1111'];

/** Four tiles, two by two. */
export const SHEET = png(16, 16, (x, y) => `#${x < 8 ? '00' : 'ff'}${y < 8 ? '00' : 'ff'}80`);

const numbersOf = (rows) => Array.from(rows.join(''), (sign) => Number(sign) || 0);

export const tileLayer = (name, rows, rest = {}) => ({
  type: 'tilelayer',
  name,
  data: numbersOf(rows),
  ...rest,
});

export const objectLayer = (name, ...objects) => ({ type: 'objectgroup', name, objects });

export const tiledMap = (layers, tileset = {}, rest = {}) => ({
  't.png': SHEET,
  'a.tmj': {
    type: 'map',
    width: 4,
    height: 3,
    tilewidth: 8,
    tileheight: 8,
    tilesets: [{ firstgid: 1, name: 't', image: 't.png', tilewidth: 8, tileheight: 8, ...tileset }],
    layers,
    ...rest,
  },
});

export const ldtkLayer = (name, type, rest, side = 8) => ({
  __identifier: name,
  __type: type,
  __gridSize: side,
  __cWid: Math.ceil(32 / side),
  __cHei: Math.ceil(24 / side),
  layerDefUid: name,
  ...rest,
});

/** `values` are the names of 1, 2 and so on. */
export const intGrid = (name, rows, values = [], side = 8) =>
  ldtkLayer(name, 'IntGrid', { intGridCsv: numbersOf(rows), values }, side);

export const entity = (name, x, y) =>
  ldtkLayer('Entities', 'Entities', {
    entityInstances: [{ __identifier: name, px: [x * 8, y * 8], width: 8, height: 8 }],
  });

/** Each level is its layers, the top one first. They are named A, B and so on. */
export const ldtkProject = (...levels) => ({
  't.png': SHEET,
  'w.ldtk': {
    jsonVersion: '1.5.3',
    defaultGridSize: 8,
    defs: {
      layers: levels.flat().map(({ layerDefUid: uid, values = [] }) => ({
        uid,
        intGridValues: values.map((identifier, at) => ({ value: at + 1, identifier })),
      })),
      tilesets: [{ uid: 1, identifier: 't', relPath: 't.png', tileGridSize: 8 }],
    },
    levels: levels.map((layerInstances, at) => ({
      identifier: 'AB'[at],
      pxWid: 32,
      pxHei: 24,
      layerInstances,
    })),
  },
});

const ogmoLayer = (name, rows, side) => ({
  name,
  gridCellWidth: side,
  gridCellHeight: side,
  gridCellsX: rows[0].length,
  gridCellsY: rows.length,
});

export const ogmoTiles = (name, rows, side = 8) => ({
  ...ogmoLayer(name, rows, side),
  tileset: 't',
  data: numbersOf(rows).map((number) => number - 1),
});

export const ogmoGrid = (name, rows, side = 8) => ({
  ...ogmoLayer(name, rows, side),
  grid: numbersOf(rows).map(String),
});

export const ogmoProject = (layers, tileset = {}) => ({
  't.png': SHEET,
  'p.ogmo': {
    levelPaths: ['.'],
    layers: [],
    tilesets: [{ label: 't', path: 't.png', tileWidth: 8, tileHeight: 8, ...tileset }],
  },
  'a.json': { ogmoVersion: '3.4.0', width: 32, height: 24, layers },
});
