// How much of its length, f, a ship has flown at a time.
//
// `poseAt(seconds)` takes u = (seconds − `startSeconds`) ÷ `durationSeconds`, held within 0..1. With no `speed`
// keys, f = u. Otherwise speed runs in straight lines between the keys, and holds before the first and after the
// last; two keys at one time make a step. Then f = (the area under it from 0 to u) ÷ (the area from 0 to 1), or u
// if that whole area is 0.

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
