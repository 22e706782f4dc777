import { LIMITS, TOO_LARGE } from './limits.ts';
import { refuse } from './problem.ts';

export function encodingOf([first, second]: Uint8Array): string {
  // JSON, XML and most sheets start with an ASCII character, so UTF-16 shows itself even without a byte-order mark.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

export function decodeText(source: string | Uint8Array): string {
  if (source.length > LIMITS.fileBytes) refuse(TOO_LARGE);
  if (typeof source === 'string') return source.replace(/^\uFEFF+/, '');
  if (isZip(source)) refuse('is a zip archive, not JSON');
  try {
    return new TextDecoder(encodingOf(source), { fatal: true }).decode(source).replace(/^\uFEFF+/, '');
  } catch {
    return refuse('is not JSON text in UTF-8 or UTF-16; if it is JSON, save it as UTF-8');
  }
}
