// A room's layers of decoration. A row lists frames with spaces between them; a dot is none, and "12:5" is frame 12 lying another way.

import { DECOR_LIMITS } from '../../data/limits.ts';
import { memoByItem } from '../../data/memo.ts';
import { type Box, type Point, roundTo, type Size } from '../../math/vector.ts';
import type { DecorLayer } from './schema.ts';
import { type Orientation, orientBox } from './shape.ts';

/** Its column and row are those of its layer's own grid. */
export interface DecorCell extends Point, Orientation {
  frame: number;
}

/** A frame where it is drawn. It fills its box, which is in the room's cells, and is then turned about its centre. */
export interface DecorTile extends Box {
  frame: number;
  mirrored: boolean;
  /** In degrees, clockwise. */
  angle: number;
}

type LayerGrid = Pick<DecorLayer, 'cellSize' | 'offsetX' | 'offsetY'>;

/** The number after the colon is twice the quarter turns, plus 1 if it is mirrored first. */
export const decorCells = memoByItem((rows: DecorLayer['rows']): DecorCell[] =>
  rows.flatMap((row, y) =>
    row
      .trim()
      .split(/ +/)
      .flatMap((token, x) => {
        const [frame = NaN, way = 0] = token.split(':').map((part) => parseInt(part));
        return frame >= 0 ? { x, y, frame, mirrored: way % 2 > 0, turns: (way >> 1) & 3 } : [];
      }),
  ),
);

/** A later cell replaces an earlier one in the same place. */
export function decorRows(cells: readonly DecorCell[]): string[] {
  const lines: ((string | undefined)[] | undefined)[] = [];
  for (const { x, y, frame, mirrored, turns } of cells) {
    const way = 2 * turns + Number(mirrored);
    (lines[y] ??= [])[x] = way > 0 ? `${frame}:${way}` : String(frame);
  }
  return Array.from(lines, (line = []) => Array.from(line, (token = '.') => token).join(' '));
}

/** A place as it is stored: to well under a pixel of any art. */
export const tidy = (cells: number): number => roundTo(cells, 1e4);

/** How many columns and rows of a layer's grid begin within a room. */
export function gridSizeOf({ cellSize = 1, offsetX = 0, offsetY = 0 }: LayerGrid, room: Size): Size {
  const count = (length: number) => Math.min(DECOR_LIMITS.side, Math.ceil(length / cellSize - 0.01));
  return { width: count(room.width - offsetX), height: count(room.height - offsetY) };
}

/** A point of the room, in cells of a layer's grid. */
export const onGrid = ({ cellSize = 1, offsetX = 0, offsetY = 0 }: LayerGrid, { x, y }: Point): Point => ({
  x: (x - offsetX) / cellSize,
  y: (y - offsetY) / cellSize,
});

export const inRoom = ({ cellSize = 1, offsetX = 0, offsetY = 0 }: LayerGrid, { x, y }: Point): Point => ({
  x: offsetX + x * cellSize,
  y: offsetY + y * cellSize,
});

/** The frames of a layer's rows that show in a room of this size. */
export function gridTiles(layer: DecorLayer, room: Size): DecorTile[] {
  const [grid, side] = [gridSizeOf(layer, room), layer.cellSize ?? 1];
  return decorCells(layer.rows)
    .filter(({ x, y }) => x < grid.width && y < grid.height)
    .map((cell) => {
      const { x, y } = inRoom(layer, cell);
      const { frame, mirrored, turns } = cell;
      return { x, y, width: side, height: side, frame, mirrored, angle: turns * 90 };
    });
}

/** The cell of a layer's grid that is nearest to a tile. */
export function cellNear(layer: LayerGrid, tile: DecorTile): DecorCell {
  const { x, y } = onGrid(layer, tile);
  const { frame, mirrored, angle } = tile;
  return { x: Math.round(x) + 0, y: Math.round(y) + 0, frame, mirrored, turns: Math.round(angle / 90) & 3 };
}

/** The layer with other tiles in its rows, each in the nearest cell. */
export function withGridTiles(layer: DecorLayer, tiles: DecorTile[]): DecorLayer {
  const cells = tiles
    .map((tile) => cellNear(layer, tile))
    .filter(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < DECOR_LIMITS.side);
  return { ...layer, rows: decorRows(cells) };
}

/** Where a tile comes to lie, and which way, when its room of this size is mirrored and turned. */
export function orientTile<Tile extends DecorTile>(tile: Tile, size: Size, room: Orientation): Tile {
  const { width, height } = tile;
  const centre = orientBox(
    { x: tile.x + width / 2, y: tile.y + height / 2, width: 0, height: 0 },
    size,
    room,
  );
  return {
    ...tile,
    x: tidy(centre.x - width / 2),
    y: tidy(centre.y - height / 2),
    mirrored: tile.mirrored !== room.mirrored,
    angle: tidy((room.turns * 90 + (room.mirrored ? -tile.angle : tile.angle) + 720) % 360),
  };
}

/** All that a layer draws in a room of this size that is mirrored and turned: its rows, and then its pictures. */
export const placedDecor = (layer: DecorLayer, size: Size, room: Orientation) => ({
  tiles: gridTiles(layer, size).map((tile) => orientTile(tile, size, room)),
  pictures: (layer.pictures ?? []).map((picture) => orientTile(picture, size, room)),
});

/** The layer as it is stored once its room is mirrored and turned. A grid that does not fit the room gets a new offset. */
export function orientLayer(layer: DecorLayer, size: Size, room: Orientation): DecorLayer {
  const { tiles, pictures } = placedDecor(layer, size, room);
  const side = layer.cellSize ?? 1;
  const corner = orientBox({ ...inRoom(layer, { x: 0, y: 0 }), width: 0, height: 0 }, size, room);
  function offset(axis: 'x' | 'y'): number {
    const nearest = tidy(corner[axis] - Math.round(corner[axis] / side) * side);
    return tiles.some((tile) => tile[axis] < nearest - side / 2) ? tidy(nearest - side) : nearest;
  }
  const { offsetX: _x, offsetY: _y, ...rest } = layer;
  const [offsetX, offsetY] = [offset('x'), offset('y')];
  return withGridTiles(
    {
      ...rest,
      ...(offsetX && { offsetX }),
      ...(offsetY && { offsetY }),
      ...(layer.pictures && { pictures }),
    },
    tiles,
  );
}
