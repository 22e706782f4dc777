// A PNG's pixels, read without a canvas and never decompressed past the size that it states.

import { decode, type DecodedPng } from 'fast-png';
import { LIMITS } from '../../data/limits.ts';
import { refuse } from '../../data/problem.ts';
import type { Size } from '../../math/vector.ts';
import { mediaIn } from '../../pack/media.ts';
import { type Bitmap, pngOf } from '../png.ts';
import { inflate, joined } from './inflate.ts';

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

export function bitmapIn(bytes: Uint8Array, most: Size): Bitmap {
  const { type, width = 0, height = 0 } = mediaIn(bytes, 'image');
  const [colorType, , , isInterlaced] = bytes.subarray(25, 29);
  if (type !== 'image/png' || isInterlaced) refuse('is not a PNG without interlacing');
  if (width > most.width || height > most.height) refuse('is larger than its tileset says');
  const { data, depth, channels } = samplesIn(bytes, { width, height });

  const [palette, clear] = [dataIn(bytes, 'PLTE'), dataIn(bytes, 'tRNS')];
  const highest = (1 << Math.min(8, depth)) - 1;
  function sampleAt(index: number, y: number): number {
    const line = (y * data.length) / height;
    if (depth >= 8) return data[line + index]! >> (depth - 8);
    return (data[line + ((index * depth) >> 3)]! >> (8 - depth - ((index * depth) & 7))) & highest;
  }
  const pixels = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    const samples = Array.from({ length: channels }, (_, channel) =>
      sampleAt((at % width) * channels + channel, Math.floor(at / width)),
    );
    const first = samples[0]!;
    const isKeyed =
      clear.length > 0 &&
      samples.every((sample, channel) => sample === clear[channel * 2 + Number(depth < 16)]);
    const alpha = channels % 2 ? (isKeyed ? 0 : 255) : samples.at(-1)!;
    const color = channels > 2 ? samples.slice(0, 3) : Array<number>(3).fill((first * 255) / highest);
    pixels.set(
      colorType === 3
        ? [...palette.subarray(first * 3, first * 3 + 3), clear[first] ?? 255]
        : [...color, alpha],
      at * 4,
    );
  }
  return { width, height, pixels };
}

/**
 * A tileset that is a collection of PNG images, packed into the one sheet that a layer of decoration needs.
 * Each picture lies at the bottom left of the frame with its number, as Tiled draws it in a cell.
 */
export function atlasOf(pictures: ReadonlyMap<number, () => Bitmap | undefined>, tile: Size): Uint8Array {
  const count = [...pictures.keys()].reduce((most, frame) => Math.max(most, frame + 1), 1);
  const columns = Math.min(Math.ceil(Math.sqrt(count)), Math.floor(LIMITS.imageSide / tile.width));
  const [width, height] = [columns * tile.width, Math.ceil(count / columns) * tile.height];
  if (!(height <= LIMITS.imageSide))
    refuse(`does not fit one image of ${LIMITS.imageSide} × ${LIMITS.imageSide}`);
  const pixels = new Uint8Array(width * height * 4);
  for (const [frame, decode] of pictures) {
    const picture = decode();
    if (!picture) continue;
    const top = (Math.floor(frame / columns) + 1) * tile.height - picture.height;
    for (let y = 0; y < picture.height; y++)
      pixels.set(
        picture.pixels.subarray(y * picture.width * 4, (y + 1) * picture.width * 4),
        ((top + y) * width + (frame % columns) * tile.width) * 4,
      );
  }
  return pngOf({ width, height, pixels });
}
