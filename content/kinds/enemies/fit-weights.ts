// The way back from shares in play to the weights that give them.
//
// A share fits when it is within a point of the written one, or a twenty-fifth of a small share, beyond its
// interval.

import { own } from '../../data/address.ts';
import { clamp, sumOf } from '../../math/vector.ts';
import { meetsConditions } from '../attacks/shots.ts';
import { attackOdds, type Fight, isAsWritten, writtenFigures, writtenShares } from './attack-odds.ts';
import type { AttackRow } from './schema.ts';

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
    const total = sumOf(scaled) || 1;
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
