import { clamp } from '../../math/vector.ts';
import type { SpeedKey } from './schema.ts';

/** The keys from time 0 to time 1: before the first and after the last, their speed holds. */
export function completeKeys(keys: readonly SpeedKey[]): SpeedKey[] {
  const first = keys[0] ?? { time: 1, speed: 1 };
  const last = keys.at(-1) ?? { time: 0, speed: 1 };
  return [
    ...(first.time > 0 ? [{ time: 0, speed: first.speed }] : []),
    ...keys,
    ...(last.time < 1 ? [{ time: 1, speed: last.speed }] : []),
  ];
}

/** The area under a complete speed curve up to a time. At time 1 it is the mean speed. */
export function areaUnder(keys: readonly SpeedKey[], time: number): number {
  let area = 0;
  for (let index = 1; index < keys.length; index++) {
    const from = keys[index - 1]!;
    const to = keys[index]!;
    const span = Math.min(time, to.time) - from.time;
    if (span > 0)
      area += span * (from.speed + ((to.speed - from.speed) * span) / (2 * (to.time - from.time)));
  }
  return area;
}

/** From the fraction of its time to the fraction of its length that a ship has flown. */
export function createPace(speed: readonly SpeedKey[]): (time: number) => number {
  const keys = completeKeys(speed);
  const total = areaUnder(keys, 1);
  return speed.length > 0 && total > 0
    ? (time) => areaUnder(keys, time) / total
    : (time) => clamp(time, 0, 1);
}
