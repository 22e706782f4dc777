// What a set of runs comes to. Each function takes at least one run.

import { cached } from '../../content/data/memo.ts';
import { secondsOf } from '../../content/math/time.ts';
import { sumOf } from '../../content/math/vector.ts';
import {
  type Estimate,
  meanOf,
  pairedChange,
  shareOf,
  type Spread,
  spreadOf,
  stratifiedGap,
  type Tally,
} from './statistics.ts';
import type { Run } from './trial.ts';

export const isWon = ({ outcome }: Run): boolean => outcome === 'won';

function groupsOf<Thing, Key>(things: readonly Thing[], keyOf: (thing: Thing) => Key): Map<Key, Thing[]> {
  const groups = new Map<Key, Thing[]>();
  for (const thing of things) cached(groups, keyOf(thing), () => []).push(thing);
  return groups;
}

/** Over the runs that reached it. */
export interface StageReport {
  index: number;
  reached: number;
  /** The runs that were lost or timed out there. */
  ended: number;
  value: Estimate;
  /** The median, of those that cleared it. */
  seconds: number | undefined;
}

function stagesOf(runs: readonly Run[]): StageReport[] {
  const last = runs.flatMap((run) => (isWon(run) ? [] : (run.stages.at(-1)?.index ?? [])));
  const stages = runs.flatMap((run) => run.stages);
  return [...groupsOf(stages, ({ index }) => index)]
    .sort(([a], [b]) => a - b)
    .map(([index, visits]) => {
      const times = visits.flatMap(({ ticks }) => (ticks === undefined ? [] : secondsOf(ticks)));
      return {
        index,
        reached: visits.length,
        ended: last.filter((each) => each === index).length,
        value: meanOf(visits.map(({ value }) => value)),
        seconds: times.length > 0 ? spreadOf(times).median : undefined,
      };
    });
}

export interface CauseReport {
  by: string;
  how: string;
  deaths: number;
  /** Hearts, ships or lives, in all the runs together. */
  damage: number;
  /** The first run in which it killed, or else hurt. */
  seed: number;
}

function causesOf(runs: readonly Run[]): CauseReport[] {
  const hurts = runs.flatMap(({ hurts: own, seed }) => own.map((hurt) => ({ hurt, seed })));
  return [...groupsOf(hurts, ({ hurt }) => `${hurt.by}\n${hurt.how}`).values()]
    .map((group) => {
      const deaths = group.filter(({ hurt }) => hurt.isDeath);
      const { hurt: first, seed } = deaths[0] ?? group[0]!;
      const damage = sumOf(group.map(({ hurt }) => hurt.amount));
      return { by: first.by, how: first.how, deaths: deaths.length, damage, seed };
    })
    .sort((a, b) => b.deaths - a.deaths || b.damage - a.damage);
}

export interface UpgradeReport {
  upgrade: string;
  /** How often a chest gave it. */
  drawn: number;
  /** In the share of runs won. */
  effect: Estimate;
}

const tallyOf = (draws: readonly { run: Run }[]): Tally => ({
  wins: draws.filter(({ run }) => isWon(run)).length,
  of: draws.length,
});

/**
 * Runs that last longer collect more, so any late upgrade would seem to win games. A run that drew one is therefore
 * compared only with runs that opened the same chest, as their first, second or third, and drew something else.
 */
function upgradesOf(runs: readonly Run[]): UpgradeReport[] {
  const draws = runs.flatMap((run) => run.chests.map((chest, nth) => ({ ...chest, run, nth })));
  const strata = [...groupsOf(draws, ({ nth, table }) => `${nth} ${table}`).values()];
  return [...new Set(draws.flatMap(({ upgrades }) => upgrades))]
    .flatMap((upgrade) => {
      const has = ({ upgrades }: (typeof draws)[number]) => upgrades.includes(upgrade);
      const effect = stratifiedGap(
        strata.map((same) => [tallyOf(same.filter(has)), tallyOf(same.filter((draw) => !has(draw)))]),
      );
      return effect ? { upgrade, drawn: draws.filter(has).length, effect } : [];
    })
    .sort((a, b) => b.effect.value - a.effect.value);
}

