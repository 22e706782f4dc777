// An LDtk project's levels, wherever it keeps them.

import { cached } from '../../data/memo.ts';
import { refuse } from '../../data/problem.ts';
import { add, ORIGIN, type Point } from '../../math/vector.ts';
import type { CellValue, Importer, Layer, Level, Thing, Tileset } from './importer.ts';
import {
  countIn,
  type Json,
  listOf,
  numberIn,
  pairIn,
  recordFrom,
  recordOf,
  recordsOf,
  shown,
  textOf,
} from './loose-json.ts';
import { checkRoomSize, naming, type Reading } from './reading.ts';
import { stemOf } from './sources.ts';

interface Definitions {
  file: string;
  gridSize: number | undefined;
  layers: Map<unknown, Json>;
  tilesets: Map<unknown, Tileset>;
}

function definitionsOf(project: Json, file: string, reading: Reading): Definitions {
  const { layers, tilesets } = recordOf(project.defs);
  function tilesetOf(raw: Json): Tileset {
    const side = countIn(raw, 'tileGridSize');
    return {
      name: textOf(raw.identifier),
      imageName: textOf(raw.relPath) || textOf(raw.embedAtlas),
      image: reading.image(file, textOf(raw.relPath)),
      tile: { width: side, height: side },
      margin: numberIn(raw, 'padding', 0),
      spacing: numberIn(raw, 'spacing', 0),
    };
  }
  return {
    file,
    gridSize: 'defaultGridSize' in project ? countIn(project, 'defaultGridSize') : undefined,
    layers: new Map(recordsOf(layers).map((layer) => [layer.uid, layer])),
    tilesets: new Map(recordsOf(tilesets).map((tileset) => [tileset.uid, tilesetOf(tileset)])),
  };
}

const fieldsOf = ({ fieldInstances }: Json): Json =>
  recordFrom(recordsOf(fieldInstances).map((field) => [textOf(field.__identifier), field.__value ?? null]));

const offsetOf = (layer: Json): Point => ({
  x: numberIn(layer, '__pxTotalOffsetX', 0),
  y: numberIn(layer, '__pxTotalOffsetY', 0),
});

function thingOf(entity: Json, layer: Json): Thing {
  const [width, height] = [numberIn(entity, 'width', 0), numberIn(entity, 'height', 0)];
  const pivot = pairIn(entity, '__pivot', [0, 0]);
  const tags = listOf(entity.__tags);
  const toCentre = { x: (0.5 - pivot.x) * width, y: (0.5 - pivot.y) * height };
  return {
    className: textOf(entity.__identifier),
    centre: add(add(pairIn(entity, 'px'), offsetOf(layer)), toCentre),
    isPoint: !width && !height,
    properties: fieldsOf(entity),
    facts: { id: entity.iid, layer: layer.__identifier, width, height, tags: tags.length > 0 && tags },
  };
}

/** Before LDtk 0.8, only the filled cells were listed, with values from 0. */
function intGridOf(raw: Json, count: number): unknown[] {
  if (raw.intGridCsv) return listOf(raw.intGridCsv);
  const filled = new Map(recordsOf(raw.intGrid).map((cell) => [cell.coordId, numberIn(cell, 'v') + 1]));
  return Array.from({ length: count }, (_, at) => filled.get(at) ?? 0);
}

