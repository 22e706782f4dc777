// A bot that follows a few rules of thumb. It plays far sooner than one that plans, so tuning can afford many runs.

import type { Point } from 'setpiece';
import { type Content, cos, type Input, onward, sin } from 'setpiece/game';
import { canTake } from './prizes.ts';
import type { State } from './state.ts';
import { angleTo, distance, lengthOf, nearest, type World, worldOf } from './world.ts';

/** It notices a bullet only once that has flown for so many ticks, as a person would. */
const REACTION_TICKS = 15;
/** It steps away from where a bullet will be in so many seconds. */
const FORESIGHT = 0.15;

/** The sum of a push away from each danger, stronger as that is nearer. */
function dodge({ state: { bullets, foes }, hero, dungeon, walls }: World): Point {
  const push = { x: 0, y: 0 };
  function shun({ x, y }: Point, reach: number): void {
    const apart = lengthOf(hero.x - x, hero.y - y) || 1;
    const strength = (4 * Math.max(0, 1 - apart / reach)) / apart;
    push.x += (hero.x - x) * strength;
    push.y += (hero.y - y) * strength;
  }
  for (let at = 0; at < bullets.count; at++) {
    const x = bullets.x[at]! + bullets.speedX[at]! * FORESIGHT;
    const y = bullets.y[at]! + bullets.speedY[at]! * FORESIGHT;
    if (bullets.tick - bullets.born[at]! >= REACTION_TICKS) shun({ x, y }, 1.5 * dungeon.cellSize);
  }
  for (const foe of foes) {
    if (walls.isClear(hero, foe)) shun(foe, foe.radius + 2.5 * dungeon.cellSize);
    if (foe.attack?.blast) shun(foe.attack.blast, 5 * dungeon.cellSize);
  }
  return push;
}

export function scout(state: State, pack: Content): Input {
  const world = worldOf(state, pack);
  const { hero, map, room, walls, weapon } = world;
  const foe = nearest(hero, state.foes);
  if (!foe) {
    const prizes = state.prizes.filter((prize) => room.contains(prize) && canTake(world, prize));
    const { x, y } = walls.way(hero, nearest(hero, prizes) ?? onward(map, state.trail)?.place ?? hero);
    return { moveX: x, moveY: y };
  }
  // It closes in until it has a clear shot, and then circles, now one way and now the other.
  const { x, y } = walls.way(hero, foe);
  const hasShot = walls.isClear(hero, foe) && distance(hero, foe) < (weapon?.reach ?? 0) * 0.7;
  const side = state.seconds % 6 < 3 ? 1 : -1;
  const push = dodge(world);
  const flight = distance(hero, foe) / (weapon?.speed ?? Infinity);
  const aim = angleTo(hero, { x: foe.x + foe.speedX * flight, y: foe.y + foe.speedY * flight });
  return {
    moveX: push.x + (hasShot ? -y * side : x),
    moveY: push.y + (hasShot ? x * side : y),
    aimX: cos(aim),
    aimY: sin(aim),
  };
}