export interface Headline {
  runs: number;
  won: number;
  lost: number;
  timeout: number;
  winRate: Estimate;
  score: Spread;
  /** Of the runs that were won. */
  clearSeconds: Spread | undefined;
}

export function headlineOf(runs: readonly Run[]): Headline {
  const won = runs.filter(isWon);
  const lost = runs.filter(({ outcome }) => outcome === 'lost').length;
  return {
    runs: runs.length,
    won: won.length,
    lost,
    timeout: runs.length - won.length - lost,
    winRate: shareOf(won.length, runs.length),
    score: spreadOf(runs.map(({ score }) => score)),
    clearSeconds: won.length > 0 ? spreadOf(won.map(({ ticks }) => secondsOf(ticks))) : undefined,
  };
}

export interface Summary extends Headline {
  stages: StageReport[];
  causes: CauseReport[];
  upgrades: UpgradeReport[];
  /** How often a run has each event that no chart shows, the commonest first. Unset for a game that counts none. */
  events: { type: string; count: Estimate }[] | undefined;
  /** Of a planning bot: what it knows that a player would not. */
  foresight: string | undefined;
}

function eventsOf(runs: readonly Run[]): Summary['events'] {
  const events = [...new Set(runs.flatMap(({ counts }) => [...(counts?.keys() ?? [])]))]
    .map((type) => ({ type, count: meanOf(runs.map(({ counts }) => counts?.get(type) ?? 0)) }))
    .sort((a, b) => b.count.value - a.count.value);
  return events.length > 0 ? events : undefined;
}

export const summaryOf = (runs: readonly Run[]): Summary => ({
  ...headlineOf(runs),
  stages: stagesOf(runs),
  causes: causesOf(runs),
  upgrades: upgradesOf(runs),
  events: eventsOf(runs),
  foresight: runs[0]!.foresight,
});

export interface RoomHeat {
  room: string;
  visits: number;
  damage: number;
  /** The worst first. */
  cells: { x: number; y: number; damage: number }[];
}

/** The rooms in which anyone was hurt, by damage for each visit, the worst first. */
export function heatOf(runs: readonly Run[]): RoomHeat[] {
  const visits = groupsOf(
    runs.flatMap(({ rooms }) => rooms),
    (room) => room,
  );
  const hurts = runs.flatMap((run) => run.hurts).filter(({ x, y }) => Number.isFinite(x + y));
  return [...groupsOf(hurts, ({ room }) => room)]
    .map(([room, here]) => {
      const cells = [...groupsOf(here, ({ x, y }) => `${Math.floor(x)} ${Math.floor(y)}`).values()]
        .map((same) => ({
          x: Math.floor(same[0]!.x),
          y: Math.floor(same[0]!.y),
          damage: sumOf(same.map(({ amount }) => amount)),
        }))
        .sort((a, b) => b.damage - a.damage);
      return {
        room,
        visits: visits.get(room)!.length,
        damage: sumOf(cells.map(({ damage }) => damage)),
        cells,
      };
    })
    .sort((a, b) => b.damage / b.visits - a.damage / a.visits);
}

export interface RunsCompared {
  /** Seeds that are won now and were not before, and the other way round. */
  gained: number[];
  dropped: number[];
  /** How many ended in the very same state. */
  same: number;
  winRate: Estimate;
  score: Estimate;
}

/** Seed by seed; both have the same seeds in the same order. */
export function compareRuns(before: readonly Run[], after: readonly Run[]): RunsCompared {
  const flipped = (from: readonly Run[], to: readonly Run[]) =>
    to.filter((run, index) => isWon(run) && !isWon(from[index]!)).map(({ seed }) => seed);
  const [gained, dropped] = [flipped(before, after), flipped(after, before)];
  return {
    gained,
    dropped,
    same: after.filter(({ hash }, index) => hash === before[index]!.hash).length,
    winRate: pairedChange(gained.length, dropped.length, after.length),
    score: meanOf(after.map(({ score }, index) => score - before[index]!.score)),
  };
}
