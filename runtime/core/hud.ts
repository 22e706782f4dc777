// Where the games' texts stand. Every size is in proportion to the look's text size.

import type { TextLook } from '../../content/fields/look.ts';
import type { Size } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import type { Screen } from './screen.ts';

export function drawTopLine(
  screen: Screen,
  look: TextLook,
  field: Size,
  left: string,
  middle: string,
  right: string,
): void {
  const { font, textSize: size, textColor: color } = look;
  const style = { font, size, color, maxWidth: field.width * 0.34 };
  screen.text(left, size * 0.8, size * 1.2, { ...style, align: 'left' });
  screen.text(middle, field.width / 2, size * 1.2, {
    ...style,
    color: look.accentColor,
    maxWidth: field.width * 0.24,
  });
  screen.text(right, field.width - size * 0.8, size * 1.2, { ...style, align: 'right' });
}

interface BannerLine {
  text: string;
  /** Times the look's text size. */
  scale: number;
  accent?: boolean;
}

/** Lines in the middle of the field, each a fixed step below the last. */
export function drawBanner(
  screen: Screen,
  look: TextLook,
  field: Size,
  lines: BannerLine[],
  alpha = 1,
): void {
  lines.forEach(({ text, scale, accent }, index) => {
    const y = field.height * 0.42 + (index - (lines.length - 1) / 2) * look.textSize * 2.8;
    const color = accent ? look.accentColor : look.textColor;
    screen.text(text, field.width / 2, y, { font: look.font, size: look.textSize * scale, color, alpha });
  });
}

/** The opacity of a banner that fades in, stays, and fades out as its time ends. */
export const fadeAt = (seconds: number, duration: number): number =>
  Math.min(1, seconds * 6, (duration - seconds) * 4);

/** A bar that starts at `x`, filled to a share from 0 to 1. */
export function drawMeter(
  screen: Screen,
  x: number,
  y: number,
  width: number,
  share: number,
  color: string,
): void {
  screen.box(x + width / 2, y, width, 4, color, 0.25);
  screen.box(x + (width * share) / 2, y, width * share, 4, color);
}

/** Low on the field and with no veil, so that a designer can study the frame behind it. */
export function drawPausedText(screen: Screen, look: TextLook, { texts, field }: Content): void {
  screen.text(texts.paused, field.width / 2, field.height * 0.8, {
    font: look.font,
    size: look.textSize * 1.4,
    color: look.textColor,
  });
}
