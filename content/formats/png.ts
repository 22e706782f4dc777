// Writing PNG without a canvas, so that the command line and workers can make a tileset.
import { encode } from 'fast-png';
import type { Size } from '../math/vector.ts';

/** Four bytes to a pixel: red, green, blue and alpha. */
export interface Bitmap extends Size {
  pixels: Uint8Array;
}

/** The encoder gives a view of a larger buffer, all of which would be stored and sent with it. */
export const pngOf = ({ width, height, pixels }: Bitmap): Uint8Array =>
  encode({ width, height, data: pixels }, { zlib: { level: 6 } }).slice();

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
export const swatchesPng = (colors: readonly string[], side: number): Uint8Array =>
  paintedPng({ width: colors.length * side, height: side }, (x) => colors[Math.floor(x / side)]);
