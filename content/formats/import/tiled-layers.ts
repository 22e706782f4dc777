// What each type of Tiled's layers holds.

import { fromBase64 } from '../../data/decode.ts';
import { cached } from '../../data/memo.ts';
import { refuse } from '../../data/problem.ts';
import { imageSize } from '../../kinds/sprites/sheet.ts';
import { add, ORIGIN, type Point } from '../../math/vector.ts';
import { inflate } from '../inflate.ts';
import type { Layer } from './importer.ts';
import { countIn, type Json, listOf, numberIn, recordsOf, shown, textOf } from './loose-json.ts';
import { stampOf, wholeImage } from './stamps.ts';
import { recoloured, type TileArt } from './tiled-art.ts';
import { type LayerLook, type MapContext, objectOf } from './tiled-objects.ts';
import { flipsOf, type TiledTile, withoutFlips } from './tiled-tiles.ts';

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

function filledIn(raw: Json, isInfinite: boolean, { reading }: MapContext): (Point & { gid: number })[] {
  const filled: (Point & { gid: number })[] = [];
  for (const chunk of isInfinite ? recordsOf(raw.chunks) : [raw]) {
    const [width, height] = [countIn(chunk, 'width'), countIn(chunk, 'height')];
    const corner = isInfinite ? { x: numberIn(chunk, 'x'), y: numberIn(chunk, 'y') } : ORIGIN;
    if (corner.x % 1 || corner.y % 1) refuse('has a chunk that starts between cells');
    reading.spendCells(width * height, 0);
    const gids = gidsIn(chunk.data, raw, width * height);
    if (gids.length !== width * height)
      refuse(
        `has too ${gids.length < width * height ? 'few' : 'many'} tiles for its ${width} × ${height} cells`,
      );
    gids.forEach((gid, at) => {
      if (typeof gid !== 'number' || !Number.isInteger(gid)) refuse(`tile ${at + 1} is not a whole number`);
      if (!withoutFlips(gid)) return;
      reading.spendCells(0, 1);
      filled.push({ x: corner.x + (at % width), y: corner.y + Math.floor(at / width), gid });
    });
  }
  return filled;
}

/** `raw` has the map's `infinite` and `renderorder` too. */
export function readTiles(layer: Layer, raw: Json, { offset, tint }: LayerLook, map: MapContext): void {
  const order = textOf(raw.renderorder);
  const [across, down] = [order.startsWith('left') ? -1 : 1, order.endsWith('up') ? -1 : 1];
  const filled = filledIn(raw, raw.infinite === true, map);
  if (raw.infinite === true || across + down < 2)
    filled.sort((a, b) => (a.y - b.y) * down || (a.x - b.x) * across);
  const { width, height } = map.cell;
  const arts = new Map<TiledTile, TileArt>();
  for (const { x, y, gid } of filled) {
    const tile = map.tileOf(gid);
    const { value, art, size, shapes } = tile;
    if (!art || value.symbol) {
      layer.cells.push({ x, y, value });
      continue;
    }
    const { tileset, frame } = cached(arts, tile, () => art.artOf(tile.id, map.cell, tint));
    const flips = flipsOf(gid);
    const cell = { x: offset.x + x * width, y: offset.y + y * height, width, height };
    const stamp = stampOf(
      tileset,
      frame,
      size.width && size.height ? art.boxIn(size, cell, flips % 2 > 0) : cell,
      flips,
    );
    const overhangs = shapes[0] && (stamp.width > width || stamp.height > height);
    layer.cells.push(
      overhangs ? { x, y, value, outline: { shapes, within: stamp, isTiles: true } } : { x, y, value },
    );
    layer.art.push(stamp);
  }
}

export function readObjects(layer: Layer, raw: Json, look: LayerLook, map: MapContext): void {
  const objects = recordsOf(raw.objects).map((object) => ({
    y: numberIn(object, 'y', 0),
    ...objectOf(object, look, map),
  }));
  map.reading.spendCells(0, objects.length);
  layer.things = objects.map(({ thing }) => thing);
  if (raw.draworder !== 'index') objects.sort((a, b) => a.y - b.y);
  layer.art = objects.flatMap(({ stamp }) => stamp ?? []);
}

/** Before Tiled 0.15, its place was `x` and `y`. */
export function readImage(
  layer: Layer,
  raw: Json,
  { offset, tint }: LayerLook,
  { reading, file, cell }: MapContext,
): void {
  if (!raw.image) return;
  const image = recoloured(
    reading,
    file,
    wholeImage(reading, file, textOf(raw.image)),
    raw.transparentcolor,
    tint,
  );
  const corner = add(offset, { x: numberIn(raw, 'x', 0), y: numberIn(raw, 'y', 0) });
  const size = imageSize(image.image);
  // One that is missing is put where it will be noticed.
  layer.art = [stampOf(image, 0, size ? { ...corner, ...size } : { ...ORIGIN, ...cell })];
  layer.cells = [{ ...ORIGIN, value: { key: 'image', label: '', names: [] } }];
}
