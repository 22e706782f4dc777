// The commonest tick of a scripted bullet, on which it only goes on with a turn or a change of speed. It gives the very
// bits that `actAsBullet` would, sooner.

import { type Bullets, DRIFT_X, DRIFT_Y, HEADING, SPEED } from './bullet-state.ts';
import { withinHalfTurn } from './compass.ts';

/** Those that it has moved on do not wake until the next tick. */
export function glide({ tick, actors, actorCount, heading, speed, speedX, speedY }: Bullets): void {
  for (let index = 0; index < actorCount; index++) {
    const actor = actors[index]!;
    const { changing, bullet } = actor;
    if (changing === 0 || changing >= 1 << DRIFT_X || bullet < 0 || actor.nextStep <= tick) continue;
    if (actor.waitsForWall || actor.homing > 0 || actor.pattern.length > 0) continue;
    const { now, to, rate, endTick } = actor;
    const turns = (changing & (1 << HEADING)) > 0;
    const speeds = (changing & (1 << SPEED)) > 0;
    const turnLeft = endTick[HEADING]! - tick;
    const speedLeft = endTick[SPEED]! - tick;
    if ((turns && turnLeft <= 0) || (speeds && speedLeft <= 0)) continue;
    now[HEADING] = turns ? to[HEADING]! - rate[HEADING]! * turnLeft : heading[bullet]!;
    const way = (heading[bullet] = withinHalfTurn(now[HEADING]));
    const pace =
      (speed[bullet] =
      now[SPEED] =
        speeds ? to[SPEED]! - rate[SPEED]! * speedLeft : speed[bullet]!);
    actor.wake = tick + 1;

    // `pointAlong`, written out, since calling it makes this loop a fifth slower.
    const quarters = ((way * (2 / Math.PI) + 4.5) | 0) - 4;
    const x = way - quarters * (Math.PI / 2);
    const s = x * x;
    const sine =
      x + x * s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * (1 / 362_880 - s * (1 / 39_916_800)))));
    const cosine =
      1 +
      s *
        (-1 / 2 +
          s * (1 / 24 + s * (-1 / 720 + s * (1 / 40_320 + s * (-1 / 3_628_800 + s * (1 / 479_001_600))))));
    const isSwapped = (quarters & 1) === 1;
    speedX[bullet] = pace * ((isSwapped ? sine : cosine) * (1 - ((quarters + 1) & 2)) + 0) + now[DRIFT_X]!;
    speedY[bullet] = pace * ((isSwapped ? cosine : sine) * (1 - (quarters & 2)) + 0) + now[DRIFT_Y]!;
  }
}
