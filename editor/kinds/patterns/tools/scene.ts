// A pattern as the tools see it: in pixels, with its selection.

import { memoByItem, memoByItemAlone } from '../../../../content/data/memo.ts';
import { isSame, parsePath, withValueAt } from '../../../../content/data/path.ts';
import {
  type Lane,
  laneSchema,
  type PathPoint,
  type Pattern,
} from '../../../../content/kinds/patterns/schema.ts';
import { toFraction, toPixels } from '../../../../content/kinds/patterns/ship-path.ts';
import { mapPath } from '../../../../content/math/bezier.ts';
import type { Point, Size } from '../../../../content/math/vector.ts';
import { type PixelPath, withAutoHandles } from './path-edits.ts';
import { type ShapeSpec } from './shapes.ts';

export interface PointRef {
  lane: number;
  index: number;
}

export interface Snapping {
  toGrid: boolean;
  toCentre: boolean;
  toPoints: boolean;
}

export interface PathScene {
  pattern: Pattern;
  field: Size;
  /** One for each lane. */
  paths: PixelPath[];
  selection: readonly string[];
  /** The selected points. */
  points: PointRef[];
  /** The lane that the inspector shows: the last one touched, else the first. */
  lane: number;
}

/** A path that a shape made. Its parameters stay live until one of its points is edited, and are never saved. */
export interface DrawnShape {
  path: Lane['path'];
  spec: ShapeSpec;
}

/** The scene under the pointer. */
export interface ToolScene extends PathScene {
  snapping: Snapping;
  keepShape(shape: DrawnShape): void;
}

export const laneKey = (lane: number): string => `lanes[${lane}]`;
export const pointKey = ({ lane, index }: PointRef): string => `lanes[${lane}].path[${index}]`;

/** A point that an edit leaves alone stays the same object, in pixels and as it is stored. */
const storedPoints = new WeakMap<PathPoint, PathPoint>();
const pixelPointsOn = memoByItemAlone((_field: Size) => new WeakMap<PathPoint, PathPoint>());

const inPixels = memoByItem((path: Lane['path'], field: Size): PixelPath => {
  const known = pixelPointsOn(field);
  return path.map((stored) => {
    let point = known.get(stored);
    if (point) return point;
    known.set(stored, (point = mapPath([stored], (each) => toPixels(each, field))[0]!));
    storedPoints.set(point, stored);
    return point;
  });
});

export function sceneOf(pattern: Pattern, field: Size, selection: readonly string[]): PathScene {
  const paths = pattern.lanes.map((lane) => inPixels(lane.path, field));
  const parsed = selection.map(parsePath).filter(([list, lane]) => list === 'lanes' && paths[Number(lane)]);
  const points = parsed
    .filter(([, lane, inside, index]) => inside === 'path' && paths[Number(lane)]![Number(index)])
    .map(([, lane, , index]) => ({ lane: Number(lane), index: Number(index) }));
  return { pattern, field, paths, selection, points, lane: Number(parsed.at(-1)?.[1] ?? 0) };
}

export const pointAt = ({ paths }: PathScene, { lane, index }: PointRef): PathPoint => paths[lane]![index]!;

const pointsOfLane = ({ paths }: PathScene, lane: number): PointRef[] =>
  (paths[lane] ?? []).map((_, index) => ({ lane, index }));

export const allPoints = (scene: PathScene): PointRef[] =>
  scene.paths.flatMap((_, lane) => pointsOfLane(scene, lane));

/** What a command acts on: the selected points, or else the whole lane. */
export const targetPoints = (scene: PathScene): PointRef[] =>
  scene.points.length > 0 ? scene.points : pointsOfLane(scene, scene.lane);

const storedPoint = ({ in: before, out: after, ...point }: PathPoint, field: Size): PathPoint => ({
  ...point,
  ...toFraction(point, field),
  ...(before && { in: toFraction(before, field) }),
  ...(after && { out: toFraction(after, field) }),
});

function storedPath(path: PixelPath, field: Size): Lane['path'] {
  const known = pixelPointsOn(field);
  return withAutoHandles(path).map((point, index) => {
    const old = storedPoints.get(path[index]!);
    if (old && known.get(old) === point) return old;
    const stored = storedPoint(point, field);
    return isSame(stored, old) ? old! : stored;
  });
}

/** The pattern with one lane's path replaced. One past the last lane adds a lane. */
export function withPath(
  { pattern, field }: Pick<PathScene, 'pattern' | 'field'>,
  lane: number,
  path: PixelPath,
): Pattern {
  const settings = pattern.lanes[lane] ?? laneSchema.parse({ ships: pattern.lanes.at(-1)?.ships, path: [] });
  return withValueAt(pattern, ['lanes', lane], { ...settings, path: storedPath(path, field) });
}

/** Replaces some points; those that become undefined are removed. */
export function editPoints(
  scene: PathScene,
  points: readonly PointRef[],
  edit: (point: PathPoint, at: PointRef) => PathPoint | undefined,
): Pattern {
  return [...new Set(points.map(({ lane }) => lane))].reduce((pattern, lane) => {
    const chosen = new Set(points.flatMap((point) => (point.lane === lane ? point.index : [])));
    const path = scene.paths[lane]!.map((point, index) =>
      chosen.has(index) ? edit(point, { lane, index }) : point,
    ).filter((point) => !!point);
    return withPath({ pattern, field: scene.field }, lane, path);
  }, scene.pattern);
}

/** Moves points, with their handles, through an affine map. */
export const transformPoints = (
  scene: PathScene,
  points: readonly PointRef[],
  map: (point: Point) => Point,
): Pattern => editPoints(scene, points, (point) => mapPath([point], map)[0]);

/** Where a new stroke goes: into the lane being shown if it is empty, else into a new one. */
export const laneForStroke = ({ paths, lane }: PathScene): number =>
  paths[lane]?.length === 0 ? lane : paths.length;

export interface Bounds {
  from: Point;
  to: Point;
}

export function boundsOf(scene: PathScene, points: readonly PointRef[]): Bounds {
  const from = { x: Infinity, y: Infinity };
  const to = { x: -Infinity, y: -Infinity };
  for (const { x, y } of points.map((ref) => pointAt(scene, ref))) {
    Object.assign(from, { x: Math.min(from.x, x), y: Math.min(from.y, y) });
    Object.assign(to, { x: Math.max(to.x, x), y: Math.max(to.y, y) });
  }
  return { from, to };
}

export const isWithin = ({ x, y }: Point, { from, to }: Bounds): boolean =>
  (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
