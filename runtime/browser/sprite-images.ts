import { spriteGrid } from '../../content/builtin/resolve.ts';
import type { Sprite } from '../../content/kinds/sprite.ts';
import { memoByItem } from '../../content/pack/memo.ts';
import type { SpriteStyle } from '../core/screen.ts';

/** One image for each frame, a pixel to a symbol. */
export const frameImages = memoByItem((sprite: Sprite): HTMLCanvasElement[] => {
  const colors = new Map(sprite.palette.map(({ symbol, color }) => [symbol, color]));
  return sprite.frames.map(({ rows }) => {
    const canvas = Object.assign(document.createElement('canvas'), spriteGrid(sprite));
    const context = canvas.getContext('2d')!;
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const color = colors.get(row[x]!);
        if (!color) continue;
        context.fillStyle = color;
        context.fillRect(x, y, 1, 1);
      }
    });
    return canvas;
  });
});

function frameAt(sprite: Sprite, seconds: number, frame?: number): HTMLCanvasElement {
  const images = frameImages(sprite);
  return (
    images.at(frame ?? Math.floor(Math.max(0, seconds) * sprite.framesPerSecond) % images.length) ??
    images.at(-1)!
  );
}

/** Draws a sprite centred on a point, in the context's own units. */
export function drawSprite(
  context: CanvasRenderingContext2D,
  sprite: Sprite,
  x: number,
  y: number,
  seconds: number,
  turn = 0,
  { scale = 1, frame }: SpriteStyle = {},
): void {
  const image = frameAt(sprite, seconds, frame);
  const width = image.width * sprite.scale * scale;
  const height = image.height * sprite.scale * scale;
  context.imageSmoothingEnabled = false;
  if (turn === 0) return context.drawImage(image, x - width / 2, y - height / 2, width, height);
  context.save();
  context.translate(x, y);
  context.rotate(turn);
  context.drawImage(image, -width / 2, -height / 2, width, height);
  context.restore();
}
