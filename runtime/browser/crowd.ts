// Small things by the thousand. Copying an image costs as much as blending some hundreds of pixels by hand, whatever
// its size, so a crowd is blended into one picture, and that is copied.

import { memoByItemAlone } from '../../content/data/memo.ts';
import { frameAt, spriteSize } from '../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../content/kinds/sprites/schema.ts';
import { TAU } from '../../content/math/trig.ts';
import type { Crowd, Screen } from '../core/screen.ts';
import { HALO, halvesOf, paintGlow } from './glows.ts';
import { drawSprite, images } from './sprite-images.ts';

/** It is a crowd once the canvas has no more pixels than this for each. */
const PIXELS_FOR_EACH = 500;
/** In the screen's pixels. What is wider, or can reach further, is drawn as it comes. */
const WIDEST = 28;
const LONGEST = 64;
/** A sprite is turned to the nearest of so many directions. */
const DIRECTIONS = 64;
/** Dragging a colour picker or zooming makes stamps without end. */
const MOST_STAMPS = 4096;

interface Stamp {
  /** Of a square. The bytes of each are red, green, blue and alpha, from the lowest. */
  pixels: Uint32Array;
  /** For each row, the columns from and up to which it is not empty. */
  spans: { from: number; to: number }[];
}

const glowStamps = new Map<string, Stamp[]>();
const spriteStamps = memoByItemAlone((_sprite: Sprite) => new Map<number, Stamp>());
let stamper: CanvasRenderingContext2D | undefined;
/** The picture that a crowd is blended into. It is kept from frame to frame. */
let sheet: { context: OffscreenCanvasRenderingContext2D; data: ImageData; pixels: Uint32Array } | undefined;

function stampOf(side: number, draw: (context: CanvasRenderingContext2D) => void): Stamp {
  stamper ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  stamper.clearRect(0, 0, side, side);
  stamper.globalAlpha = 1;
  draw(stamper);
  const pixels = new Uint32Array(stamper.getImageData(0, 0, side, side).data.buffer);
  const spans = Array.from({ length: side }, (_, row) => {
    const line = pixels.subarray(row * side, (row + 1) * side);
    return { from: Math.max(0, line.findIndex(Boolean)), to: line.findLastIndex(Boolean) + 1 };
  });
  return { pixels, spans };
}

function glowStamp(side: number, halves: number, color: string): Stamp {
  if (glowStamps.size > MOST_STAMPS) glowStamps.clear();
  const stamps = glowStamps.get(color) ?? glowStamps.set(color, []).get(color)!;
  return (stamps[halves] = stampOf(side, (context) =>
    paintGlow(context, side / 2, side / 2, halves / 2, color),
  ));
}

/** How far a sprite can reach from its pivot, in its own widths. */
function reachOf(sprite: Sprite): number {
  const { width, height } = spriteSize(sprite);
  const across = 0.5 + Math.abs(sprite.pivot.x / 100 - 0.5);
  const down = ((0.5 + Math.abs(sprite.pivot.y / 100 - 0.5)) * height) / width;
  return Math.sqrt(across * across + down * down);
}

/** `key` is its frame, its width in pixels and its direction, as one number. */
function spriteStamp(side: number, sprite: Sprite, key: number): Stamp {
  const stamps = spriteStamps(sprite);
  if (stamps.size > MOST_STAMPS) stamps.clear();
  const [direction, rest] = [key % DIRECTIONS, Math.floor(key / DIRECTIONS)];
  const style = { scale: (rest % WIDEST) / spriteSize(sprite).width, frame: Math.floor(rest / WIDEST) };
  const turn = (direction * TAU) / DIRECTIONS;
  const stamp = stampOf(side, (context) => drawSprite(context, sprite, side / 2, side / 2, 0, turn, style));
  stamps.set(key, stamp);
  return stamp;
}

function over(top: number, under: number): number {
  const opacity = top >>> 24;
  if (opacity === 255 || under === 0) return top;
  const alpha = opacity + ((under >>> 24) * (255 - opacity)) / 255;
  const share = ((256 * opacity) / alpha) | 0;
  const mixed = (mask: number) => (((top & mask) * share + (under & mask) * (256 - share)) >>> 8) & mask;
  return (alpha << 24) | mixed(0xff00ff) | mixed(0xff00);
}

function blend({ pixels, spans }: Stamp, side: number, left: number, top: number): void {
  const { width, height } = sheet!.data;
  const under = sheet!.pixels;
  for (let row = Math.max(0, -top); row < Math.min(side, height - top); row++) {
    const { from, to } = spans[row]!;
    const end = Math.min(to, width - left);
    for (let column = Math.max(from, -left); column < end; column++) {
      const pixel = pixels[row * side + column]!;
      const at = (top + row) * width + left + column;
      if (pixel !== 0) under[at] = over(pixel, under[at]!);
    }
  }
}

export function drawCrowd(screen: Screen, count: number, draw: (crowd: Crowd) => void): void {
  const { context } = screen;
  const { width, height } = context.canvas;
  const oneByOne: Crowd = {
    glow: (x, y, radius, color) => screen.glow(x, y, radius, color),
    sprite: (sprite, x, y, seconds, turn, wide) =>
      screen.sprite(sprite, x, y, seconds, turn, { width: wide }),
  };
  if (count * PIXELS_FOR_EACH < width * height) return draw(oneByOne);
  const { a: scale, b, c, d, e: left, f: top } = context.getTransform();
  // Stamps are upright, so a canvas that is turned, mirrored or stretched gets none.
  if (b !== 0 || c !== 0 || d !== scale || scale <= 0) return draw(oneByOne);

  if (sheet?.data.width !== width || sheet.data.height !== height) {
    const data = new ImageData(width, height);
    const pixels = new Uint32Array(data.data.buffer);
    sheet = { context: new OffscreenCanvas(width, height).getContext('2d')!, data, pixels };
  }
  sheet.pixels.fill(0);
  const put = (stamp: Stamp, side: number, x: number, y: number) =>
    blend(stamp, side, Math.round(left + x * scale - side / 2), Math.round(top + y * scale - side / 2));
  draw({
    glow(x, y, radius, color) {
      const halves = halvesOf(radius, scale);
      const side = Math.ceil(halves * HALO);
      if (side > WIDEST) return oneByOne.glow(x, y, radius, color);
      put(glowStamps.get(color)?.[halves] ?? glowStamp(side, halves, color), side, x, y);
    },
    sprite(sprite, x, y, seconds, turn, wide) {
      const pixels = Math.max(1, Math.round(wide * scale));
      const side = 2 * Math.ceil(pixels * reachOf(sprite));
      if (pixels >= WIDEST || side > LONGEST || (sprite.image && !images.get(sprite.image)))
        return oneByOne.sprite(sprite, x, y, seconds, turn, wide);
      const direction = Math.round((turn / TAU) * DIRECTIONS) & (DIRECTIONS - 1);
      const key = (frameAt(sprite, seconds) * WIDEST + pixels) * DIRECTIONS + direction;
      put(spriteStamps(sprite).get(key) ?? spriteStamp(side, sprite, key), side, x, y);
    },
  });
  sheet.context.putImageData(sheet.data, 0, 0);
  context.save();
  context.resetTransform();
  context.globalAlpha = 1;
  context.drawImage(sheet.context.canvas, 0, 0);
  context.restore();
}
