// A sprite's image as the tools see it: its size, the frames that it has room for, and how large to draw them.

import { problemsOf } from '../../data/problem.ts';
import { clamp, roundTo, type Size } from '../../math/vector.ts';
import { mediaIn } from '../../pack/media.ts';
import { spriteSize } from './frames.ts';
import type { Sprite, SpriteImage } from './schema.ts';

/** Nothing if the image is missing or cannot be used. */
export function imageSize(bytes: Uint8Array | undefined): Size | undefined {
  try {
    const { width = 0, height = 0 } = bytes ? mediaIn(bytes, 'image') : {};
    return bytes && { width, height };
  } catch (thrown) {
    return void problemsOf(thrown);
  }
}

/** How many whole frames an image of this size has room for. */
export function gridOver(image: SpriteImage, whole: Size): { columns: number; rows: number } {
  const along = (side: keyof Size) =>
    Math.max(0, Math.floor((whole[side] - image.margin + image.spacing) / (image[side] + image.spacing)));
  return { columns: along('width'), rows: along('height') };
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
