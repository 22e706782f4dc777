// The tilesets of an exported room: one for its cells, and one for each sheet of its decoration.

import { attempt } from 'es-toolkit';
import { own } from '../data/address.ts';
import { bytesOfDataUrl, toBase64 } from '../data/decode.ts';
import { LIMITS } from '../data/limits.ts';
import { refuse } from '../data/problem.ts';
import type { RoomLook } from '../fields/look.ts';
import type { DecorLayer } from '../kinds/rooms/schema.ts';
import { cellOf, frameCount, spriteGrid } from '../kinds/sprites/frames.ts';
import type { Sprite, SpriteImage } from '../kinds/sprites/schema.ts';
import { gridOver } from '../kinds/sprites/sheet.ts';
import { WALL } from '../kinds/tiles/symbols.ts';
import { OUTSIDE } from '../math/grid.ts';
import type { Size } from '../math/vector.ts';
import type { Content } from '../pack/content.ts';
import { mediaIn } from '../pack/media.ts';
import { propertiesOf } from './own-map.ts';
import { clearBitmap, copyPixels, drawnSheetPng, pngOf, swatchesPng } from './png.ts';
import { bitmapIn } from './read-png.ts';

const OUTSIDE_COLOR = '#000000';
const PLAIN_TILE_COLOR = '#5cc8ff';

const dataUrlOf = (png: Uint8Array): string => `data:image/png;base64,${toBase64(png)}`;

/** One tile for each symbol but the floor, which is an empty cell. Those that art has `covered` are clear. */
export function symbolTileset(
  content: Content,
  look: RoomLook,
  symbols: string[],
  side: number,
  covered: string,
) {
  const described = symbols.map((symbol) => {
    const [type, tile] = Object.entries(content.tiles).find(([, each]) => each.symbol === symbol) ?? [];
    if (symbol === WALL) return { symbol, type: 'wall', color: look.wallColor };
    if (symbol === OUTSIDE) return { symbol, type: 'outside', color: OUTSIDE_COLOR };
    return { symbol, type, color: tile?.color ?? PLAIN_TILE_COLOR, tile: tile && JSON.stringify(tile) };
  });
  return {
    firstgid: 1,
    name: 'Setpiece tiles',
    image: dataUrlOf(
      swatchesPng(
        described.map(({ symbol, color }) => (covered.includes(symbol) ? undefined : color)),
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

/** The sprite's own image, if its frames lie on the grid that Tiled lays over it. */
function ownSheet(image: SpriteImage) {
  const { data, margin, spacing, count } = image;
  const size = mediaIn(bytesOfDataUrl(data!), 'image') as Size;
  const { columns, rows } = gridOver(image, size);
  const fits = Math.min(count, image.columns) <= columns && Math.ceil(count / image.columns) <= rows;
  if (image.cells.length > 0 || !fits) return undefined;
  return { data: data!, size, columns, rows, margin, spacing, across: image.columns };
}

/** The frames of a PNG, or of a sprite that is drawn in rows, laid out anew. Those of any other image are blank. */
function redrawnSheet(id: string, sprite: Sprite) {
  const { image } = sprite;
  const { width, height } = spriteGrid(sprite);
  const count = frameCount(sprite);
  const columns = Math.min(
    count,
    Math.floor(LIMITS.imageSide / width),
    Math.max(8, Math.ceil(Math.sqrt(count))),
  );
  const rows = Math.ceil(count / columns);
  const size = { width: width * columns, height: height * rows };
  if (size.height > LIMITS.imageSide)
    refuse('has more frames than one tileset can hold', '', `sprites/${id}`);
  function copied(from: SpriteImage): Uint8Array {
    const sheet = clearBitmap(size);
    const [, source] = attempt(() => bitmapIn(bytesOfDataUrl(from.data!)));
    for (let frame = 0; source && frame < count; frame++) {
      const cell = cellOf(from, frame);
      const part = {
        ...cell,
        width: Math.min(cell.width, width - cell.left),
        height: Math.min(cell.height, height - cell.top),
      };
      const corner = {
        x: (frame % columns) * width + cell.left,
        y: Math.floor(frame / columns) * height + cell.top,
      };
      copyPixels(source, part, sheet, corner);
    }
    return pngOf(sheet);
  }
  const png = image ? copied(image) : drawnSheetPng(sprite, columns);
  return { data: dataUrlOf(png), size, columns, rows, margin: 0, spacing: 0, across: columns };
}

export interface SpriteTileset {
  tileset: object;
  /** Of a frame, in pixels. */
  size: Size;
  gidOf(frame: number): number;
}

/** Tiled numbers tiles by the columns that an image has room for, which need not be a sprite's. */
export function spriteTilesets(
  content: Content,
  decor: DecorLayer[],
  first: number,
): Map<string, SpriteTileset> {
  const ids = decor.flatMap(({ sprite, pictures = [] }) => [sprite, ...pictures.map((each) => each.sprite)]);
  let next = first;
  const entries = [...new Set(ids)].flatMap((id) => {
    const sprite = own(content.sprites, id);
    if (!sprite || (sprite.image && !sprite.image.data)) return [];
    const kept = sprite.image && ownSheet(sprite.image);
    const { data, size: whole, columns, rows, margin, spacing, across } = kept ?? redrawnSheet(id, sprite);
    const [firstgid, size] = [next, spriteGrid(sprite)];
    const fields = JSON.stringify({ ...sprite, image: sprite.image && { ...sprite.image, data: undefined } });
    const tileset = {
      firstgid,
      name: sprite.name || id,
      image: data,
      imagewidth: whole.width,
      imageheight: whole.height,
      tilewidth: size.width,
      tileheight: size.height,
      columns,
      tilecount: columns * rows,
      margin,
      spacing,
      properties: propertiesOf({ sprite: id, fields, isRedrawn: !kept }),
    };
    next += tileset.tilecount;
    function gidOf(frame: number): number {
      const shown = Math.min(frame, frameCount(sprite!) - 1);
      return firstgid + Math.floor(shown / across) * columns + (shown % across);
    }
    return [[id, { tileset, size, gidOf }] as const];
  });
  return new Map(entries);
}
