// The runs of a game as its content lays them out: every room entered, every enemy defeated, every chest opened.

import { type Address, splitAddress } from '../data/address.ts';
import { cached } from '../data/memo.ts';
import { describeProblem, problemsOf, refuse } from '../data/problem.ts';
import type { Enemy } from '../kinds/enemies/schema.ts';
import { nestedTableId } from '../kinds/tables/tables.ts';
import { type Content, itemAt, itemsOf, kindNames, sortedIds } from '../pack/content.ts';
import type { Handout, Stop } from '../project/course.ts';
import { kindAt, type Kinds } from '../project/kind.ts';

export const USUAL_COURSE_SEEDS = 200;
/** Of enemies and markers in all the seeds together, with ten for each room. No further seed is begun after that. */
const MOST_THINGS = 400_000;
/** A seed that gives no run has tried every way first, so it counts as this many. */
const THINGS_OF_FAILURE = MOST_THINGS / USUAL_COURSE_SEEDS;

export interface LaidOut {
  runs: { seed: number; stops: Stop[] }[];
  /** The seeds that gave no run, and why the first did not. */
  failures: number;
  failure?: string;
}

/** Every item that has a course. */
export const gamesWithCourse = (kinds: Kinds, content: Content): Address[] =>
  kindNames(kinds).flatMap((kind) =>
    kinds[kind].course ? sortedIds(itemsOf(content, kind)).map((id) => `${kind}/${id}`) : [],
  );

export const enemyAt = (content: Content, address: Address): Enemy | undefined =>
  address.startsWith('enemies/') ? (itemAt(content, address) as Enemy | undefined) : undefined;

function withDrops(content: Content, stop: Stop): Stop {
  const drops = stop.meets.flatMap((from) => {
    const table = enemyAt(content, from)?.drops;
    return table
      ? {
          from,
          how: 'kill',
          gives: `tables/${table}`,
          times: 1,
          ...(stop.dropsOnly && { only: stop.dropsOnly }),
        }
      : [];
  });
  return { ...stop, handouts: [...drops, ...stop.handouts] };
}

/** From seed 1 on. A large game gets fewer seeds than are wanted, and with an `effort` below 1, fewer still. */
export function layOutRuns(
  kinds: Kinds,
  content: Content,
  play: Address,
  wanted: number,
  effort = 1,
): LaidOut {
  const course = kindAt(kinds, play).course!;
  const { id } = splitAddress(play);
  const seeds = Math.min(wanted, Math.ceil(effort * course.seeds(content, id)));
  const parts = new Map<Address, Stop>();
  const partAt = (address: Address) =>
    cached(
      parts,
      address,
      () =>
        kindAt(kinds, address).course?.asOneStop!(content, splitAddress(address).id) ??
        refuse("is of the project's own kind, which only your game can play", '', address),
    );
  const laidOut: LaidOut = { runs: [], failures: 0 };
  for (let seed = 1, work = 0; seed <= seeds && work < effort * MOST_THINGS; seed++) {
    try {
      const stops = course.stops(content, id, seed, partAt).map((stop) => withDrops(content, stop));
      laidOut.runs.push({ seed, stops });
      for (const { meets, parts: own = [] } of stops) work += 10 + meets.length + own.length;
    } catch (thrown) {
      laidOut.failures++;
      work += THINGS_OF_FAILURE;
      laidOut.failure ??= `seed ${seed}: ${describeProblem(problemsOf(thrown)[0]!)}`;
    }
  }
  return laidOut;
}

export const tableRolledBy = ({ gives, isNeverRolled }: Handout): string | undefined =>
  isNeverRolled ? undefined : nestedTableId(gives);

export const canGive = ({ only }: Pick<Handout, 'only'>, item: Address): boolean =>
  !only || item.startsWith(`${only}/`);

/** The same for a handout that an item declares and for each go of it in a run. */
export const handoutKey = ({ from, how, gives, zone = '' }: Handout): string =>
  `${from} ${how} ${gives} ${zone}`;
