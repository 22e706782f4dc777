// What an enemy's weights come to in play, found by running the chooser that ships on the game's own ticks.
//
// Shares come from 120,000 choices, each with a 95% interval from 40 batch means.

import { own } from '../../data/address.ts';
import { asPercent } from '../../data/words.ts';
import { createRng, totalWeight } from '../../math/rng.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { sumOf } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import type { OddsAnswer, OddsQuestion } from '../../project/kind.ts';
import { meetsConditions, shotsOf, type Situation } from '../attacks/shots.ts';
import { homeDungeon } from '../dungeons/home.ts';
import { type AttackMemory, behaviourAt, chooseFrom } from './choose-attack.ts';
import type { AttackRow, Behaviour } from './schema.ts';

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
  const total = sumOf(figures) || 1;
  return figures.map((figure) => figure / total);
}

/** Whether a share in play is as good as the written one: within a point, and within a twenty-fifth of a small one. */
export const isAsWritten = ({ share, margin }: AttackOdds, written: number): boolean =>
  Math.abs(share - written) <= Math.min(0.01, written / 25) + margin;

/** The most that one use can do to a player who is safe for a while after each hit. */
export function damageOf(attacks: Content['attacks'], id: string, safeSeconds: number): number {
  let hits = 0;
  let safeUntil = 0;
  for (const { delaySeconds } of shotsOf(attacks, id)) {
    if (delaySeconds + 1e-9 >= safeUntil) [hits, safeUntil] = [hits + 1, delaySeconds + safeSeconds];
  }
  return attacks[id]!.damage * Math.max(1, hits);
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
    const share = sumOf(shares) / BATCHES;
    const variance = shares.reduce((sum, each) => sum + (each - share) * (each - share), 0) / (BATCHES - 1);
    const perSecond = share && (share * batchSize * BATCHES * TICKS_PER_SECOND) / tick;
    return {
      attack,
      share,
      margin: T_95 * Math.sqrt(variance / BATCHES),
      damagePerSecond: perSecond && perSecond * damageOf(attacks, attack, safeSeconds),
    };
  });
}

export function answerForEnemy(content: Content, id: string, { health, distance }: OddsQuestion): OddsAnswer {
  const behaviour = behaviourAt(content.enemies[id]!, health);
  const written = writtenShares(behaviour.attacks);
  const odds = attackOdds({
    attacks: content.attacks,
    behaviour,
    situation: { health, distance },
    safeSeconds: homeDungeon(content).player.safeSeconds,
  }).map(({ attack, share, ...rest }, row) => ({
    outcome: `attacks/${attack}`,
    chance: share,
    expectedCount: share,
    written: written[row]!,
    ...rest,
  }));
  const rows = odds.map((each) => [
    each.outcome,
    ...[each.written, each.chance, each.margin].map((share) => asPercent(share)),
    each.damagePerSecond.toFixed(2),
  ]);
  return {
    exact: false,
    odds,
    method: 'Sampled, with the 95% interval.',
    rows: [['attack', 'written', 'in play', '±', 'max damage/s'], ...rows],
  };
}
