import { LIMITS } from '../../data/limits.ts';
import { lowest, meanOf } from '../../math/rng.ts';
import { REACTION_SECONDS, secondsOf, TICKS_PER_SECOND } from '../../math/time.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import type { Attack } from '../attacks/schema.ts';
import { attackSeconds } from '../attacks/shots.ts';
import { volleyOf } from '../attacks/volleys.ts';
import { homeDungeon } from '../dungeons/home.ts';
import type { Dungeon } from '../dungeons/schema.ts';
import { DEFAULT_ENEMY } from './built-in.ts';
import { enemiesUsing } from './choose-attack.ts';

type Read = Pick<Content, 'enemies' | 'attacks' | 'dungeons'>;

/** What is left of a blast's wind-up once the player is clear of it, beside the smallest enemy that uses it. */
export function secondsToSpare(content: Read, id: string): number {
  const users = enemiesUsing(content, id).map((enemy) => content.enemies[enemy]!);
  const smallest = Math.min(...(users.length > 0 ? users : [DEFAULT_ENEMY]).map(({ size }) => lowest(size)));
  return (
    content.attacks[id]!.windUpSeconds -
    secondsToEscape(content.attacks[id]!, homeDungeon(content).player, smallest)
  );
}

/** A straight shot is taken to meet a wall within this far. */
const ROOM_PX = 2000;
/** It is no warning that a room with more enemies than this could reach the limit. */
const CROWD = 20;

/**
 * Warns if a few of the keenest enemy that uses it would fill a room with shots.
 * @check {attacks} too-many-shots Twenty enemies with this attack would pass the limit on shots in a room.
 */
function shotPileUp(content: Read, id: string): Warning<Attack>[] {
  const attack = content.attacks[id]!;
  const pause = enemiesUsing(content, id)
    .flatMap((enemy) => [content.enemies[enemy]!, ...content.enemies[enemy]!.phases])
    .filter(({ attacks }) => attacks.some((row) => row.attack === id && row.weight > 0))
    .reduce((least, { attackEvery }) => Math.min(least, meanOf(attackEvery)), Infinity);
  const period = Math.max(
    attack.cooldownSeconds,
    attackSeconds(content.attacks, id) + attack.intervalSeconds + pause,
  );
  const life = Math.min(attack.lifeSeconds, attack.homing > 0 ? Infinity : ROOM_PX / attack.speed);
  const shots = Math.round((volleyOf(attack).count * life) / period);
  if (shots * CROWD <= LIMITS.shotsPerRoom) return [];
  const message = `one enemy can keep ${shots} of its shots in flight; the limit is ${LIMITS.shotsPerRoom} shots a room, and any more are not fired`;
  return [{ check: 'too-many-shots', path: 'lifeSeconds', message }];
}

/**
 * @check {attacks} no-escape A blast's wind-up is shorter than 0.25 s to react plus one full fling out of it, from
 * the worst place, on open floor and against its pull. The fix lengthens the wind-up.
 */
export function checkAttack(content: Read, id: string): Warning<Attack>[] {
  const attack = content.attacks[id]!;
  if (attack.shape === 'script') return [];
  if (attack.shape !== 'area') return shotPileUp(content, id);
  const spare = secondsToSpare(content, id);
  if (spare > -1e-9) return [];
  if (spare === -Infinity)
    return [
      {
        check: 'no-escape',
        path: 'radius',
        message: 'cannot be escaped: one fling does not carry the player out of it',
      },
    ];
  const windUpSeconds = Math.ceil((attack.windUpSeconds - spare) * 20) / 20;
  const message = `cannot be escaped: the player needs ${(attack.windUpSeconds - spare).toFixed(2)} s, and the wind-up is ${attack.windUpSeconds.toFixed(2)} s`;
  const fix = { label: `Wind up for ${windUpSeconds} s`, apply: () => ({ ...attack, windUpSeconds }) };
  return [{ check: 'no-escape', path: 'windUpSeconds', message, fix: windUpSeconds <= 10 ? fix : undefined }];
}

/**
 * How long the player needs to get clear of a blast: to react, and then one full fling straight out across open
 * floor, from rest at the worst place. That is against the enemy, or at the centre of a blast on the target.
 * Infinity if the ball stops short.
 */
function secondsToEscape(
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
