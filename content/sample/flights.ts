import type { Content } from '../kinds/kinds.ts';
import type { Pattern } from '../kinds/pattern.ts';
import { type Anchor, mapPath } from '../math/bezier.ts';
import type { Point, Size } from '../math/vector.ts';
import { requireItem } from '../pack/address.ts';
import { LIMITS } from '../pack/limits.ts';
import { memoByItem } from '../pack/memo.ts';
import { type Entrant, entrantsOf, groupMap, shipCount } from './formation.ts';
import { createPace } from './pace.ts';
import { fitPath, isSingleFile, spreadOf } from './ship-path.ts';
import { Track } from './track.ts';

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

/** A flight that also tells where in the pattern it comes from, for checks and for the editor. */
export class LaneFlight implements Flight {
  declare readonly length: number;
  declare readonly startSeconds: number;
  declare readonly durationSeconds: number;
  declare readonly entrant: Entrant;
  /** Ships in single file share one. */
  declare readonly path: readonly Anchor[];
  declare private readonly track: Track;
  declare private readonly pace: (time: number) => number;

  constructor(entrant: Entrant, durationSeconds: number, route: Route, pace: (time: number) => number) {
    this.length = route.track.length;
    this.startSeconds = entrant.startSeconds;
    this.durationSeconds = durationSeconds;
    this.entrant = entrant;
    this.path = route.path;
    this.track = route.track;
    this.pace = pace;
  }

  pointAt(fractionOfLength: number, out: Point = { x: 0, y: 0 }): Point {
    return this.track.pointAt(fractionOfLength, out);
  }

  poseAt(seconds: number, out: Pose = { x: 0, y: 0, heading: 0 }): Pose {
    const fraction = this.pace((seconds - this.startSeconds) / this.durationSeconds);
    out.heading = this.track.headingAt(fraction);
    return this.track.pointAt(fraction, out);
  }
}

interface Route {
  path: Anchor[];
  track: Track;
}

function flightsFor(pattern: Pattern, drawnFor: Size, playedOn: Size): LaneFlight[] {
  // Only an open project can be over the limit. It has an error to show for it, and must not freeze meanwhile.
  if (shipCount(pattern) > LIMITS.shipsPerPattern) return [];
  const lanes = pattern.lanes.map((lane) => ({
    lane,
    spread: lane.path.length > 0 ? spreadOf(lane, drawnFor) : () => [],
    pace: createPace(lane.speed),
    routes: new Map<number, Route>(),
  }));
  return entrantsOf(pattern).map((entrant) => {
    const { lane, spread, pace, routes } = lanes[entrant.lane]!;
    let route = isSingleFile(lane) ? routes.get(entrant.group) : undefined;
    if (!route) {
      const inGroup = mapPath(spread(entrant.ship), groupMap(lane, entrant.group, drawnFor));
      const path = fitPath(inGroup, pattern.fit, drawnFor, playedOn);
      routes.set(entrant.group, (route = { path, track: new Track(path) }));
    }
    return new LaneFlight(entrant, pattern.flightSeconds, route, pace);
  });
}

const atOwnSize = memoByItem((pattern: Pattern, field: Size) => flightsFor(pattern, field, field));
const atOtherSize = memoByItem(flightsFor);

/** The flights of a pattern, worked out once for as long as it is unchanged. */
export const flightsOf = (pattern: Pattern, drawnFor: Size, playedOn = drawnFor): readonly LaneFlight[] =>
  playedOn === drawnFor ? atOwnSize(pattern, drawnFor) : atOtherSize(pattern, drawnFor, playedOn);

export function checkedSize({ width, height }: Size): Size {
  if (width > 0 && width <= 1e5 && height > 0 && height <= 1e5) return { width, height };
  throw new RangeError(
    `A field's width and height must be above 0 and at most 100000, not ${width} × ${height}.`,
  );
}

/** One flight for each ship of a pattern, in order of entry, on a field of any size. Make them once, not every frame. */
export function createFlights(pack: Content, patternId: string, size: Size = pack.field): Flight[] {
  return flightsFor(requireItem(pack.patterns, 'patterns', patternId), pack.field, checkedSize(size));
}
