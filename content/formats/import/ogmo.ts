// Ogmo Editor 3 levels. Their project, if it is at hand, adds tilesets and the sizes of entities.

import { cached, memoByItem } from '../../data/memo.ts';
import { problemsOf, refuse } from '../../data/problem.ts';
import { DEGREE, rotate } from '../../math/trig.ts';
import { add, ORIGIN, type Point } from '../../math/vector.ts';
import type { CellValue, Grid, Importer, Layer, Level, ParsedFile, Thing, Tileset } from './importer.ts';
import {
  countIn,
  type Json,
  listOf,
  numberIn,
  pairIn,
  recordOf,
  recordsOf,
  shown,
  textOf,
} from './loose-json.ts';
import { naming, type Reading } from './reading.ts';
import { baseName, folderOf, resolved, stemOf } from './sources.ts';

/** How many folders above a level its project is looked for: as deep as Ogmo looks for levels by default. */
const PROJECT_DEPTH = 5;

const isProject = (json: Json = {}): boolean => 'levelPaths' in json && 'layers' in json;

const isLevel = (json: Json = {}): boolean =>
  !isProject(json) && ('ogmoVersion' in json || recordsOf(json.layers).some((layer) => '_eid' in layer));

const definitionsOf = memoByItem(({ path, json = {} }: ParsedFile, reading: Reading) => {
  const tilesetOf = (raw: Json): Tileset => ({
    name: textOf(raw.label),
    imageName: textOf(raw.path),
    image: reading.image(path, textOf(raw.path)) ?? reading.image(path, textOf(raw.image)),
    tile: { width: countIn(raw, 'tileWidth'), height: countIn(raw, 'tileHeight') },
    margin: numberIn(raw, 'tileMarginX', 0),
    spacing: numberIn(raw, 'tileSeparationX', 0),
  });
  return naming(path, '', () => ({
    tilesets: new Map(recordsOf(json.tilesets).map((raw) => [raw.label, tilesetOf(raw)])),
    entities: new Map(recordsOf(json.entities).map((raw) => [raw.name, raw])),
    layers: new Map(recordsOf(json.layers).map((raw) => [raw.name, raw])),
    angleUnit: json.anglesRadians === false ? DEGREE : 1,
  }));
});

type Definitions = ReturnType<typeof definitionsOf> | undefined;

function gridOf(raw: Json): Grid {
  return {
    origin: { x: numberIn(raw, 'offsetX', 0), y: numberIn(raw, 'offsetY', 0) },
    cell: { width: countIn(raw, 'gridCellWidth'), height: countIn(raw, 'gridCellHeight') },
    columns: countIn(raw, 'gridCellsX'),
    rows: countIn(raw, 'gridCellsY'),
  };
}

function layerOf(raw: Json, key: string, definitions: Definitions, reading: Reading): Layer {
  const [name, grid, isLogical] = [textOf(raw.name), gridOf(raw), key.startsWith('grid')];
  const layer: Layer = { path: name, name, grid, isLogical, isVisible: true, cells: [], art: [] };
  const tileset = definitions?.tilesets.get(raw.tileset);
  if (!isLogical && !definitions)
    reading.note('', 'Ogmo levels have art only if their .ogmo project is given');
  // The first entry of a grid's legend is its empty one.
  const [empty = '0'] = Object.keys(recordOf(definitions?.layers.get(name)?.legend));
  const values = new Map<string, CellValue>();

  function put(x: number, y: number, entry: unknown, flags: unknown): void {
    const isPair = Array.isArray(entry);
    if (isLogical ? textOf(entry) === empty : (isPair ? entry[0] : entry) === -1) return;
    if (!isPair && !(isLogical ? textOf(entry) : Number.isInteger(entry)))
      refuse(`has ${shown(entry)} for a cell`);
    reading.spendCells(1, 1);
    const frame: Point | number = isPair ? pairIn({ tile: entry }, 'tile') : Number(entry);
    const id = typeof frame === 'number' ? textOf(entry) : `${frame.x},${frame.y}`;
    const valueKey = isLogical ? id : `${textOf(raw.tileset)} ${id}`;
    layer.cells.push({ x, y, value: cached(values, id, () => ({ key: valueKey, label: '' })) });
    if (tileset) layer.art.push({ x, y, tileset, frame, flips: typeof flags === 'number' ? flags & 7 : 0 });
  }
  if (key.endsWith('2D')) {
    const flags = listOf(raw.tileFlags2D);
    listOf(raw[key]).forEach((row, y) =>
      listOf(row).forEach((entry, x) => put(x, y, entry, listOf(flags[y])[x])),
    );
  } else {
    const flags = listOf(raw.tileFlags);
    listOf(raw[key]).forEach((entry, at) =>
      put(at % grid.columns, Math.floor(at / grid.columns), entry, flags[at]),
    );
  }
  return layer;
}

