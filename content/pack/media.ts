// Telling what an image or a sound file is by its bytes.

import { imageMeta } from 'image-meta';
import { LIMITS, TOO_LARGE } from '../data/limits.ts';
import { refuse } from '../data/problem.ts';
import { type MediaType } from '../fields/fields.ts';
import type { Size } from '../math/vector.ts';

interface Media extends Partial<Size> {
  type: string;
  extension: string;
}

const has = (bytes: Uint8Array, at: number, text: string): boolean =>
  Array.from(text).every((sign, index) => bytes[at + index] === sign.charCodeAt(0));

function imageIn(bytes: Uint8Array, type: string, extension: string): Media {
  const { width, height } = imageMeta(bytes);
  return { type, extension, width, height };
}

/** image-meta knows twenty formats, and throws alike for a damaged image and for none, so it sees only these three. */
function sniff(bytes: Uint8Array): Media | undefined {
  if (has(bytes, 0, '\x89PNG')) return imageIn(bytes, 'image/png', 'png');
  if (has(bytes, 0, '\xff\xd8\xff')) return imageIn(bytes, 'image/jpeg', 'jpg');
  // It wants 30 bytes of a WebP, and one of a single colour can have fewer.
  if (has(bytes, 0, 'RIFF') && has(bytes, 8, 'WEBP'))
    return imageIn(
      bytes.length >= 25 && bytes.length < 30 ? Uint8Array.of(...bytes, 0, 0, 0, 0, 0) : bytes,
      'image/webp',
      'webp',
    );
  if (has(bytes, 0, 'RIFF') && has(bytes, 8, 'WAVE')) return { type: 'audio/wav', extension: 'wav' };
  if (has(bytes, 0, 'OggS')) return { type: 'audio/ogg', extension: 'ogg' };
  // An MP3 starts with its tags, or with the sync bits of a layer III frame.
  const isMp3 = has(bytes, 0, 'ID3') || (bytes[0] === 0xff && (bytes[1]! & 0xe6) === 0xe2);
  return isMp3 ? { type: 'audio/mpeg', extension: 'mp3' } : undefined;
}

/** What a file is, whatever its name says. Throws a PackError if it is not of the wanted kind, or is past a limit. */
export function mediaIn(bytes: Uint8Array, wanted: MediaType): Media {
  if (bytes.length > LIMITS.fileBytes) refuse(TOO_LARGE);
  let media: Media | undefined;
  try {
    media = sniff(bytes);
  } catch {
    refuse('is damaged or cut short');
  }
  if (!media?.type.startsWith(wanted))
    refuse(wanted === 'image' ? 'is not a PNG, WebP or JPEG image' : 'is not a WAV, OGG or MP3 sound');
  const { width = 1, height = 1 } = media;
  if (Math.min(width, height) < 1) refuse('is damaged or cut short');
  if (Math.max(width, height) > LIMITS.imageSide)
    refuse(`is ${width} × ${height} pixels; the limit is ${LIMITS.imageSide} × ${LIMITS.imageSide}`);
  return media;
}
