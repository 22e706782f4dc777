// What each type of Ogmo's layers holds.

import { cached, memoByItem } from '../../data/memo.ts';
import { refuse } from '../../data/problem.ts';
import { imageSize } from '../../kinds/sprites/sheet.ts';
import { DEGREE, rotate } from '../../math/trig.ts';
import { add, type Point, type Size } from '../../math/vector.ts';
import type { CellValue, Grid, Layer, ParsedFile, Placement, Stamp, Thing, TileSheet } from './importer.ts';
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
import { WHOLE } from './shapes.ts';
import { emptyLayer, stampOf, wholeImage } from './stamps.ts';

export const CELL_KEYS = ['data', 'data2D', 'dataCoords', 'dataCoords2D', 'grid', 'grid2D'];

/** Ogmo leaves a separation before the first tile as well as between tiles, and a margin on every side. */
function tilesetOf(raw: Json, file: string, reading: Reading): TileSheet {
  const pair = (key: string) => ({ x: numberIn(raw, `${key}X`, 0), y: numberIn(raw, `${key}Y`, 0) });
  const spacing = pair('tileSeparation');
  const margin = add(pair('tileMargin'), spacing);
  const inFile = reading.image(file, textOf(raw.path));
  return {
    name: textOf(raw.label),
    imageName: textOf(raw.path),
    ...(inFile.image ? inFile : reading.image(file, textOf(raw.image))),
    tile: { width: countIn(raw, 'tileWidth'), height: countIn(raw, 'tileHeight') },
    margin,
    farMargin: margin,
    spacing,
  };
}

export const definitionsOf = memoByItem(({ path, json = {} }: ParsedFile, reading: Reading) =>
  naming(path, '', () => ({
    file: path,
    tilesets: new Map(recordsOf(json.tilesets).map((raw) => [raw.label, tilesetOf(raw, path, reading)])),
    entities: new Map(recordsOf(json.entities).map((raw) => [raw.name, raw])),
    layers: new Map(recordsOf(json.layers).map((raw) => [raw.name, raw])),
    decals: new Map<string, TileSheet>(),
    angleUnit: json.anglesRadians === false ? DEGREE : 1,
  })),
);

type Definitions = ReturnType<typeof definitionsOf> | undefined;

export function gridOf(raw: Json): Grid {
  return {
    origin: { x: numberIn(raw, 'offsetX', 0), y: numberIn(raw, 'offsetY', 0) },
    cell: { width: countIn(raw, 'gridCellWidth'), height: countIn(raw, 'gridCellHeight') },
    columns: countIn(raw, 'gridCellsX'),
    rows: countIn(raw, 'gridCellsY'),
  };
}

