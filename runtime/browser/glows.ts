// Glowing discs by the thousand. Each size and colour is drawn once, and then copied pixel for pixel.

import { cached } from '../../content/data/memo.ts';

/** The halo's radius, in the disc's. */
export const HALO = 1.4;
/** In the screen's pixels. Larger ones are few, and are drawn as they come. */
const LARGEST = 48;
/** Dragging a colour picker or zooming makes them without end. */
const MOST_KNOWN = 256;

const known = new Map<string, ImageBitmap[]>();

export function paintGlow(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  color: string,
): void {
  for (const [share, fill, alpha] of [
    [HALO, color, 0.25],
    [1, color, 1],
    [0.55, '#ffffff', 0.85],
  ] as const) {
    context.globalAlpha = alpha;
    context.fillStyle = fill;
    context.beginPath();
    context.arc(x, y, radius * share, 0, 2 * Math.PI);
    context.fill();
  }
}

function imageOf(halves: number, color: string): ImageBitmap {
  const side = Math.ceil(halves * HALO);
  const canvas = new OffscreenCanvas(side, side);
  paintGlow(canvas.getContext('2d')!, side / 2, side / 2, halves / 2, color);
  return canvas.transferToImageBitmap();
}

/** Its width, in the screen's pixels. */
export const halvesOf = (radius: number, scale: number): number =>
  Math.max(2, Math.round(2 * radius * scale));

/** `scale` is the screen's pixels to one of the context's. */
export function drawGlow(
  context: CanvasRenderingContext2D,
  scale: number,
  x: number,
  y: number,
  radius: number,
  color: string,
): void {
  const halves = halvesOf(radius, scale);
  if (halves > 2 * LARGEST) return paintGlow(context, x, y, radius, color);
  if (known.size > MOST_KNOWN) known.clear();
  const image = ((known.get(color) ?? cached(known, color, () => []))[halves] ??= imageOf(halves, color));
  const side = image.width;
  context.globalAlpha = 1;
  context.imageSmoothingEnabled = false;
  context.drawImage(
    image,
    Math.round(x * scale - side / 2) / scale,
    Math.round(y * scale - side / 2) / scale,
    side / scale,
    side / scale,
  );
}
