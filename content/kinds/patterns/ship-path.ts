// From a lane as it is stored to the Bezier path, in pixels, that one of its ships flies.
//
// "Drawn" is the pack's field, and "played" the size that was asked for. A point's handles `in` and `out` are
// relative to it, and zero when absent. Its `handles` field matters only to the editor. From point p to point q
// runs the cubic Bezier p, p + p.out, q + q.in, q. Scaling, mirroring and turning apply to handles too; moving
// does not.
//
// 1. Pixels. Multiply points, handles and the lane's two offsets by the drawn size. Let L be this path's length (1
//    if it is 0), and dᵢ the distance along it of point i.
// 2. Spread. With k = ship − (ships − 1) ÷ 2, let entry = k × `entryOffset` and exit = k × `exitOffset`. Turn the
//    path about its first point by k × `fanDegrees`. Move point i by entry + (exit − entry) × dᵢ ÷ L. Add (exit −
//    entry) × |out| ÷ L to each `out`, and take (exit − entry) × |in| ÷ L from each `in`.
// 3. Group. About the drawn field's centre, multiply by the signs of mirror number (group mod mirrors), and then
//    turn by 2π × floor(group ÷ mirrors) ÷ `radialCopies`.
// 4. Fit. If `fit` is `stretch`, or both axes have the same ratio played ÷ drawn, multiply each axis by its ratio.
//    Otherwise scale both by the smaller ratio, with centre on centre, and do step 5.
// 5. Ends that were off screen stay so. Let outside(p, field) = max(−x, x − width, −y, y − height). For each end,
//    let m = outside(that end before step 4, drawn). If m > 0 and outside(the end now, played) < m, add a straight
//    leg, with no handles, that carries on in the path's direction there (backwards at the start) to where
//    outside(…, played) first reaches m.

import { LIMITS } from '../../data/limits.ts';
import type { Anchor } from '../../math/bezier.ts';
import { cos, DEGREE, polar, sin } from '../../math/trig.ts';
import {
  add,
  centreOf,
  clamp,
  lengthOf,
  mix,
  ORIGIN,
  outsideBy,
  type Point,
  roundTo,
  scale,
  type Size,
  subtract,
} from '../../math/vector.ts';
import type { Lane, Pattern } from './schema.ts';
import { LeanTrack, Track } from './track.ts';

export const toPixels = ({ x, y }: Point, field: Size): Point => ({
  x: x * field.width,
  y: y * field.height,
});

/** For storing: six decimals keep files readable, and are finer than a thousandth of a pixel on most fields. */
export const toFraction = ({ x, y }: Point, field: Size): Point => ({
  x: clamp(roundTo(x / field.width, 1e6), -LIMITS.fieldsAway, LIMITS.fieldsAway),
  y: clamp(roundTo(y / field.height, 1e6), -LIMITS.fieldsAway, LIMITS.fieldsAway),
});

/** As `mapPath`, but several times quicker, since it keeps only places and handles. */
export function movePath(path: readonly Anchor[], map: (point: Point) => Point): Anchor[] {
  const zero = map(ORIGIN);
  const moveHandle = (handle: Point | undefined) => handle && subtract(map(handle), zero);
  return path.map((anchor) => {
    const { x, y } = map({ x: anchor.x, y: anchor.y });
    return { x, y, in: moveHandle(anchor.in), out: moveHandle(anchor.out) };
  });
}

const offsetsChange = ({ entryOffset: a, exitOffset: b }: Lane): boolean => a.x !== b.x || a.y !== b.y;

/** Whether all the ships of a group fly the same path. */
export const isSingleFile = (lane: Lane): boolean =>
  lane.ships === 1 || (lane.fanDegrees === 0 && !offsetsChange(lane) && lengthOf(lane.entryOffset) === 0);

