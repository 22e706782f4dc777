import { completeKeys } from '../../../content/kinds/patterns/pace.ts';
import type { SpeedKey } from '../../../content/kinds/patterns/schema.ts';
import { clamp, lerp, roundTo } from '../../../content/math/vector.ts';

const keysOf = (...pairs: [number, number][]): SpeedKey[] => pairs.map(([time, speed]) => ({ time, speed }));

export const SPEED_PRESETS: Record<string, SpeedKey[]> = {
  Even: [],
  'Speed up': keysOf([0, 0.3], [1, 1.7]),
  'Slow down': keysOf([0, 1.7], [1, 0.3]),
  'Linger in the middle': keysOf([0, 1.8], [0.4, 0.4], [0.6, 0.4], [1, 1.8]),
  'Hold in the middle': keysOf([0, 1.5], [0.3, 1.5], [0.38, 0], [0.62, 0], [0.7, 1.5], [1, 1.5]),
};

/** The first and last keys stay at the ends, and the others between their neighbours. Near 0 is 0, for holds. */
export function moveKey(stored: readonly SpeedKey[], index: number, time: number, speed: number): SpeedKey[] {
  const keys = completeKeys(stored);
  const [before, after] = [keys[index - 1], keys[index + 1]];
  const moved = {
    time: before && after ? clamp(roundTo(time, 100), before.time, after.time) : keys[index]!.time,
    speed: speed < 0.06 ? 0 : Math.min(100, roundTo(speed, 20)),
  };
  return keys.with(index, moved);
}

/** A key on the curve, which leaves the flight as it is. */
export function addKey(stored: readonly SpeedKey[], wanted: number): SpeedKey[] {
  const keys = completeKeys(stored);
  const time = clamp(roundTo(wanted, 100), 0.01, 0.99);
  const index = keys.findIndex((key) => key.time > time);
  const [before, after] = [keys[index - 1]!, keys[index]!];
  return keys.toSpliced(index, 0, {
    time,
    speed: roundTo(lerp(before.speed, after.speed, (time - before.time) / (after.time - before.time)), 1000),
  });
}

export function removeKey(stored: readonly SpeedKey[], index: number): SpeedKey[] {
  const keys = completeKeys(stored);
  return index > 0 && index < keys.length - 1 ? keys.toSpliced(index, 1) : [...stored];
}
