// The tilesets of an exported room: one for its cells, and one for each sheet of its decoration.

import { own } from '../data/address.ts';
import { bytesOfDataUrl, toBase64 } from '../data/decode.ts';
import { lookOfRoom } from '../kinds/dungeons/home.ts';
import type { Room } from '../kinds/rooms/schema.ts';
import { spriteGrid } from '../kinds/sprites/frames.ts';
import type { Sprite } from '../kinds/sprites/schema.ts';
import { WALL } from '../kinds/tiles/symbols.ts';
import { OUTSIDE } from '../math/grid.ts';
import type { Content } from '../pack/content.ts';
import { mediaIn } from '../pack/media.ts';
import { propertiesOf } from './own-map.ts';
import { paintedPng, swatchesPng } from './png.ts';

const OUTSIDE_COLOR = '#000000';
const PLAIN_TILE_COLOR = '#5cc8ff';

const dataUrlOf = (png: Uint8Array): string => `data:image/png;base64,${toBase64(png)}`;

/** One tile for each symbol but the floor, which is an empty cell. */
export function symbolTileset(content: Content, id: string, symbols: string[], side: number) {
  const described = symbols.map((symbol) => {
    const [type, tile] = Object.entries(content.tiles).find(([, each]) => each.symbol === symbol) ?? [];
    if (symbol === WALL) return { symbol, type: 'wall', color: lookOfRoom(content, id).wallColor };
    if (symbol === OUTSIDE) return { symbol, type: 'outside', color: OUTSIDE_COLOR };
    return { symbol, type, color: tile?.color ?? PLAIN_TILE_COLOR, tile: tile && JSON.stringify(tile) };
  });
  return {
    firstgid: 1,
    name: 'Setpiece tiles',
    image: dataUrlOf(
      swatchesPng(
        described.map(({ color }) => color),
        side,
      ),
    ),
    imagewidth: side * symbols.length,
    imageheight: side,
    tilewidth: side,
    tileheight: side,
    columns: symbols.length,
    tilecount: symbols.length,
    margin: 0,
    spacing: 0,
    tiles: described.map(({ symbol, type, tile }, at) => ({
      id: at,
      type,
      properties: propertiesOf({ symbol, tile }),
    })),
  };
}

/** A sprite that is drawn in rows, as an image of its frames. */
function imageOfRows(sprite: Sprite) {
  const { width, height } = spriteGrid(sprite);
  const count = sprite.frames.length;
  const columns = count > 8 ? 8 : count;
  const colors = new Map(sprite.palette.map(({ symbol, color }) => [symbol, color]));
  const png = paintedPng({ width: width * columns, height: height * Math.ceil(count / columns) }, (x, y) => {
    const frame = sprite.frames[Math.floor(y / height) * columns + Math.floor(x / width)];
    return colors.get(frame?.rows[y % height]?.[x % width] ?? '');
  });
  return { data: dataUrlOf(png), width, height, columns, count, margin: 0, spacing: 0, cells: [] };
}

/** An image whose frames are not on a grid cannot be a tileset. */
export function sheetsOf(content: Content, room: Room, firstgid: number) {
  const sheets = [...new Set(room.decor.map(({ sprite }) => sprite))].flatMap((id) => {
    const sprite = own(content.sprites, id);
    const image = sprite && (sprite.image ?? imageOfRows(sprite));
    if (!image?.data || image.cells.length > 0) return [];
    const { data, width, height, columns, count, margin, spacing } = image;
    const whole = mediaIn(bytesOfDataUrl(data), 'image');
    const tileset = {
      firstgid,
      name: sprite?.name || id,
      image: data,
      imagewidth: whole.width,
      imageheight: whole.height,
      tilewidth: width,
      tileheight: height,
      columns,
      tilecount: count,
      margin,
      spacing,
    };
    firstgid += count;
    return [[id, tileset] as const];
  });
  return new Map(sheets);
}
