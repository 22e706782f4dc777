// A room's decoration as Tiled's layers. Tiled draws a tile layer's tiles at their own size, so all others are tile objects.

import { type DecorTile, gridTiles, onGrid } from '../kinds/rooms/decor.ts';
import type { DecorLayer, Room } from '../kinds/rooms/schema.ts';
import { sizeOf } from '../math/grid.ts';
import { DEGREE, rotate } from '../math/trig.ts';
import { add, centreOf, ORIGIN, type Point, roundTo, type Size } from '../math/vector.ts';
import { propertiesOf, WAY_OF_FLIPS } from './own-map.ts';
import type { ShownLayer } from './tiled-art-layers.ts';
import type { SpriteTileset } from './tiled-tilesets.ts';

const USUAL_CELL_PX = 32;
const MOST_CELL_PX = 256;

type Sheets = Map<string, SpriteTileset>;

interface MapArt {
  sheets: Sheets;
  /** Of a cell, in pixels. */
  side: number;
  /** The room's, in cells. */
  size: Size;
  nextId: () => number;
}

/** The side at which most of a room's frames have their own size, or among equals the largest. */
export function cellSideOf({ decor, rows }: Pick<Room, 'decor' | 'rows'>, sheets: Sheets): number {
  const votes = new Map<number, number>();
  function vote(sprite: string, cells: number, count: number): void {
    const side = Math.round((sheets.get(sprite)?.size.width ?? 0) / cells);
    if (side >= 1 && side <= MOST_CELL_PX) votes.set(side, (votes.get(side) ?? 0) + count);
  }
  for (const layer of decor) {
    vote(layer.sprite, layer.cellSize ?? 1, gridTiles(layer, sizeOf(rows)).length);
    for (const { sprite, width } of layer.pictures ?? []) vote(sprite, width, 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? USUAL_CELL_PX;
}

const withFlips = (gid: number, flips: number): number => ((flips << 29) | gid) >>> 0;

/** A tile object stands on its bottom left corner, and turns about it. */
function objectOf(tile: DecorTile, sheet: SpriteTileset, from: Point, { side, nextId }: MapArt) {
  const { width, height, angle, mirrored, frame } = tile;
  const foot = add(add(tile, centreOf(tile)), rotate({ x: -width / 2, y: height / 2 }, angle * DEGREE));
  const pixels = (cells: number) => roundTo(cells * side, 1e4);
  return {
    id: nextId(),
    gid: withFlips(sheet.gidOf(frame), mirrored ? 4 : 0),
    name: '',
    x: pixels(foot.x - from.x),
    y: pixels(foot.y - from.y),
    width: pixels(width),
    height: pixels(height),
    rotation: angle,
    visible: true,
  };
}

function rowsOf(layer: DecorLayer, sheet: SpriteTileset, art: MapArt) {
  const { side, size } = art;
  const { cellSize, offsetX = 0, offsetY = 0 } = layer;
  const tiles = gridTiles(layer, size);
  const placeOf = (tile: DecorTile) => {
    const { x, y } = onGrid(layer, tile);
    return { x: Math.round(x), y: Math.round(y) };
  };
  const isNatural = (cellSize ?? 1) === 1 && sheet.size.width === side && sheet.size.height === side;
  if (isNatural && tiles.map(placeOf).every(({ x, y }) => x < size.width && y < size.height)) {
    const data = Array<number>(size.width * size.height).fill(0);
    for (const tile of tiles) {
      const { x, y } = placeOf(tile);
      const flips = WAY_OF_FLIPS.indexOf(tile.angle / 45 + Number(tile.mirrored));
      data[y * size.width + x] = withFlips(sheet.gidOf(tile.frame), flips);
    }
    return { type: 'tilelayer', ...size, data };
  }
  const height = cellSize ?? sheet.size.height / sheet.size.width;
  const objects = tiles.map((tile) =>
    objectOf(
      { ...tile, y: tile.y + (tile.height - height) / 2, height },
      sheet,
      { x: offsetX, y: offsetY },
      art,
    ),
  );
  return { type: 'objectgroup', draworder: 'index', objects };
}

/** One for its rows, and one for its pictures if it has any. */
export function decorLayers(layer: ShownLayer, art: MapArt): object[] {
  const { name, sprite, isAbove, cellSize, opacity = 100, offsetX = 0, offsetY = 0, pictures = [] } = layer;
  const { from } = layer;
  const sheet = art.sheets.get(sprite);
  if (!sheet) return [];
  const rows = {
    name,
    opacity: opacity / 100,
    ...(offsetX && { offsetx: offsetX * art.side }),
    ...(offsetY && { offsety: offsetY * art.side }),
    properties: propertiesOf({ isAbove, sprite, cellSize, from }),
    ...rowsOf(layer, sheet, art),
  };
  const objects = pictures.flatMap((picture) => {
    const own = art.sheets.get(picture.sprite);
    return own ? objectOf(picture, own, ORIGIN, art) : [];
  });
  if (objects.length === 0) return [rows];
  const properties = propertiesOf({ isAbove, isPictures: true, from });
  const group = { type: 'objectgroup', draworder: 'index', objects };
  return [rows, { name: `${name} pictures`, opacity: rows.opacity, properties, ...group }];
}
