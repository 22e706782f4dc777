// Image and sound files: telling what they are by their bytes, and moving them between a pack and a project's folder.
import { imageMeta } from 'image-meta';
import { fromBase64, toBase64 } from '../data/base64.ts';
import { LIMITS, TOO_LARGE } from '../data/limits.ts';
import { type Problem, problemsOf, refuse } from '../data/problem.ts';
import { MEDIA_FIELDS, type WithMedia } from '../fields/media.ts';
import type { Items } from '../kinds/kinds.ts';
import type { Size } from '../math/vector.ts';
import type { KeptFile, Project } from '../project/project.ts';

export type MediaKind = keyof typeof MEDIA_FIELDS;

const MEDIA_PATH = /^(sprites\/[\w-][\w.-]*\.(png|webp|jpe?g)|sounds\/[\w-][\w.-]*\.(wav|ogg|mp3))$/;

export const isMediaPath = (path: string): boolean => MEDIA_PATH.test(path);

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
export function mediaIn(bytes: Uint8Array, kind: MediaKind): Media {
  if (bytes.length > LIMITS.fileBytes) refuse(TOO_LARGE);
  let media: Media | undefined;
  try {
    media = sniff(bytes);
  } catch {
    refuse('is damaged or cut short');
  }
  if (!media?.type.startsWith(MEDIA_FIELDS[kind]))
    refuse(kind === 'sprites' ? 'is not a PNG, WebP or JPEG image' : 'is not a WAV, OGG or MP3 sound');
  const { width = 1, height = 1 } = media;
  if (Math.min(width, height) < 1) refuse('is damaged or cut short');
  if (Math.max(width, height) > LIMITS.imageSide)
    refuse(`is ${width} × ${height} pixels; the limit is ${LIMITS.imageSide} × ${LIMITS.imageSide}`);
  return media;
}

/** A file that is no item, as a project holds it. A fault in an image or a sound counts only once an item uses it. */
export function keptFile(path: string, bytes: Uint8Array, problems: Problem[] = []): KeptFile {
  if (!isMediaPath(path)) return { bytes, problems };
  try {
    return {
      bytes,
      problems,
      data: `data:${mediaIn(bytes, path.split('/')[0] as MediaKind).type};base64,${toBase64(bytes)}`,
    };
  } catch (thrown) {
    return { bytes, problems, fault: problemsOf(thrown)[0]!.message };
  }
}

/** A project that was read from a pack, with its images and sounds as files of their own. */
export function withMediaApart(project: Project): Project {
  const kept = { ...project.kept };
  const items = { ...project.items };
  for (const [kind, key] of Object.entries(MEDIA_FIELDS) as [MediaKind, 'image' | 'audio'][]) {
    const apart = Object.entries<WithMedia>(items[kind]).map(([id, item]) => {
      if (!item[key]?.data) return [id, item];
      const { data, ...rest } = item[key];
      // Merged packs may each bring another file of one name.
      let { file } = rest;
      while (kept[`${kind}/${file}`] && kept[`${kind}/${file}`]!.data !== data) file = `${id}-${file}`;
      kept[`${kind}/${file}`] ??= keptFile(`${kind}/${file}`, fromBase64(data.slice(data.indexOf(',') + 1)));
      return [id, { ...item, [key]: { ...rest, file } }];
    });
    items[kind] = Object.fromEntries(apart) as Items['sprites'] & Items['sounds'];
  }
  return { ...project, items, kept };
}
