// When pickups appear. It knows of no game: only of a clock, of what was collected, and of what is lying about.

import { own, requireItem } from '../../data/address.ts';
import { nextRandom, type Rng } from '../../math/rng.ts';
import type { Content } from '../../pack/content.ts';
import type { SpawnRule } from './schema.ts';

export interface SpawnSituation {
  /** Since the game began. */
  seconds: number;
  /** What was collected since the last call, in order. `by` tells collectors apart. */
  collected?: readonly { pickup: string; by?: string | number | undefined }[] | undefined;
  /** How many of each pickup there are, by id. Count those that still wait for a place. */
  present?: Record<string, number> | undefined;
  /** The same for one rule's region. With it, such a rule keeps and caps what lies there, and not on the whole board. */
  presentIn?:
    | ((region: NonNullable<SpawnRule['region']>, pickup: string, rule: number) => number)
    | undefined;
}

/** Start with `{}`. It is plain data, and names no rule, so it stays right when the rules are edited. */
export interface SpawnMemory {
  seconds?: number;
  /** By pickup id, or `*` for all; and again with `/` and the collector after it. */
  counts?: Record<string, number>;
}

export interface Spawn {
  pickup: string;
  count: number;
  /** Its place in the board's list. */
  rule: number;
  /** In cells. With none, anywhere. */
  region: SpawnRule['region'];
}

export function spawnsDue(
  rules: readonly SpawnRule[],
  { seconds, collected = [], present, presentIn }: SpawnSituation,
  rng: Rng,
  memory: SpawnMemory,
): Spawn[] {
  const counts = (memory.counts ??= {});
  // The margin keeps 0.3 s a multiple of 0.1 s.
  const laps = (rule: SpawnRule, time = 0) => Math.floor(time / rule.seconds + 1e-9);
  const firings = rules.map((rule) =>
    rule.when === 'timer' ? laps(rule, seconds) - laps(rule, memory.seconds) : 0,
  );
  memory.seconds = seconds;

  for (const { pickup, by = '' } of collected) {
    for (const key of [pickup, '*', `${pickup}/${by}`, `*/${by}`]) counts[key] = (own(counts, key) ?? 0) + 1;
    rules.forEach((rule, index) => {
      const { when, of = '*' } = rule;
      if (of !== '*' && of !== pickup) return;
      const count = counts[rule.by === 'each' ? `${of}/${by}` : of]!;
      if (
        when === 'every' ? count % rule.every === 0 : when === 'chance' && nextRandom(rng) * 100 < rule.chance
      )
        firings[index]!++;
    });
  }

  const due: Spawn[] = [];
  rules.forEach(({ when, pickup, count: wanted, cap, region }, rule) => {
    if (when !== 'keep' && firings[rule] === 0) return;
    const there =
      region && presentIn
        ? presentIn(region, pickup, rule)
        : due.reduce(
            (sum, spawn) => sum + (spawn.pickup === pickup ? spawn.count : 0),
            own(present, pickup) ?? 0,
          );
    const count = Math.min(
      when === 'keep' ? wanted - there : wanted * firings[rule]!,
      (cap || Infinity) - there,
    );
    if (count > 0) due.push({ pickup, count, rule, region });
  });
  return due;
}

/** Call it every frame. It gives what should appear now, and updates `memory` in place. */
export const pickupsDue = (
  pack: Pick<Content, 'boards'>,
  boardId: string,
  situation: SpawnSituation,
  rng: Rng,
  memory: SpawnMemory,
): Spawn[] => spawnsDue(requireItem(pack.boards, 'boards', boardId).rules, situation, rng, memory);
