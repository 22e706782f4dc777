// Where a sprite's frames lie in its image, and which one shows when.

import { own } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import type { Box, Size } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import { ALIEN_SPRITE } from './built-in.ts';
import type { Sprite } from './schema.ts';

export const frameCount = ({ image, frames }: Sprite): number =>
  image ? image.cells.length || image.count : frames.length;

/** A frame's part of the image, and how far it is shifted within the sprite because its clear edges were trimmed. */
export function cellOf(
  image: NonNullable<Sprite['image']>,
  index: number,
): Box & { left: number; top: number } {
  const { width, height, columns, margin, spacing, cells } = image;
  return (
    cells[index] ?? {
      x: margin + (index % columns) * (width + spacing),
      y: margin + Math.floor(index / columns) * (height + spacing),
      width,
      height,
      left: 0,
      top: 0,
    }
  );
}

const beatsIn = memoByItem((cells: { hold: number }[]) => cells.reduce((sum, { hold }) => sum + hold, 0));

export function frameAt(sprite: Sprite, seconds: number): number {
  const beats = Math.max(0, seconds) * sprite.framesPerSecond;
  const cells = sprite.image?.cells;
  if (!cells?.length) return Math.floor(beats) % frameCount(sprite);
  let left = beats % beatsIn(cells);
  return Math.max(
    0,
    cells.findIndex(({ hold }) => (left -= hold) < 0),
  );
}

export const spriteOf = (
  content: Pick<Content, 'sprites'>,
  id: string | undefined,
  builtIn = ALIEN_SPRITE,
): Sprite => own(content.sprites, id) ?? builtIn;

/** In the sprite's own pixels: the widest row and the tallest frame. */
export const spriteGrid = memoByItem(({ frames, image }: Sprite): Size => ({
  width: image?.width ?? Math.max(1, ...frames.map(({ rows }) => Math.max(...rows.map((row) => row.length)))),
  height: image?.height ?? Math.max(...frames.map(({ rows }) => rows.length)),
}));

/** In field pixels. */
export function spriteSize(sprite: Sprite): Size {
  const { width, height } = spriteGrid(sprite);
  return { width: width * sprite.scale, height: height * sprite.scale };
}