function readCells(layer: Layer, raw: Json, key: string, definitions: Definitions, reading: Reading): void {
  const { grid, name } = layer;
  const isGrid = layer.sort === 'values';
  const tileset = isGrid ? undefined : definitions?.tilesets.get(raw.tileset);
  // The first entry of a grid's legend is its empty one.
  const legend = recordOf(definitions?.layers.get(name)?.legend);
  const [empty = '0'] = Object.keys(legend);
  const values = new Map<string, CellValue>();
  const valueOf = (id: string): CellValue =>
    isGrid
      ? { key: id, label: '', names: [id], color: textOf(legend[id]).slice(0, 7) }
      : { key: `${textOf(raw.tileset)} ${id}`, label: '', names: [id] };

  function put(x: number, y: number, entry: unknown, flags: unknown): void {
    const isPair = Array.isArray(entry);
    if (isGrid ? textOf(entry) === empty : (isPair ? entry[0] : entry) === -1) return;
    if (!isPair && !(isGrid ? textOf(entry) : Number.isInteger(entry)))
      refuse(`has ${shown(entry)} for a cell`);
    reading.spendCells(1, 1);
    const frame: Point | number = isPair ? pairIn({ tile: entry }, 'tile') : Number(entry);
    const id = typeof frame === 'number' ? textOf(entry) : `${frame.x},${frame.y}`;
    layer.cells.push({ x, y, value: cached(values, id, () => valueOf(id)) });
    if (!tileset) return;
    const box = {
      x: grid.origin.x + x * grid.cell.width,
      y: grid.origin.y + y * grid.cell.height,
      ...tileset.tile!,
    };
    layer.art.push(stampOf(tileset, frame, box, typeof flags === 'number' ? flags & 7 : 0));
  }
  // Early releases wrote rows under the plain key.
  if (key.endsWith('2D') || (raw.arrayMode === 1 && Array.isArray(listOf(raw[key])[0]))) {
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
}

/** A box that is turned about its origin, which is in its own pixels. A negative length flips it. */
function placementOf(
  raw: Json,
  layer: Layer,
  size: Size,
  origin: Point,
  definitions: Definitions,
): Placement {
  const turn = definitions ? numberIn(raw, 'rotation', 0) * definitions.angleUnit : 0;
  const position = add(layer.grid.origin, { x: numberIn(raw, 'x'), y: numberIn(raw, 'y') });
  const centre = add(position, rotate({ x: size.width / 2 - origin.x, y: size.height / 2 - origin.y }, turn));
  const [width, height] = [Math.abs(size.width), Math.abs(size.height)];
  return {
    x: centre.x - width / 2,
    y: centre.y - height / 2,
    width,
    height,
    mirrored: size.width < 0 !== size.height < 0,
    angle: turn / DEGREE + (size.height < 0 ? 180 : 0),
  };
}

function thingOf(raw: Json, layer: Layer, definitions: Definitions): Thing {
  const template = definitions?.entities.get(raw.name);
  const [size, origin] = [recordOf(template?.size), recordOf(template?.origin)];
  const [width, height] = [
    numberIn(raw, 'width', numberIn(size, 'x', 0)),
    numberIn(raw, 'height', numberIn(size, 'y', 0)),
  ];
  const isPoint = !width && !height;
  const pivot = (axis: 'x' | 'y') =>
    isPoint ? 0 : numberIn(raw, `origin${axis.toUpperCase()}`, numberIn(origin, axis, 0));
  const within = placementOf(raw, layer, { width, height }, { x: pivot('x'), y: pivot('y') }, definitions);
  const { id, nodes, texture, flippedX, flippedY } = raw;
  const className = textOf(raw.name) || 'decal';
  const properties = recordOf(raw.values);
  return {
    className,
    value: {
      key: className,
      label: className,
      names: [className, ...listOf(template?.tags).map(textOf)],
      hasClass: true,
    },
    centre: { x: within.x + within.width / 2, y: within.y + within.height / 2 },
    isPoint,
    outline: width && height ? { shapes: WHOLE, within } : undefined,
    isPicture: !!texture && Object.keys(properties).length === 0,
    properties,
    facts: {
      id,
      layer: layer.name,
      width,
      height,
      rotation: numberIn(raw, 'rotation', 0),
      nodes,
      texture,
      flippedX,
      flippedY,
    },
  };
}

/** A decal's origin is in fractions of its size, and its image lies in its layer's folder. */
function decalOf(
  raw: Json,
  layer: Layer,
  folder: string,
  definitions: NonNullable<Definitions>,
  reading: Reading,
): Stamp {
  const path = [folder, textOf(raw.texture)].filter(Boolean).join('/');
  const tileset = cached(definitions.decals, path, () => wholeImage(reading, definitions.file, path));
  const whole = imageSize(tileset.image) ?? layer.grid.cell;
  const [width, height] = [
    whole.width * numberIn(raw, 'scaleX', 1),
    whole.height * numberIn(raw, 'scaleY', 1),
  ];
  const origin = { x: width * numberIn(raw, 'originX', 0.5), y: height * numberIn(raw, 'originY', 0.5) };
  return { ...placementOf(raw, layer, { width, height }, origin, definitions), tileset, frame: 0 };
}

export function layerOf(raw: Json, definitions: Definitions, reading: Reading): Layer {
  const key = CELL_KEYS.find((each) => Array.isArray(raw[each]));
  if (!key && !Array.isArray(raw.entities ?? raw.decals)) refuse('has no tiles, grid, entities or decals');
  const layer = emptyLayer(
    textOf(raw.name),
    key ? (key.startsWith('grid') ? 'values' : 'tiles') : 'objects',
    gridOf(raw),
  );
  if ((layer.sort === 'tiles' || raw.decals) && !definitions)
    reading.note('', 'Ogmo levels have art only if their .ogmo project is given');
  if (key) readCells(layer, raw, key, definitions, reading);
  layer.things = recordsOf(raw.entities ?? raw.decals).map((each) => thingOf(each, layer, definitions));
  reading.spendCells(0, layer.things.length);
  if (!definitions || !raw.decals) return layer;
  const folder = textOf(raw.folder ?? definitions.layers.get(raw.name)?.folder);
  layer.art = recordsOf(raw.decals).map((each) => decalOf(each, layer, folder, definitions, reading));
  return layer;
}
