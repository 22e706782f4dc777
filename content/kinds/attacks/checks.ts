import { DEFAULT_ENEMY } from '../../builtin/items.ts';
import { homeDungeon } from '../../builtin/resolve.ts';
import { LIMITS } from '../../data/limits.ts';
import { lowest } from '../../math/range.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/finding.ts';
import { attackSeconds, enemiesUsing } from './attacks.ts';
import { secondsToEscape } from './escape.ts';
import type { Attack } from './schema.ts';

/** What is left of a blast's wind-up once the player is clear of it, beside the smallest enemy that uses it. */
export function secondsToSpare(content: Content, id: string): number {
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

/** Warns if a few of the keenest enemy that uses it would fill a room with shots. */
function shotPileUp(content: Content, id: string): Warning<Attack>[] {
  const attack = content.attacks[id]!;
  const pause = enemiesUsing(content, id)
    .flatMap((enemy) => [content.enemies[enemy]!, ...content.enemies[enemy]!.phases])
    .filter(({ attacks }) => attacks.some((row) => row.attack === id && row.weight > 0))
    .reduce((least, { attackEvery }) => Math.min(least, (attackEvery.min + attackEvery.max) / 2), Infinity);
  const period = Math.max(attack.cooldownSeconds, attackSeconds(attack) + attack.intervalSeconds + pause);
  const life = Math.min(attack.lifeSeconds, attack.homing > 0 ? Infinity : ROOM_PX / attack.speed);
  const shots = Math.round(((attack.shape === 'aimed' ? 1 : attack.count) * life) / period);
  if (shots * CROWD <= LIMITS.shotsPerRoom) return [];
  const message = `one enemy can keep ${shots} of its shots in flight; the limit is ${LIMITS.shotsPerRoom} shots a room, and any more are not fired`;
  return [{ check: 'too-many-shots', path: 'lifeSeconds', message }];
}

export function checkAttack(content: Content, id: string): Warning<Attack>[] {
  const attack = content.attacks[id]!;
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
