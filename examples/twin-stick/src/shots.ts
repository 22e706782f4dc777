// What is in the air: the hero's shots and the enemies' bullets.

import { cos, sin } from 'setpiece/game';
import { strike } from './foes.ts';
import { hurt } from './hero.ts';
import { weaponOf } from './pack.ts';
import type { Bullet, Shot } from './state.ts';
import { DEGREE, effect, push, TICK, touches, type World } from './world.ts';

/** Tells whether it is still in the air. */
function fly({ now, walls }: World, flying: Shot | Bullet): boolean {
  const from = { x: flying.x, y: flying.y };
  flying.x += flying.speedX * TICK;
  flying.y += flying.speedY * TICK;
  return now < flying.until && walls.isClear(from, flying);
}

function stepShot(world: World, shot: Shot): boolean {
  const { state, hero, now, pack, dungeon } = world;
  const sprite = dungeon.custom?.sparkSprite;
  if (!fly(world, shot)) {
    effect(world, shot, { sprite });
    return false;
  }
  const foe = state.foes.find(
    (each) => touches(each, shot) && now >= each.wakesAt && each.roll !== shot.passed,
  );
  if (!foe) return true;
  const knockback = weaponOf(pack, hero.weapon)?.knockback ?? 0;
  push(foe, shot.speedX, shot.speedY, knockback / pack.enemies[foe.enemy]!.mass);
  effect(world, shot, { sprite, sound: dungeon.sounds.hit });
  strike(world, foe, shot.damage);
  shot.passed = foe.roll;
  return shot.pierce-- >= 1;
}

function stepBullet(world: World, bullet: Bullet): boolean {
  const { hero, pack } = world;
  const { homing, damage } = pack.attacks[bullet.attack]!;
  if (homing > 0) {
    const { speedX: x, speedY: y } = bullet;
    const turn = Math.sign(x * (hero.y - bullet.y) - y * (hero.x - bullet.x)) * homing * DEGREE * TICK;
    bullet.speedX = x * cos(turn) - y * sin(turn);
    bullet.speedY = x * sin(turn) + y * cos(turn);
  }
  if (!fly(world, bullet)) return false;
  return !(
    touches(bullet, hero) && hurt(world, damage, `enemies/${bullet.enemy}`, `attacks/${bullet.attack}`)
  );
}

export function stepShots(world: World): void {
  const { state } = world;
  state.shots = state.shots.filter((shot) => stepShot(world, shot));
  state.bullets = state.bullets.filter((bullet) => stepBullet(world, bullet));
}
