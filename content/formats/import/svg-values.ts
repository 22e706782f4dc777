// CSS lengths, angles and numbers as plain numbers. css-calc knows the units and does the sums.

import { calc } from '@csstools/css-calc';
import type { Size } from '../../math/vector.ts';

export const NUMBER = /[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?/gi;
const PLAIN = RegExp(`^(${NUMBER.source})(px|deg)?$`, 'i');
const RELATIVE = RegExp(`(${NUMBER.source})(%|(?:r?em|ex|ch|vw|vh|vmin|vmax)\\b)`, 'gi');
const MOST_TEXT = 200;

export const USUAL_FONT_SIZE = 16;

/** What relative units are measured against. */
export interface Measures {
  /** The nearest viewport, for percentages. */
  port: Size;
  /** The outermost one. */
  window: Size;
  fontSize: number;
  rootFontSize: number;
}

/** NaN unless it comes to one number, with this unit or none. */
function solved(text: string, unit: string): number {
  const match =
    PLAIN.exec(text) ??
    (text.length > MOST_TEXT ? null : PLAIN.exec(calc(`calc(${text})`, { toCanonicalUnits: true })));
  return match && [undefined, unit].includes(match[2]?.toLowerCase()) ? Number(match[1]) : NaN;
}

export const degreesOf = (text: string): number => solved(text, 'deg');

/** A number, of which 50% is a half. */
export const factorOf = (text: string): number =>
  text.endsWith('%') ? solved(text.slice(0, -1), '') / 100 : solved(text, '');

/** In user units. `whole` is what 100% is. With no font at hand, a letter is half as wide and as high as its size. */
export function pixelsOf(text: string, whole: number, { window, fontSize, rootFontSize }: Measures): number {
  const units: Record<string, number> = {
    '%': whole / 100,
    em: fontSize,
    rem: rootFontSize,
    ex: fontSize / 2,
    ch: fontSize / 2,
    vw: window.width / 100,
    vh: window.height / 100,
    vmin: Math.min(window.width, window.height) / 100,
    vmax: Math.max(window.width, window.height) / 100,
  };
  const absolute = (_: string, number: string, unit: string) =>
    `${Number(number) * units[unit.toLowerCase()]!}px`;
  return text.length > MOST_TEXT ? NaN : solved(text.replace(RELATIVE, absolute), 'px');
}
