import { requireItem } from '../../data/address.ts';
import { LIMITS } from '../../data/limits.ts';
import { memoByItem, memoByLikeness } from '../../data/memo.ts';
import type { Anchor } from '../../math/bezier.ts';
import type { Point, Size } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import { QuickCutter } from './curve-cutter.ts';
import { type Entrant, entrantsOf, groupMap, shipCount } from './formation.ts';
import { createPace } from './pace.ts';
import { countedPieces, piecesOf, piecesOfPath, requireFlyable } from './path-pieces.ts';
import type { Lane, Pattern } from './schema.ts';
import { fitPath, isSingleFile, movePath, spreadOf } from './ship-path.ts';
import { LeanTrack, Track } from './track.ts';

export interface Pose extends Point {
  /** In radians: 0 is right, and it grows clockwise on screen. */
  heading: number;
}

/** One ship's way across the field, in pixels. */
export interface Flight {
  readonly length: number;
  /** When the ship enters, counted from the start of its wave. */
  readonly startSeconds: number;
  readonly durationSeconds: number;
  /** The point at a fraction of the length. Pass `out` to have it filled in, and nothing allocated. */
  pointAt(fractionOfLength: number, out?: Point): Point;
  /** Where the ship is at a time. Before and after its flight, that is its first and last pose. */
  poseAt(secondsSinceWaveStart: number, out?: Pose): Pose;
}

/** A pattern of more pieces than this has lean tracks. */
const MOST_KEPT_PIECES = 20_000;
/** Past this many, whole tracks would fill 2 GB, so no game relies on their last bits, and a quicker cut serves. */
const MOST_EXACT_PIECES = 12_000_000;

type Measure = (path: readonly Anchor[]) => Track | LeanTrack;

function measureFor(lanes: Lane[], field: Size): Measure {
  const estimate = piecesOf({ lanes }, field);
  if (estimate <= MOST_KEPT_PIECES) return (path) => new Track(path);
  if (estimate <= MOST_EXACT_PIECES || countedPieces(lanes, field) <= MOST_EXACT_PIECES)
    return (path) => new LeanTrack(path);
  return (path) => new LeanTrack(path, new QuickCutter());
}

/** The path of one ship, or of several in single file. It is made and measured when it is first asked for. */
export class Route {
  /** What measuring it costs, roughly. */
  readonly pieces: number;
  private readonly makePath: () => Anchor[];
  private readonly measure: Measure;
  private made: Anchor[] | undefined;
  private measured: Track | LeanTrack | undefined;

  constructor(makePath: () => Anchor[], pieces: number, measure: Measure) {
    this.makePath = makePath;
    this.pieces = pieces;
    this.measure = measure;
  }

  get path(): readonly Anchor[] {
    return (this.made ??= this.makePath());
  }

  get track(): Track | LeanTrack {
    return (this.measured ??= this.measure(this.made ?? this.makePath()));
  }
}

/** An own property, so that a copy of a flight has it too. */
const LENGTH = {
  enumerable: true,
  get(this: LaneFlight): number {
    return this.route.track.length;
  },
};

/** A flight that also tells where in the pattern it comes from, for checks and for the editor. */
export class LaneFlight implements Flight {
  declare readonly length: number;
  declare readonly startSeconds: number;
  declare readonly durationSeconds: number;
  declare readonly entrant: Entrant;
  declare readonly route: Route;
  declare private track: Route['track'] | undefined;
  declare private readonly pace: (time: number) => number;

  constructor(entrant: Entrant, durationSeconds: number, route: Route, pace: (time: number) => number) {
    Object.defineProperty(this, 'length', LENGTH);
    this.startSeconds = entrant.startSeconds;
    this.durationSeconds = durationSeconds;
    this.entrant = entrant;
    this.route = route;
    this.track = undefined;
    this.pace = pace;
  }

  get path(): readonly Anchor[] {
    return this.route.path;
  }

  pointAt(fractionOfLength: number, out: Point = { x: 0, y: 0 }): Point {
    return (this.track ??= this.route.track).pointAt(fractionOfLength, out);
  }

  poseAt(seconds: number, out: Pose = { x: 0, y: 0, heading: 0 }): Pose {
    const track = (this.track ??= this.route.track);
    const fraction = this.pace((seconds - this.startSeconds) / this.durationSeconds);
    out.heading = track.headingAt(fraction);
    return track.pointAt(fraction, out);
  }
}

