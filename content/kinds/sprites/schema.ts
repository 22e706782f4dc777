import type * as z from 'zod/mini';
import { LIMITS } from '../../data/limits.ts';
import {
  anyColor,
  anyText,
  choice,
  count,
  type Fault,
  flag,
  group,
  item,
  list,
  media,
  number,
  optional,
  reference,
  section,
  text,
  textLike,
  withDefault,
  xAndY,
} from '../../fields/fields.ts';
import type { KindFormat } from '../../pack/format.ts';

const paletteEntry = group(
  { symbol: textLike(/^[!-\-/-~]$/, 'one letter, digit or sign other than "."'), color: anyColor() },
  'line',
);

const pixels = (value: number) => count(value, value, LIMITS.imageSide, 'px');
const size = { width: pixels(1), height: pixels(1) };

const cell = group(
  { ...xAndY(pixels(0)), ...size, left: pixels(0), top: pixels(0), hold: number(1, 0.01, 1000, '×') },
  'line',
);

const image = group({
  ...media('image', 'png|webp|jpg|jpeg'),
  ...size,
  columns: count(1, 1, LIMITS.imageSide),
  count: count(1, 1, 65_536),
  margin: pixels(0),
  spacing: pixels(0),
  smooth: flag(),
  cells: withDefault(list(cell, LIMITS.imageSide), []),
});

export const MOST_ANIMATIONS = 1000;

const animation = group(
  {
    name: text(''),
    firstFrame: count(1, 1, 65_536),
    lastFrame: count(1, 1, 65_536),
    direction: choice('forward', 'reverse', 'ping-pong', 'ping-pong-reverse'),
    repeat: count(0, 0, 65_535, '×'),
  },
  'line',
);

export type Animation = z.output<typeof animation>;

const spriteSchema = item({
  scale: number(3, 0.01, 32, '×'),
  framesPerSecond: number(4, 0, 60, '/s'),
  pivot: section(xAndY(number(50, -100, 200, '%')), 'pair'),
  image: optional(image),
  animations: optional(list(animation, MOST_ANIMATIONS)),
  palette: withDefault(list(paletteEntry, 93), []),
  frames: withDefault(list(group({ rows: list(anyText(256), 256, 1) }), 64, 1), [{ rows: [''] }]),
});

export type Sprite = z.output<typeof spriteSchema>;
export type SpriteImage = z.output<typeof image>;

function spriteFaults({ palette, frames }: Sprite): Fault[] {
  const codes = palette.map(({ symbol }) => `\\u{${symbol.codePointAt(0)!.toString(16)}}`);
  const stranger = new RegExp(`[^. ${codes.join('')}]`, 'u');
  return frames.flatMap(({ rows }, index) => {
    const [symbol] = stranger.exec(rows.join('')) ?? [];
    return symbol
      ? { path: `frames[${index}].rows`, message: `uses "${symbol}", which is not in the palette` }
      : [];
  });
}

export const format: KindFormat<Sprite> = { schema: spriteSchema, faults: spriteFaults, media: 'image' };

/** A field of another kind. Left out, it means a built-in sprite. */
export const sprite = () => optional(reference('sprites'));
