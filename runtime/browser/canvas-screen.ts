import { spriteSize } from '../../content/kinds/sprites/frames.ts';
import { type Box, clamp, type Size } from '../../content/math/vector.ts';
import type { Comfort, Screen, SpriteStyle } from '../core/screen.ts';
import { drawCrowd } from './crowd.ts';
import { drawGlow } from './glows.ts';
import { drawSprite, drawTiles } from './sprite-images.ts';

/** Where the field lies in an area of another shape: as large as fits, and centred. */
export function letterbox(field: Size, area: Size): { scale: number; left: number; top: number } {
  const scale = Math.min(area.width / field.width, area.height / field.height);
  return {
    scale,
    left: Math.round((area.width - field.width * scale) / 2),
    top: Math.round((area.height - field.height * scale) / 2),
  };
}

/** Filled in for each tile, so that tiles make no garbage. */
const overlapping: SpriteStyle = { isTile: true };

export function screenOn(
  context: CanvasRenderingContext2D,
  field: Size,
  scale: number,
  comfort?: Comfort,
  sight: Box = { x: 0, y: 0, width: field.width, height: field.height },
): Screen {
  const ink = (color: string, alpha: number) => {
    context.globalAlpha = clamp(alpha, 0, 1);
    context.fillStyle = color;
  };
  // A sprite that starts on a whole device pixel keeps the same pixels as it moves, and does not crawl.
  const snapped = (centre: number, extent: number) =>
    Math.round((centre - extent / 2) * scale) / scale + extent / 2;
  const screen: Screen = {
    context,
    sight,
    noShake: comfort?.shake === false,
    noFlashes: !!comfort?.reducedFlashing,
    fill(color, alpha = 1) {
      ink(color, alpha);
      context.fillRect(sight.x, sight.y, sight.width, sight.height);
    },
    box(x, y, width, height, color, alpha = 1) {
      ink(color, alpha);
      context.fillRect(x - width / 2, y - height / 2, width, height);
    },
    ring(x, y, radius, thickness, color, alpha = 1) {
      ink(color, alpha);
      context.strokeStyle = color;
      context.lineWidth = thickness;
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.stroke();
    },
    disc(x, y, radius, color, alpha = 1) {
      ink(color, alpha);
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    },
    glow: (x, y, radius, color) => drawGlow(context, scale, x, y, radius, color),
    crowd: (count, draw) => drawCrowd(screen, count, draw),
    polygon(corners, color) {
      ink(color, 1);
      context.beginPath();
      for (let at = 0; at < corners.length; at += 2) context.lineTo(corners[at]!, corners[at + 1]!);
      context.fill();
    },
    within(x, y, factor, draw) {
      context.save();
      context.transform(factor, 0, 0, factor, x, y);
      draw(
        screenOn(
          context,
          { width: (field.width - x) / factor, height: (field.height - y) / factor },
          scale * factor,
          comfort,
          {
            x: (sight.x - x) / factor,
            y: (sight.y - y) / factor,
            width: sight.width / factor,
            height: sight.height / factor,
          },
        ),
      );
      context.restore();
    },
    sprite(sprite, x, y, seconds, turn, style) {
      const size = spriteSize(sprite);
      if (style?.width) style = { ...style, scale: style.width / size.width };
      const width = size.width * (style?.scale ?? 1);
      const height = size.height * (style?.scale ?? 1) * (style?.stretch ?? 1);
      const reach = width + height;
      if (x < Math.min(0, sight.x) - reach || y < Math.min(0, sight.y) - reach) return;
      if (x > field.width + reach || y > field.height + reach) return;
      context.globalAlpha = clamp(style?.alpha ?? 1, 0, 1);
      if (style?.isTile) {
        // Tiles overlap by a pixel of the screen, so that no seam shows. Translucent ones would show the overlap.
        const overlap = context.globalAlpha < 1 ? 0 : 1 / scale;
        const wider = 1 + overlap / width;
        overlapping.scale = style.scale! * wider;
        overlapping.stretch = ((style.stretch ?? 1) * (1 + overlap / height)) / wider;
        overlapping.frame = style.frame;
        overlapping.animation = style.animation;
        overlapping.mirrored = style.mirrored;
        return drawSprite(context, sprite, x, y, seconds, turn, overlapping);
      }
      drawSprite(context, sprite, snapped(x, width), snapped(y, height), seconds, turn, style);
    },
    tiles: (tiles, sheet) => drawTiles(context, scale, tiles, sheet),
    text(text, x, y, { font, size, color, align = 'center', alpha = 1, maxWidth = field.width * 0.92 }) {
      ink(color, alpha);
      context.font = `bold ${size}px ${font}`;
      const { width } = context.measureText(text);
      if (width > maxWidth) context.font = `bold ${(size * maxWidth) / width}px ${font}`;
      context.textAlign = align;
      context.textBaseline = 'middle';
      context.fillText(text, x, y);
    },
  };
  return screen;
}

const spoilt = new WeakSet<HTMLCanvasElement>();

/** Draws one frame at the screen's own density, whatever size the canvas has on the page. */
export function paint(
  canvas: HTMLCanvasElement,
  field: Size,
  draw: (screen: Screen) => void,
  comfort?: Comfort,
): void {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (width === 0 || height === 0) return;
  if (spoilt.delete(canvas) || canvas.width !== width || canvas.height !== height)
    Object.assign(canvas, { width, height });

  const context = canvas.getContext('2d')!;
  const { scale, left, top } = letterbox(field, canvas);
  context.clearRect(0, 0, width, height);
  context.save();
  context.setTransform(scale, 0, 0, scale, left, top);
  context.beginPath();
  context.rect(0, 0, field.width, field.height);
  context.clip();
  try {
    draw(screenOn(context, field, scale, comfort));
    context.restore();
  } catch (thrown) {
    // What it had saved is not restored, so the next frame starts on a fresh canvas.
    spoilt.add(canvas);
    throw thrown;
  }
}