function layerOf(raw: Json, definitions: Definitions, reading: Reading): Layer {
  const [side, columns, rows] = [countIn(raw, '__gridSize'), countIn(raw, '__cWid'), countIn(raw, '__cHei')];
  const tiles = [...recordsOf(raw.autoLayerTiles), ...recordsOf(raw.gridTiles)];
  reading.spendCells(columns * rows, tiles.length);
  const name = textOf(raw.__identifier);
  const layer: Layer = {
    path: name,
    name,
    grid: { origin: offsetOf(raw), cell: { width: side, height: side }, columns, rows },
    isLogical: raw.__type === 'IntGrid',
    isVisible: raw.visible !== false,
    cells: [],
    art: [],
  };
  const values = new Map<number, CellValue>();
  const valueOf = (id: number, key: string, label = '') => cached(values, id, () => ({ key, label }));

  if (layer.isLogical) {
    const named = recordsOf(definitions.layers.get(raw.layerDefUid)?.intGridValues);
    const labels = new Map(named.map(({ value, identifier }, at) => [value ?? at + 1, textOf(identifier)]));
    const cells = intGridOf(raw, columns * rows);
    if (cells.length !== columns * rows)
      refuse(`has ${cells.length} values for its ${columns} × ${rows} cells`);
    cells.forEach((id, at) => {
      if (typeof id !== 'number') refuse(`value ${at + 1} must be a number, not ${shown(id)}`);
      if (id === 0) return;
      reading.spendCells(0, 1);
      layer.cells.push({
        x: at % columns,
        y: Math.floor(at / columns),
        value: valueOf(id, `${id}`, labels.get(id)),
      });
    });
  }
  const tileset = definitions.tilesets.get(raw.__tilesetDefUid);
  for (const tile of tiles) {
    const [pixel, source, flips] = [pairIn(tile, 'px'), pairIn(tile, 'src'), numberIn(tile, 'f', 0)];
    const [x, y, id] = [Math.floor(pixel.x / side), Math.floor(pixel.y / side), numberIn(tile, 't', 0)];
    if (!layer.isLogical) layer.cells.push({ x, y, value: valueOf(id, `${tileset?.name ?? 'tile'} ${id}`) });
    if (!tileset) continue;
    const index = (at: number) => Math.round((at - tileset.margin) / (tileset.tile.width + tileset.spacing));
    const frame = { x: index(source.x), y: index(source.y) };
    layer.art.push({ x, y, tileset, frame, flips: (flips & 1 ? 4 : 0) | (flips & 2) });
  }
  return layer;
}

function levelOf(raw: Json, file: string, definitions: Definitions, reading: Reading): Level {
  if (!Array.isArray(raw.layerInstances)) refuse('has no "layerInstances"');
  const instances = recordsOf(raw.layerInstances).reverse();
  const side = definitions.gridSize ?? countIn(instances[0] ?? {}, '__gridSize', 16);
  const [columns, rows] = [Math.ceil(countIn(raw, 'pxWid') / side), Math.ceil(countIn(raw, 'pxHei') / side)];
  const level: Level = {
    type: 'level',
    file,
    name: textOf(raw.identifier) || stemOf(file),
    grid: { origin: ORIGIN, cell: { width: side, height: side }, columns, rows },
    layers: [],
    things: [],
    properties: fieldsOf(raw),
  };
  // The room may yet take a coarser layer's grid.
  const coarsest = instances.reduce((most, layer) => Math.max(most, countIn(layer, '__gridSize')), side);
  checkRoomSize(Math.ceil(countIn(raw, 'pxWid') / coarsest), Math.ceil(countIn(raw, 'pxHei') / coarsest));
  for (const layer of instances)
    naming(file, `layer "${textOf(layer.__identifier)}"`, () => {
      if (layer.__type !== 'Entities') level.layers.push(layerOf(layer, definitions, reading));
      for (const entity of recordsOf(layer.entityInstances)) level.things.push(thingOf(entity, layer));
    });
  if (raw.bgRelPath) reading.note(definitions.file, 'background images are left out');
  return level;
}

export const ldtkImporter: Importer = {
  recognises: ({ json = {} }) => 'layerInstances' in json || ('defs' in json && 'jsonVersion' in json),
  read({ path, json = {} }, reading) {
    const definitions = definitionsOf(json, path, reading);
    if (!json.defs) {
      reading.note(path, 'came without its .ldtk project, so it has no art and its values have no names');
      return [levelOf(json, path, definitions, reading)];
    }
    const levels = [json, ...recordsOf(json.worlds)].flatMap((world) => recordsOf(world.levels));
    if (levels.length === 0) refuse('has no levels');
    return levels.flatMap((level) => {
      const isExternal = !level.layerInstances && level.externalRelPath;
      const file = isExternal
        ? reading.follow(path, textOf(level.externalRelPath), 'level file')
        : { path, json: level };
      if (!file) return [];
      return naming(file.path, `level "${textOf(level.identifier)}"`, () =>
        levelOf(file.json ?? refuse('is not an LDtk level'), file.path, definitions, reading),
      );
    });
  },
};
