import { parsePath, withValueAt } from '../../../content/data/path.ts';
import type { Round, Wave } from '../../../content/kinds/rounds/schema.ts';
import { clamp, roundTo } from '../../../content/math/vector.ts';

const LATEST_START = 600;
const USUAL_GAP_SECONDS = 2;

export const waveKey = (index: number): string => `waves[${index}]`;

export function selectedWave(round: Round, selection: readonly string[]): number | undefined {
  const [list, index] = parsePath(selection[0] ?? '');
  return list === 'waves' && typeof index === 'number' && round.waves[index] ? index : undefined;
}

export const retimeWave = (round: Round, index: number, seconds: number): Round =>
  withValueAt(round, ['waves', index, 'startSeconds'], clamp(roundTo(seconds, 1000), 0, LATEST_START));

/** The waves change places, and the round keeps its rhythm: each takes the start time of its new row. */
export function reorderWave(round: Round, from: number, to: number): Round {
  const moved = round.waves.toSpliced(from, 1).toSpliced(to, 0, round.waves[from]!);
  return {
    ...round,
    waves: moved.map((wave, row) => ({ ...wave, startSeconds: round.waves[row]!.startSeconds })),
  };
}

/** The new wave follows the last at the round's own pace, in the sprite that has rested longest. */
export function addWave(round: Round, pattern: string): Round {
  const starts = round.waves.map((wave) => wave.startSeconds).sort((a, b) => b - a);
  const [last, beforeLast] = starts;
  const gap = (beforeLast !== undefined && last! - beforeLast) || USUAL_GAP_SECONDS;
  const sprite = [...new Set(round.waves.map((wave) => wave.sprite).reverse())].at(-1);
  const wave: Wave = { pattern, startSeconds: 0, ...(sprite && { sprite }) };
  return retimeWave(
    { ...round, waves: [...round.waves, wave] },
    round.waves.length,
    last === undefined ? 0 : last + gap,
  );
}
