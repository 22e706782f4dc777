import type * as z from 'zod/mini';
import { anyColor, anyText, type Fault, group, item, list, number, textLike } from './fields.ts';

const paletteEntry = group(
  { symbol: textLike(/^[!-\-/-~]$/, 'one letter, digit or sign other than "."'), color: anyColor() },
  'line',
);

export const spriteSchema = item({
  scale: number(3, 0.25, 32, '×'),
  framesPerSecond: number(4, 0, 60, '/s'),
  palette: list(paletteEntry, 93),
  frames: list(group({ rows: list(anyText(256), 256, 1) }), 64, 1),
});

export type Sprite = z.output<typeof spriteSchema>;

export function spriteFaults({ palette, frames }: Sprite): Fault[] {
  const symbols = new Set(['.', ' ', ...palette.map((entry) => entry.symbol)]);
  return frames.flatMap(({ rows }, index) => {
    const stray = Array.from(rows.join('')).find((symbol) => !symbols.has(symbol));
    return stray
      ? [{ path: `frames[${index}].rows`, message: `uses "${stray}", which is not in the palette` }]
      : [];
  });
}
