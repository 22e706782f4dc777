// A sprite's frames, times, animations and pivot, from Aseprite: out of the JSON beside a sheet, as a hash or an array.

import { own } from '../../data/address.ts';
import { LIMITS } from '../../data/limits.ts';
import { refuse } from '../../data/problem.ts';
import {
  type Animation,
  MOST_ANIMATIONS,
  type Sprite,
  type SpriteImage,
} from '../../kinds/sprites/schema.ts';
import { isRecord } from '../../math/hash.ts';
import { clamp, type Point, roundTo, type Size } from '../../math/vector.ts';
import { type Json, recordOf, recordsOf, textOf } from './loose-json.ts';

/** All of a sprite that Aseprite knows, but for the image itself. */
export interface Slicing
  extends Pick<Sprite, 'framesPerSecond' | 'animations'>, Partial<Pick<Sprite, 'pivot'>> {
  slicing: Pick<SpriteImage, 'width' | 'height' | 'cells'> &
    Partial<Pick<SpriteImage, 'columns' | 'count' | 'margin' | 'spacing'>>;
}

const MOST_HOLD = 1000;

/** A frame rate, and how long each frame shows in frames of that rate. */
export function timingOf(milliseconds: number[]): { framesPerSecond: number; holds: number[] } {
  if (milliseconds.length > LIMITS.imageSide) refuse(`has more than the limit of ${LIMITS.imageSide} frames`);
  const beat = Math.max(1000 / 60, Math.min(...milliseconds), Math.max(...milliseconds) / MOST_HOLD);
  return {
    framesPerSecond: roundTo(1000 / beat, 1000),
    holds: milliseconds.map((time) => Math.max(0.01, roundTo(time / beat, 1000))),
  };
}

const DIRECTIONS: Record<string, Animation['direction']> = {
  reverse: 'reverse',
  pingpong: 'ping-pong',
  pingpongreverse: 'ping-pong-reverse',
};

export function animationsOf(tags: Json[]): Sprite['animations'] {
  if (tags.length > MOST_ANIMATIONS) refuse(`has more than the limit of ${MOST_ANIMATIONS} tags`);
  const animations = tags.map((tag) => ({
    name: textOf(tag.name).slice(0, 200),
    firstFrame: numberIn(tag, 'from', undefined, 'tag') + 1,
    lastFrame: numberIn(tag, 'to', undefined, 'tag') + 1,
    direction:
      own(
        DIRECTIONS,
        textOf(tag.direction)
          .toLowerCase()
          .replace(/[^a-z]/g, ''),
      ) ?? 'forward',
    // The JSON has it as text.
    repeat: Number(tag.repeat) || 0,
  }));
  return animations[0] && animations;
}

export function pivotAt({ x, y }: Point, { width, height }: Size): Point {
  const share = (part: number, whole: number) => clamp(roundTo((100 * part) / whole, 100), -100, 200);
  return { x: share(x, width), y: share(y, height) };
}

export const isAsepriteSheet = (raw: unknown): raw is Json =>
  isRecord(raw) && typeof raw.frames === 'object' && isRecord(raw.meta);

function numberIn(holder: unknown, key: string, fallback?: number, part = 'frame'): number {
  const value = recordOf(holder)[key] ?? fallback;
  return typeof value === 'number' ? value : refuse(`is not an Aseprite sheet: a ${part} has no "${key}"`);
}

/** Inner padding lies around the picture inside its `frame`, which is then larger than `spriteSourceSize`. */
function cellOf({ frame, spriteSourceSize: picture }: Json): Omit<SpriteImage['cells'][number], 'hold'> {
  const [x, y] = [numberIn(frame, 'x'), numberIn(frame, 'y')];
  const [width, height] = [numberIn(frame, 'w'), numberIn(frame, 'h')];
  const spare = Math.min(width - numberIn(picture, 'w', width), height - numberIn(picture, 'h', height));
  const padding = Math.max(0, Math.floor(spare / 2));
  return {
    x: x + padding,
    y: y + padding,
    width: width - 2 * padding,
    height: height - 2 * padding,
    left: numberIn(picture, 'x', 0),
    top: numberIn(picture, 'y', 0),
  };
}

/** A tool that sorts keys puts "hero 10" before "hero 2". Names that differ only in their last number go by it. */
function framesIn(frames: object): Json[] {
  const named = Object.entries(frames).map(([name, frame]) => {
    const parts = name.split(/(\d+)/);
    const [number] = parts.splice(-2, 1);
    return { stem: parts.join(''), number: Number(number), frame: recordOf(frame) };
  });
  if (named.every(({ stem, number }) => stem === named[0]!.stem && number >= 0))
    named.sort((a, b) => a.number - b.number);
  return named.map(({ frame }) => frame);
}

export function readAsepriteSheet(raw: Json): Slicing {
  const frames = framesIn((raw.frames ?? []) as object);
  if (frames.length === 0) refuse('has no frames');
  if (frames.some(({ rotated }) => rotated)) refuse('has rotated frames; export the sheet without rotation');
  const { framesPerSecond, holds } = timingOf(
    frames.map((frame) => Math.max(1, numberIn(frame, 'duration', 100))),
  );
  const cells = frames.map((frame, at) => ({ ...cellOf(frame), hold: holds[at]! }));
  const size = {
    width: numberIn(frames[0]!.sourceSize, 'w', cells[0]!.width),
    height: numberIn(frames[0]!.sourceSize, 'h', cells[0]!.height),
  };

  const { slices, frameTags } = recordOf(raw.meta);
  const key = recordsOf(slices)
    .flatMap(({ keys }) => recordsOf(keys))
    .find(({ pivot }) => pivot);
  const along = (axis: string) =>
    numberIn(key!.bounds, axis, undefined, 'slice') + numberIn(key!.pivot, axis, undefined, 'slice');
  return {
    framesPerSecond,
    slicing: { ...size, cells },
    // A sheet that was exported without its tags says nothing of them.
    ...(frameTags !== undefined && { animations: animationsOf(recordsOf(frameTags)) }),
    ...(key && { pivot: pivotAt({ x: along('x'), y: along('y') }, size) }),
  };
}
