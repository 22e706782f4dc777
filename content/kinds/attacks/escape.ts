import { secondsOf, TICKS_PER_SECOND } from '../../math/time.ts';
import type { Dungeon } from '../dungeons/schema.ts';
import type { Attack } from './schema.ts';

/** How long a person takes to answer what they see. */
export const REACTION_SECONDS = 0.25;

/**
 * How long the player needs to get clear of a blast: to react, and then one full fling straight out across open
 * floor, from rest at the worst place. That is against the enemy, or at the centre of a blast on the target.
 * Infinity if the ball stops short.
 */
export function secondsToEscape(
  { radius, centre, pull }: Attack,
  player: Dungeon['player'],
  enemyRadius: number,
): number {
  const way = centre === 'target' ? radius + player.radius : radius - enemyRadius;
  let [gone, speed] = [0, player.launchSpeed];
  for (let ticks = 0; speed > 0 && ticks < 20 * TICKS_PER_SECOND; ticks++) {
    if (gone >= way) return REACTION_SECONDS + secondsOf(ticks);
    speed -= secondsOf(pull);
    gone += secondsOf(speed);
    speed /= 1 + secondsOf(player.friction);
  }
  return Infinity;
}
