// Ships and the curves that they follow: what every format of paths is written from.

import { splitAddress } from '../data/address.ts';
import { refuse } from '../data/problem.ts';
import { flightsOf, flightsWithin, type LaneFlight, piecesIn } from '../kinds/patterns/flights.ts';
import { groupCount, shipCount } from '../kinds/patterns/formation.ts';
import { createPace } from '../kinds/patterns/pace.ts';
import { tooIntricate } from '../kinds/patterns/path-pieces.ts';
import type { Pattern } from '../kinds/patterns/schema.ts';
import { isSingleFile } from '../kinds/patterns/ship-path.ts';
import type { Wave } from '../kinds/rounds/schema.ts';
import { type Anchor, type Cubic, cubicsOf, splitCubic, turningPoints } from '../math/bezier.ts';
import { ticksOf } from '../math/time.ts';
import { distance, type Point, roundTo, sumOf } from '../math/vector.ts';
import type { Content } from '../pack/content.ts';
import { type Kinds } from '../project/kind.ts';
import { Budget, type ExportOptions, usedBy } from './exporter.ts';

export interface FlownPath {
  pattern: string;
  /** In pixels. */
  path: readonly Anchor[];
  length: number;
  /** The fraction of the length flown, at even steps of time from entry to exit. */
  progress: number[];
}

export interface RoutedShip {
  pattern: string;
  /** Its index among the routes. Ships in single file share one. */
  path: number;
  startSeconds: number;
  durationSeconds: number;
  facing: Pattern['facing'];
  sprite?: string | undefined;
}

/** What each comes to in a file, roughly. */
const POINT_BYTES = 100;
const SHIP_BYTES = 100;
const STEP_BYTES = 9;

function wavesAt(kinds: Kinds, content: Content, address: string | undefined): Wave[] {
  const alone = (pattern: string): Wave => ({ pattern, startSeconds: 0 });
  if (address === undefined) return Object.keys(content.patterns).sort().map(alone);
  usedBy(kinds, content, address, ['patterns']);
  const { kind, id } = splitAddress(address);
  return kind === 'rounds' ? content.rounds[id]!.waves : [alone(id)];
}

function pathBytes({ lanes, flightSeconds }: Pattern): number {
  return lanes.reduce((sum, lane) => {
    const steps = lane.speed.length > 0 ? ticksOf(flightSeconds) : 0;
    const paths = groupCount(lane) * (isSingleFile(lane) ? 1 : lane.ships);
    return sum + paths * (lane.path.length * POINT_BYTES + steps * STEP_BYTES);
  }, 0);
}

function progressOf({ lanes, flightSeconds }: Pattern, lane: number): number[] {
  const { speed } = lanes[lane]!;
  const pace = createPace(speed);
  const steps = speed.length > 0 ? ticksOf(flightSeconds) : 1;
  return Array.from({ length: steps + 1 }, (_, step) => roundTo(pace(step / steps), 1e6));
}

const PIECES_SAMPLED = 200_000;

/** Writes a few paths of each intricate pattern, so that a file which would be far too large is refused at once. */
function refuseBySample(
  flights: readonly LaneFlight[],
  budget: Budget,
  bytesOf: (path: readonly Anchor[]) => number,
): void {
  const firsts = [...new Map(flights.map((flight) => [flight.route, flight])).values()];
  const sample = flightsWithin(firsts, PIECES_SAMPLED);
  if (sample.length === 0 || sample === firsts) return;
  budget.spend((0.9 * sumOf(sample.map(({ path }) => bytesOf(path))) * piecesIn(firsts)) / piecesIn(sample));
}

/**
 * The ships of a pattern, of a round, or of every pattern: wave by wave, and in order of entry within each. A format
 * that cuts curves up tells with `bytesOf` what a path comes to.
 */
export function routesOf(
  kinds: Kinds,
  content: Content,
  { address, size }: ExportOptions,
  bytesOf?: (path: readonly Anchor[]) => number,
): { routes: FlownPath[]; ships: RoutedShip[] } {
  const waves = wavesAt(kinds, content, address);
  const budget = new Budget();
  const ids = new Set(waves.map((wave) => wave.pattern));
  for (const id of ids) budget.spend(pathBytes(content.patterns[id]!));
  for (const wave of waves) budget.spend(shipCount(content.patterns[wave.pattern]!) * SHIP_BYTES);

  const fault = tooIntricate(content, ids, size);
  if (fault) refuse(`${address ?? 'the project'} ${fault}`);
  const sampled = new Budget();
  for (const id of ids)
    if (bytesOf) refuseBySample(flightsOf(content.patterns[id]!, content.field, size), sampled, bytesOf);

  const routes: FlownPath[] = [];
  const indexOf = new Map<readonly Anchor[], number>();
  const ships = waves.flatMap(({ pattern: id, sprite, startSeconds }) => {
    const pattern = content.patterns[id]!;
    return flightsOf(pattern, content.field, size).map((flight): RoutedShip => {
      const { path, length, entrant, durationSeconds } = flight;
      if (!indexOf.has(path)) {
        indexOf.set(path, routes.length);
        routes.push({ pattern: id, path, length, progress: progressOf(pattern, entrant.lane) });
      }
      return {
        pattern: id,
        path: indexOf.get(path)!,
        startSeconds: roundTo(startSeconds + flight.startSeconds, 1e9),
        durationSeconds,
        facing: pattern.facing,
        sprite,
      };
    });
  });
  if (routes.length === 0) refuse(`${address ?? 'the project'} has no path to export`);
  return { routes, ships };
}

/** To a thousandth of a pixel. */
export const coordinates = (...points: Point[]): number[] =>
  points.flatMap(({ x, y }) => [roundTo(x, 1000), roundTo(y, 1000)]);

export const isStraight = ([a, b, c, d]: Cubic): boolean => distance(a, b) === 0 && distance(c, d) === 0;

const hullLength = ([a, b, c, d]: Cubic): number => distance(a, b) + distance(b, c) + distance(c, d);

function cutAt(cubic: Cubic, cuts: readonly number[]): Cubic[] {
  let [rest, done] = [cubic, 0];
  const pieces = cuts.map((t) => {
    const [piece, after] = splitCubic(rest, (t - done) / (1 - done));
    [rest, done] = [after, t];
    return piece;
  });
  return [...pieces, rest];
}

/** A curve with a hull this long strays by at most 0.08 px when it is measured in 100 equal steps of t. */
const EASY_HULL_PX = 500;

/**
 * The same shape in curves that an engine measures well. Engines take a curve's length from chords, which cut across
 * cusps and loops, so it is cut wherever it turns back. The error that is left falls with the square of the cuts.
 */
export function easyCurves(path: readonly Anchor[]): Cubic[] {
  const curves = cubicsOf(path)
    .flatMap((cubic) =>
      isStraight(cubic)
        ? [cubic]
        : cutAt(cubic, turningPoints(cubic)).flatMap((piece) => {
            const parts = Math.ceil(Math.sqrt(hullLength(piece) / EASY_HULL_PX));
            return cutAt(
              piece,
              Array.from({ length: parts - 1 }, (_, index) => (index + 1) / parts),
            );
          }),
    )
    .filter((cubic) => hullLength(cubic) > 0.001);
  const start = path[0]!;
  return curves.length > 0 ? curves : [[start, start, start, start]];
}
