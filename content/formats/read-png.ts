// A PNG's pixels, read without a canvas and never decompressed past the size that it states.

import { decode, type DecodedPng } from 'fast-png';
import { refuse } from '../data/problem.ts';
import type { Size } from '../math/vector.ts';
import { mediaIn } from '../pack/media.ts';
import { inflate, joined } from './inflate.ts';
import type { Bitmap } from './png.ts';

const DAMAGED = 'is damaged or cut short';
const HEADER_END = 33;
const END_CHUNK = new TextEncoder().encode('\0\0\0\0IEND\0\0\0\0');

/** The whole chunks of one type, each with its length, name and checksum. */
function chunksIn(bytes: Uint8Array, type: string): Uint8Array[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: Uint8Array[] = [];
  for (let at = HEADER_END; at + 12 <= bytes.length; at += 12 + view.getUint32(at))
    if (String.fromCharCode(...bytes.subarray(at + 4, at + 8)) === type)
      chunks.push(bytes.subarray(at, at + 12 + view.getUint32(at)));
  return chunks;
}

const dataIn = (bytes: Uint8Array, type: string): Uint8Array =>
  joined(chunksIn(bytes, type).map((chunk) => chunk.subarray(8, -4)));

/** fast-png decompresses pixels and colour profiles with no limit, so it gets the pixels alone, once they are measured. */
function samplesIn(bytes: Uint8Array, { width, height }: Size): DecodedPng {
  const { length } = inflate(dataIn(bytes, 'IDAT'), 'zlib', (1 + width * 8) * height, DAMAGED);
  try {
    const png = decode(joined([bytes.subarray(0, HEADER_END), ...chunksIn(bytes, 'IDAT'), END_CHUNK]));
    return length === png.data.byteLength + height ? png : refuse(DAMAGED);
  } catch {
    return refuse(DAMAGED);
  }
}

export function bitmapIn(bytes: Uint8Array): Bitmap {
  const { type, width = 0, height = 0 } = mediaIn(bytes, 'image');
  const [colorType, , , isInterlaced] = bytes.subarray(25, 29);
  if (type !== 'image/png' || isInterlaced) refuse('is not a PNG without interlacing');
  const { data, depth, channels } = samplesIn(bytes, { width, height });

  const [palette, clear] = [dataIn(bytes, 'PLTE'), dataIn(bytes, 'tRNS')];
  const highest = (1 << Math.min(8, depth)) - 1;
  function sampleAt(index: number, y: number): number {
    const line = (y * data.length) / height;
    if (depth >= 8) return data[line + index]! >> (depth - 8);
    return (data[line + ((index * depth) >> 3)]! >> (8 - depth - ((index * depth) & 7))) & highest;
  }
  const pixels = new Uint8Array(width * height * 4);
  const colors = channels > 2 ? 3 : 1;
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at += 4) {
      const first = sampleAt(x * channels, y);
      let isKeyed = clear.length > 0;
      for (let channel = 0; channel < 3; channel++) {
        const source = channel % colors;
        const sample = source ? sampleAt(x * channels + source, y) : first;
        isKeyed &&= sample === clear[source * 2 + Number(depth < 16)];
        pixels[at + channel] =
          colorType === 3 ? (palette[first * 3 + channel] ?? 0) : (sample * 255) / highest;
      }
      if (colorType === 3) pixels[at + 3] = clear[first] ?? 255;
      else pixels[at + 3] = channels % 2 ? (isKeyed ? 0 : 255) : sampleAt(x * channels + channels - 1, y);
    }
  return { width, height, pixels };
}
