// The games' texts, and where they stand. Every size is in proportion to the look's text size.

import { own } from '../../content/data/address.ts';
import type { TextLook } from '../../content/fields/look.ts';
import type { Size } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import type { Screen, TextStyle } from './screen.ts';

/** 4800 as "4,800", whatever the player's locale. */
export const withCommas = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

/** Fills the `{places}` of a designer's text. One that it does not know stays as written. */
export const fillText = (text: string, values: Record<string, number | string>): string =>
  text.replace(/\{(\w+)\}/g, (place, name: string) => {
    const value = own(values, name);
    return typeof value === 'number' ? withCommas(value) : (value ?? place);
  });

/** 75.9 as "1:15". */
export const asClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds) % 60).padStart(2, '0')}`;

/** The look's text, at so many times its size. */
export const textStyle = (look: TextLook, scale: number, changes?: Partial<TextStyle>): TextStyle => ({
  font: look.font,
  size: look.textSize * scale,
  color: look.textColor,
  ...changes,
});

export function drawTopLine(
  screen: Screen,
  look: TextLook,
  field: Size,
  left: string,
  middle: string,
  right: string,
): void {
  const size = look.textSize;
  const side = textStyle(look, 1, { maxWidth: field.width * 0.34 });
  const centre = textStyle(look, 1, { color: look.accentColor, maxWidth: field.width * 0.24 });
  screen.text(left, size * 0.8, size * 1.2, { ...side, align: 'left' });
  screen.text(middle, field.width / 2, size * 1.2, centre);
  screen.text(right, field.width - size * 0.8, size * 1.2, { ...side, align: 'right' });
}

export interface BannerLine {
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
    screen.text(text, field.width / 2, y, textStyle(look, scale, { color, alpha }));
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
  screen.text(texts.paused, field.width / 2, field.height * 0.8, textStyle(look, 1.4));
}
