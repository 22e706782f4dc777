// Small image and sound files, for tests.
import { crc32, deflateSync } from 'node:zlib';

/** `colorAt` gives `#rrggbb` for a pixel. */
export function png(width, height, colorAt = (_x, _y) => '#ff00ff') {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  function chunk(type, data) {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  }
  const lines = Array.from(
    { length: height },
    (_, y) => `00${Array.from({ length: width }, (_each, x) => colorAt(x, y).slice(1)).join('')}`,
  );
  return Uint8Array.from(
    Buffer.concat([
      Buffer.from('89504e470d0a1a0a', 'hex'),
      chunk('IHDR', Buffer.concat([number(width), number(height), Buffer.of(8, 2, 0, 0, 0)])),
      chunk('IDAT', deflateSync(Buffer.from(lines.join(''), 'hex'))),
      chunk('IEND', Buffer.of()),
    ]),
  );
}

/** A tone, in 8 bits at 8,000 samples a second. */
export function wav(seconds) {
  const length = seconds * 8000;
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  [
    [4, 36 + length],
    [16, 16],
    [20, 0x10001],
    [24, 8000],
    [28, 8000],
    [32, 0x80001],
    [40, length],
  ].forEach(([at, value]) => header.writeUInt32LE(value, at));
  return Uint8Array.from([...header, ...Array.from({ length }, (_, at) => 128 + 100 * Math.sin(at / 3))]);
}
