// How much of one item a whole run gives.
//
// Where rolls do not bear on each other, a layout's figures follow exactly from the tables' odds. Pity and upgrades
// that are held do tie them together, and then each layout is rolled through many times as a game would roll it.

import { type Address, own } from '../data/address.ts';
import { cached } from '../data/memo.ts';
import { power } from '../kinds/tables/exact-table.ts';
import { rowsUnder } from '../kinds/tables/rows.ts';
import { oddsOfOutcome } from '../kinds/tables/table-odds.ts';
import { openTable, type PityMemory, type TableContent, upgradeIdOf } from '../kinds/tables/tables.ts';
import { createRng } from '../math/rng.ts';
import { sumOf } from '../math/vector.ts';
import type { Handout, Stop } from '../project/course.ts';
import { canGive, handoutKey, type LaidOut, tableRolledBy } from './runs.ts';

export interface RunOdds {
  expectedCount: number;
  /** Of at least one. */
  chance: number;
  /** The runs after which the chance of having had one is 50%, and 90%. Nothing if it never is. */
  runsForHalf: number | undefined;
  runsFor90: number | undefined;
}

export interface InRun extends RunOdds {
  seeds: number;
  /** Half the width of the expected count's 95% interval. */
  margin: number;
  /** Whether real rolls are behind it, and not only the tables' odds. */
  isRolled: boolean;
  /** By `handoutKey`, with how many goes a run has. */
  byHandout: Record<string, RunOdds & { times: number }>;
}

const ROLLED_RUNS = 10_000;
/** In rows looked at: about a second. */
const MOST_WORK = 60_000_000;
/** Past this many sets of upgrades, a roll counts as it fell and not by its odds. */
const MOST_CONTEXTS = 2000;
const MOST_RUNS = 1_000_000_000;