/** Gives each ship's path in the drawn group. The drawn path is the middle of the group. */
export function spreadOf(lane: Lane, field: Size): (ship: number) => Anchor[] {
  const drawn = movePath(lane.path, (point) => toPixels(point, field));
  if (isSingleFile(lane)) return () => drawn;
  const distances = offsetsChange(lane) ? new Track(drawn).distances : [];
  const length = distances.at(-1) || 1;
  const pivot = drawn[0]!;

  return (ship) => {
    const steps = ship - (lane.ships - 1) / 2;
    const entry = scale(toPixels(lane.entryOffset, field), steps);
    const exit = scale(toPixels(lane.exitOffset, field), steps);
    // A handle drifts in proportion to its length, which keeps smooth points smooth and straight legs straight.
    const drift = (handle: Point | undefined, sign: number) =>
      handle && add(handle, scale(subtract(exit, entry), (sign * lengthOf(handle)) / length));
    const turn = steps * lane.fanDegrees * DEGREE;
    const [c, s] = [cos(turn), sin(turn)];
    const fanned = movePath(drawn, (point) => {
      const [x, y] = [point.x - pivot.x, point.y - pivot.y];
      return { x: pivot.x + (x * c - y * s), y: pivot.y + (x * s + y * c) };
    });
    return fanned.map((anchor, index) => {
      const { x, y } = add(anchor, mix(entry, exit, (distances[index] ?? 0) / length));
      return { x, y, in: drift(anchor.in, -1), out: drift(anchor.out, 1) };
    });
  };
}

/** Carries on from a point in a straight line until it lies `margin` px outside the field. */
export function runOut(from: Point, heading: number, field: Size, margin: number): Point {
  if (outsideBy(from, field) >= margin) return from;
  const direction = polar(1, heading);
  const stepsTo = (at: number, step: number, extent: number) =>
    Math.abs((step > 0 ? extent + margin - at : at + margin) / step);
  const steps = Math.min(
    stepsTo(from.x, direction.x, field.width),
    stepsTo(from.y, direction.y, field.height),
  );
  return add(from, scale(direction, steps));
}

/** The way between the field that a pattern was drawn for and the one it is played on. */
export function fieldMap(fit: Pattern['fit'], drawnFor: Size, playedOn: Size) {
  const ratios = { x: playedOn.width / drawnFor.width, y: playedOn.height / drawnFor.height };
  const even = Math.min(ratios.x, ratios.y);
  const stretches = fit === 'stretch' || ratios.x === ratios.y;
  const factor = stretches ? ratios : { x: even, y: even };
  const shift = stretches ? ORIGIN : subtract(centreOf(playedOn), scale(centreOf(drawnFor), even));
  return {
    stretches,
    there: ({ x, y }: Point): Point => ({ x: x * factor.x + shift.x, y: y * factor.y + shift.y }),
    back: ({ x, y }: Point): Point => ({ x: (x - shift.x) / factor.x, y: (y - shift.y) / factor.y }),
  };
}

export function fitPath(path: Anchor[], fit: Pattern['fit'], drawnFor: Size, playedOn: Size): Anchor[] {
  const { stretches, there } = fieldMap(fit, drawnFor, playedOn);
  const fitted = movePath(path, there);
  if (stretches) return fitted;
  let track: LeanTrack | undefined;
  const headingAt = (end: number) => (track ??= new LeanTrack(fitted)).headingAt(end);
  // The field now has room to spare on two sides. An end that was off screen gets a straight run to stay so.
  const runFrom = (index: number, heading: () => number): Anchor[] => {
    const margin = outsideBy(path.at(index)!, drawnFor);
    const end = fitted.at(index)!;
    return margin > 0 && outsideBy(end, playedOn) < margin ? [runOut(end, heading(), playedOn, margin)] : [];
  };
  fitted[0]!.in = fitted.at(-1)!.out = undefined;
  return [...runFrom(0, () => headingAt(0) + Math.PI), ...fitted, ...runFrom(-1, () => headingAt(1))];
}
