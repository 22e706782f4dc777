// Images, sheets and sounds that are dropped, pasted or chosen.

import { splitAddress } from '../../../content/data/address.ts';
import { decodeText } from '../../../content/data/decode.ts';
import { parseJson } from '../../../content/data/parse-json.ts';
import { PackError, problemsOf, refuse } from '../../../content/data/problem.ts';
import { isAsepriteSheet, readAsepriteSheet } from '../../../content/formats/aseprite.ts';
import { builtInKinds } from '../../../content/kinds/kinds.ts';
import { spriteSize } from '../../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { clamp, roundTo, type Size } from '../../../content/math/vector.ts';
import { mediaIn } from '../../../content/pack/media.ts';
import { validateItem } from '../../../content/pack/validate.ts';
import { freeName } from '../../document/item-edits.ts';
import { type MediaKind, withFile } from '../../document/media-edits.ts';
import type { Editor } from '../../ui/editor-context.ts';
import { bytesOf } from '../../ui/files.ts';

/** By its name or its type. What it really is shows when it is read. */
export function mediaKindOf({ name, type }: File): MediaKind | undefined {
  if (type.startsWith('image/') || /\.(png|webp|jpe?g|gif|bmp|avif|psd|aseprite|ase)$/i.test(name))
    return 'sprites';
  return type.startsWith('audio/') || /\.(wav|og[ga]|mp3|m4a|flac|aiff?)$/i.test(name) ? 'sounds' : undefined;
}

/** A strip of squares is sliced at once. A new image keeps the size that the old one had on the field. */
function withImage(old: Sprite | undefined, file: string, size: Size, oldSheet: Size | undefined): object {
  if (old?.image && oldSheet?.width === size.width && oldSheet.height === size.height)
    return { ...old, image: { ...old.image, file } };
  const count =
    size.width % size.height === 0 && size.height <= PIXEL_ART_SIDE ? size.width / size.height : 1;
  const frame = { width: size.width / count, height: size.height };
  const { scale, smooth } = fitFrame(old, frame);
  return { ...old, scale, image: { file, ...frame, columns: count, count, smooth } };
}

/**
 * Into the open item if it is of that kind, and else into a new one. Tells whether the document took it. Throws a
 * PackError, and changes nothing, if the file is bad.
 */
export async function takeMedia(
  { document }: Editor,
  file: File,
  kind: MediaKind,
  isNew = false,
): Promise<boolean> {
  const bytes = await bytesOf(file);
  const { extension } = mediaIn(bytes, builtInKinds[kind].media!);
  const decoding =
    kind === 'sprites'
      ? createImageBitmap(new Blob([bytes]))
      : new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes.slice().buffer);
  const decoded = await decoding.catch(() =>
    refuse('is damaged, or in a form that this browser cannot read'),
  );

  const { project, place } = document.state;
  const fresh =
    (isNew || !place.address.startsWith(`${kind}/`)) &&
    freeName(project, kind, file.name.replace(/\.[^.]*$/, ''));
  const address = fresh ? fresh.address : place.address;
  const { id } = splitAddress(address);
  const stored = withFile(project, address, extension, bytes);
  const old = project.items.sprites[id];
  const oldFile = kind === 'sprites' && old?.image && project.kept[`sprites/${old.image.file}`];
  const fields =
    decoded instanceof ImageBitmap
      ? withImage(
          old,
          stored.file,
          decoded,
          oldFile && oldFile.data ? (mediaIn(oldFile.bytes, builtInKinds[kind].media!) as Size) : undefined,
        )
      : {
          ...project.items.sounds[id],
          audio: { file: stored.file },
          ...(!project.items.sounds[id]?.audio && { volume: 100 }),
        };
  const item = builtInKinds[kind].schema.parse({ ...fields, ...(fresh && { name: fresh.name }) });
  return document.tryCommit(
    `Use ${file.name}`,
    { ...stored.edits, [address]: item },
    { address, selection: [] },
  );
}

/** Nothing unless it is the JSON of an Aseprite sheet. */
export async function sheetIn(file: File): Promise<Record<string, unknown> | undefined> {
  try {
    const raw =
      /\.json$/i.test(file.name) && file.size < 4_000_000
        ? parseJson(decodeText(await bytesOf(file))).value
        : undefined;
    return isAsepriteSheet(raw) ? raw : undefined;
  } catch (thrown) {
    problemsOf(thrown);
    return undefined;
  }
}

/** Slices the open sprite's image as the sheet says. */
export function takeSheet({ document }: Editor, raw: Record<string, unknown>): void {
  const {
    project,
    place: { address },
  } = document.state;
  const sprite = address.startsWith('sprites/') ? project.items.sprites[splitAddress(address).id] : undefined;
  if (!sprite?.image)
    refuse('describes a sprite sheet: drop it together with its image, or on the sprite that has that image');
  const { slicing, ...rest } = readAsepriteSheet(raw);
  const { scale, smooth } = fitFrame(sprite, slicing);
  const { item, problems } = validateItem(builtInKinds, address, {
    ...sprite,
    ...rest,
    scale,
    image: { ...sprite.image, ...slicing, smooth },
  });
  if (!item) throw new PackError(problems);
  document.commit("Slice by Aseprite's sheet", { [address]: item });
}

/** What a new sprite's longer side is brought near to, in pixels of the field. */
const USUAL_SIDE = 48;
/** A larger frame is taken for a painting, and not for pixel art. */
export const PIXEL_ART_SIDE = 128;

/** How to draw frames of a new size so that the sprite stays about as large on the field as it was. */
export function fitFrame(old: Sprite | undefined, frame: Size): { scale: number; smooth: boolean } {
  const side = Math.max(frame.width, frame.height);
  const ratio = (old ? Math.max(...Object.values(spriteSize(old))) : USUAL_SIDE) / side;
  // Pixel art that is enlarged is crisp at a whole scale.
  return {
    scale: clamp(roundTo(ratio, ratio >= 2 ? 1 : 1000), 0.01, 32),
    smooth: side > PIXEL_ART_SIDE || ratio < 0.75,
  };
}
