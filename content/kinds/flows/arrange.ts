// Places one zone's rooms so that every link is a door or a corridor. It is bounded by counts of tries and steps.

import { createRng, leastBy, pickOne } from '../../math/rng.ts';
import { type Box, sumOf } from '../../math/vector.ts';
import { addBranch } from './branch.ts';
import { lengthOfWay } from './corridor.ts';
import { type Floor, type Site, type Spot, spotOf } from './floor.ts';
import { type Growth, planGrowth } from './growth.ts';
import { addLoop } from './loop.ts';

export interface Brief extends Pick<Site, 'ends' | 'pitch' | 'work'> {
  rooms: number;
  templatesFor(room: number, floor: Floor, rng: Site['rng']): ReturnType<Site['templatesFor']>;
  /** The last room of the zone before, which has its place, and all else that has. */
  entry: { room: number; spot: Spot; solid: Box[] } | undefined;
  /** The room that keeps space free for the next zone. */
  exit: number | undefined;
  mostSteps: number;
}

/** With `stuck`, the floor is as far as any attempt came, and those darts could not be added. */
export interface Arrangement {
  floor: Floor;
  stuck?: { cause: 'crossing' | 'shut-in' | 'space'; darts: number[] };
}

const ATTEMPTS = 40;
/** How many orders of growth each attempt chooses from, and how often it may go back. */
const PLANS = 4;
const SETBACKS = 2;
/** From this attempt on, every link is a corridor, and they grow longer. */
const LOOSE = 10;
/** When corridors come to more pitches to a room than this, more attempts are made. A long one counts up to thrice. */
const TIDY = 0.6;
const SECOND_TRIES = 3;

function firstFloor(site: Site, { rooms, ends, entry }: Brief): Floor {
  const floor: Floor = {
    spots: Array.from({ length: rooms }),
    ways: Array.from({ length: ends.length / 2 }),
    solid: [],
    open: [site.growth.root],
  };
  let spot = entry?.spot;
  if (!spot) {
    const [first] = site.templatesFor(site.growth.root, floor);
    const shape = pickOne(first!.shapes, site.rng)!;
    spot = spotOf(
      shape,
      first!.template,
      0,
      0,
      shape.doors.map(() => -1),
    );
  }
  return { ...floor, spots: floor.spots.with(site.growth.root, spot), solid: entry?.solid ?? [spot] };
}

function attemptFloor(site: Site, brief: Brief): Arrangement {
  const { moves } = site.growth;
  const floors = [firstFloor(site, brief)];
  for (let setbacks = 0; floors.length <= moves.length;) {
    const floor = floors.at(-1)!;
    const { darts, face } = moves[floors.length - 1]!;
    const move = (each: Site) =>
      face ? addLoop(each, floor, { darts, face }) : addBranch(each, floor, darts[0]!);
    const next = move(site) ?? move({ ...site, lane: 0 });
    const isSpent = site.work.steps > brief.mostSteps;
    if (next && !isSpent) floors.push(next);
    else if (isSpent || setbacks++ === SETBACKS + (moves.length >> 4))
      return { floor, stuck: { cause: 'space', darts } };
    else {
      // Back to before the room that it leaves was placed, and further each time.
      const placed = floors.findIndex(({ spots }) => spots[site.ends[darts[0]!]!]);
      floors.length = Math.max(1, placed - (setbacks >> 1));
    }
  }
  return { floor: floors.at(-1)! };
}

const placedIn = ({ floor }: Arrangement): number => floor.ways.filter(Boolean).length;

/** `stream` names its random numbers. */
export function arrange(brief: Brief, seed: number, stream: string): Arrangement {
  const { ends, entry, exit, pitch, work } = brief;
  const done: { floor: Floor; length: number }[] = [];
  let farthest: Arrangement | undefined;
  for (let attempt = 0, last = ATTEMPTS; attempt < last; attempt++) {
    const rng = createRng(seed, `${stream} ${attempt}`);
    const plans: Growth[] = [];
    do {
      plans.push(planGrowth(ends, entry?.room, exit, rng));
      work.steps += 100 * ends.length * (2 + ends.length / 2 - brief.rooms);
    } while (plans.length < PLANS && plans.at(-1)!.detours > 0 && work.steps <= brief.mostSteps);
    const growth = leastBy(plans, ({ detours }) => detours)!;
    const slack = attempt < LOOSE ? 0 : Math.ceil((pitch * (2 + ((attempt - LOOSE) >> 2))) / 6);
    const templatesFor = (room: number, floor: Floor) => brief.templatesFor(room, floor, rng);
    const site = { ends, growth, pitch, lane: (3 * pitch) >> 1, slack, rng, work, templatesFor };
    if (growth.crossing.length > 0 || growth.isShutIn)
      return {
        floor: firstFloor(site, brief),
        stuck: { cause: growth.crossing.length > 0 ? 'crossing' : 'shut-in', darts: growth.crossing },
      };
    const result = attemptFloor(site, brief);
    if (!result.stuck) {
      const length = sumOf(
        result.floor.ways.map((way) => lengthOfWay(way!)).map((each) => Math.max(each, 3 * each - 8 * pitch)),
      );
      done.push({ floor: result.floor, length });
      last = Math.min(last, attempt + 1 + (length > TIDY * pitch * brief.rooms ? SECOND_TRIES : 0));
    } else if (!farthest || placedIn(result) > placedIn(farthest)) farthest = result;
    if (work.steps > brief.mostSteps) break;
  }
  return leastBy(done, ({ length }) => length) ?? farthest!;
}
