// Small .aseprite files, written byte by byte as the format's specification lays them out.
import { deflateSync } from 'node:zlib';

const little = (size) => (value) => {
  const bytes = Buffer.alloc(size);
  bytes[value < 0 ? 'writeIntLE' : 'writeUIntLE'](value, 0, size);
  return bytes;
};
const [byte, word, dword] = [little(1), little(2), little(4)];
const gap = (length) => Buffer.alloc(length);
const text = (value) => Buffer.concat([word(Buffer.byteLength(value)), Buffer.from(value)]);
const hex = (digits) => Buffer.from(digits.replaceAll(/\s/g, ''), 'hex');

function chunk(type, ...parts) {
  const body = Buffer.concat(parts);
  return Buffer.concat([dword(body.length + 6), word(type), body]);
}

/** Flags: 1 visible, 8 background, 64 reference. Types: 1 group, 2 tilemap. `tail` is in hex. */
export const layer = ({ flags = 1, type = 0, level = 0, blend = 0, opacity = 255, tail = '' } = {}) =>
  chunk(
    0x2004,
    ...[flags, type, level, 0, 0, blend].map(word),
    byte(opacity),
    gap(3),
    text('Layer'),
    hex(tail),
  );

const celChunk = (index, type, { x = 0, y = 0, opacity = 255, z = 0 }, ...parts) =>
  chunk(0x2005, ...[index, x, y].map(word), byte(opacity), word(type), word(z), gap(5), ...parts);

/** The pixels are in hex, or are bytes. */
export function cel(index, width, height, pixels, { isRaw = false, ...place } = {}) {
  const bytes = typeof pixels === 'string' ? hex(pixels) : pixels;
  return celChunk(index, isRaw ? 0 : 2, place, word(width), word(height), isRaw ? bytes : deflateSync(bytes));
}

export const linkedCel = (index, frame, place = {}) => celChunk(index, 1, place, word(frame));

export const tilemapCel = (index, columns, tiles) =>
  celChunk(
    index,
    3,
    {},
    ...[columns, tiles.length / columns, 32].map(word),
    ...[0x1fffffff, 0x80000000, 0x40000000, 0x20000000].map(dword),
    gap(10),
    deflateSync(Buffer.concat(tiles.map(dword))),
  );

export function tileset(count, side, pixels) {
  const packed = deflateSync(hex(pixels));
  return chunk(
    0x2023,
    ...[0, 6, count].map(dword),
    word(side),
    word(side),
    gap(16),
    text('Tiles'),
    dword(packed.length),
    packed,
  );
}

export const palette = (size, first, colors) =>
  chunk(
    0x2019,
    ...[size, first, first + colors.length - 1].map(dword),
    gap(8),
    ...colors.flatMap((color) => [word(0), hex(color)]),
  );

/** Each is a name, a first and a last frame, and may go on with a direction and a number of repeats. */
export const tags = (...list) =>
  chunk(
    0x2018,
    word(list.length),
    gap(8),
    ...list.flatMap(([name, from, to, direction = 0, repeat = 0]) => [
      word(from),
      word(to),
      byte(direction),
      word(repeat),
      gap(10),
      text(name),
    ]),
  );

export const pivotSlice = (x, y, pivotX, pivotY) =>
  chunk(0x2022, ...[1, 2, 0].map(dword), text('Slice'), ...[0, x, y, 1, 1, pivotX, pivotY].map(dword));

/** Each frame is a list of chunks. `isOld` counts them as Aseprite 1.1 did. */
export function aseprite(width, height, frames, { depth = 32, flags = 1, times = [], isOld = false } = {}) {
  const body = Buffer.concat(
    frames.flatMap((chunks, at) => [
      dword(16 + chunks.reduce((sum, { length }) => sum + length, 0)),
      ...[0xf1fa, chunks.length, times[at] ?? 100, 0].map(word),
      dword(isOld ? 0 : chunks.length),
      ...chunks,
    ]),
  );
  const header = [dword(128 + body.length), ...[0xa5e0, frames.length, width, height, depth].map(word)];
  return Uint8Array.from(Buffer.concat([...header, dword(flags), gap(110), body]));
}
