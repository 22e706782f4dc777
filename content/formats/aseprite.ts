// The JSON that Aseprite writes beside a sprite sheet, as a hash or as an array.

import { refuse } from '../data/problem.ts';
import type { Sprite } from '../kinds/sprites/schema.ts';
import { isRecord } from '../math/hash.ts';
import { roundTo } from '../math/vector.ts';

export const isAsepriteSheet = (raw: unknown): raw is Record<string, unknown> =>
  isRecord(raw) && typeof raw.frames === 'object' && isRecord(raw.meta);

function numberIn(holder: unknown, key: string, fallback?: number): number {
  const value = (isRecord(holder) ? holder[key] : undefined) ?? fallback;
  return typeof value === 'number' ? value : refuse(`is not an Aseprite sheet: a frame has no "${key}"`);
}

type Slicing = Pick<NonNullable<Sprite['image']>, 'width' | 'height' | 'cells'>;

/** The frames in order, with their trimming and their times, and the first slice's pivot if there is one. */
export function readAsepriteSheet(
  raw: Record<string, unknown>,
): Pick<Sprite, 'framesPerSecond'> & Partial<Pick<Sprite, 'pivot'>> & { slicing: Slicing } {
  const frames = Object.values((raw.frames ?? []) as object).map((frame: unknown) =>
    isRecord(frame) ? frame : {},
  );
  if (frames.length === 0) refuse('has no frames');
  if (frames.some(({ rotated }) => rotated)) refuse('has rotated frames; export the sheet without rotation');
  const times = frames.map((frame) => Math.max(1, numberIn(frame, 'duration', 100)));
  const beatMs = Math.max(
    1000 / 60,
    times.reduce((a, b) => Math.min(a, b)),
  );
  const cells = frames.map(({ frame, spriteSourceSize }, index) => ({
    x: numberIn(frame, 'x'),
    y: numberIn(frame, 'y'),
    width: numberIn(frame, 'w'),
    height: numberIn(frame, 'h'),
    left: numberIn(spriteSourceSize, 'x', 0),
    top: numberIn(spriteSourceSize, 'y', 0),
    hold: roundTo(times[index]! / beatMs, 1000),
  }));
  const [width, height] = [
    numberIn(frames[0]!.sourceSize, 'w', cells[0]!.width),
    numberIn(frames[0]!.sourceSize, 'h', cells[0]!.height),
  ];

  const { slices } = raw.meta as { slices?: unknown };
  const keys = (Array.isArray(slices) ? slices : []).flatMap((slice: unknown) =>
    isRecord(slice) && Array.isArray(slice.keys) ? (slice.keys as unknown[]) : [],
  );
  const key = keys.filter(isRecord).find(({ pivot }) => pivot);
  const share = (axis: string, length: number) =>
    roundTo((100 * (numberIn(key!.bounds, axis) + numberIn(key!.pivot, axis))) / length, 100);
  return {
    framesPerSecond: roundTo(1000 / beatMs, 1000),
    slicing: { width, height, cells },
    ...(key && { pivot: { x: share('x', width), y: share('y', height) } }),
  };
}
