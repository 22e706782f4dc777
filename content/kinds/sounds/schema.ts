import type * as z from 'zod/mini';
import {
  choice,
  group,
  item,
  list,
  media,
  number,
  optional,
  reference,
  seconds,
  withDefault,
} from '../../fields/fields.ts';
import type { KindFormat } from '../../pack/format.ts';

const note = group(
  { startSeconds: seconds(0, 0, 10), semitones: number(0, -48, 48, 'st'), holdSeconds: seconds(0.05, 0, 5) },
  'line',
);

const soundSchema = item({
  audio: optional(group(media('audio', 'wav|ogg|mp3'))),
  wave: choice('square', 'triangle', 'saw', 'sine', 'noise'),
  volume: number(40, 0, 100, '%'),
  pitch: number(440, 20, 8000, 'Hz'),
  slideSemitones: number(0, -60, 60, 'st'),
  attackSeconds: seconds(0.005, 0, 2),
  releaseSeconds: seconds(0.1, 0, 5),
  notes: withDefault(list(note, 64, 1), [{}]),
});

export type Sound = z.output<typeof soundSchema>;

export const format: KindFormat<Sound> = { schema: soundSchema, media: 'audio' };

/** A field of another kind. Left out, it means a built-in sound. */
export const sound = () => optional(reference('sounds'));
