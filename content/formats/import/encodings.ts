// Other programs' text that is not Unicode. Nothing is detected: the encoding is declared, chosen, or assumed aloud.

import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { textIn, unicodeIn } from '../../data/decode.ts';
import { shown } from './loose-json.ts';

export const ASSUMED_ENCODING = 'windows-1252';

/** Any label of the WHATWG Encoding Standard. */
export const isEncoding = (label: string): boolean =>
  !['replacement', null].includes(normalizeEncoding(label));

/** `encoding` is given only for bytes that are not Unicode, and do not say what they are as XML does. */
export function foreignText(bytes: Uint8Array, chosen?: string): { text: string; encoding?: string } {
  const unicode = unicodeIn(bytes);
  if (unicode !== undefined) return { text: unicode };
  const assumed = textIn(bytes);
  const [, stated = ''] = /^\s*<\?xml[^>]*encoding=["'](?!utf)([^"']+)/i.exec(assumed.slice(0, 200)) ?? [];
  if (isEncoding(stated)) return { text: new TextDecoder(stated).decode(bytes) };
  return chosen
    ? { text: new TextDecoder(chosen).decode(bytes), encoding: chosen }
    : { text: assumed, encoding: ASSUMED_ENCODING };
}

/** The first word with a letter beyond ASCII shows at a glance whether an encoding is right. */
function sampleOf(text: string): string {
  const at = text.search(/[^\0-\x7f]/);
  const around = text.slice(Math.max(0, at - 12), at + 18);
  return shown(/[\w]*[^\0-\x7f][^\0-/:-@|]*/.exec(around)?.[0]);
}

/** What to tell the designer about a file that was read in an encoding, if anything. */
export function encodingNote(text: string, chosen: string | undefined): string | undefined {
  if (!chosen)
    return `is not Unicode, so it was read as ${ASSUMED_ENCODING}, which gives ${sampleOf(text)}; if that is garbled, choose its encoding (--encoding on the command line)`;
  return text.includes('\uFFFD')
    ? `has bytes that mean nothing in ${chosen}; choose another encoding`
    : undefined;
}
