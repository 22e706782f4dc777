// Glowing discs by the thousand. Each size and colour is drawn once, and then copied pixel for pixel.

import { cached } from '../../content/data/memo.ts';

/** The halo's radius, in the disc's. */
const HALO = 1.4;
/** In the screen's pixels. Larger ones are few, and are drawn as they come. */
const LARGEST = 48;
/** Dragging a colour picker or zooming makes them without end. */
const MOST_KNOWN = 256;

/** Copying an image costs as much as blending some hundreds of pixels by hand, whatever its size. */
const CROWD = { pixelsForEach: 500, widest: 24 };

interface Glow {
  image: ImageBitmap;
  pixels: Uint32Array;
}

const known = new Map<string, Glow[]>();

function paintGlow(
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

function glowOf(halves: number, color: string): Glow {
  const side = Math.ceil(halves * HALO);
  const context = new OffscreenCanvas(side, side).getContext('2d')!;
  paintGlow(context, side / 2, side / 2, halves / 2, color);
  const pixels = new Uint32Array(context.getImageData(0, 0, side, side).data.buffer);
  return { pixels, image: context.canvas.transferToImageBitmap() };
}

/** The picture that a crowd is blended into. It is kept from frame to frame. */
let sheet: { context: OffscreenCanvasRenderingContext2D; data: ImageData; pixels: Uint32Array } | undefined;
/** The transform of the context, while a crowd is being drawn on it. */
let crowded: DOMMatrix | undefined;

/** One pixel over another. Their bytes are red, green, blue and alpha, from the lowest. */
function over(top: number, under: number): number {
  const opacity = top >>> 24;
  if (opacity === 255 || under === 0) return top;
  const alpha = opacity + ((under >>> 24) * (255 - opacity)) / 255;
  const share = ((256 * opacity) / alpha) | 0;
  const mixed = (mask: number) => (((top & mask) * share + (under & mask) * (256 - share)) >>> 8) & mask;
  return (alpha << 24) | mixed(0xff00ff) | mixed(0xff00);
}

function blend({ pixels }: Glow, side: number, left: number, top: number): void {
  const { width, height } = sheet!.data;
  const under = sheet!.pixels;
  for (let row = Math.max(0, -top); row < Math.min(side, height - top); row++)
    for (let column = Math.max(0, -left); column < Math.min(side, width - left); column++) {
      const at = (top + row) * width + left + column;
      under[at] = over(pixels[row * side + column]!, under[at]!);
    }
}

/** If they are many for the canvas's size, the glows that `draw` makes are blended into one picture, which goes on top. */
export function drawCrowd(context: CanvasRenderingContext2D, count: number, draw: () => void): void {
  const { width, height } = context.canvas;
  if (count * CROWD.pixelsForEach < width * height) return draw();
  if (sheet?.data.width !== width || sheet.data.height !== height) {
    const data = new ImageData(width, height);
    sheet = {
      context: new OffscreenCanvas(width, height).getContext('2d')!,
      data,
      pixels: new Uint32Array(data.data.buffer),
    };
  }
  sheet.pixels.fill(0);
  crowded = context.getTransform();
  try {
    draw();
  } finally {
    crowded = undefined;
  }
  sheet.context.putImageData(sheet.data, 0, 0);
  context.save();
  context.resetTransform();
  context.globalAlpha = 1;
  context.drawImage(sheet.context.canvas, 0, 0);
  context.restore();
}

/** `scale` is the screen's pixels to one of the context's. */
export function drawGlow(
  context: CanvasRenderingContext2D,
  scale: number,
  x: number,
  y: number,
  radius: number,
  color: string,
): void {
  const halves = Math.max(2, Math.round(2 * radius * scale));
  if (halves > 2 * LARGEST) return paintGlow(context, x, y, radius, color);
  if (known.size > MOST_KNOWN) known.clear();
  const glow = ((known.get(color) ?? cached(known, color, () => []))[halves] ??= glowOf(halves, color));
  const side = Math.ceil(halves * HALO);
  if (crowded && side <= CROWD.widest) {
    const { a, b, c, d, e, f } = crowded;
    return blend(
      glow,
      side,
      Math.round(a * x + c * y + e - side / 2),
      Math.round(b * x + d * y + f - side / 2),
    );
  }
  context.globalAlpha = 1;
  context.imageSmoothingEnabled = false;
  context.drawImage(
    glow.image,
    Math.round(x * scale - side / 2) / scale,
    Math.round(y * scale - side / 2) / scale,
    side / scale,
    side / scale,
  );
}
