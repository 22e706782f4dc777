// Edits of one path, in pixels. Each gives a new path.

import type { PathPoint } from '../../../../content/kinds/patterns/schema.ts';
import { cubicBetween, splitCubic } from '../../../../content/math/bezier.ts';
import {
  add,
  distance,
  lengthOf,
  ORIGIN,
  type Point,
  scale,
  subtract,
  withLength,
} from '../../../../content/math/vector.ts';
import type { PathPlace } from '../../../canvas/reach.ts';

export type PixelPath = readonly PathPoint[];
export type Side = 'in' | 'out';
export type HandleMode = PathPoint['handles'];

export const corner = ({ x, y }: Point): PathPoint => ({ x, y, handles: 'corner' });

export const smooth = ({ x, y }: Point, out: Point): PathPoint => ({
  x,
  y,
  in: scale(out, -1),
  out,
  handles: 'mirrored',
});

/** A handle too short to matter is no handle. */
const orNone = (handle: Point): Point | undefined => (lengthOf(handle) > 1e-3 ? handle : undefined);

/** Handles along the direction of travel, each a third of the way to its neighbour, which cannot make a loop. */
function travelHandles(path: PixelPath, index: number): Record<Side, Point | undefined> {
  const point = path[index]!;
  const arriving = subtract(point, path[index - 1] ?? point);
  const leaving = subtract(path[index + 1] ?? point, point);
  // Where the path turns straight back, it passes the point sideways.
  const direction = orNone(add(withLength(arriving, 1), withLength(leaving, 1))) ?? {
    x: -arriving.y,
    y: arriving.x,
  };
  return {
    in: orNone(withLength(direction, -lengthOf(arriving) / 3)),
    out: orNone(withLength(direction, lengthOf(leaving) / 3)),
  };
}

/** Auto points follow their neighbours, so every edit ends with this. */
export const withAutoHandles = (path: PixelPath): PixelPath =>
  path.map((point, index) =>
    point.handles === 'auto' ? { ...point, ...travelHandles(path, index) } : point,
  );

export function withMode(path: PixelPath, index: number, handles: HandleMode): PathPoint {
  const point = path[index]!;
  if (handles === 'corner') return { ...point, in: undefined, out: undefined, handles };
  const along = point.handles === 'corner' || handles === 'auto' ? travelHandles(path, index) : point;
  if (handles !== 'mirrored' || !along.in || !along.out)
    return { ...point, in: along.in, out: along.out, handles };
  const out = withLength(along.out, Math.min(lengthOf(along.in), lengthOf(along.out)));
  return { ...point, in: scale(out, -1), out, handles };
}

/** The other handle follows as the point's mode says. Breaking them makes the point a corner. */
export function withHandle(point: PathPoint, side: Side, handle: Point, breaks = false): PathPoint {
  const handles = breaks ? 'corner' : point.handles === 'auto' ? 'aligned' : point.handles;
  const otherSide = side === 'in' ? 'out' : 'in';
  const other = point[otherSide];
  const follows =
    handles === 'mirrored'
      ? orNone(scale(handle, -1))
      : handles === 'aligned' && other && orNone(handle)
        ? withLength(handle, -lengthOf(other))
        : other;
  return { ...point, handles, [side]: orNone(handle), [otherSide]: follows };
}

const isStraight = (from: PathPoint, to: PathPoint): boolean => !from.out && !to.in;

/** The shape stays exactly as it is. Neighbours whose handles would be resized for them become "aligned". */
export function insertPoint(path: PixelPath, { segment, t }: PathPlace): PixelPath {
  const [from, to] = [path[segment]!, path[segment + 1]!];
  const [[, first, before, middle], [, after, last]] = splitCubic(cubicBetween(from, to), t);
  if (isStraight(from, to)) return path.toSpliced(segment + 1, 0, corner(middle));
  const loosened = ({ handles }: PathPoint): HandleMode => (handles === 'corner' ? handles : 'aligned');
  return path.toSpliced(
    segment,
    2,
    { ...from, out: orNone(subtract(first, from)), handles: loosened(from) },
    {
      ...middle,
      in: orNone(subtract(before, middle)),
      out: orNone(subtract(after, middle)),
      handles: 'aligned',
    },
    { ...to, in: orNone(subtract(last, to)), handles: loosened(to) },
  );
}

/** Moves one place on a segment by `by`, through its two handles; the nearer one does more of the work. */
export function bendSegment(path: PixelPath, place: PathPlace, by: Point, breaks = false): PixelPath {
  const [from, to] = [path[place.segment]!, path[place.segment + 1]!];
  const third = scale(subtract(to, from), 1 / 3);
  const straight = isStraight(from, to);
  // A straight segment gets handles at its thirds, which leaves it straight but changes t into plain distance.
  const along = straight ? place.t * place.t * (3 - 2 * place.t) : place.t;
  const t = Math.min(0.9, Math.max(0.1, along));
  // The place moves by 3t(1 − t)((1 − t)·first + t·second); these shares make that exactly `by`.
  const gain = 3 * t * (1 - t) * ((1 - t) * (1 - t) + t * t);
  const weigh = (handle: Point, share: number) => add(handle, scale(by, share / gain));
  return path.toSpliced(
    place.segment,
    2,
    withHandle(from, 'out', weigh(straight ? third : (from.out ?? ORIGIN), 1 - t), breaks),
    withHandle(to, 'in', weigh(straight ? scale(third, -1) : (to.in ?? ORIGIN), t), breaks),
  );
}

export const reversePath = (path: PixelPath): PixelPath =>
  path.map((point) => ({ ...point, in: point.out, out: point.in })).reverse();

/** Joins a run of points, dropping any that repeats the one before it but keeping its way out. */
export const withoutRepeats = (path: PixelPath): PixelPath =>
  path.reduce<PathPoint[]>((kept, point) => {
    const last = kept.at(-1);
    return last && distance(last, point) < 0.01
      ? kept.with(-1, { ...last, out: point.out })
      : [...kept, point];
  }, []);