export function runsFor(chance: number, wanted: number): number | undefined {
  const isEnough = (runs: number) => 1 - power(1 - chance, runs) >= wanted - 1e-12;
  if (!isEnough(MOST_RUNS)) return undefined;
  let [tooFew, enough] = [0, MOST_RUNS];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (isEnough(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

/** Sums over runs. `without` is the chance of not having had it so far in this one. */
const newTally = () => ({ count: 0, chance: 0, times: 0, without: 1 });

function oddsFrom({ count, chance }: ReturnType<typeof newTally>, runs: number): RunOdds {
  const share = Math.min(1, chance / runs);
  return {
    expectedCount: count / runs,
    chance: share,
    runsForHalf: runsFor(share, 0.5),
    runsFor90: runsFor(share, 0.9),
  };
}

/** `item` is the address that tables give it by, and `address` the one that all else does. */
export function inRun(
  content: TableContent,
  giving: Set<string>,
  { item, address }: { item: Address; address: Address },
  { runs }: LaidOut,
  effort: number,
): InRun {
  const handouts = runs.flatMap(({ stops }) => stops.flatMap((stop) => stop.handouts));
  const mayGive = (handout: Handout) => canGive(handout, address) && giving.has(tableRolledBy(handout) ?? '');
  const rows = rowsUnder(
    content,
    handouts.filter(mayGive).map((handout) => tableRolledBy(handout)!),
  );
  const hasPity = rows.some(({ pity }) => pity > 0);
  const asked = new Set(rows.flatMap(({ when }) => [when.holding ?? [], when.lacking ?? []].flat()));
  const bearing = [...new Set([...asked, ...rows.flatMap((row) => upgradeIdOf(row.item) ?? [])])];
  const isTied = hasPity || bearing.length > 0;
  const stacksOf = (id: string) => own(content.upgrades, id)?.maxStacks ?? 1;

  const known = new Map<string, ReturnType<typeof oddsOfOutcome>>();
  function oddsAt(table: string, zone: string | undefined, upgrades: Record<string, number>) {
    const held = bearing.map((id) =>
      own(upgrades, id)! >= stacksOf(id) ? 2 : Number(asked.has(id) && own(upgrades, id)! > 0),
    );
    const key = `${table} ${zone} ${held.join('')}`;
    if (hasPity || (isTied && known.size >= MOST_CONTEXTS && !known.has(key))) return undefined;
    return cached(known, key, () =>
      oddsOfOutcome(content, table, { zone, upgrades }, item, isTied ? 0.01 : 0.25),
    );
  }

  const total = newTally();
  const tallies = new Map<string, typeof total>();
  const tallyOf = new Map<Handout, typeof total>();
  /** `came` is the chance that it did come, which after a real roll is 0 or 1. */
  function note(
    handout: Handout | undefined,
    times: number,
    count: number,
    chance: number,
    came: number,
  ): void {
    const its = handout && cached(tallyOf, handout, () => cached(tallies, handoutKey(handout), newTally));
    for (const tally of its ? [total, its] : [total]) {
      tally.times += times;
      tally.count += count;
      tally.chance += tally.without * chance;
      tally.without *= 1 - came;
    }
  }

  const rng = createRng(1, 'sources');
  const work = { rows: 0 };
  function goThrough(stops: Stop[]): void {
    const upgrades: Record<string, number> = {};
    const pity: PityMemory = {};
    function hold(gift: Address, count: number): void {
      const id = upgradeIdOf(gift);
      if (id !== undefined) upgrades[id] = Math.min(stacksOf(id), (own(upgrades, id) ?? 0) + count);
    }
    for (const tally of [total, ...tallies.values()]) tally.without = 1;
    for (const { meets, handouts: here, zone } of stops) {
      work.rows += 16 * (1 + meets.length + here.length);
      for (const met of meets) if (met === address) note(undefined, 1, 1, 1, 1);
      for (const handout of here) {
        const { gives, times } = handout;
        const table = tableRolledBy(handout);
        if (gives === address) note(handout, times, times, 1, 1);
        if (table === undefined) hold(gives, times);
        else if (isTied)
          for (let time = 0; time < times; time++) {
            const odds = mayGive(handout) ? oddsAt(table, zone?.id, upgrades) : undefined;
            const drops = openTable(content, table, rng, { zone: zone?.id, upgrades }, pity, work);
            for (const drop of drops) if (canGive(handout, drop.item)) hold(drop.item, drop.count);
            // By its odds where those are known, so that even the rarest item gets its due.
            const count = drops.find((drop) => drop.item === item)?.count ?? 0;
            const fell = { expectedCount: count, chance: Math.sign(count) };
            const { expectedCount, chance } = odds?.isExact ? odds : fell;
            if (mayGive(handout)) note(handout, 1, expectedCount, chance, fell.chance);
          }
        else if (mayGive(handout)) {
          const { chance, expectedCount } = oddsAt(table, zone?.id, upgrades)!;
          const any = 1 - power(1 - chance, times);
          note(handout, times, times * expectedCount, any, any);
        }
      }
    }
  }

  const counts = runs.map(() => 0);
  let passes = 0;
  do {
    runs.forEach(({ stops }, index) => {
      const before = total.count;
      goThrough(stops);
      counts[index]! += total.count - before;
    });
  } while (++passes * runs.length < (isTied ? ROLLED_RUNS : 0) && work.rows < effort * MOST_WORK);

  const played = passes * runs.length;
  const squares = sumOf(counts.map((count) => power(count / passes - total.count / played, 2)));
  return {
    ...oddsFrom(total, played),
    seeds: runs.length,
    margin: runs.length > 1 ? 1.96 * Math.sqrt(squares / (runs.length - 1) / runs.length) : 0,
    isRolled: isTied || [...known.values()].some(({ isExact }) => !isExact),
    byHandout: Object.fromEntries(
      [...tallies].map(([key, tally]) => [key, { ...oddsFrom(tally, played), times: tally.times / played }]),
    ),
  };
}
