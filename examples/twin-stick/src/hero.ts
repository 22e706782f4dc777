// The player: running, dashing, aiming, shooting and being hurt.

import { nextRandom, upgradedStat } from 'setpiece';
import { atan2, cos, sin, type TickInput } from 'setpiece/game';
import { weaponOf } from './pack.ts';
import { STATS } from './state.ts';
import { DEGREE, effect, lengthOf, move, push, TICK, type World } from './world.ts';

/** Call it whenever the upgrades or the pack have changed. */
export function refit({ hero, pack, dungeon, walls }: World): void {
  const player: Record<string, unknown> = dungeon.player;
  for (const stat of STATS) {
    const base = player[stat] ?? pack.customStats.find(({ key }) => key === stat)?.base ?? 0;
    hero.stats[stat] = Math.max(0, upgradedStat(pack, stat, Number(base), hero.upgrades));
  }
  hero.radius = hero.stats.radius;
  walls.free(hero);
}

export const heartsOf = ({ hero }: Pick<World, 'hero'>): number =>
  Math.max(0, hero.stats.hearts - hero.heartsLost);

export const isDashing = ({ hero, now }: World): boolean => now < hero.dashedAt + hero.stats.dashSeconds;

/** Tells whether it landed. `by` and `how` are addresses, which the lab charts and puts on the room's heat map. */
export function hurt(world: World, hearts: number, by: string, how?: string): boolean {
  const { state, hero, now, room, dungeon, emit } = world;
  if (hearts <= 0 || now < hero.safeUntil || isDashing(world) || state.ending) return false;
  const amount = Math.min(heartsOf(world), hearts * hero.stats.damageTaken);
  hero.heartsLost += amount;
  hero.safeUntil = now + hero.stats.safeSeconds;
  const { template, mirrored, turns } = room;
  const [x, y] = [(hero.x - room.x) / dungeon.cellSize, (hero.y - room.y) / dungeon.cellSize];
  emit({
    type: 'damage',
    amount,
    by,
    how,
    ...(template && { in: `rooms/${template}`, x, y, mirrored, turns }),
  });
  effect(world, hero, {
    sound: dungeon.sounds.hurt,
    sprite: dungeon.custom?.burstSprite,
    shake: dungeon.feel.shake,
  });
  return true;
}

function run(world: World, { moveX, moveY, buttons }: TickInput): void {
  const { hero, now, dungeon, walls, pack } = world;
  const { stats } = hero;
  const tile = walls.tileAt(hero);
  const tilt = lengthOf(moveX, moveY);
  if (buttons.dash && now >= hero.dashedAt + stats.reloadSeconds) {
    hero.dashedAt = now;
    push(hero, tilt ? moveX : cos(hero.aim), tilt ? moveY : sin(hero.aim), stats.launchSpeed);
    effect(world, hero, { sound: dungeon.sounds.fling, sprite: dungeon.custom?.dustSprite });
  }
  const drag = tile?.friction ?? 1;
  const pace = stats.speed / Math.max(1, tilt) / Math.max(1, drag);
  move(world, hero, stats.friction * drag, moveX * pace, moveY * pace);
  if (tile?.damage)
    hurt(world, tile.damage, `tiles/${Object.keys(pack.tiles).find((id) => pack.tiles[id] === tile)}`);
}

/** Keys give only eight directions, so the aim snaps to the foe nearest to it within a cone. */
function helpedAim({ state, hero, now }: World, x: number, y: number): number {
  let best = cos(hero.stats.aimHelpDegrees * DEGREE) * lengthOf(x, y);
  let [toX, toY] = [x, y];
  for (const foe of state.foes) {
    const [dx, dy] = [foe.x - hero.x, foe.y - hero.y];
    const along = (dx * x + dy * y) / lengthOf(dx, dy);
    if (along > best && now >= foe.wakesAt) [best, toX, toY] = [along, dx, dy];
  }
  return atan2(toY, toX);
}

function aim(world: World, { aimX, aimY, moveX, moveY, pointerX, pointerY, fire }: TickInput): void {
  const { state, hero, pack } = world;
  if (aimX || aimY) hero.aim = helpedAim(world, aimX, aimY);
  else if (pointerX !== undefined && pointerY !== undefined)
    hero.aim = atan2(
      state.camera.y + pointerY - pack.field.height / 2 - hero.y,
      state.camera.x + pointerX - pack.field.width / 2 - hero.x,
    );
  else if (fire) hero.aim = helpedAim(world, cos(hero.aim), sin(hero.aim));
  else if (moveX || moveY) hero.aim = atan2(moveY, moveX);
}

function shoot(world: World): void {
  const { state, hero, now, pack } = world;
  const { stats } = hero;
  const weapon = weaponOf(pack, hero.weapon);
  if (!weapon || (now - hero.firedAt + TICK / 2) * stats.fireRate < weapon.reloadSeconds) return;
  hero.firedAt = now;
  const count = weapon.count + Math.floor(stats.extraShots);
  for (let index = 0; index < count; index++) {
    const wobble = (2 * nextRandom(state.rng) - 1) * weapon.wobbleDegrees;
    const angle = hero.aim + ((index - (count - 1) / 2) * weapon.gapDegrees + wobble) * DEGREE;
    state.shots.push({
      x: hero.x + cos(angle) * hero.radius * 0.9,
      y: hero.y + sin(angle) * hero.radius * 0.9,
      radius: weapon.shotRadius,
      speedX: cos(angle) * weapon.speed,
      speedY: sin(angle) * weapon.speed,
      until: now + (weapon.reach * stats.range) / weapon.speed,
      damage: weapon.damage * stats.damage,
      pierce: weapon.pierce + stats.pierce,
      passed: -1,
    });
  }
  effect(world, hero, { sound: weapon.sound });
}

export function stepHero(world: World, input: TickInput): void {
  run(world, input);
  aim(world, input);
  if (input.aimX || input.aimY || input.pointerDown || input.fire) shoot(world);
}
