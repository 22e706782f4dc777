// What the sheet works out for enemies and their attacks.

import { own } from '../../../content/data/address.ts';
import type { Path } from '../../../content/data/path.ts';
import { homeDungeon } from '../../../content/kinds/dungeons/home.ts';
import { attackOdds, writtenShares } from '../../../content/kinds/enemies/attack-odds.ts';
import { phaseIndexAt } from '../../../content/kinds/enemies/choose-attack.ts';
import { sumOf } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { InWorker, Figure } from '../../ui/kind-editor.ts';

/** It is given only what bears on the odds, so that an edit to anything else does not work them out again. */
function oddsIn(content: Content, id: string, inWorker: InWorker, phase: number) {
  const enemy = content.enemies[id]!;
  const { attacks: rows, attackEvery } = enemy.phases[phase] ?? enemy;
  if (rows.length === 0) return [];
  const used = rows.filter(({ attack }) => own(content.attacks, attack));
  return inWorker(`${id} ${phase}`, attackOdds, {
    attacks: Object.fromEntries(used.map(({ attack }) => [attack, content.attacks[attack]!])),
    behaviour: { attacks: rows, attackEvery, movement: 'wander', distance: 0 },
    situation: { health: (enemy.phases[phase]?.healthPercent ?? 100) / 100 },
    safeSeconds: homeDungeon(content).player.safeSeconds,
  });
}

const DAMAGE = { label: 'Damage a second', group: 'At most', unit: 'hearts', decimals: 2 };
const ASSUMED = 'if every attack lands on a target in range, as often as its moment of safety allows.';

const phaseIn = (path: Path): number => (path[0] === 'phases' ? Number(path[1]) : -1);

function damageIn(content: Content, id: string, inWorker: InWorker, phase: number): number | undefined {
  const odds = oddsIn(content, id, inWorker, phase);
  return odds && sumOf(odds.map(({ damagePerSecond }) => damagePerSecond));
}

const ofAttacks = (list: string): Figure[] => [
  {
    list,
    label: 'As written',
    unit: '%',
    decimals: 1,
    help: 'Its share of the weights, before any fitting.',
    of(content, id, _inWorker, path) {
      const enemy = content.enemies[id]!;
      return 100 * writtenShares((enemy.phases[phaseIn(path)] ?? enemy).attacks)[Number(path.at(-1))]!;
    },
  },
  {
    list,
    label: 'Share in play',
    unit: '%',
    decimals: 1,
    help: 'Of all the attacks made, after cooldowns and conditions. Sampled, to about 0.3 points.',
    of(content, id, inWorker, path) {
      const odds = oddsIn(content, id, inWorker, phaseIn(path))?.[Number(path.at(-1))];
      return odds && 100 * odds.share;
    },
  },
  {
    ...DAMAGE,
    list,
    help: `From this attack, ${ASSUMED}`,
    of: (content, id, inWorker, path) =>
      oddsIn(content, id, inWorker, phaseIn(path))?.[Number(path.at(-1))]?.damagePerSecond,
  },
];

export const enemyFigures: Figure[] = [
  {
    ...DAMAGE,
    help: `At full health, ${ASSUMED}`,
    of: (content, id, inWorker) => damageIn(content, id, inWorker, phaseIndexAt(content.enemies[id]!, 1)),
  },
  {
    ...DAMAGE,
    list: 'phases',
    help: `As the phase begins, ${ASSUMED}`,
    of: (content, id, inWorker, path) => damageIn(content, id, inWorker, phaseIn(path)),
  },
  ...ofAttacks('attacks'),
  ...ofAttacks('phases.attacks'),
];
