import { memoByItemAlone } from '../../content/data/memo.ts';
import { cellOf, frameAt, frameCount, spriteGrid } from '../../content/kinds/sprites/frames.ts';
import type { Sprite, SpriteImage } from '../../content/kinds/sprites/schema.ts';
import type { RoomTile } from '../../content/kinds/tilesets/layers.ts';
import { overlaps } from '../../content/math/grid.ts';
import { DEGREE } from '../../content/math/trig.ts';
import type { SpriteStyle, TileSheet } from '../core/screen.ts';
import { createDecoder } from './decoder.ts';

/** One image for each frame, a pixel to a symbol. A bitmap draws much faster than a canvas does. */
const paletteImages = memoByItemAlone((sprite: Sprite) => {
  const colors = new Map(sprite.palette.map(({ symbol, color }) => [symbol, color]));
  const { width, height } = spriteGrid(sprite);
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  return sprite.frames.map(({ rows }) => {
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
});

export const images = createDecoder((bytes) => createImageBitmap(new Blob([bytes])));

const knownCells = memoByItemAlone((_image: SpriteImage): ReturnType<typeof cellOf>[] => []);

/** An image that is not decoded yet draws nothing. */
function fillWithFrame(
  context: CanvasRenderingContext2D,
  sprite: Sprite,
  frame: number,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const { image } = sprite;
  context.imageSmoothingEnabled = !!image?.smooth;
  if (!image) return context.drawImage(paletteImages(sprite)[frame]!, x, y, width, height);
  const sheet = images.get(image);
  const cell = (knownCells(image)[frame] ??= cellOf(image, frame));
  if (sheet)
    context.drawImage(
      sheet,
      cell.x,
      cell.y,
      cell.width,
      cell.height,
      x + (cell.left * width) / image.width,
      y + (cell.top * height) / image.height,
      (cell.width * width) / image.width,
      (cell.height * height) / image.height,
    );
}

/** Draws one frame with its top left corner at (x, y), at `scale` units to a pixel. */
export function drawFrame(
  context: CanvasRenderingContext2D,
  sprite: Sprite,
  frame: number,
  x = 0,
  y = 0,
  scale = 1,
): void {
  const { width, height } = spriteGrid(sprite);
  fillWithFrame(context, sprite, frame, x, y, width * scale, height * scale);
}

/** Tiles are placed in whole numbers of so many to a pixel of the screen, since each fraction that is passed is garbage. */
const STEPS = 64;

/** `scale` is the screen's pixels to one of the context's. */
export function drawTiles(
  context: CanvasRenderingContext2D,
  scale: number,
  tiles: readonly RoomTile[],
  { sprite, cell, range, opacity, seconds }: TileSheet,
): void {
  const grid = spriteGrid(sprite);
  const unit = cell * scale * STEPS;
  const played = seconds === undefined ? seconds : frameAt(sprite, seconds);
  context.save();
  context.scale(cell / unit, cell / unit);
  for (let index = 0; index < tiles.length; index++) {
    const tile = tiles[index]!;
    if (!overlaps(tile, range)) continue;
    const alpha = (context.globalAlpha = opacity * (tile.opacity ?? 1));
    // Tiles overlap by a pixel of the screen, so that no seam shows. Translucent ones would show the overlap.
    const overlap = alpha < 1 ? 0 : STEPS;
    const across = Math.round((tile.width * unit + overlap) / 2) | 0;
    const down = Math.round(((tile.width * unit * grid.height) / grid.width + overlap) / 2) | 0;
    const x = Math.round((tile.x + tile.width / 2) * unit) | 0;
    const y = Math.round((tile.y + tile.height / 2) * unit) | 0;
    const frame = played ?? Math.min(tile.frame, frameCount(sprite) - 1);
    if (tile.angle === 0 && !tile.flipX && !tile.flipY) {
      fillWithFrame(context, sprite, frame, x - across, y - down, 2 * across, 2 * down);
      continue;
    }
    context.save();
    context.translate(x, y);
    context.rotate(tile.angle * DEGREE);
    context.scale(tile.flipX ? -1 : 1, tile.flipY ? -1 : 1);
    fillWithFrame(context, sprite, frame, -across, -down, 2 * across, 2 * down);
    context.restore();
  }
  context.restore();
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
