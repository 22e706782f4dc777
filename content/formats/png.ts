// Writing PNG without a canvas, so that the command line and workers can make a tileset.
import { zlibSync } from 'fflate';
import type { Size } from '../math/vector.ts';
import { joined } from './bytes.ts';

/** Four bytes to a pixel: red, green, blue and alpha. */
export interface Bitmap extends Size {
  pixels: Uint8Array;
}

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

const word = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const body = joined([new TextEncoder().encode(type), data]);
  return joined([word(data.length), body, word(crc32(body))]);
}

export function pngOf({ width, height, pixels }: Bitmap): Uint8Array {
  const lines = Array.from({ length: height }, (_, y) => [
    [0],
    pixels.subarray(y * width * 4, (y + 1) * width * 4),
  ]);
  return joined([
    SIGNATURE,
    chunk('IHDR', [...word(width), ...word(height), 8, 6, 0, 0, 0]),
    chunk('IDAT', zlibSync(joined(lines.flat()))),
    chunk('IEND', []),
  ]);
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
export const swatchesPng = (colors: readonly string[], side: number): Uint8Array =>
  paintedPng({ width: colors.length * side, height: side }, (x) => colors[Math.floor(x / side)]);
