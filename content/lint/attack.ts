import { DEFAULT_ENEMY } from '../builtin/items.ts';
import { homeDungeon } from '../builtin/resolve.ts';
import type { Attack } from '../kinds/attack.ts';
import type { Enemy } from '../kinds/enemy.ts';
import type { Content } from '../kinds/kinds.ts';
import { secondsToEscape } from '../odds/escape.ts';
import { own } from '../pack/address.ts';
import { enemiesUsing, phaseIndexAt } from '../sample/attacks.ts';
import { highest, lowest } from '../sample/range.ts';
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

export function checkEnemy(content: Content, id: string): Warning<Enemy>[] {
  const enemy = content.enemies[id]!;
  return [enemy, ...enemy.phases].flatMap(({ attacks, movement, pattern }, at): Warning<Enemy>[] => {
    const phase = at - 1;
    const prefix = phase < 0 ? '' : `phases[${phase}].`;
    // A phase reaches from its own health down to the next one's, so its top is the place to look for it.
    const top = enemy.phases[phase]?.healthPercent ?? 100;
    const isInPhase = (percent: number) => percent > 0 && phaseIndexAt(enemy, percent / 100) === phase;
    if (phase >= 0 && !isInPhase(top))
      return [
        {
          check: 'never-begins',
          path: `${prefix}healthPercent`,
          message: 'never begins: its health is 0, or that of an earlier phase',
        },
      ];

    const warnings = attacks.flatMap(({ attack: attackId, weight }, row): Warning<Enemy>[] => {
      const attack = own(content.attacks, attackId);
      if (!attack) return [];
      const healthiest = Math.min(top, highest(attack.when.health));
      const reason =
        weight === 0
          ? 'its weight is 0'
          : healthiest < lowest(attack.when.health) || !isInPhase(healthiest)
            ? 'its condition on health never holds in this phase'
            : highest(attack.when.distance) < lowest(enemy.size) + homeDungeon(content).player.radius
              ? 'the player can never be that near'
              : '';
      return reason
        ? [
            {
              check: 'never-chosen',
              path: `${prefix}attacks[${row}].weight`,
              message: `${attack.name || attackId} can never be chosen: ${reason}`,
            },
          ]
        : [];
    });
    return movement === 'pattern' && !pattern
      ? [
          ...warnings,
          {
            check: 'no-pattern',
            path: `${prefix}pattern`,
            message: 'has no pattern to follow, so it stands still',
          },
        ]
      : warnings;
  });
}
