// Wick, a twin-stick roguelike. This file starts a run and says what one tick is; the content folder says all else.

import { createBullets, createRng, type Point } from 'setpiece';
import type { Content, RunOptions } from 'setpiece/game';
import {
  bulletShapes,
  defineGame,
  followEdit,
  mapOf,
  onward,
  playsDungeons,
  startTrail,
} from 'setpiece/game';
import { draw, drawHud, shown } from './draw.ts';
import { stepFoe } from './foes.ts';
import { heartsOf, stepHero } from './hero.ts';
import { canTake, coinOf, gain, stepPrizes } from './prizes.ts';
import { stepRoom } from './rooms.ts';
import { scout } from './scout.ts';
import { stepEnemyFire, stepSpark } from './shots.ts';
import type { State } from './state.ts';
import { bodyAt, distance, nearest, TICK, type World, worldOf } from './world.ts';

/** The camera comes to rest on a room that fits the field, and follows the hero anywhere else. */
function follow({ state: { camera }, hero, pack: { field }, room, dungeon }: World): void {
  const fits = !room.isCorridor && room.width <= field.width && room.height <= field.height;
  const { x, y } = fits ? { x: room.x + room.width / 2, y: room.y + room.height / 2 } : hero;
  camera.speedX = (x - camera.x) / (TICK + dungeon.camera.lagSeconds);
  camera.speedY = (y - camera.y) / (TICK + dungeon.camera.lagSeconds);
  camera.x += camera.speedX * TICK;
  camera.y += camera.speedY * TICK;
}

function start(pack: Content, options: RunOptions): State {
  const map = mapOf(pack, options);
  const trail = startTrail(map, options.from?.room);
  const camera = bodyAt(map.rooms[trail.room]!.start, map.dungeon.player.radius);
  const hero = { aim: 0, wounds: 0, firedAt: -1, dashAt: 0, safeUntil: 0, ...camera };
  const counts = { rng: createRng(options.seed), score: 0, seconds: 0, wave: 0, feats: 0 };
  const empty = {
    pity: {},
    upgrades: {},
    foes: [],
    sparks: [],
    bullets: createBullets(),
    cast: [],
    prizes: [],
  };
  const world = worldOf({ options, trail, hero, camera, ...counts, ...empty }, pack);
  // A play-test of a weapon or an upgrade starts with it, and one of a room with coins to spend there.
  if (/^(weapons|upgrades)\//.test(options.play)) gain(world, options.play);
  if (trail.room > 0 || map.rooms.length === 1) trail.held[coinOf(world)] = world.dungeon.custom.testCoins;
  return world.state;
}

/** The pack has changed between two ticks. The run moves with its rooms, and drops what has been deleted. */
function adopt(state: State, pack: Content, before: Content): void {
  const { options, trail, hero, camera, foes, sparks, prizes } = state;
  const blasts = foes.flatMap(({ attack }) => attack?.blast ?? []);
  const [things, stood] = [
    [hero, camera, ...foes, ...blasts, ...sparks, ...prizes],
    { x: hero.x, y: hero.y },
  ];
  const beginsAgain = followEdit(mapOf(before, options), mapOf(pack, options), trail, things);
  if (beginsAgain) Object.assign(state, { foes: [], prizes: [], wave: 0 });
  state.foes = state.foes.filter(({ enemy }) => pack.enemies[enemy]);
  if (beginsAgain || distance(hero, stood) > 0) state.bullets = createBullets();
  for (const foe of state.foes) if (!pack.attacks[foe.attack?.id ?? '']) foe.attack = undefined;
  const { walls, dungeon } = worldOf(state, pack);
  hero.radius = dungeon.player.radius;
  for (const body of [hero, ...state.foes]) walls.free(body);
}

/** What the bots try to raise. They see a second ahead, so each step must be worth more than the walk to the next. */
function progress(state: State, pack: Content): number {
  const world = worldOf(state, pack);
  const { hero, map, room, walls, weapon } = world;
  const { visited, unlocked, found, isShut } = state.trail;
  const steps = (2 * visited.length + unlocked.length + found.length - Number(isShut)) * map.rooms.length;
  const prizes = state.prizes.filter((prize) => room.contains(prize) && canTake(world, prize));
  const { doors = 0, place = hero } = (!isShut && onward(map, state.trail)) || {};
  const goal = nearest<Point>(hero, isShut ? state.foes : prizes) ?? place;
  const inRange = isShut && weapon && walls.isClear(hero, goal) ? weapon.reach / 2 : 0;
  const walk = Math.max(inRange, walls.way(hero, goal).length);
  return 20 * state.feats + 600 * heartsOf(world) + 200 * (steps - doors) - walk / 10;
}

export default defineGame<State>({
  id: 'twin-stick',
  rulesVersion: 1,
  ...playsDungeons,
  plays: [...playsDungeons.plays, 'weapons'],
  buttons: ['dash'],
  aims: true,
  controls: 'WASD moves · the mouse or the arrows shoot · Shift dashes',
  start,
  step(state, pack, input, emit) {
    state.seconds += TICK;
    const world = worldOf(state, pack, emit);
    stepHero(world, input);
    for (const foe of state.foes) stepFoe(world, foe);
    state.sparks = state.sparks.filter((spark) => stepSpark(world, spark));
    stepEnemyFire(world);
    stepPrizes(world);
    stepRoom(world);
    follow(world);
  },
  adopt,
  progress,
  bots: { scout },
  camera: (state, _pack, blend) => shown(state.camera, blend),
  draw,
  drawHud,
  hitShapes: ({ hero, foes, bullets }) => [
    { ...hero, side: 'player' },
    ...foes.map((body) => ({ ...body, side: 'danger' as const })),
    ...bulletShapes(bullets),
  ],
});
