// The one place where bytes become text.
import { windows1252toString } from '@exodus/bytes/single-byte.js';
import { LIMITS, TOO_LARGE } from './limits.ts';
import { refuse } from './problem.ts';

export { toBase64 } from '@exodus/bytes/base64.js';

/** JSON, XML and most sheets start with an ASCII character, so UTF-16 shows itself even with no mark. Detectors miss that. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

const withoutMarks = (text: string): string => text.replace(/^\uFEFF+/, '');

/** Gives nothing unless the bytes are whole UTF-8 or UTF-16. */
export function unicodeIn(bytes: Uint8Array, fatal = true): string | undefined {
  try {
    return withoutMarks(new TextDecoder(encodingOf(bytes), { fatal }).decode(bytes));
  } catch {
    return undefined;
  }
}

/** Any bytes as text, for other programs' files and for showing. What is not Unicode is taken for Windows-1252. */
export const textIn = (bytes: Uint8Array): string =>
  unicodeIn(bytes, encodingOf(bytes) === 'utf-8') ?? windows1252toString(bytes);

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

/** The text of one of Setpiece's own files, whose encoding is never guessed. */
export function decodeText(source: string | Uint8Array): string {
  if (source.length > LIMITS.fileBytes) refuse(TOO_LARGE);
  if (typeof source === 'string') return withoutMarks(source);
  if (isZip(source)) refuse('is a zip archive, not JSON');
  return unicodeIn(source) ?? refuse('is not JSON text in UTF-8 or UTF-16; if it is JSON, save it as UTF-8');
}

/** Text that is not base64 gives no bytes. */
export function fromBase64(data: string): Uint8Array<ArrayBuffer> {
  let text = '';
  try {
    text = atob(data);
  } catch {
    // Whoever reads the bytes finds that they are not what they should be.
  }
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export const bytesOfDataUrl = (url: string): Uint8Array => fromBase64(url.slice(url.indexOf(',') + 1));
