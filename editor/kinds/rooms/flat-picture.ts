// A room at one pixel to a cell, for wherever cells are too small to show their art.

import { cached, memoByItem } from '../../../content/data/memo.ts';
import type { RoomLook } from '../../../content/fields/look.ts';
import { isDud } from '../../../content/kinds/rooms/roll.ts';
import type { Marker } from '../../../content/kinds/rooms/schema.ts';
import { doorBox, type Layout } from '../../../content/kinds/rooms/shape.ts';
import { WALL } from '../../../content/kinds/tiles/symbols.ts';
import { OUTSIDE, sizeOf } from '../../../content/math/grid.ts';
import type { Content } from '../../../content/pack/content.ts';
import { tileColor } from '../../../runtime/core/cells-draw.ts';
import { tinted } from '../../../runtime/core/screen.ts';
import { channelsOf } from '../../ui/colors.ts';
import { markerLook } from './marker-types.ts';

export const DOOR_COLOR = '#3f8aa6';

/** As the four bytes of a pixel, read as one number. */
const pixelOf = (color: string): number =>
  new Uint32Array(Uint8Array.of(...channelsOf(color), 255).buffer)[0]!;

/** By a symbol's code. */
const paletteOf = memoByItem((tiles: Content['tiles'], look: RoomLook): Uint32Array => {
  const palette = new Uint32Array(128).fill(pixelOf(look.floorColor));
  palette[OUTSIDE.charCodeAt(0)] = 0;
  palette[WALL.charCodeAt(0)] = pixelOf(look.wallColor);
  for (const tile of Object.values(tiles))
    palette[tile.symbol.charCodeAt(0)] = pixelOf(
      tinted(tileColor(tile, look), tile.chance < 100 ? -0.25 : 0),
    );
  return palette;
});

function imageOf(rows: readonly string[], tiles: Content['tiles'], look: RoomLook): ImageData {
  const { width, height } = sizeOf(rows);
  const palette = paletteOf(tiles, look);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) pixels[y * width + x] = palette[row.charCodeAt(x)] ?? palette[0]!;
  });
  return image;
}

function canvasWith(
  image: ImageData,
  canvas = new OffscreenCanvas(image.width, image.height),
): OffscreenCanvas {
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas;
}

/** For a room that is drawn again and again. */
export const flatPicture = memoByItem((rows: readonly string[], tiles: Content['tiles'], look: RoomLook) =>
  canvasWith(imageOf(rows, tiles, look)),
);

/** One for each size. A stroke changes a dozen pictures a frame, and to make a canvas costs more than to fill it. */
const scratches = new Map<string, OffscreenCanvas>();
const MOST_SCRATCHES = 32;

/** For a room that is drawn once, and at once: the next call may paint over it. */
export function passingPicture(
  rows: readonly string[],
  tiles: Content['tiles'],
  look: RoomLook,
): OffscreenCanvas {
  const image = imageOf(rows, tiles, look);
  const { width, height } = image;
  if (scratches.size > MOST_SCRATCHES) scratches.clear();
  return canvasWith(
    image,
    cached(scratches, `${width} ${height}`, () => new OffscreenCanvas(width, height)),
  );
}

/** With its doors and markers, one unit to a cell. */
export function drawFlat(
  context: CanvasRenderingContext2D,
  layout: Layout,
  tiles: Content['tiles'],
  look: RoomLook,
  pictureOf = flatPicture,
): void {
  context.imageSmoothingEnabled = context.getTransform().a < 1;
  context.drawImage(pictureOf(layout.rows, tiles, look), 0, 0);
  drawFlatThings(context, layout);
}

export function drawFlatThings(context: CanvasRenderingContext2D, { doors, markers }: Layout): void {
  context.fillStyle = DOOR_COLOR;
  for (const { x, y, width, height } of doors.map(doorBox)) context.fillRect(x, y, width, height);
  let last: Marker | undefined;
  for (const marker of markers) {
    const { x, y, type } = marker;
    // A table can put a crowd on one cell.
    if (isDud(marker) || (last?.x === x && last.y === y && last.type === type)) continue;
    last = marker;
    context.fillStyle = markerLook(type).color;
    context.beginPath();
    context.arc(x + 0.5, y + 0.5, type === 'boss' ? 1.1 : 0.6, 0, 2 * Math.PI);
    context.fill();
  }
}
