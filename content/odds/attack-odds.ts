// What an enemy's weights come to in play, found by running the chooser that ships on the game's own ticks.
import type { Attack } from '../kinds/attack.ts';
import type { AttackRow, Behaviour } from '../kinds/enemy.ts';
import type { Content } from '../kinds/kinds.ts';
import { createRng } from '../math/rng.ts';
import { TICKS_PER_SECOND } from '../math/time.ts';
import { clamp } from '../math/vector.ts';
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
  /** How long the player is safe after a hit. */
  safeSeconds?: number;
}

export interface AttackOdds {
  attack: string;
  /** Of all attacks made. */
  share: number;
  /** Half the width of its 95% interval. */
  margin: number;
  /** If every use of it lands, as often as the player's moment of safety allows. */
  damagePerSecond: number;
}

export const isFitted = (rows: readonly AttackRow[]): boolean =>
  rows.length > 0 && rows.every(({ written }) => written !== undefined);

/** The weights as the designer wrote them, before any fitting. */
export const writtenFigures = (rows: readonly AttackRow[]): number[] =>
  rows.map((row) => (isFitted(rows) ? row.written! : row.weight));

export function writtenShares(rows: readonly AttackRow[]): number[] {
  const figures = writtenFigures(rows);
  const total = figures.reduce((sum, figure) => sum + figure, 0) || 1;
  return figures.map((figure) => figure / total);
}

/** Whether a share in play is as good as the written one: within a point, and within a twenty-fifth of a small one. */
export const isAsWritten = ({ share, margin }: AttackOdds, written: number): boolean =>
  Math.abs(share - written) <= Math.min(0.01, written / 25) + margin;

/** The most that one use can do to a player who is safe for a while after each hit. */
function damageOf(attack: Attack, safeSeconds: number): number {
  let hits = 0;
  let safeUntil = 0;
  for (const { delaySeconds } of shotsOf(attack)) {
    if (delaySeconds + 1e-9 >= safeUntil) [hits, safeUntil] = [hits + 1, delaySeconds + safeSeconds];
  }
  return attack.damage * Math.max(1, hits);
}

/** One entry for each row. Rows that name the same attack share its picks by their weights. */
export function attackOdds(
  { attacks, behaviour, situation, safeSeconds = 0 }: Fight,
  picks = 120_000,
): AttackOdds[] {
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
      damagePerSecond: perSecond && perSecond * damageOf(attacks[attack]!, safeSeconds),
    };
  });
}

export type Fit =
  | { rows: AttackRow[] }
  /** `ceiling` is the most that this attack can have, whatever its weight. */
  | { attack: string; reason: 'cooldown' | 'conditions'; wanted: number; ceiling: number };

/** No weight is raised or lowered by more than this factor. Past it, a share hardly answers. */
const MOST_ADJUSTMENT = 300;

/** Weights whose shares in play are the written ones, or the attack that makes that impossible. */
export function fitWeights(fight: Fight): Fit {
  const { attacks, behaviour, situation } = fight;
  const wanted = writtenShares(behaviour.attacks);
  const withWeights = (weights: number[]) =>
    behaviour.attacks.map((row, at) => ({
      ...row,
      weight: weights[at]!,
      written: writtenFigures(behaviour.attacks)[at],
    }));
  const oddsFor = (weights: number[], picks: number) =>
    attackOdds({ ...fight, behaviour: { ...behaviour, attacks: withWeights(weights) } }, picks);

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
    const shares = oddsFor(weights, round < 34 ? 6000 : 40_000).map(({ share }) => share);
    const scaled = weights.map((weight, at) => {
      const ratio = Math.min(4, wanted[at]! / (shares[at]! || 1e-4));
      // Near its ceiling a share barely answers its weight, so the rough rounds push harder.
      return weight * ratio * (round < 34 ? Math.sqrt(ratio) : 1);
    });
    const total = scaled.reduce((sum, weight) => sum + weight, 0) || 1;
    weights = scaled.map((weight, at) => 100 * clamp(weight / total, wanted[at]! / MOST_ADJUSTMENT, 1));
  }
  weights = weights.map((weight) => Number(weight.toPrecision(3)));

  const odds = oddsFor(weights, 120_000);
  if (odds.every((each, at) => isAsWritten(each, wanted[at]!))) return { rows: withWeights(weights) };
  const shortfalls = odds.map(({ share }, at) => wanted[at]! && 1 - share / wanted[at]!);
  const worst = shortfalls.indexOf(Math.max(...shortfalls));
  const ceiling = oddsFor(weights.with(worst, 1e9), 40_000)[worst]!.share;
  return { attack: behaviour.attacks[worst]!.attack, reason: 'cooldown', wanted: wanted[worst]!, ceiling };
}
