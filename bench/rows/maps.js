// Importing maps of a hundred thousand filled cells, and of a million.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { ensureCli } from '../../scripts/ensure-built.js';
import { run } from '../command.js';
import { mapSides, median, takeTurns } from '../measure.js';
import { growth } from '../projects.js';

const SIDE = 224;
const LEVELS = [2, 20];
const PIXELS = SIDE * 8;

const cells = Array.from({ length: SIDE * SIDE }, (_, at) => ({ x: at % SIDE, y: Math.floor(at / SIDE) }));
const tileAt = ({ x, y }) => (x * 7 + y * 3) % 4;
const isWall = ({ x, y }) => x % 8 === 0 && y % 8 === 0;
const each = (count, entryOf) => Array.from({ length: count }, (_, at) => entryOf(`level${at}`));

const tiledMap = {
  type: 'map',
  width: SIDE,
  height: SIDE,
  tilewidth: 8,
  tileheight: 8,
  tilesets: [{ firstgid: 1, image: 't.png', tilewidth: 8, tileheight: 8 }],
  layers: [
    { type: 'tilelayer', name: 'Art', data: cells.map((cell) => tileAt(cell) + 1) },
    {
      type: 'objectgroup',
      name: 'Walls',
      objects: cells.filter(isWall).map(({ x, y }) => ({ x: x * 8, y: y * 8, width: 24, height: 16 })),
    },
  ],
};

const ldtkLayer = {
  __identifier: 'Walls',
  __type: 'IntGrid',
  __gridSize: 8,
  __cWid: SIDE,
  __cHei: SIDE,
  __tilesetDefUid: 1,
  intGridCsv: cells.map((cell) => Number(isWall(cell))),
  autoLayerTiles: cells.map((cell) => ({ px: [cell.x * 8, cell.y * 8], src: [tileAt(cell) * 8, 0] })),
};

const ogmoGrid = { gridCellWidth: 8, gridCellHeight: 8, gridCellsX: SIDE, gridCellsY: SIDE };
const ogmoLevel = {
  ogmoVersion: '3.4.0',
  width: PIXELS,
  height: PIXELS,
  layers: [
    { name: 'Walls', ...ogmoGrid, grid: cells.map((cell) => (isWall(cell) ? '1' : '0')) },
    { name: 'Art', ...ogmoGrid, tileset: 't', data: cells.map(tileAt) },
  ],
};

/** Each gives the names and contents of the files for so many levels. */
const FORMATS = {
  Tiled: (count) => each(count, (name) => [`${name}.tmj`, tiledMap]),
  LDtk: (count) => [
    [
      'world.ldtk',
      {
        jsonVersion: '1.5.3',
        defs: { tilesets: [{ uid: 1, relPath: 't.png', tileGridSize: 8 }] },
        levels: each(count, (identifier) => ({
          identifier,
          pxWid: PIXELS,
          pxHei: PIXELS,
          layerInstances: [ldtkLayer],
        })),
      },
    ],
  ],
  Ogmo: (count) => [
    [
      'p.ogmo',
      {
        levelPaths: ['.'],
        layers: [],
        tilesets: [{ label: 't', path: 't.png', tileWidth: 8, tileHeight: 8 }],
      },
    ],
    ...each(count, (name) => [`${name}.json`, ogmoLevel]),
  ],
};

export async function* measure() {
  const cli = await ensureCli();
  const scratch = mkdtempSync(join(tmpdir(), 'setpiece-bench-'));
  const project = join(scratch, 'project');
  function importerOf(format, count) {
    const folder = join(scratch, `${format}-${count}`);
    mkdirSync(folder);
    writeFileSync(join(folder, 't.png'), encode({ width: 32, height: 8, data: new Uint8Array(32 * 8 * 4) }));
    for (const [name, json] of FORMATS[format](count))
      writeFileSync(join(folder, name), JSON.stringify(json));
    return () => {
      const usage = run(cli, 'import', folder, '--into', project, '--dry-run');
      assert.match(usage.said, new RegExp(`Would import ${count + 1} items`));
      return usage;
    };
  }
  try {
    run(cli, 'init', project, '--template', 'empty');
    for (const format of Object.keys(FORMATS)) {
      const sides = LEVELS.map((count) => [`${count} levels`, importerOf(format, count)]);
      const runs = await takeTurns(3, Object.fromEntries(sides));
      const medians = (key) => mapSides(runs, (list) => median(list.map((usage) => usage[key])));
      yield growth(`The CPU time of importing from ${format}`, 's', medians('seconds'), 12);
      yield growth(`The peak memory of importing from ${format}`, 'MB', medians('mb'), 12);
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
