// Gravity wells bend the ball and the shots. Enemies are at home in them, and would otherwise heap up in the middle.
import { secondsOf } from '../../../content/math/time.ts';
import type { Tick } from './setting.ts';
import { PLAYER } from './state.ts';

/** Within this share of its reach a well eases off, so that the ball comes to rest and does not shiver. */
const CORE = 0.2;

export function pullToWells({ state: { bodies, projectiles }, wells }: Tick): void {
  for (const { x, y, pull, reach } of wells) {
    /** The speed gained in one tick, for each pixel of the way to the well. */
    const gain = (dx: number, dy: number) => {
      const gap = Math.sqrt(dx * dx + dy * dy);
      return (secondsOf(pull) * Math.max(0, 1 - gap / reach)) / Math.max(gap, reach * CORE);
    };
    const [dx, dy] = [x - bodies.x[PLAYER]!, y - bodies.y[PLAYER]!];
    bodies.speedX[PLAYER]! += dx * gain(dx, dy);
    bodies.speedY[PLAYER]! += dy * gain(dx, dy);
    for (const shot of projectiles) {
      const bend = secondsOf(gain(x - shot.x, y - shot.y));
      shot.speedX += (x - shot.x) * bend;
      shot.speedY += (y - shot.y) * bend;
    }
  }
}
