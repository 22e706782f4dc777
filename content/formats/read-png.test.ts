import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bitmapIn } from './read-png.ts';

const word = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
const chunk = ([type, data]) => [...word(data.length), ...Buffer.from(type), ...data, 0, 0, 0, 0];

/** Two pixels wide. Each line starts with the number of its filter. */
function pngWith(depth, colorType, lines, extra = {}) {
  const IHDR = [...word(2), ...word(lines.length), depth, colorType, 0, 0, 0];
  const IDAT = deflateSync(Buffer.concat(lines.map((line) => Buffer.from(line))));
  const chunks = Object.entries({ IHDR, ...extra, IDAT, IEND: [] }).flatMap(chunk);
  return Uint8Array.from([0x89, ...Buffer.from('PNG\r\n\x1a\n'), ...chunks]);
}
const hexOf = (bytes) => Buffer.from(bitmapIn(bytes).pixels).toString('hex');

test.each([
  [
    'one bit of grey',
    pngWith(1, 0, [
      [0, 0x80],
      [0, 0x40],
    ]),
    'ffffffff 000000ff 000000ff ffffffff',
  ],
  ['a palette', pngWith(4, 3, [[0, 0x10]], { PLTE: [1, 2, 3, 4, 5, 6], tRNS: [7] }), '040506ff 01020307'],
  [
    'a clear colour',
    pngWith(8, 2, [[1, 1, 2, 3, 1, 1, 1]], { tRNS: [0, 1, 0, 2, 0, 3] }),
    '01020300 020304ff',
  ],
  ['deep grey with alpha', pngWith(16, 4, [[0, 1, 2, 3, 4, 5, 6, 7, 8]]), '01010103 05050507'],
  [
    'a profile, which is not opened',
    pngWith(8, 0, [[0, 1, 2]], { iCCP: [65, 0, 0, 9] }),
    '010101ff 020202ff',
  ],
])('a PNG with %s is read', (_, bytes, pixels) => expect(hexOf(bytes)).toBe(pixels.replaceAll(' ', '')));

test.each([
  ['far more data than its size', pngWith(8, 0, [new Uint8Array(5_000_000)])],
  ['too little data', pngWith(8, 0, [[0, 1]])],
  ['an unknown depth', pngWith(3, 0, [[0, 1]])],
  ['no end to its data', pngWith(8, 0, [[0, 1, 2]]).slice(0, 45)],
])('a PNG with %s is refused', (_, bytes) => expect(() => hexOf(bytes)).toThrow('damaged or cut short'));
