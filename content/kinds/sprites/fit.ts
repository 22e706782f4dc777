import { clamp, roundTo, type Size } from '../../math/vector.ts';
import { spriteSize } from './frames.ts';
import type { Sprite } from './schema.ts';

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
