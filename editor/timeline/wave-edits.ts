import { withValueAt } from '../../content/data/path.ts';
import { clamp, roundTo } from '../../content/math/vector.ts';
import { reordered, selectedIndex } from '../ui/lists.ts';

/** Any item with waves on a timeline. */
export interface Timed {
  waves: { startSeconds: number }[];
}

const LATEST_START = 600;
const USUAL_GAP_SECONDS = 2;

export const waveKey = (index: number): string => `waves[${index}]`;

export const selectedWave = ({ waves }: Timed, selection: readonly string[]) =>
  selectedIndex('waves', waves, selection);

export const retimeWave = <Item extends Timed>(item: Item, index: number, seconds: number): Item =>
  withValueAt(item, ['waves', index, 'startSeconds'], clamp(roundTo(seconds, 1000), 0, LATEST_START));

/** The waves change places, and the rhythm is kept: each takes the start time of its new row. */
export function reorderWave<Item extends Timed>(item: Item, from: number, to: number): Item {
  const moved = reordered(item.waves, from, to);
  return {
    ...item,
    waves: moved.map((wave, row) => ({ ...wave, startSeconds: item.waves[row]!.startSeconds })),
  };
}

/** A new wave follows the last at the item's own pace. */
export function nextStart({ waves }: Timed): number {
  const [last, beforeLast] = waves.map((wave) => wave.startSeconds).sort((a, b) => b - a);
  const gap = (beforeLast !== undefined && last! - beforeLast) || USUAL_GAP_SECONDS;
  return last === undefined ? 0 : Math.min(LATEST_START, roundTo(last + gap, 1000));
}
