// Writing PNG without a canvas, so that the command line and workers can make a tileset.
import { encode } from 'fast-png';
import { spriteGrid } from '../kinds/sprites/frames.ts';
import type { Sprite } from '../kinds/sprites/schema.ts';
import type { Box, Point, Size } from '../math/vector.ts';

/** Four bytes to a pixel: red, green, blue and alpha. */
export interface Bitmap extends Size {
  pixels: Uint8Array;
}

/** The encoder gives a view of a larger buffer, all of which would be stored and sent with it. */
export const pngOf = ({ width, height, pixels }: Bitmap): Uint8Array =>
  encode({ width, height, data: pixels }, { zlib: { level: 6 } }).slice();

export const clearBitmap = ({ width, height }: Size): Bitmap => ({
  width,
  height,
  pixels: new Uint8Array(width * height * 4),
});

/** Puts a part of one bitmap in another, with its corner at `to`. What lies beyond either is left out. */
export function copyPixels(source: Bitmap, part: Box, target: Bitmap, to: Point): Bitmap {
  const width = Math.min(part.width, source.width - part.x, target.width - to.x);
  const height = Math.min(part.height, source.height - part.y, target.height - to.y);
  for (let y = 0; y < height && width > 0; y++) {
    const from = ((part.y + y) * source.width + part.x) * 4;
    target.pixels.set(source.pixels.subarray(from, from + width * 4), ((to.y + y) * target.width + to.x) * 4);
  }
  return target;
}

/** `colorAt` gives "#rrggbb", or nothing for a clear pixel. */
export function paintedPng(
  { width, height }: Size,
  colorAt: (x: number, y: number) => string | undefined,
): Uint8Array {
  const pixels = new Uint8Array(width * height * 4);
  const view = new DataView(pixels.buffer);
  for (let at = 0; at < width * height; at++) {
    const color = colorAt(at % width, Math.floor(at / width));
    if (color) view.setUint32(at * 4, parseInt(color.slice(1), 16) * 256 + 255);
  }
  return pngOf({ width, height, pixels });
}

/** One square for each colour, side by side. */
export const swatchesPng = (colors: readonly (string | undefined)[], side: number): Uint8Array =>
  paintedPng({ width: colors.length * side, height: side }, (x) => colors[Math.floor(x / side)]);

/** The frames of a sprite that is drawn in rows, a pixel to a symbol, in so many columns. */
export function drawnSheetPng(sprite: Sprite, columns: number): Uint8Array {
  const { frames, palette } = sprite;
  const { width, height } = spriteGrid(sprite);
  const colors = new Map(palette.map(({ symbol, color }) => [symbol, color]));
  return paintedPng(
    { width: columns * width, height: Math.ceil(frames.length / columns) * height },
    (x, y) => {
      const frame = frames[Math.floor(y / height) * columns + Math.floor(x / width)];
      return colors.get(frame?.rows[y % height]?.[x % width] ?? '');
    },
  );
}
