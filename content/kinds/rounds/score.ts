import { requireItem } from '../../data/address.ts';
import { sumOf } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import { shipCount } from '../patterns/formation.ts';
import type { Round } from './schema.ts';

export interface RoundScore {
  /** Whether every ship was hit. */
  perfect: boolean;
  /** Scored during the waves. In a round with a streak multiplier, this is with no miss between the hits. */
  points: number;
  /** Added in the results. */
  bonus: number;
  total: number;
}

/** The multiplier on the hit that follows so many without a miss. */
export const multiplierAfter = ({ streak }: Round, hits: number): number =>
  Math.min(streak.maxMultiplier, 1 + Math.floor(hits / streak.hitsPerStep));

export function scoreOf(round: Round, hits: number, ships: number): RoundScore {
  const { scoring, streak } = round;
  const perfect = ships > 0 && hits >= ships;
  let points = 0;
  // A step of the streak at a time, since a round may have 50,000 ships.
  for (let hit = 0; hit < hits;) {
    const multiplier = multiplierAfter(round, hit);
    const run = Math.min(hits - hit, multiplier < streak.maxMultiplier ? streak.hitsPerStep : hits);
    points += run * multiplier * scoring.pointsPerHit;
    hit += run;
  }
  const bonus = perfect ? scoring.perfectBonus : hits * scoring.bonusPerHit;
  return { perfect, points, bonus, total: points + bonus };
}

/** What a number of hits is worth in a round. */
export function scoreRound(pack: Content, roundId: string, hits: number): RoundScore {
  const round = requireItem(pack.rounds, 'rounds', roundId);
  const ships = sumOf(
    round.waves.map((wave) => shipCount(requireItem(pack.patterns, 'patterns', wave.pattern))),
  );
  if (!Number.isInteger(hits) || hits < 0 || hits > ships)
    throw new RangeError(`Hits must be a whole number from 0 to ${ships}, not ${hits}.`);
  return scoreOf(round, hits, ships);
}
