// What the hand can take hold of, and where. Drawing and hit testing both read it from here.

import { toPixels } from '../../../../content/kinds/patterns/ship-path.ts';
import {
  add,
  distance,
  lengthOf,
  lerp,
  type Point,
  scale,
  subtract,
  withLength,
} from '../../../../content/math/vector.ts';
import { REACH } from '../../../canvas/reach.ts';
import type { Pointer } from '../../../canvas/tool.ts';
import type { Side } from './path-edits.ts';
import { allPoints, type Bounds, boundsOf, type PathScene, pointAt, type PointRef } from './scene.ts';

const FRAME_PADDING = 16;
const KNOB_DISTANCE = 24;

export type Grip = { at: Point } & (
  | { type: 'point'; point: PointRef }
  | { type: 'handle'; point: PointRef; side: Side }
  /** `edge` is −1, 0 or 1 on each axis. */
  | { type: 'scale'; edge: Point }
  | { type: 'rotate' }
  /** Sets the per-ship offset at one end of the lane. `from` is that end's point. */
  | { type: 'spread'; key: 'entryOffset' | 'exitOffset'; from: Point }
);

/** The handles of the selected points; with one point, also those that face it from its neighbours. */
export function handleGrips(scene: PathScene): (Grip & { type: 'handle' })[] {
  const sides = scene.points.flatMap(({ lane, index }): [PointRef, Side][] => {
    const own: [PointRef, Side][] = [
      [{ lane, index }, 'out'],
      [{ lane, index }, 'in'],
    ];
    return scene.points.length > 1
      ? own
      : [...own, [{ lane, index: index - 1 }, 'out'], [{ lane, index: index + 1 }, 'in']];
  });
  return sides.flatMap(([point, side]) => {
    const path = scene.paths[point.lane]!;
    const handle = path[point.index]?.[side];
    const hasSegment = path[point.index + (side === 'in' ? -1 : 1)];
    return handle && hasSegment
      ? [{ type: 'handle' as const, point, side, at: add(path[point.index]!, handle) }]
      : [];
  });
}

/** The box round two or more selected points. */
export function frameOf(scene: PathScene, pixel: number): Bounds | undefined {
  if (scene.points.length < 2) return undefined;
  const { from, to } = boundsOf(scene, scene.points);
  const padding = { x: FRAME_PADDING * pixel, y: FRAME_PADDING * pixel };
  return { from: subtract(from, padding), to: add(to, padding) };
}

export const placeOn = ({ from, to }: Bounds, edge: Point): Point => ({
  x: lerp(from.x, to.x, (edge.x + 1) / 2),
  y: lerp(from.y, to.y, (edge.y + 1) / 2),
});

export function frameGrips(scene: PathScene, pixel: number): Grip[] {
  const frame = frameOf(scene, pixel);
  if (!frame) return [];
  const edges = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);
  // At the side, because a path that enters from the top leaves no room above it.
  const knob = add(placeOn(frame, { x: 1, y: 0 }), { x: KNOB_DISTANCE * pixel, y: 0 });
  return [
    ...edges.map((edge): Grip => ({ type: 'scale', edge, at: placeOn(frame, edge) })),
    { type: 'rotate', at: knob },
  ];
}

/** Each stands where the group's last ship passes that end or, in single file, just beside it. */
export function spreadGrips(scene: PathScene, pixel: number): (Grip & { type: 'spread' })[] {
  const lane = scene.pattern.lanes[scene.lane];
  const path = scene.paths[scene.lane];
  if (!lane || !path || lane.ships < 2 || path.length < 2 || scene.points.length > 1) return [];
  const ends = [
    ['entryOffset', path[0]!, path[0]!.out, path[1]!],
    ['exitOffset', path.at(-1)!, path.at(-1)!.in, path.at(-2)!],
  ] as const;
  return ends.map(([key, from, handle, neighbour]) => {
    const spread = scale(toPixels(lane[key], scene.field), (lane.ships - 1) / 2);
    const { x, y } = handle ?? subtract(neighbour, from);
    const beside = withLength(
      { x: -y, y: x },
      KNOB_DISTANCE * pixel * (Math.abs(y) > Math.abs(x) ? Math.sign(y) : Math.sign(x)),
    );
    return { type: 'spread', key, from, at: add(from, lengthOf(spread) > REACH * pixel ? spread : beside) };
  });
}

export const pointGrips = (scene: PathScene): (Grip & { type: 'point' })[] =>
  allPoints(scene).map((point) => ({ type: 'point', point, at: pointAt(scene, point) }));

/** The nearest within reach. Of two in one place, the earlier wins. */
export function nearestGrip<G extends Grip>(grips: readonly G[], { at, pixel }: Pointer): G | undefined {
  let nearest: G | undefined;
  let least = REACH * pixel;
  for (const grip of grips) {
    const gap = distance(grip.at, at);
    if (gap < least) [nearest, least] = [grip, gap];
  }
  return nearest;
}
