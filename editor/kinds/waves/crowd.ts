import { outsideBy, type Size } from '../../../content/math/vector.ts';
import { isFlying, type Schedule } from '../../../content/sample/schedule.ts';

/** How many ships are on screen, if none is hit, at each of `samples` even times from 0 to `seconds`. */
export function shipsOnScreen({ waves }: Schedule, field: Size, seconds: number, samples: number): number[] {
  const pose = { x: 0, y: 0, heading: 0 };
  return Array.from({ length: samples }, (_, sample) => {
    let count = 0;
    for (const { flights, startSeconds } of waves) {
      const time = ((sample + 0.5) / samples) * seconds - startSeconds;
      for (const flight of flights)
        if (isFlying(flight, time) && outsideBy(flight.poseAt(time, pose), field) <= 0) count++;
    }
    return count;
  });
}
