import { own } from '../../data/address.ts';
import { isSame } from '../../data/path.ts';
import { matchedEntries } from '../../diff/match.ts';
import { nameIn } from '../../diff/values.ts';
import { figure, listed, shares } from '../../diff/words.ts';
import { totalWeight } from '../../math/rng.ts';
import type { Content } from '../../pack/content.ts';
import type { Comparison, Describer, ListWords } from '../../project/describer.ts';
import { attackSeconds, meetsConditions } from '../attacks/shots.ts';
import { attackOdds } from './attack-odds.ts';
import type { AttackRow, Behaviour, Enemy, Phase } from './schema.ts';

const PICKS = { most: 60_000, least: 400 };

type PhaseOfEnemy = Behaviour & { healthPercent?: number };

/** All that the chooser reads, with the target in range of every attack. */
function basisOf({ attacks }: Content, phase: PhaseOfEnemy) {
  const situation = { health: (phase.healthPercent ?? 100) / 100 };
  const rows = phase.attacks.flatMap(({ attack: id, weight }) => {
    const attack = own(attacks, id);
    return attack && weight > 0 && meetsConditions(attack, situation)
      ? {
          id,
          weight,
          cooldown: attack.cooldownSeconds,
          seconds: attackSeconds(attacks, id) + attack.intervalSeconds,
        }
      : [];
  });
  return { situation, rows, every: phase.attackEvery };
}

/** Shares in play by attack. With no cooldown they are the weights' own; with one they are sampled. */
function sharesOf(content: Content, behaviour: PhaseOfEnemy, picks: number) {
  const { rows, situation } = basisOf(content, behaviour);
  const odds = rows.some(({ cooldown }) => cooldown > 0)
    ? attackOdds({ attacks: content.attacks, behaviour, situation }, picks)
    : rows.map(({ id, weight }) => ({ attack: id, share: weight / totalWeight(rows), margin: 0 }));
  return (id: string) => {
    const ofAttack = odds.filter(({ attack }) => attack === id);
    const sum = (key: 'share' | 'margin') => ofAttack.reduce((total, each) => total + each[key], 0);
    return { share: sum('share'), margin: sum('margin') };
  };
}

function shareEffects(
  label: string,
  before: PhaseOfEnemy,
  after: PhaseOfEnemy,
  comparison: Comparison,
  effort: number,
): string[] {
  const bases = [basisOf(comparison.before, before), basisOf(comparison.after, after)];
  // An add-on's enemy may use attacks of another pack, whose cooldowns are not known here.
  const isKnown = (phase: PhaseOfEnemy, content: Content) =>
    phase.attacks.every(({ attack }) => own(content.attacks, attack));
  if (isSame(bases[0], bases[1]) || !isKnown(before, comparison.before) || !isKnown(after, comparison.after))
    return [];
  const picks = Math.max(PICKS.least, PICKS.most * effort);
  const [older, newer] = [
    sharesOf(comparison.before, before, picks),
    sharesOf(comparison.after, after, picks),
  ];
  const rows = bases.flatMap((basis) => basis.rows);
  const isSampled = rows.some(({ cooldown }) => cooldown > 0);
  const parts = [...new Set(rows.map(({ id }) => id))].flatMap((id) => {
    const [from, to] = [older(id), newer(id)];
    if (Math.abs(to.share - from.share) <= 1.5 * (from.margin + to.margin) + 1e-9) return [];
    const name = nameIn(
      own(comparison.after.attacks, id) ? comparison.after : comparison.before,
      `attacks/${id}`,
    );
    return `${name} ${shares(from.share, to.share, isSampled ? 0 : 1)}`;
  });
  return parts.length > 0 ? [`${label}: ${listed(parts)}${isSampled ? ' (sampled)' : ''}`] : [];
}

const attackRows: ListWords<AttackRow> = {
  key: (row) => row.attack,
  title: (row, _index, content) => `Attack ${nameIn(content, `attacks/${row.attack}`)}`,
  summary: (row) => `weight ${figure(row.weight, 6)}`,
};

/** The first phase is the enemy's own fields. */
const phaseTitle = (index: number) => `Phase ${index + 2}`;
const healthOf = (phase: Phase) => phase.healthPercent;

export const enemyDescriber: Describer<Enemy> = {
  lists: {
    attacks: attackRows,
    'phases[].attacks': attackRows,
    phases: {
      key: healthOf,
      title: (_phase, index) => phaseTitle(index),
      summary: (phase: Phase) => `from ${figure(phase.healthPercent)}% health`,
    },
  },
  effects: {
    isReached: (enemy, { edited }) =>
      [enemy, ...enemy.phases].some(({ attacks }) =>
        attacks.some(({ attack }) => edited.has(`attacks/${attack}`)),
      ),
    describe: (before, after, comparison, _id, effort) => [
      ...shareEffects('Attack shares', before, after, comparison, effort),
      ...matchedEntries(before.phases, after.phases, healthOf).flatMap(([older, newer, index]) =>
        shareEffects(`${phaseTitle(index)}, attack shares`, older, newer, comparison, effort),
      ),
    ],
  },
};
