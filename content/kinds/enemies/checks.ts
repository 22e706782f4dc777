import { own } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { highest, lowest } from '../../math/rng.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import { runsOthers } from '../attacks/rehearsal.ts';
import type { Attack } from '../attacks/schema.ts';
import { homeDungeon } from '../dungeons/home.ts';
import { attackOdds, isFitted, writtenShares } from './attack-odds.ts';
import { phaseIndexAt } from './choose-attack.ts';
import type { Behaviour, Enemy } from './schema.ts';

type Read = Pick<Content, 'enemies' | 'attacks' | 'dungeons'>;

/** Few enough to run on every edit. Their wide interval lets only a plain drift through. */
const QUICK_PICKS = 2000;
const DRIFT = 0.02;
/** Picks times rows, for all the fitted enemies of a project together. Past it each gets fewer picks. */
const MOST_ROWS_PICKED = 8_000_000;

export const picksAmong = memoByItem((enemies: Content['enemies']): number => {
  let rows = 0;
  for (const enemy of Object.values(enemies))
    for (const { attacks } of [enemy, ...enemy.phases]) if (isFitted(attacks)) rows += attacks.length;
  return Math.min(QUICK_PICKS, Math.ceil(MOST_ROWS_PICKED / rows));
});

/** Attacks are shared, so an edit made for one enemy can undo another's fit. `used` is the attack of each row, and `others` all that those may run. */
const driftedRow = memoByItem(
  (
    behaviour: Behaviour,
    health: number,
    picks: number,
    others: Read['attacks'] | undefined,
    ...used: (Attack | undefined)[]
  ): number => {
    if (!isFitted(behaviour.attacks) || used.includes(undefined)) return -1;
    const attacks =
      others ?? Object.fromEntries(behaviour.attacks.map(({ attack }, row) => [attack, used[row]!]));
    const written = writtenShares(behaviour.attacks);
    const shortfalls = attackOdds({ attacks, behaviour, situation: { health } }, picks).map(
      ({ share, margin }, row) => share && written[row]! - share - margin,
    );
    return shortfalls.findIndex((shortfall) => shortfall > DRIFT && shortfall === Math.max(...shortfalls));
  },
);

/**
 * `phase` is −1 for the enemy's own behaviour, which people know as phase 1.
 * @check {enemies} never-begins A phase starts at 0, where an earlier one does, or at 100%, before the first
 * plays.
 */
function neverBegins(enemy: Enemy, phase: number): Warning<Enemy> {
  const top = enemy.phases[phase]?.healthPercent ?? 100;
  const rival = phaseIndexAt(enemy, top / 100);
  const message =
    phase < 0
      ? 'begins at full health, so phase 1 never plays'
      : `never begins: its health is ${top === 0 ? 0 : `that of phase ${rival + 2}`}`;
  return { check: 'never-begins', path: `phases[${phase < 0 ? rival : phase}].healthPercent`, message };
}

/**
 * @check {enemies} never-chosen An attack's weight is 0, or its conditions cannot hold in that phase.
 * @check {enemies} fit-is-stale After an edit, perhaps to an attack that enemies share, a fitted share falls over
 * 2 points short. Past 4,000 fitted rows in a project, only larger drifts are found.
 * @check {enemies} no-pattern The enemy follows a pattern and names none.
 */
export function checkEnemy(content: Read, id: string): Warning<Enemy>[] {
  const enemy = content.enemies[id]!;
  return [enemy, ...enemy.phases].flatMap((behaviour, at): Warning<Enemy>[] => {
    const { attacks, movement, pattern } = behaviour;
    const phase = at - 1;
    const prefix = phase < 0 ? '' : `phases[${phase}].`;
    // A phase reaches from its own health down to the next one's, so its top is the place to look for it.
    const top = enemy.phases[phase]?.healthPercent ?? 100;
    const isInPhase = (percent: number) => percent > 0 && phaseIndexAt(enemy, percent / 100) === phase;
    if (!isInPhase(top)) return [neverBegins(enemy, phase)];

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
    const used = attacks.map(({ attack }) => own(content.attacks, attack));
    const others = used.some((attack) => attack && runsOthers(attack)) ? content.attacks : undefined;
    const drifted = driftedRow(behaviour, top / 100, picksAmong(content.enemies), others, ...used);
    if (drifted >= 0) {
      const message = `${used[drifted]!.name || attacks[drifted]!.attack} now happens less often than the weights were fitted for`;
      warnings.push({ check: 'fit-is-stale', path: `${prefix}attacks[${drifted}]`, message });
    }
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
