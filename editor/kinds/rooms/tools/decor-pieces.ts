// The decoration that goes with a piece of a room: each frame and picture whose centre lies in the piece.

import { DECOR_LIMITS } from '../../../../content/data/limits.ts';
import { type DecorTile, gridTiles, tidy, withGridTiles } from '../../../../content/kinds/rooms/decor.ts';
import type { DecorLayer } from '../../../../content/kinds/rooms/schema.ts';
import { add, type Box, centreOf, type Point, scale } from '../../../../content/math/vector.ts';
import { holds } from '../../../canvas/cells.ts';

const WHOLE = { width: Infinity, height: Infinity };

const isIn = (box: Box) => (tile: DecorTile) => holds(box, add(tile, centreOf(tile)));

const moved = <Tile extends Point>(tile: Tile, by: Point): Tile => ({
  ...tile,
  x: tidy(tile.x + by.x),
  y: tidy(tile.y + by.y),
});

const withPictures = (
  { pictures: _old, ...layer }: DecorLayer,
  pictures: NonNullable<DecorLayer['pictures']>,
): DecorLayer => (pictures[0] ? { ...layer, pictures } : layer);

const isBlank = ({ rows, pictures }: DecorLayer): boolean => rows.length + (pictures?.length ?? 0) === 0;

/** A layer with nothing in the box stays the same object. */
export function decorWithout(layers: DecorLayer[], box: Box): DecorLayer[] {
  return layers.map((layer) => {
    const [tiles, pictures] = [gridTiles(layer, WHOLE), layer.pictures ?? []];
    if (!tiles.some(isIn(box)) && !pictures.some(isIn(box))) return layer;
    const isKept = (tile: DecorTile) => !isIn(box)(tile);
    return withPictures(withGridTiles(layer, tiles.filter(isKept)), pictures.filter(isKept));
  });
}

/** One for each of the room's layers, on a grid that begins within a cell of the box's corner. */
export function decorIn(layers: DecorLayer[], box: Box): DecorLayer[] {
  const back = scale(box, -1);
  return layers.map((layer) => {
    const { cellSize: side = 1, offsetX: x = 0, offsetY: y = 0 } = layer;
    const first = (offset: number) => tidy(offset - Math.floor(offset / side + 0.5) * side);
    const grid = { ...layer, offsetX: first(x - box.x), offsetY: first(y - box.y) };
    const taken = <Tile extends DecorTile>(tiles: Tile[]) =>
      tiles.filter(isIn(box)).map((tile) => moved(tile, back));
    return withPictures(withGridTiles(grid, taken(gridTiles(layer, WHOLE))), taken(layer.pictures ?? []));
  });
}

/** Each of the piece's layers goes to the room's of the same name, sheet and grid, or else becomes a new one. */
export function withDecorPut(layers: DecorLayer[], piece: DecorLayer[], at: Point): DecorLayer[] {
  const next = [...layers];
  piece.forEach((part, index) => {
    if (isBlank(part)) return;
    const isAlike = (layer: DecorLayer | undefined) =>
      layer?.name === part.name && layer.sprite === part.sprite && layer.cellSize === part.cellSize;
    const found = isAlike(next[index]) ? index : next.findIndex(isAlike);
    const { pictures: _pictures, offsetX = 0, offsetY = 0, ...fields } = part;
    const layer = next[found] ?? {
      ...fields,
      ...(offsetX && { offsetX }),
      ...(offsetY && { offsetY }),
      rows: [],
    };
    const tiles = [...gridTiles(layer, WHOLE), ...gridTiles(part, WHOLE).map((tile) => moved(tile, at))];
    const pictures = [
      ...(layer.pictures ?? []),
      ...(part.pictures ?? []).map((picture) => moved(picture, at)),
    ];
    next[found < 0 ? next.length : found] = withPictures(
      withGridTiles(layer, tiles),
      pictures.slice(0, DECOR_LIMITS.pictures),
    );
  });
  return next;
}
