// Decompression that stops at a limit, so that a small file cannot fill the memory.

import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { own } from '../data/address.ts';
import { LIMITS } from '../data/limits.ts';
import { PackError, refuse } from '../data/problem.ts';

const STREAMS = { gzip: Gunzip, zlib: Unzlib, zstd: Decompress };

/** Deflate grows a thousandfold at most, so a step this small overshoots the limit by little. */
const STEP_BYTES = 4096;

/** The decoder sets aside a frame's whole window at once, and shifts all of it after each block. */
function checkZstdFrame(bytes: Uint8Array, refuseAsTooLarge: () => never): Uint8Array {
  const flags = bytes[4] ?? 0;
  const isSingleSegment = (flags & 32) > 0;
  const sizeAt = (isSingleSegment ? 5 : 6) + [0, 1, 2, 4][flags & 3]!;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : Number(isSingleSegment);
  const size = bytes.subarray(sizeAt, sizeAt + sizeBytes).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (size > LIMITS.fileBytes || (!isSingleSegment && bytes[5]! >> 3 > 17)) refuseAsTooLarge();
  // Only the first frame is passed on, since a later one's window has not been checked.
  let end = sizeAt + sizeBytes;
  for (let isLast = false; !isLast && end < bytes.length;) {
    const header = bytes[end]! | (bytes[end + 1]! << 8) | (bytes[end + 2]! << 16);
    isLast = (header & 1) > 0;
    end += 3 + (((header >> 1) & 3) === 1 ? 1 : header >> 3);
  }
  return bytes.subarray(0, end + (flags & 4));
}

export function inflate(packed: Uint8Array, method: string, mostBytes: number, tooLarge: string): Uint8Array {
  const Stream = own(STREAMS, method) ?? refuse(`uses the compression "${method}", not gzip, zlib or zstd`);
  const parts: Uint8Array[] = [];
  let length = 0;
  try {
    if (method === 'zstd' && packed[0] !== 0x28) throw new Error('no frame');
    const bytes = method === 'zstd' ? checkZstdFrame(packed, () => refuse(tooLarge)) : packed;
    const stream = new Stream((part: Uint8Array) => {
      length += part.length;
      if (length > mostBytes) refuse(tooLarge);
      parts.push(part.slice());
    });
    for (let at = 0; at < bytes.length; at += STEP_BYTES)
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  } catch (thrown) {
    if (thrown instanceof PackError) throw thrown;
    refuse(`has ${method} data that is damaged or cut short`);
  }
  return joined(parts);
}

export function joined(parts: readonly ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
