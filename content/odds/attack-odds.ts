// What an enemy's weights come to in play, found by running the chooser that ships on the game's own ticks.
import type { Attack } from '../kinds/attack.ts';
import type { AttackRow, Behaviour } from '../kinds/enemy.ts';
import type { Content } from '../kinds/kinds.ts';
import { createRng } from '../math/rng.ts';
import { TICKS_PER_SECOND } from '../math/time.ts';
import { roundTo } from '../math/vector.ts';
import { own } from '../pack/address.ts';
import {
  type AttackMemory,
  chooseFrom,
  meetsConditions,
  shotsOf,
  type Situation,
} from '../sample/attacks.ts';
import { totalWeight } from '../sample/weighted.ts';

const BATCHES = 40;
/** Student's t for 95% with 39 degrees of freedom. */
const T_95 = 2.023;

export interface Fight {
  attacks: Content['attacks'];
  behaviour: Behaviour;
  situation: Omit<Situation, 'seconds'>;
}

export interface AttackOdds {
  attack: string;
  /** Of all attacks made. */
  share: number;
  /** Half the width of its 95% interval. */
  margin: number;
  /** If every shot hits. */
  damagePerSecond: number;
}

/** Each row's share as written: what its weight was fitted to give, or else what its weight suggests. */
export function writtenShares(rows: readonly AttackRow[]): number[] {
  const isFitted = rows.every(({ meantPercent }) => meantPercent !== undefined);
  const written = rows.map(({ weight, meantPercent }) => ({ weight: isFitted ? meantPercent! : weight }));
  return written.map(({ weight }) => weight / (totalWeight(written) || 1));
}

const damageOf = (attack: Attack): number => attack.damage * Math.max(1, shotsOf(attack).length);

/** One entry for each row. Rows that name the same attack share its picks by their weights. */
export function attackOdds({ attacks, behaviour, situation }: Fight, picks = 120_000): AttackOdds[] {
  const rows = behaviour.attacks;
  const usable = rows.filter(
    ({ attack, weight }) =>
      weight > 0 && own(attacks, attack) && meetsConditions(attacks[attack]!, situation),
  );
  const batchSize = usable.length > 0 ? Math.ceil(picks / BATCHES) : 0;
  const rng = createRng(1, 'odds');
  const memory: AttackMemory = {};
  const now = { ...situation, seconds: 0 };
  const readyAt = ({ attack }: AttackRow) =>
    (memory.chosenSeconds?.[attack] ?? -Infinity) + attacks[attack]!.cooldownSeconds;
  let tick = 0;

  const batches = Array.from({ length: BATCHES }, () => {
    const counts = new Map<string, number>();
    for (let made = 0; made < batchSize;) {
      now.seconds = tick / TICKS_PER_SECOND;
      const id = chooseFrom(attacks, behaviour, now, rng, memory);
      if (id !== undefined) {
        counts.set(id, (counts.get(id) ?? 0) + 1);
        made++;
      }
      // The chooser does nothing on the ticks in between, so they are skipped.
      const due =
        id === undefined
          ? Math.max(memory.nextSeconds!, Math.min(...usable.map(readyAt)))
          : memory.nextSeconds!;
      tick = Math.max(tick + 1, Math.ceil(due * TICKS_PER_SECOND - 1e-6));
    }
    return counts;
  });

  return rows.map(({ attack, weight }) => {
    const part = weight / (totalWeight(rows.filter((row) => row.attack === attack)) || 1);
    // Cooldowns tie each pick to the last, so the interval comes from the scatter of long batches.
    const shares = batches.map((counts) => (part * (counts.get(attack) ?? 0)) / (batchSize || 1));
    const share = shares.reduce((sum, each) => sum + each, 0) / BATCHES;
    const variance = shares.reduce((sum, each) => sum + (each - share) * (each - share), 0) / (BATCHES - 1);
    const perSecond = share && (share * batchSize * BATCHES * TICKS_PER_SECOND) / tick;
    return {
      attack,
      share,
      margin: T_95 * Math.sqrt(variance / BATCHES),
      damagePerSecond: perSecond && perSecond * damageOf(attacks[attack]!),
    };
  });
}

export type Fit =
  | { rows: AttackRow[] }
  /** `ceiling` is the most that this attack can have, whatever its weight. */
  | { attack: string; reason: 'cooldown' | 'conditions'; wanted: number; ceiling: number };

/** Written and true shares that differ by less than this are as good as equal. */
export const CLOSE_ENOUGH = 0.01;

/** Weights whose shares in play are the written ones, or the attack that makes that impossible. */
export function fitWeights(fight: Fight): Fit {
  const { attacks, behaviour, situation } = fight;
  const wanted = writtenShares(behaviour.attacks);
  const withWeights = (weights: number[]) =>
    behaviour.attacks.map((row, at) => ({
      ...row,
      weight: weights[at]!,
      meantPercent: roundTo(wanted[at]! * 100, 100),
    }));
  const sharesFor = (weights: number[], picks: number) =>
    attackOdds({ ...fight, behaviour: { ...behaviour, attacks: withWeights(weights) } }, picks).map(
      ({ share }) => share,
    );

  const barred = behaviour.attacks.findIndex(
    ({ attack }, at) =>
      wanted[at]! > 0 && !(own(attacks, attack) && meetsConditions(attacks[attack]!, situation)),
  );
  if (barred >= 0)
    return {
      attack: behaviour.attacks[barred]!.attack,
      reason: 'conditions',
      wanted: wanted[barred]!,
      ceiling: 0,
    };

  // Each weight is scaled by how far its share falls short. Rough rounds first, then finer ones.
  let weights = wanted;
  for (let round = 0; round < 40; round++) {
    const shares = sharesFor(weights, round < 34 ? 6000 : 40_000);
    const scaled = weights.map((weight, at) => {
      const ratio = Math.min(4, wanted[at]! / (shares[at]! || 1e-4));
      // Near its ceiling a share barely answers its weight, so the rough rounds push harder.
      return weight * ratio * (round < 34 ? Math.sqrt(ratio) : 1);
    });
    const total = scaled.reduce((sum, weight) => sum + weight, 0) || 1;
    weights = scaled.map((weight) => (100 * weight) / total);
  }
  weights = weights.map((weight) => Number(weight.toPrecision(3)));

  const shares = sharesFor(weights, 120_000);
  const shortfalls = wanted.map((share, at) => share - shares[at]!);
  const worst = shortfalls.indexOf(Math.max(...shortfalls));
  if (shortfalls.every((shortfall) => Math.abs(shortfall) < CLOSE_ENOUGH))
    return { rows: withWeights(weights) };
  return {
    attack: behaviour.attacks[worst]!.attack,
    reason: 'cooldown',
    wanted: wanted[worst]!,
    ceiling: shares[worst]!,
  };
}
