import { memoByItem } from '../../data/memo.ts';
import type { Box } from '../rooms/room-shape.ts';
// Where a sprite's frames lie in its image, and which one shows when.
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
