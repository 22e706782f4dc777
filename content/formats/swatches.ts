import { zlibSync } from 'fflate';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

function crc32(bytes: readonly number[]): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

const word = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function chunk(type: string, data: readonly number[]): number[] {
  const body = [...new TextEncoder().encode(type), ...data];
  return [...word(data.length), ...body, ...word(crc32(body))];
}

/** A PNG of one square for each colour, side by side. */
export function swatchesPng(colors: readonly string[], side: number): Uint8Array {
  const palette = colors.flatMap((color) => word(parseInt(color.slice(1), 16)).slice(1));
  const line = [0, ...colors.flatMap((_, index) => Array<number>(side).fill(index))];
  const pixels = Uint8Array.from({ length: line.length * side }, (_, at) => line[at % line.length]!);
  return Uint8Array.from([
    ...SIGNATURE,
    ...chunk('IHDR', [...word(colors.length * side), ...word(side), 8, 3, 0, 0, 0]),
    ...chunk('PLTE', palette),
    ...chunk('IDAT', [...zlibSync(pixels)]),
    ...chunk('IEND', []),
  ]);
}
