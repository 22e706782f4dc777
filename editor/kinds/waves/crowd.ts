import { memoByItem } from '../../../content/data/memo.ts';
import type { Flight } from '../../../content/kinds/patterns/flights.ts';
import { isFlying, type Schedule } from '../../../content/kinds/rounds/schedule.ts';
import { outsideBy, type Size } from '../../../content/math/vector.ts';

/** Remembered, so that a drag counts again only the wave that it changes. */
const shipsOfWave = memoByItem(
  (flights: readonly Flight[], startSeconds: number, field: Size, seconds: number, samples: number) => {
    const pose = { x: 0, y: 0, heading: 0 };
    return Array.from({ length: samples }, (_, sample) => {
      const time = ((sample + 0.5) / samples) * seconds - startSeconds;
      let count = 0;
      for (const flight of flights)
        if (isFlying(flight, time) && outsideBy(flight.poseAt(time, pose), field) <= 0) count++;
      return count;
    });
  },
);

/** How many ships are on screen, if none is hit, at each of `samples` even times from 0 to `seconds`. */
export function shipsOnScreen({ waves }: Schedule, field: Size, seconds: number, samples: number): number[] {
  const each = waves.map(({ flights, startSeconds }) =>
    shipsOfWave(flights, startSeconds, field, seconds, samples),
  );
  return Array.from({ length: samples }, (_, sample) =>
    each.reduce((sum, counts) => sum + counts[sample]!, 0),
  );
}