function thingOf(raw: Json, layer: Json, definitions: Definitions): Thing {
  const template = definitions?.entities.get(raw.name);
  const [size, origin] = [recordOf(template?.size), recordOf(template?.origin)];
  const [width, height] = [
    numberIn(raw, 'width', numberIn(size, 'x', 0)),
    numberIn(raw, 'height', numberIn(size, 'y', 0)),
  ];
  const isPoint = !width && !height;
  const rotation = numberIn(raw, 'rotation', 0);
  const toCentre = {
    x: width / 2 - numberIn(raw, 'originX', numberIn(origin, 'x', 0)),
    y: height / 2 - numberIn(raw, 'originY', numberIn(origin, 'y', 0)),
  };
  const position = add(gridOf(layer).origin, { x: numberIn(raw, 'x'), y: numberIn(raw, 'y') });
  const turned = rotation && definitions ? rotate(toCentre, rotation * definitions.angleUnit) : toCentre;
  const { id, nodes, texture, flippedX, flippedY } = raw;
  return {
    className: textOf(raw.name) || 'decal',
    centre: isPoint ? position : add(position, turned),
    isPoint,
    properties: recordOf(raw.values),
    facts: { id, layer: layer.name, width, height, rotation, nodes, texture, flippedX, flippedY },
  };
}

const CELL_KEYS = ['data', 'data2D', 'dataCoords', 'dataCoords2D', 'grid', 'grid2D'];

function levelOf({ path, json = {} }: ParsedFile, project: ParsedFile | undefined, reading: Reading): Level {
  const definitions = project && definitionsOf(project, reading);
  const raws = recordsOf(json.layers).reverse();
  const { cell } = gridOf(
    raws.findLast((raw) => CELL_KEYS.some((key) => key in raw)) ?? raws[0] ?? refuse('has no layers'),
  );
  const [columns, rows] = [
    Math.ceil(countIn(json, 'width') / cell.width),
    Math.ceil(countIn(json, 'height') / cell.height),
  ];
  const level: Level = {
    type: 'level',
    file: path,
    name: stemOf(path),
    grid: { origin: ORIGIN, cell, columns, rows },
    layers: [],
    things: [],
    properties: recordOf(json.values),
  };
  for (const raw of raws)
    naming(path, `layer "${textOf(raw.name)}"`, () => {
      const key = CELL_KEYS.find((each) => Array.isArray(raw[each]));
      if (key) level.layers.push(layerOf(raw, key, definitions, reading));
      else if (!Array.isArray(raw.entities ?? raw.decals)) refuse('has no tiles, grid, entities or decals');
      for (const each of recordsOf(raw.entities ?? raw.decals))
        level.things.push(thingOf(each, raw, definitions));
    });
  return level;
}

/** A level does not name its project, so the nearest one above it is taken. */
function projectAbove(path: string, reading: Reading): ParsedFile | undefined {
  for (let up = 0; up <= PROJECT_DEPTH; up++) {
    const folder = folderOf(resolved(path, `${'../'.repeat(up)}file`));
    const found = reading.sources.within(folder, 0).find((each) => /\.ogmo$/i.test(each));
    if (found) return reading.follow(found, baseName(found), 'project');
  }
  return undefined;
}

function levelsBelow(project: ParsedFile, reading: Reading): Level[] {
  const depth = Math.min(numberIn(project.json!, 'directoryDepth', PROJECT_DEPTH), 16);
  // A project can only point below its own folder, so that it cannot set off a search of the whole disk.
  const folders = listOf(project.json!.levelPaths).map((each) =>
    folderOf(resolved(project.path, `${textOf(each)}/file`)),
  );
  const paths = reading.sources
    .within(folderOf(project.path), depth)
    .filter((path) => /\.json$/i.test(path) && folders.some((folder) => path.startsWith(folder)));
  return paths.flatMap((path) => {
    if (reading.opened.has(path)) return [];
    let file;
    try {
      file = reading.open(path, reading.sources.read(path)?.bytes ?? refuse('does not exist'));
    } catch (thrown) {
      reading.note(path, `is left out: it ${problemsOf(thrown)[0]!.message}`);
      return [];
    }
    if (!isLevel(file.json)) return [];
    reading.opened.set(path, file);
    return naming(path, '', () => levelOf(file, project, reading));
  });
}

export const ogmoImporter: Importer = {
  recognises: ({ json }) => isProject(json) || isLevel(json),
  read: (file, reading) =>
    isProject(file.json)
      ? levelsBelow(file, reading)
      : [levelOf(file, projectAbove(file.path, reading), reading)],
};
