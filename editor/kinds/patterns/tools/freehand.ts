import fitCurve from 'fit-curve';
import { Pencil } from 'lucide-react';
import type { PathPoint, Pattern } from '../../../../content/kinds/patterns/schema.ts';
import { distance, dot, mix, type Point, subtract, withLength } from '../../../../content/math/vector.ts';
import type { Tool } from '../../../canvas/tool.ts';
import { corner, type PixelPath } from './path-edits.ts';
import { laneForStroke, laneKey, type PathScene, withPath } from './scene.ts';

// In screen pixels, because that is where a hand trembles.
const SPACING = 5;
const TOLERANCE = 5;
/** A turn counts as a corner when it is sharper than 70° within this many samples either side. */
const CORNER_SAMPLES = 4;
const CORNER_COSINE = 0.34;

/** Points at even distances along the stroke, so that a slow stretch weighs no more than a fast one. */
function resampled(stroke: readonly Point[], spacing: number): Point[] {
  const even = [stroke[0]!];
  for (const point of stroke) {
    for (let gap = distance(even.at(-1)!, point); gap >= spacing; gap -= spacing)
      even.push(mix(even.at(-1)!, point, spacing / gap));
  }
  return even.length > 1 ? even.with(-1, stroke.at(-1)!) : even;
}

function cornersOf(points: readonly Point[]): number[] {
  const straightness = points.map((point, index) => {
    const [before, after] = [points[index - CORNER_SAMPLES], points[index + CORNER_SAMPLES]];
    return before && after
      ? dot(withLength(subtract(point, before), 1), withLength(subtract(after, point), 1))
      : 1;
  });
  return straightness.reduce<number[]>((corners, value, index) => {
    const isSharpest =
      value ===
      Math.min(...straightness.slice(Math.max(0, index - CORNER_SAMPLES), index + CORNER_SAMPLES + 1));
    return value < CORNER_COSINE && isSharpest && index - (corners.at(-1) ?? -Infinity) > CORNER_SAMPLES
      ? [...corners, index]
      : corners;
  }, []);
}

/** Each point becomes the mean of its neighbours; the ends stay. */
const steadied = (run: Point[]): Point[] =>
  run.map((point, index) =>
    run[index - 1] && run[index + 1] ? mix(point, mix(run[index - 1]!, run[index + 1]!, 0.5), 0.6) : point,
  );

/** A few clean curves through a stroke, with corners where the hand made them. */
export function fitStroke(stroke: readonly Point[], pixel: number): PixelPath {
  const points = resampled(stroke, SPACING * pixel);
  const ends = [...cornersOf(points), points.length - 1];
  const path: PathPoint[] = [corner(points[0]!)];
  ends.forEach((end, index) => {
    const run = steadied(steadied(steadied(points.slice(ends[index - 1] ?? 0, end + 1))));
    fitCurve(
      run.map(({ x, y }) => [x, y]),
      TOLERANCE * pixel * TOLERANCE * pixel,
    ).forEach((curve, at, curves) => {
      const [from, first, second, to] = curve.map(([x, y]) => ({ x, y })) as [Point, Point, Point, Point];
      path.at(-1)!.out = subtract(first, from);
      path.push({ ...to, in: subtract(second, to), handles: at < curves.length - 1 ? 'aligned' : 'corner' });
    });
  });
  return path;
}

export const freehandTool: Tool<PathScene, Pattern> = {
  id: 'freehand',
  label: 'Freehand',
  icon: Pencil,
  key: 'F',
  hint: 'Draw the flight in one stroke, from off screen to off screen · it becomes a few clean curves',
  cursor: 'crosshair',

  press(scene, press) {
    const stroke = [press.at];
    const lane = laneForStroke(scene);
    return {
      label: 'Draw a lane',
      move(pointer) {
        stroke.push(pointer.at);
        return { marks: [{ type: 'stroke', path: [...stroke] }] };
      },
      release() {
        const path = fitStroke(stroke, press.pixel);
        return path.length > 1
          ? { item: withPath(scene, lane, path), selection: [laneKey(lane)], nextTool: 'select' }
          : {};
      },
    };
  },
};
