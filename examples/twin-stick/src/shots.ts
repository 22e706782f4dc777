// What is in the air: the hero's sparks and the enemies' bullets. Each function tells whether one is still there.

import { hurt } from './hero.ts';
import { scatter } from './prizes.ts';
import type { Bullet, Spark } from './state.ts';
import { angleTo, effect, knock, stat, TICK, touches, type World } from './world.ts';

function fly({ now, walls }: World, shot: Spark | Bullet): boolean {
  const from = { x: shot.x, y: shot.y };
  shot.x += shot.speedX * TICK;
  shot.y += shot.speedY * TICK;
  return now < shot.until && walls.isClear(from, shot);
}

export function stepSpark(world: World, spark: Spark): boolean {
  const { state, hero, now, pack, dungeon, weapon, emit } = world;
  const foe = state.foes.find((each) => touches(each, spark) && !spark.hits.includes(each.roll));
  if (!foe || !weapon || now < foe.wakesAt) return fly(world, spark);
  const { hitPoints, mass, points, custom } = pack.enemies[foe.enemy]!;
  const damage = weapon.damage * stat(world, 'damage');
  foe.damage += damage;
  state.feats += damage;
  knock(foe, angleTo(hero, foe), weapon.knockback / mass);
  effect(world, spark, dungeon.sounds.hit, dungeon.custom.spark);
  if (foe.damage >= hitPoints) {
    state.foes = state.foes.filter((other) => other !== foe);
    state.score += points;
    emit({ type: 'kill', by: `enemies/${foe.enemy}` });
    effect(world, foe, dungeon.sounds.kill, dungeon.custom.burst, { width: 4 * foe.radius });
    scatter(world, custom.drops, foe);
  }
  return spark.hits.push(foe.roll) <= weapon.pierce + stat(world, 'pierce');
}

export function stepBullet(world: World, bullet: Bullet): boolean {
  const { hero, now, pack, dungeon } = world;
  const { enemy, attack, armedAt, radius } = bullet;
  if (now < armedAt) return true;
  const { shape, damage, sound } = pack.attacks[attack]!;
  if (shape === 'area') effect(world, bullet, sound, dungeon.custom.burst, { width: 2 * radius });
  if (touches(bullet, hero) && hurt(world, damage, `enemies/${enemy}`, `attacks/${attack}`)) return false;
  return fly(world, bullet);
}
