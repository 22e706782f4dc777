// What a game calls in order to run attacks.

import { requireItem } from '../../data/address.ts';
import { LIMITS, SCRIPT_LIMITS } from '../../data/limits.ts';
import type { Rng } from '../../math/rng.ts';
import { ticksOf } from '../../math/time.ts';
import { clamp, type Point } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import {
  addActor,
  addThread,
  ATTACKER,
  type Bullets,
  endActor,
  GONE,
  HEADING,
  removeBullet,
  NEVER,
} from './bullet-state.ts';
import { type BulletContent, type BulletTick, type Fired, indexOfAttack, programIn } from './bullet-tick.ts';
import { glide } from './glide.ts';
import { type BulletLook, programOf } from './program.ts';
import { actAsAttacker, actAsBullet } from './run-script.ts';
import { removeStrays, SWEEP_TICKS } from './walls.ts';

export { type Bullets, createBullets, removeBullet } from './bullet-state.ts';
export { hitWall } from './walls.ts';

export interface Attacker extends Point {
  /** How hard the game is now, from 0 to 1. It is 0.5 unless given. */
  rank?: number | undefined;
  /** Any number of your own, by which to move or stop this attacker and to know its bullets. */
  owner?: number | undefined;
  /** The way it faces, in radians. Unless given, it faces the target as the attack begins. */
  heading?: number | undefined;
}

/** Lets an attack loose, its wind-up being over. Its first shots leave on the next `stepBullets`. */
export function fireAttack(
  bullets: Bullets,
  pack: Pick<Content, 'attacks'>,
  attackId: string,
  { x, y, rank = 0.5, owner = 0, heading }: Attacker,
): void {
  const program = programOf(requireItem(pack.attacks, 'attacks', attackId));
  if (!Number.isFinite(x + y + rank + (heading ?? 0)))
    throw new RangeError('An attacker’s x, y, rank and heading must be numbers.');
  if (bullets.actorCount >= 2 * LIMITS.bullets) return;
  const actor = addActor(bullets, ATTACKER, owner, 0, bullets.tick);
  actor.x = x;
  actor.y = y;
  actor.until = bullets.tick + ticksOf(SCRIPT_LIMITS.seconds);
  actor.isUnaimed = heading === undefined;
  actor.now[HEADING] = heading ?? 0;
  const index = indexOfAttack(bullets, attackId, program);
  addThread(actor, index, 0, program.operations.length).rank = clamp(rank, 0, 1);
}

/** Calls back for each attack that is under way, with the place that it fires from, which the callback may move. It stops those for which that gives false. */
export function followAttackers(bullets: Bullets, follow: (owner: number, place: Point) => boolean): void {
  for (let index = 0; index < bullets.actorCount; index++) {
    const actor = bullets.actors[index]!;
    if (actor.bullet === ATTACKER && !follow(actor.owner, actor)) endActor(actor);
  }
}

/** Whether no bullet is left, and no attack is under way. */
export function isQuiet({ count, actors, actorCount }: Bullets): boolean {
  for (let index = 0; count === 0 && index < actorCount; index++)
    if (actors[index]!.bullet === ATTACKER) return false;
  return count === 0;
}

function removeSpent(bullets: Bullets): void {
  const { dies, tick } = bullets;
  let next = NEVER;
  for (let index = bullets.count - 1; index >= 0; index--)
    if (dies[index]! <= tick) removeBullet(bullets, index);
    else next = Math.min(next, dies[index]!);
  bullets.nextDeath = next;
}

function move({ x, y, speedX, speedY, count }: Bullets): void {
  for (let index = 0; index < count; index++) {
    x[index]! += speedX[index]! * (1 / 60);
    y[index]! += speedY[index]! * (1 / 60);
  }
}

/** After an edit that moves an attack's steps or removes it, what it has fired is gone, and every script stops. */
function findPrograms({ bullets, content, programs }: BulletTick): void {
  for (let index = 0; index < bullets.known.length; index++) {
    const known = bullets.known[index]!;
    const outline = (programs[index] = programIn(content, known.id))?.outline ?? -1;
    if (outline === known.outline) continue;
    known.outline = outline;
    for (let at = bullets.count - 1; at >= 0; at--)
      if (bullets.program[at] === index) removeBullet(bullets, at);
    // An attack that was fired since the edit has yet to begin.
    for (const actor of bullets.actors.slice(0, bullets.actorCount)) {
      const isFresh =
        actor.bullet === ATTACKER && actor.until === bullets.tick + ticksOf(SCRIPT_LIMITS.seconds);
      const thread = actor.threads[0]!;
      if (isFresh && thread.program === index) thread.end = programs[index]?.operations.length ?? 0;
      if (!isFresh) actor.threadCount = actor.wake = actor.nextStep = 0;
    }
  }
}

function runScripts(tick: BulletTick): void {
  const { bullets } = tick;
  const { actors } = bullets;
  for (let index = 0; index < bullets.actorCount; index++) {
    const actor = actors[index]!;
    if (actor.wake > bullets.tick) continue;
    if (actor.bullet >= 0) actAsBullet(tick, actor);
    else if (actor.bullet === ATTACKER) actAsAttacker(tick, actor);
    if (actor.bullet !== GONE) continue;
    const last = actors[--bullets.actorCount]!;
    actors[bullets.actorCount] = actor;
    actors[index] = last;
    if (last.bullet >= 0) bullets.actor[last.bullet] = index;
    index--;
  }
}

/** The last tick's, to be used again. It is taken meanwhile, since `onFire` may step other bullets. */
let spare: BulletTick | undefined;

/** One tick, a sixtieth of a second: every script goes on, and then every bullet moves. */
export function stepBullets(
  bullets: Bullets,
  pack: BulletContent,
  target: Point,
  rng: Rng,
  onFire?: (fired: Fired) => void,
): void {
  const tick = spare ?? { bullets, content: pack, target, rng, onFire, programs: [], mostWork: 0 };
  spare = undefined;
  tick.bullets = bullets;
  tick.content = pack;
  tick.target = target;
  tick.rng = rng;
  tick.onFire = onFire;
  bullets.work = 0;
  findPrograms(tick);
  glide(bullets);
  runScripts(tick);
  if (bullets.tick % SWEEP_TICKS === 0) removeStrays(bullets);
  if (bullets.tick >= bullets.nextDeath) removeSpent(bullets);
  move(bullets);
  bullets.tick++;
  spare = tick;
}

const PLAIN: BulletLook = { sprite: undefined, color: '#ffffff' };

/** The `sprite` and the `color` with which to draw the bullet at an index. */
export const bulletLook = (bullets: Bullets, pack: Pick<Content, 'attacks'>, index: number): BulletLook =>
  programIn(pack, bullets.attack[index]!)?.operations[bullets.step[index]!]?.look ?? PLAIN;
