// A Tiled map as a level.

import { fromBase64 } from '../../data/decode.ts';
import { refuse } from '../../data/problem.ts';
import { add, type Box, ORIGIN, type Point } from '../../math/vector.ts';
import { OWN } from '../own-map.ts';
import type { Grid, Importer, Layer, Level, ParsedFile } from './importer.ts';
import { inflate } from './inflate.ts';
import { countIn, type Json, listOf, numberIn, recordsOf, shown, textOf } from './loose-json.ts';
import { checkRoomSize, naming, type Reading } from './reading.ts';
import { stemOf } from './sources.ts';
import { type MapContext, thingOf } from './tiled-objects.ts';
import { flipsOf, jsonOf, propertiesIn, tileFinder, withoutFlips } from './tiled-tiles.ts';

function gidsIn(data: unknown, layer: Json, count: number): unknown[] {
  if (typeof data !== 'string') return listOf(data);
  if (layer.encoding === 'csv')
    return data.split(',', count + 2).flatMap((id) => (id.trim() ? Number(id) : []));
  if (layer.encoding !== 'base64') refuse(`has the encoding ${shown(layer.encoding)}, not csv or base64`);
  const packed = fromBase64(data);
  const tooLarge = `its data decompresses past the limit of its ${count} cells`;
  const bytes = layer.compression ? inflate(packed, textOf(layer.compression), count * 4, tooLarge) : packed;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: Math.min(count + 1, bytes.length >> 2) }, (_, at) =>
    view.getUint32(at * 4, true),
  );
}

function cellsOf(raw: Json, isInfinite: boolean, map: MapContext): Pick<Layer, 'cells' | 'art'> {
  const layer: Pick<Layer, 'cells' | 'art'> = { cells: [], art: [] };
  for (const chunk of isInfinite ? recordsOf(raw.chunks) : [raw]) {
    const [width, height] = [countIn(chunk, 'width'), countIn(chunk, 'height')];
    const corner = isInfinite ? { x: numberIn(chunk, 'x'), y: numberIn(chunk, 'y') } : ORIGIN;
    if (corner.x % 1 || corner.y % 1) refuse('has a chunk that starts between cells');
    map.reading.spendCells(width * height, 0);
    const gids = gidsIn(chunk.data, raw, width * height);
    if (gids.length !== width * height)
      refuse(
        `has too ${gids.length < width * height ? 'few' : 'many'} tiles for its ${width} × ${height} cells`,
      );
    gids.forEach((gid, at) => {
      if (typeof gid !== 'number' || !Number.isInteger(gid)) refuse(`tile ${at + 1} is not a whole number`);
      if (!withoutFlips(gid)) return;
      map.reading.spendCells(0, 1);
      const [x, y] = [corner.x + (at % width), corner.y + Math.floor(at / width)];
      const { value, art, frame } = map.tileOf(gid);
      const tileset = art?.();
      layer.cells.push({ x, y, value });
      if (tileset && !value.symbol) layer.art.push({ x, y, tileset, frame, flips: flipsOf(gid) });
    });
  }
  return layer;
}

function boundsOf(cells: Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of cells)
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  return cells[0]
    ? { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
    : refuse('is an infinite map with nothing in it');
}

function levelOf(raw: Json, file: string, reading: Reading): Level {
  const orientation = raw.orientation ?? 'orthogonal';
  if (orientation !== 'orthogonal')
    refuse(
      `is ${textOf(orientation).slice(0, 40) || 'of no known orientation'}; only orthogonal maps can become rooms`,
    );
  const cell = { width: countIn(raw, 'tilewidth'), height: countIn(raw, 'tileheight') };
  const isInfinite = raw.infinite === true;
  const header = isInfinite
    ? undefined
    : { x: 0, y: 0, width: countIn(raw, 'width'), height: countIn(raw, 'height') };
  if (header) checkRoomSize(header.width, header.height);
  const map = { file, reading, tileOf: tileFinder(recordsOf(raw.tilesets), file, reading) };
  const layers: (Omit<Layer, 'grid'> & { offset: Point })[] = [];
  const things: Level['things'] = [];

  function readLayer(layer: Json, groups: string, groupOffset: Point, isGroupVisible: boolean): void {
    const name = textOf(layer.name);
    const path = groups + name;
    const isVisible = isGroupVisible && layer.visible !== false;
    const offset = add(groupOffset, { x: numberIn(layer, 'offsetx', 0), y: numberIn(layer, 'offsety', 0) });
    if (layer.type === 'group') {
      for (const inner of recordsOf(layer.layers)) readLayer(inner, `${path}/`, offset, isVisible);
      return;
    }
    naming(file, `layer "${path}"`, () => {
      if (layer.type === 'objectgroup')
        for (const object of recordsOf(layer.objects)) things.push(thingOf(object, name, offset, map));
      else if (layer.type === 'tilelayer') {
        const above = propertiesIn(layer)[`${OWN}isAbove`];
        const cells = cellsOf({ ...header, ...layer }, isInfinite, map);
        layers.push({
          path,
          name,
          offset,
          isVisible,
          isLogical: false,
          ...cells,
          ...(typeof above === 'boolean' && { isAbove: above }),
        });
      } else if (layer.type === 'imagelayer') reading.note(file, `the image layer "${path}" is left out`);
      else refuse(`has the unknown type ${shown(layer.type)}`);
    });
  }
  if (!Array.isArray(raw.layers)) refuse('has no "layers"');
  for (const layer of recordsOf(raw.layers)) readLayer(layer, '', ORIGIN, true);

  const filled = (): Point[] =>
    layers.some(({ cells }) => cells[0])
      ? layers.flatMap(({ cells }) => cells)
      : things.map(({ centre }) => ({
          x: Math.floor(centre.x / cell.width),
          y: Math.floor(centre.y / cell.height),
        }));
  const bounds = header ?? boundsOf(filled());
  checkRoomSize(bounds.width, bounds.height);
  const origin = { x: bounds.x * cell.width, y: bounds.y * cell.height };
  const grid: Grid = { origin, cell, columns: bounds.width, rows: bounds.height };
  for (const each of isInfinite ? layers.flatMap(({ cells, art }) => [...cells, ...art]) : []) {
    each.x -= bounds.x;
    each.y -= bounds.y;
  }
  return {
    type: 'level',
    file,
    name: stemOf(file),
    grid,
    layers: layers.map(({ offset, ...layer }) => ({
      ...layer,
      grid: { ...grid, origin: add(origin, offset) },
    })),
    things,
    properties: propertiesIn(raw),
  };
}

function sortOf({ xml, json = {} }: ParsedFile): string {
  if (xml) return xml.name;
  if (json.type) return textOf(json.type);
  // Early releases wrote no type.
  return 'tilewidth' in json ? ('layers' in json ? 'map' : 'tileset') : '';
}

export const tiledImporter: Importer = {
  recognises: (file) => ['map', 'tileset', 'template'].includes(sortOf(file)),
  read: (file, reading) => (sortOf(file) === 'map' ? [levelOf(jsonOf(file)!, file.path, reading)] : []),
};
