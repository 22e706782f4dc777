// A room at one pixel to a cell, for wherever cells are too small to show their art.

import { memoByItem } from '../../../content/data/memo.ts';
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

export const flatPicture = memoByItem(
  (rows: readonly string[], tiles: Content['tiles'], look: RoomLook): OffscreenCanvas => {
    const { width, height } = sizeOf(rows);
    const palette = new Uint32Array(128).fill(pixelOf(look.floorColor));
    palette[OUTSIDE.charCodeAt(0)] = 0;
    palette[WALL.charCodeAt(0)] = pixelOf(look.wallColor);
    for (const tile of Object.values(tiles))
      palette[tile.symbol.charCodeAt(0)] = pixelOf(
        tinted(tileColor(tile, look), tile.chance < 100 ? -0.25 : 0),
      );
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) pixels[y * width + x] = palette[row.charCodeAt(x)] ?? palette[0]!;
    });
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')!.putImageData(image, 0, 0);
    return canvas;
  },
);

/** With its doors and markers, one unit to a cell. */
export function drawFlat(
  context: CanvasRenderingContext2D,
  layout: Layout,
  tiles: Content['tiles'],
  look: RoomLook,
): void {
  context.imageSmoothingEnabled = context.getTransform().a < 1;
  context.drawImage(flatPicture(layout.rows, tiles, look), 0, 0);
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
