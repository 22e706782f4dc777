import { create } from 'zustand';
import { prefersStillness } from '../../ui/use-frames.ts';

export const PACES = ['1', '4', '16'] as const;

/** The bots' game on the canvas. `eaten` is its count of each pickup, by id. */
export const usePreviewGame = create<{
  running: boolean;
  pace: (typeof PACES)[number];
  restarts: number;
  eaten: Record<string, number>;
}>(() => ({
  running: !prefersStillness(),
  pace: '1',
  restarts: 0,
  eaten: {},
}));

export const selectedRule = ([key = '']: readonly string[]): number =>
  Number(/^rules\[(\d+)/.exec(key)?.[1] ?? -1);
