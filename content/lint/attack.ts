import { DEFAULT_ENEMY } from '../builtin/items.ts';
import { homeDungeon } from '../builtin/resolve.ts';
import type { Attack } from '../kinds/attack.ts';
import type { Content } from '../kinds/kinds.ts';
import { secondsToEscape } from '../odds/escape.ts';
import { enemiesUsing } from '../sample/attacks.ts';
import { lowest } from '../sample/range.ts';
import type { Warning } from './finding.ts';

/** What is left of a blast's wind-up once the player is clear of it, beside the smallest enemy that uses it. */
export function secondsToSpare(content: Content, id: string): number {
  const users = enemiesUsing(content, id).map((enemy) => content.enemies[enemy]!);
  const smallest = Math.min(...(users.length > 0 ? users : [DEFAULT_ENEMY]).map(({ size }) => lowest(size)));
  return (
    content.attacks[id]!.windUpSeconds -
    secondsToEscape(content.attacks[id]!, homeDungeon(content).player, smallest)
  );
}

export function checkAttack(content: Content, id: string): Warning<Attack>[] {
  const attack = content.attacks[id]!;
  const spare = attack.shape === 'area' ? secondsToSpare(content, id) : 0;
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
