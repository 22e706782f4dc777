// Enemies: how they come, get about, choose their attacks and fall.

import { chooseAttack, createShots, nextRandom, type Point, type Shot } from 'setpiece';
import { atan2, behaviourAt, cos, sin, TAU } from 'setpiece/game';
import { hurt } from './hero.ts';
import { scatter } from './prizes.ts';
import type { Foe } from './state.ts';
import {
  bodyAt,
  clamp,
  distance,
  effect,
  idIn,
  lerp,
  move,
  NEVER,
  push,
  TICK,
  touches,
  type World,
} from './world.ts';

export const rolled = ({ min, max }: { min: number; max: number }, { roll }: Pick<Foe, 'roll'>): number =>
  lerp(min, max, roll);

export const healthOf = ({ pack }: World, foe: Foe): number =>
  Math.max(0, 1 - foe.damage / pack.enemies[foe.enemy]!.hitPoints);

export function spawn({ state, now, pack, dungeon, walls }: World, enemy: string, place: Point): void {
  const { size, hitPoints } = pack.enemies[enemy]!;
  const roll = nextRandom(state.rng);
  const body = bodyAt(place, rolled(size, { roll }));
  walls.free(body);
  // A play-test of a boss's later phase starts it wounded.
  const damage = hitPoints * Math.min(0.999, 1 - (state.options.from?.health ?? 1));
  const wakesAt = now + dungeon.feel.openingSeconds;
  state.foes.push({
    ...body,
    enemy,
    roll,
    damage,
    wakesAt,
    heading: 0,
    turnsAt: 0,
    hitAt: NEVER,
    memory: {},
    attack: undefined,
  });
}

/** It steers against its own friction, so that it settles at its speed and a shot still throws it. */
function walk(world: World, foe: Foe): void {
  const { state, hero, now, pack, dungeon, walls } = world;
  const enemy = pack.enemies[foe.enemy]!;
  const { movement, distance: wanted, speedFactor = 1 } = behaviourAt(enemy, healthOf(world, foe));
  const { enemyFriction, wanderSeconds } = dungeon.feel;
  const surge = enemy.gait.max > 0 ? 1 + sin((now * rolled(enemy.gait, foe) + foe.roll) * TAU) : 1;
  const gain = foe.attack ? 0 : rolled(enemy.speed, foe) * speedFactor * surge * enemyFriction * TICK;
  if (now >= foe.turnsAt) {
    foe.heading = nextRandom(state.rng) * TAU;
    foe.turnsAt = now + wanderSeconds * (0.5 + nextRandom(state.rng));
  }
  if (movement === 'wander' || movement === 'pattern') push(foe, cos(foe.heading), sin(foe.heading), gain);
  else {
    const { x, y, length } = walls.way(foe, hero);
    const inward = movement === 'chase' ? 1 : clamp((length - wanted) / dungeon.cellSize, -1, 1);
    const around = movement === 'orbit' ? 1 : movement === 'keep-away' ? 1 - Math.abs(inward) / 2 : 0;
    const side = foe.heading < TAU / 2 ? around : -around;
    push(foe, x * inward - y * side, y * inward + x * side, gain);
  }
  if (move(world, foe, enemyFriction) && movement === 'wander') foe.turnsAt = now;
}

function choose(world: World, foe: Foe): void {
  const { state, hero, now, pack, dungeon, walls } = world;
  // Sight is dear to work out, and matters only once the timer has run.
  if (now < (foe.memory.nextSeconds ?? 0)) return;
  const situation = {
    seconds: now,
    health: healthOf(world, foe),
    distance: distance(foe, hero),
    lineOfSight: walls.isClear(foe, hero),
  };
  const chosen = chooseAttack(pack, foe.enemy, situation, state.rng, foe.memory);
  const id = chosen && (idIn('attacks', state.options.play) ?? chosen);
  if (!id) return;
  const { shape, centre } = pack.attacks[id]!;
  const { x, y } = shape === 'area' && centre === 'enemy' ? foe : hero;
  foe.attack = { id, startsAt: now, fired: 0, x, y };
  if (shape === 'area') effect(world, foe, { sound: dungeon.sounds.windUp });
}

/** An edit makes a new attack object, so what is kept by the old one goes with it. */
const volleys = new WeakMap<object, Shot[]>();

function attack(world: World, foe: Foe, under: NonNullable<Foe['attack']>): void {
  const { state, hero, now, pack, dungeon } = world;
  const used = pack.attacks[under.id]!;
  const { shape, radius, speed, sound } = used;
  const since = now - under.startsAt - used.windUpSeconds;
  // It follows the hero until its first shot, and a burst goes on following.
  if (shape !== 'area' && (under.fired === 0 || shape === 'burst')) [under.x, under.y] = [hero.x, hero.y];
  if (since < 0) return;
  if (shape === 'area') {
    if (touches(hero, { ...under, radius }))
      hurt(world, used.damage, `enemies/${foe.enemy}`, `attacks/${under.id}`);
    effect(world, under, {
      sound,
      sprite: dungeon.custom?.burstSprite,
      width: 2 * radius,
      shake: dungeon.feel.shake,
    });
  }
  const volley = volleys.get(used) ?? volleys.set(used, createShots(pack, under.id)).get(used)!;
  for (let shot; (shot = volley[under.fired]) && shot.delaySeconds <= since; under.fired++) {
    const angle = atan2(under.y - foe.y, under.x - foe.x) + shot.angle;
    state.bullets.push({
      x: foe.x,
      y: foe.y,
      radius: used.shotRadius,
      speedX: cos(angle) * speed,
      speedY: sin(angle) * speed,
      until: now + used.lifeSeconds,
      enemy: foe.enemy,
      attack: under.id,
    });
    effect(world, foe, { sound });
  }
  if (under.fired >= volley.length) foe.attack = undefined;
}

export function strike(world: World, foe: Foe, damage: number): void {
  const { state, now, pack, dungeon, emit } = world;
  const { hitPoints, points, custom } = pack.enemies[foe.enemy]!;
  state.dealt += Math.min(damage, hitPoints - foe.damage);
  foe.damage += damage;
  foe.hitAt = now;
  if (foe.damage < hitPoints) return;
  state.foes.splice(state.foes.indexOf(foe), 1);
  state.score += points;
  state.feats++;
  emit({ type: 'kill', by: `enemies/${foe.enemy}` });
  const { sounds, feel } = dungeon;
  effect(world, foe, {
    sound: sounds.kill,
    sprite: dungeon.custom?.burstSprite,
    width: 4 * foe.radius,
    shake: feel.shake / 2,
  });
  scatter(world, custom?.drops, foe);
}

export function stepFoes(world: World): void {
  const { state, hero, now, pack, dungeon, walls } = world;
  for (const foe of state.foes) {
    if (now < foe.wakesAt) continue;
    walk(world, foe);
    if (!foe.attack) choose(world, foe);
    if (foe.attack) attack(world, foe, foe.attack);
    const { mass, custom } = pack.enemies[foe.enemy]!;
    if (touches(foe, hero) && hurt(world, custom?.touchDamage ?? 0, `enemies/${foe.enemy}`))
      push(foe, foe.x - hero.x, foe.y - hero.y, hero.stats.launchSpeed / (1 + mass));
    // Each steps out of any that it overlaps, so that a crowd does not become one.
    for (const other of state.foes)
      if (other !== foe && touches(foe, other)) {
        const share = (dungeon.feel.enemyFriction * TICK) / (1 + mass);
        walls.move(foe, (foe.x - other.x) * share, (foe.y - other.y) * share);
      }
  }
}
