import { create } from 'zustand';
import { clamp } from '../../../content/math/vector.ts';
import { prefersStillness } from '../../ui/use-frames.ts';

export type Span = readonly [from: number, to: number];

interface Playhead {
  seconds: number;
  playing: boolean;
  speed: number;
  looping: boolean;
  /** Marked by the designer. Without it, the preview loops the open wave or the whole round. */
  range?: Span | undefined;
}

export const usePlayhead = create<Playhead>(() => ({
  seconds: 0,
  playing: !prefersStillness(),
  speed: 1,
  looping: true,
}));

/** Stops the preview at a time. */
export const scrubTo = (seconds: number): void =>
  usePlayhead.setState({ seconds: Math.max(0, seconds), playing: false });

export function advanced(
  { seconds, speed, looping }: Playhead,
  elapsedSeconds: number,
  [from, to]: Span,
): Partial<Playhead> {
  const next = seconds + elapsedSeconds * speed;
  if (next >= from && next <= to) return { seconds: next };
  return looping || next < from ? { seconds: from } : { seconds: clamp(next, from, to), playing: false };
}
