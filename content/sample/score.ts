import type { Content } from '../kinds/kinds.ts';
import type { Round } from '../kinds/round.ts';
import { requireItem } from '../pack/address.ts';
import { shipCount } from './formation.ts';

export interface RoundScore {
  /** Whether every ship was hit. */
  perfect: boolean;
  /** Scored during the waves. */
  points: number;
  /** Added in the results. */
  bonus: number;
  total: number;
}

export function scoreOf({ scoring }: Round, hits: number, ships: number): RoundScore {
  const perfect = ships > 0 && hits >= ships;
  const points = hits * scoring.pointsPerHit;
  const bonus = perfect ? scoring.perfectBonus : hits * scoring.bonusPerHit;
  return { perfect, points, bonus, total: points + bonus };
}

/** What a number of hits is worth in a round. */
export function scoreRound(pack: Content, roundId: string, hits: number): RoundScore {
  const round = requireItem(pack.rounds, 'rounds', roundId);
  const ships = round.waves.reduce(
    (sum, wave) => sum + shipCount(requireItem(pack.patterns, 'patterns', wave.pattern)),
    0,
  );
  return scoreOf(round, hits, ships);
}
