// What is played in order to see whether something can be dodged: a stage, made for the purpose if need be.

import { type Address, own, splitAddress } from '../../../content/data/address.ts';
import { withValueAt } from '../../../content/data/path.ts';
import { refuse } from '../../../content/data/problem.ts';
import { isQuiet } from '../../../content/kinds/attacks/bullets.ts';
import { trialPlaces } from '../../../content/kinds/attacks/checks.ts';
import { FORMULA_KEYS } from '../../../content/kinds/attacks/steps.ts';
import { DEFAULT_ENEMY } from '../../../content/kinds/enemies/built-in.ts';
import { shipOf } from '../../../content/kinds/ships/ship.ts';
import { shipIdFor } from '../../../content/kinds/stages/home.ts';
import { stageSchema } from '../../../content/kinds/stages/schema.ts';
import { ticksOf } from '../../../content/math/time.ts';
import { type Content, isOwnKind, itemAt, nameAt, sortedIds } from '../../../content/pack/content.ts';
import { addressesUsedBy } from '../../../content/pack/references.ts';
import type { Catalogue } from '../../core/catalogue.ts';
import type { RunOptions } from '../../core/rules.ts';
import type { Raid, ShooterState } from './state.ts';

export interface DodgeQuestion {
  /** An attack, an enemy or a stage. */
  address: Address;
  /** Of an enemy, from 1. */
  phase?: number | undefined;
  /** The id of a ship, or '' for the built-in one. Unless given, it is the one that meets this in a stage. */
  ship?: string | undefined;
}

export interface Trial {
  content: Content;
  options: RunOptions;
  /** The items that it has in place of the project's own, or beside them. */
  standIns: Address[];
  rank: number;
  /** In a stage the player must clear it. Otherwise they only dodge. */
  fires: boolean;
  mostTicks: number;
  isOver(state: ShooterState): boolean;
}

export const SECONDS = { attack: 180, phase: 20, stage: 240 };
const SEEDS = [1, 2, 3];
/** The hardest first, since it most often settles the answer. */
const RANKS = [1, 0.5, 0];

export const stagesUsing = ({ kinds }: Catalogue, content: Content, address: Address): string[] =>
  sortedIds(content.stages).filter((id) => addressesUsedBy(kinds, content, `stages/${id}`).has(address));

/** Undefined is the built-in one. */
export function shipAsked(
  catalogue: Catalogue,
  content: Content,
  { address, ship }: DodgeQuestion,
): string | undefined {
  if (ship !== undefined) return ship || undefined;
  const [stage] = stagesUsing(catalogue, content, address);
  const campaign = own(content.campaigns, sortedIds(content.campaigns)[0]);
  return stage ? shipIdFor(content, stage) : campaign ? campaign.ship : sortedIds(content.ships)[0];
}

function freeId(content: Content, kind: string, wanted: string): string {
  let id = wanted;
  while (itemAt(content, `${kind}/${id}`)) id += '-2';
  return id;
}

/** With the player's hit box so many times its size. */
export function withHitBox(trial: Trial, times: number): Trial {
  const { content, options } = trial;
  const stage = splitAddress(options.play).id;
  const [ship, id] = [shipOf(content, shipIdFor(content, stage)), freeId(content, 'ships', 'trial')];
  const hitBox = { width: ship.hitBox.width * times, height: ship.hitBox.height * times };
  const withShip = withValueAt(content, ['ships', id], { ...ship, hitBox });
  return { ...trial, content: withValueAt(withShip, ['stages', stage, 'ship'], id) };
}

const raidOf = ({ stage }: ShooterState) => stage as Raid;

function stageTrials(project: Content, id: string, ship: string | undefined): Trial[] {
  const play = `stages/${id}`;
  const standsIn = ship !== shipIdFor(project, id);
  // A stage that names no ship flies its campaign's, so the built-in one has to be an item.
  const flown = ship ?? freeId(project, 'ships', 'built-in');
  const content = standsIn
    ? withValueAt(
        withValueAt(project, ['ships', flown], shipOf(project, ship)),
        ['stages', id, 'ship'],
        flown,
      )
    : project;
  return SEEDS.map((seed) => ({
    content,
    options: { play, seed },
    standIns: standsIn ? [play, ...(ship ? [] : [`ships/${flown}`])] : [],
    rank: project.stages[id]!.rank,
    fires: true,
    mostTicks: ticksOf(SECONDS.stage),
    isOver: (state) => raidOf(state).phase === 'cleared',
  }));
}

/** One for each seed and rank that can make a difference. Throws a PackError if there is no such phase, or can be no stage. */
export function trialsFor(catalogue: Catalogue, project: Content, question: DodgeQuestion): Trial[] {
  if (isOwnKind(project, 'stages'))
    refuse(
      'cannot be tried: that takes a built-in stage, and the project\'s own kind "stages" has their place',
    );
  const { address, phase = 1 } = question;
  const { kind, id } = splitAddress(address);
  const ship = shipAsked(catalogue, project, question);
  if (kind === 'stages') return stageTrials(project, id, ship);

  const boss = kind === 'enemies' ? project.enemies[id] : undefined;
  if (boss && phase > boss.phases.length + 1)
    refuse(`has no phase ${phase}; its last is ${boss.phases.length + 1}`);
  const formulas = [...addressesUsedBy(catalogue.kinds, project, address)]
    .flatMap(
      (each) => (each.startsWith('attacks/') && own(project.attacks, splitAddress(each).id)?.script) || [],
    )
    .flatMap((step) => [...FORMULA_KEYS.map((key) => step[key]), ...(step.values ?? [])])
    .join();
  const name = nameAt(project, address);
  const [stage, enemy] = [
    freeId(project, 'stages', 'trial'),
    boss ? id : freeId(project, 'enemies', 'trial'),
  ];
  const withEnemy = boss ? project : withValueAt(project, ['enemies', enemy], { ...DEFAULT_ENEMY, name });
  const arriveSeconds = boss ? 1 : Math.max(1, project.attacks[id]!.windUpSeconds);
  const health = boss?.phases[phase - 2]?.healthPercent;

  return (formulas.includes('rank') ? RANKS : [0.5]).flatMap((rank) => {
    const made = stageSchema.parse({
      name,
      rank,
      ship,
      formation: { top: trialPlaces(project.field).attacker.y, sway: 0, arriveSeconds },
      waves: [{ enemy, slots: [{ column: 0, row: 0 }], keys: boss ? [] : [{ atPercent: 100, attack: id }] }],
    });
    const content = withValueAt(withEnemy, ['stages', stage], made);
    return (boss || formulas.includes('chance') ? SEEDS : [1]).map((seed): Trial => ({
      content,
      options: {
        play: `stages/${stage}`,
        seed,
        from: health === undefined ? undefined : { health: health / 100 },
      },
      standIns: [`stages/${stage}`, ...(boss ? [] : [`enemies/${enemy}`])],
      rank,
      fires: false,
      mostTicks: ticksOf(arriveSeconds + (boss ? SECONDS.phase : SECONDS.attack)),
      isOver: (state) => !boss && raidOf(state).clock > ticksOf(arriveSeconds) && isQuiet(raidOf(state).fire),
    }));
  });
}
