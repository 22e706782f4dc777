// A PNG's pixels, read without a canvas and never decompressed past the size that it states.

import type { Size } from '../../math/vector.ts';
import { mediaIn } from '../../pack/media.ts';
import { refuse } from '../../pack/problem.ts';
import { joined } from '../bytes.ts';
import { type Bitmap } from '../png.ts';
import { inflate } from './inflate.ts';

const DAMAGED = 'is damaged or cut short';
/** By colour type: grey, RGB, palette, grey with alpha, RGB with alpha. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

function chunksOf(bytes: Uint8Array): (type: string) => Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: [string, Uint8Array][] = [];
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at))
    chunks.push([
      String.fromCharCode(...bytes.subarray(at + 4, at + 8)),
      bytes.subarray(at + 8, at + 8 + view.getUint32(at)),
    ]);
  return (wanted) => joined(chunks.filter(([type]) => type === wanted).map(([, data]) => data));
}

/** Each line starts with the number of its filter, which predicts a byte from those left of it and above. */
function unfilter(data: Uint8Array, stride: number, step: number): void {
  for (let line = 0; line < data.length; line += stride)
    for (let x = 1; x < stride; x++) {
      const at = line + x;
      const left = x > step ? data[at - step]! : 0;
      const up = data[at - stride] ?? 0;
      const corner = x > step ? (data[at - stride - step] ?? 0) : 0;
      const filter = data[line];
      if (filter === 1) data[at]! += left;
      else if (filter === 2) data[at]! += up;
      else if (filter === 3) data[at]! += (left + up) >> 1;
      else if (filter === 4) {
        const [toLeft, toUp, toCorner] = [
          Math.abs(up - corner),
          Math.abs(left - corner),
          Math.abs(left + up - 2 * corner),
        ];
        data[at]! += toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
      }
    }
}

export function bitmapIn(bytes: Uint8Array, most: Size): Bitmap {
  const { type, width = 0, height = 0 } = mediaIn(bytes, 'sprites');
  const [depth = 0, colorType = 1, , , isInterlaced] = bytes.subarray(24, 29);
  if (type !== 'image/png' || isInterlaced) refuse('is not a PNG without interlacing');
  if (width > most.width || height > most.height) refuse('is larger than its tileset says');
  const channels = CHANNELS[colorType];
  if (!channels || ![1, 2, 4, 8, 16].includes(depth)) refuse(DAMAGED);
  const chunk = chunksOf(bytes);
  const stride = 1 + Math.ceil((width * channels * depth) / 8);
  const data = inflate(chunk('IDAT'), 'zlib', stride * height, DAMAGED);
  if (data.length < stride * height) refuse(DAMAGED);
  unfilter(data, stride, Math.ceil((channels * depth) / 8));

  const [palette, clear] = [chunk('PLTE'), chunk('tRNS')];
  const bits = Math.min(8, depth);
  const highest = (1 << bits) - 1;
  const pixels = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    const samples = Array.from({ length: channels }, (_, channel) => {
      const bit = ((at % width) * channels + channel) * depth;
      return (data[Math.floor(at / width) * stride + 1 + (bit >> 3)]! >> (8 - bits - (bit & 7))) & highest;
    });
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