/** For each lane, its pace, and the route of each of its ships. */
function lanesFor(lanes: Lane[], fit: Pattern['fit'], drawnFor: Size, playedOn: Size) {
  let chosen: Measure | undefined;
  const measure: Measure = (path) => (chosen ??= measureFor(lanes, playedOn))(path);
  return lanes.map((lane) => {
    const pieces = piecesOfPath(lane, playedOn.width, playedOn.height);
    const routes: Route[] = [];
    let spread: ((ship: number) => Anchor[]) | undefined;
    function pathOf({ group, ship }: Entrant): Anchor[] {
      spread ??= spreadOf(lane, drawnFor);
      return fitPath(movePath(spread(ship), groupMap(lane, group, drawnFor)), fit, drawnFor, playedOn);
    }
    function routeOf(entrant: Entrant): Route {
      const index = isSingleFile(lane) ? entrant.group : entrant.group * lane.ships + entrant.ship;
      return (routes[index] ??= new Route(() => pathOf(entrant), pieces, measure));
    }
    return { pace: createPace(lane.speed), routeOf };
  });
}

/** A change of timing alone, as in a campaign's later cycles, measures no path again. */
const knownLanes = memoByItem(lanesFor);

/** Flights that nothing remembers, so that their memory is free once the caller is done with them. */
export function flightsFor(
  pattern: Pattern,
  drawnFor: Size,
  playedOn: Size,
  lanesOf = lanesFor,
): LaneFlight[] {
  // Only an open project can be over the limit. It has an error to show for it, and must not freeze meanwhile.
  if (shipCount(pattern) > LIMITS.shipsPerPattern) return [];
  const lanes = lanesOf(pattern.lanes, pattern.fit, drawnFor, playedOn);
  return entrantsOf(pattern).map((entrant) => {
    const { pace, routeOf } = lanes[entrant.lane]!;
    return new LaneFlight(entrant, pattern.flightSeconds, routeOf(entrant), pace);
  });
}

const atOwnSize = memoByItem((pattern: Pattern, field: Size) =>
  flightsFor(pattern, field, field, knownLanes),
);
const atOtherSize = memoByItem((pattern: Pattern, drawnFor: Size, playedOn: Size) =>
  flightsFor(pattern, drawnFor, playedOn, knownLanes),
);

/** The flights of a pattern, worked out once for as long as it is unchanged. */
export const flightsOf = (pattern: Pattern, drawnFor: Size, playedOn = drawnFor): readonly LaneFlight[] =>
  playedOn === drawnFor ? atOwnSize(pattern, drawnFor) : atOtherSize(pattern, drawnFor, playedOn);

export const piecesIn = (flights: readonly LaneFlight[]): number =>
  [...new Set(flights.map(({ route }) => route))].reduce((sum, { pieces }) => sum + pieces, 0);

/** All the flights, if they cost no more than is allowed; or else as many as that pays for, evenly spread. */
export function flightsWithin(
  flights: readonly LaneFlight[],
  pieces: number,
  perShip = 0,
): readonly LaneFlight[] {
  const costOf = (some: readonly LaneFlight[]) => piecesIn(some) + perShip * some.length;
  let some = flights;
  for (let cost = costOf(some); cost > pieces; cost = costOf(some)) {
    const length = Math.floor((some.length * pieces) / cost);
    some = Array.from(
      { length },
      (_, index) => flights[Math.floor(((index + 0.5) * flights.length) / length)]!,
    );
  }
  return some;
}

/** The same object for the same size, so that what was measured on it still counts. */
const knownSize = /* @__PURE__ */ memoByLikeness<Size>(
  (a, b) => a.width === b.width && a.height === b.height,
);

export function checkedSize({ width, height }: Size): Size {
  if (width > 0 && width <= 1e5 && height > 0 && height <= 1e5) return knownSize({ width, height });
  throw new RangeError(
    `A field's width and height must be above 0 and at most 100000, not ${width} × ${height}.`,
  );
}

/** Their text is compared too, since a caller may have changed them in place. */
const lanesAsWritten = /* @__PURE__ */ memoByItem(
  (lanes: Lane[], _text: string, fit: Pattern['fit'], drawnFor: Size, playedOn: Size) =>
    lanesFor(lanes, fit, drawnFor, playedOn),
);

/**
 * One flight for each ship of a pattern, in order of entry, on a field of any size.
 * A pattern's paths are measured once, unless they are very intricate, so a game may ask on every tick.
 */
export function createFlights(pack: Content, patternId: string, size: Size = pack.field): Flight[] {
  const [pattern, field] = [requireItem(pack.patterns, 'patterns', patternId), checkedSize(size)];
  requireFlyable(pack, `patterns/${patternId}`, [patternId], field);
  if (piecesOf(pattern, field) > MOST_KEPT_PIECES) return flightsFor(pattern, pack.field, field);
  // A game whose state is plain data cannot keep flights, and asks on every tick.
  const text = JSON.stringify([pattern.lanes, pack.field]);
  return flightsFor(pattern, pack.field, field, (lanes, ...rest) => lanesAsWritten(lanes, text, ...rest));
}
