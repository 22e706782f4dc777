import { memoByItem } from '../../content/data/memo.ts';
import { cellOf, frameAt, frameCount, spriteGrid } from '../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../content/kinds/sprites/schema.ts';
import type { SpriteStyle } from '../core/screen.ts';
import { createDecoder } from './decoder.ts';

/** One image for each frame, a pixel to a symbol. A bitmap draws much faster than a canvas does. */
const paletteImages = memoByItem((sprite: Sprite) => {
  const colors = new Map(sprite.palette.map(({ symbol, color }) => [symbol, color]));
  const { width, height } = spriteGrid(sprite);
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  const frames = sprite.frames.map(({ rows }) => {
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const color = colors.get(row[x]!);
        if (!color) continue;
        context.fillStyle = color;
        context.fillRect(x, y, 1, 1);
      }
    });
    return canvas.transferToImageBitmap();
  });
  return { frames, width, height };
});

export const images = createDecoder((bytes) => createImageBitmap(new Blob([bytes])));

/** Draws one frame with its top left corner at (x, y), at `scale` units to a pixel. An image that is not decoded yet draws nothing. */
export function drawFrame(
  context: CanvasRenderingContext2D,
  sprite: Sprite,
  frame: number,
  x = 0,
  y = 0,
  scale = 1,
): void {
  const { image } = sprite;
  context.imageSmoothingEnabled = !!image?.smooth;
  if (!image) {
    const { frames, width, height } = paletteImages(sprite);
    return context.drawImage(frames[frame]!, x, y, width * scale, height * scale);
  }
  const sheet = images.get(image);
  const cell = cellOf(image, frame);
  if (sheet)
    context.drawImage(
      sheet,
      cell.x,
      cell.y,
      cell.width,
      cell.height,
      x + cell.left * scale,
      y + cell.top * scale,
      cell.width * scale,
      cell.height * scale,
    );
}

/** Draws a sprite with its pivot on a point, in the context's own units. */
export function drawSprite(
  context: CanvasRenderingContext2D,
  sprite: Sprite,
  x: number,
  y: number,
  seconds: number,
  turn = 0,
  { scale = 1, stretch = 1, frame, animation, mirrored, isTile }: SpriteStyle = {},
): void {
  const last = frameCount(sprite) - 1;
  const shown =
    frame === undefined ? frameAt(sprite, seconds, animation) : frame < 0 ? last : Math.min(frame, last);
  const { width, height } = spriteGrid(sprite);
  const pixel = sprite.scale * scale;
  const left = -width * pixel * (isTile ? 0.5 : sprite.pivot.x / 100);
  const top = -height * pixel * (isTile ? 0.5 : sprite.pivot.y / 100);
  if (turn === 0 && !mirrored && stretch === 1)
    return drawFrame(context, sprite, shown, x + left, y + top, pixel);
  context.save();
  context.translate(x, y);
  context.rotate(turn);
  context.scale(mirrored ? -1 : 1, stretch);
  drawFrame(context, sprite, shown, left, top, pixel);
  context.restore();
}
