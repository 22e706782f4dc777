// Where a sprite's frames lie in its image, and which one shows when.

import { own } from '../../data/address.ts';
import { memoByItem, memoByItemAlone } from '../../data/memo.ts';
import type { Box, Size } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import { ALIEN_SPRITE } from './built-in.ts';
import type { Animation, Sprite, SpriteImage } from './schema.ts';

export const frameCount = ({ image, frames }: Sprite): number =>
  image ? image.cells.length || image.count : frames.length;

/** A frame's part of the image, and how far it is shifted within the sprite because its clear edges were trimmed. */
export function cellOf(image: SpriteImage, index: number): Box & { left: number; top: number } {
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

/** The frames of one round, how long it lasts, and the step, counted over all its rounds, at which it comes to rest. */
const roundOf = memoByItem(({ firstFrame, lastFrame, direction, repeat }: Animation, sprite: Sprite) => {
  const first = Math.min(firstFrame, frameCount(sprite)) - 1;
  const length = Math.max(1, Math.min(lastFrame, frameCount(sprite)) - first);
  const there = Array.from(
    { length },
    (_, at) => first + (direction.endsWith('reverse') ? length - 1 - at : at),
  );
  const returns = direction.startsWith('ping-pong');
  const frames = returns ? there.concat(there.slice(1, -1).reverse()) : there;
  const steps = frames.map((frame) => ({ frame, hold: sprite.image?.cells[frame]?.hold ?? 1 }));
  return { steps, lastStep: repeat ? (returns ? repeat * (length - 1) : repeat * length - 1) : Infinity };
});

function frameOfAnimation(sprite: Sprite, animation: Animation, beats: number): number {
  const { steps, lastStep } = roundOf(animation, sprite);
  const rounds = Math.round((beats - (beats % beatsIn(steps))) / beatsIn(steps));
  const step = rounds * steps.length + stepAt(steps, beats);
  return steps[Math.min(step, lastStep) % steps.length]!.frame;
}

function stepAt(steps: { hold: number }[], beats: number): number {
  let left = beats % beatsIn(steps);
  return Math.max(
    0,
    steps.findIndex(({ hold }) => (left -= hold) < 0),
  );
}

const animationIn = (animations: Animation[], name?: string): Animation =>
  animations.find((each) => each.name === name) ?? animations[0]!;

/** With no name, or one that the sprite lacks, its first animation plays; and if it has none, all its frames do. */
export function frameAt(sprite: Sprite, seconds: number, name?: string): number {
  const beats = Math.max(0, seconds) * sprite.framesPerSecond;
  if (sprite.animations?.length) return frameOfAnimation(sprite, animationIn(sprite.animations, name), beats);
  const cells = sprite.image?.cells;
  return cells?.length ? stepAt(cells, beats) : Math.floor(beats) % frameCount(sprite);
}

export const spriteOf = (
  content: Pick<Content, 'sprites'>,
  id: string | undefined,
  builtIn = ALIEN_SPRITE,
): Sprite => own(content.sprites, id) ?? builtIn;

/** In the sprite's own pixels: the widest row and the tallest frame. */
export const spriteGrid = memoByItemAlone(({ frames, image }: Sprite): Size => ({
  width: image?.width ?? Math.max(1, ...frames.map(({ rows }) => Math.max(...rows.map((row) => row.length)))),
  height: image?.height ?? Math.max(...frames.map(({ rows }) => rows.length)),
}));

/** In field pixels. */
export const spriteSize = memoByItemAlone((sprite: Sprite): Readonly<Size> => {
  const { width, height } = spriteGrid(sprite);
  return { width: width * sprite.scale, height: height * sprite.scale };
});
