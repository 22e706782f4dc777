import { own, requireItem } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { pickWeighted, type Rng, rollRange, totalWeight } from '../../math/rng.ts';
import type { Content } from '../../pack/content.ts';
import { attackSeconds, meetsConditions, type Situation } from '../attacks/shots.ts';
import type { Behaviour, Enemy } from './schema.ts';

export type AttackContent = Pick<Content, 'enemies' | 'attacks'>;

/** One enemy's timer and cooldowns. Start with `{}`. It is plain data, so it can go in a save game. */
export interface AttackMemory {
  nextSeconds?: number;
  /** When each attack was last chosen, by id. */
  chosenSeconds?: Record<string, number>;
}

/** Sums of seconds are not exact, and a wait of 1 s must be over after sixty sixtieths. */
const SLACK = 1e-9;

/** The index of the phase at this health: of those that have begun, the one that begins lowest. −1 before any. */
export function phaseIndexAt({ phases }: Enemy, health: number): number {
  let best = -1;
  let lowest = Infinity;
  for (let index = 0; index < phases.length; index++) {
    const { healthPercent } = phases[index]!;
    if (!(health * 100 <= healthPercent + SLACK && healthPercent < lowest)) continue;
    best = index;
    lowest = healthPercent;
  }
  return best;
}

/** An enemy's movement and attacks in the phase for this health, which is from 0 to 1. */
export function behaviourAt(enemy: Enemy, health: number): Behaviour {
  const index = phaseIndexAt(enemy, health);
  return index < 0 ? enemy : enemy.phases[index]!;
}

export function chooseFrom(
  attacks: Content['attacks'],
  behaviour: Behaviour,
  situation: Situation,
  rng: Rng,
  memory: AttackMemory,
): string | undefined {
  const now = situation.seconds;
  memory.nextSeconds ??= now + rollRange(behaviour.attackEvery, rng);
  if (now + SLACK < memory.nextSeconds) return undefined;

  const chosen = (memory.chosenSeconds ??= {});
  const allowed = behaviour.attacks.filter((row) => {
    const attack = own(attacks, row.attack);
    return (
      attack &&
      now + SLACK >= (own(chosen, row.attack) ?? -Infinity) + attack.cooldownSeconds &&
      meetsConditions(attack, situation)
    );
  });
  // With nothing allowed it draws nothing, and attacks the moment that something is.
  if (totalWeight(allowed) === 0) return undefined;
  const id = pickWeighted(allowed, rng)!.attack;
  chosen[id] = now;
  memory.nextSeconds =
    now + attackSeconds(attacks, id) + attacks[id]!.intervalSeconds + rollRange(behaviour.attackEvery, rng);
  return id;
}

/** Call it every frame. It gives the id of an attack at the moment that one should begin its wind-up, and updates `memory` in place. */
export function chooseAttack(
  pack: AttackContent,
  enemyId: string,
  situation: Situation,
  rng: Rng,
  memory: AttackMemory,
): string | undefined {
  const behaviour = behaviourAt(requireItem(pack.enemies, 'enemies', enemyId), situation.health ?? 1);
  return chooseFrom(pack.attacks, behaviour, situation, rng, memory);
}

const usersByAttack = /* @__PURE__ */ memoByItem((enemies: AttackContent['enemies']) => {
  const users = new Map<string, Set<string>>();
  for (const id of Object.keys(enemies).sort())
    for (const { attacks } of [enemies[id]!, ...enemies[id]!.phases])
      for (const { attack } of attacks) users.set(attack, (users.get(attack) ?? new Set<string>()).add(id));
  return users;
});

/** The ids of the enemies that have an attack in any phase, in order. */
export const enemiesUsing = ({ enemies }: AttackContent, attackId: string): string[] => [
  ...(usersByAttack(enemies).get(attackId) ?? []),
];
