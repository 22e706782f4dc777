import { isSingleFile } from '../../../content/kinds/patterns/ship-path.ts';
import { mapPath } from '../../../content/math/bezier.ts';
import { centreOf, distance, type Point, type Size } from '../../../content/math/vector.ts';
import type { Pen } from '../../canvas/pen.ts';
import { COLORS } from '../../ui/colors.ts';
import { leaders } from '../rounds/draw-waves.ts';
import { type Preview, waveColor } from '../rounds/preview.ts';
import type { Stretch } from './stretches.ts';
import { frameGrips, frameOf, handleGrips, placeOn, spreadGrips } from './tools/grips.ts';
import { type PathScene, pointAt, type Snapping } from './tools/scene.ts';
import { GRID_PX } from './tools/snap.ts';
import type { Tracing } from './tracing.ts';

const DOT_SECONDS = 0.1;
/** On a path of many points, marks that would hide the line are left out until the view is zoomed in. */
export const MANY_POINTS = 100;
const CROWDED_PX = 24;

/** From the field that the pattern is drawn for to the one being previewed. */
type ToCanvas = (point: Point) => Point;

export function drawTracing({ context }: Pen, { image, opacity, scale, x, y }: Tracing, field: Size): void {
  const factor = (Math.min(field.width / image.width, field.height / image.height) * scale) / 100;
  const [width, height] = [image.width * factor, image.height * factor];
  Object.assign(context, { globalAlpha: opacity / 100, imageSmoothingEnabled: true });
  context.drawImage(image, x + (field.width - width) / 2, y + (field.height - height) / 2, width, height);
  context.globalAlpha = 1;
}

export function drawGuides(
  pen: Pen,
  { field, pattern }: PathScene,
  snapping: Snapping,
  toCanvas: ToCanvas,
): void {
  const line = (from: Point, to: Point, ink: Parameters<Pen['line']>[2]) =>
    pen.line(toCanvas(from), toCanvas(to), ink);
  if (snapping.toGrid) {
    const ink = { stroke: COLORS.line, alpha: 0.3 };
    for (let x = GRID_PX; x < field.width; x += GRID_PX) line({ x, y: 0 }, { x, y: field.height }, ink);
    for (let y = GRID_PX; y < field.height; y += GRID_PX) line({ x: 0, y }, { x: field.width, y }, ink);
  }
  const { x, y } = centreOf(field);
  const ink = { stroke: COLORS.guide, dash: [5, 5], alpha: 0.35 };
  const mirrors = (...kinds: string[]) => pattern.lanes.some((lane) => kinds.includes(lane.mirror));
  if (mirrors('left-right', 'both')) line({ x, y: -y * 0.12 }, { x, y: y * 2.12 }, ink);
  if (mirrors('top-bottom', 'both')) line({ x: -x * 0.16, y }, { x: x * 2.16, y }, ink);
  if (pattern.lanes.some((lane) => lane.radialCopies > 1))
    pen.dots([toCanvas({ x, y })], 6, { stroke: COLORS.guide, alpha: 0.6 });
}

export function drawGhosts(pen: Pen, preview: Preview): void {
  preview.drawn.forEach((flights, wave) => {
    if (wave === preview.focus) return;
    for (const { path } of leaders(flights))
      pen.path(path, { stroke: waveColor(preview, wave), alpha: 0.13 });
  });
}

export function drawStretches(pen: Pen, scene: PathScene, stretches: Stretch[], toCanvas: ToCanvas): void {
  for (const { lane, from, to } of stretches) {
    const ink = { stroke: scene.pattern.color, width: 2, alpha: lane === scene.lane ? 1 : 0.55 };
    pen.path(mapPath(scene.paths[lane]!.slice(from, to), toCanvas), ink);
  }
}

/** The drawn paths; what is made from them (copies, offset ships) more faintly; dots at equal times. */
export function drawLanes(
  pen: Pen,
  scene: PathScene,
  stretches: Stretch[],
  preview: Preview,
  toCanvas: ToCanvas,
): void {
  const { color, lanes } = scene.pattern;
  const flights = leaders(preview.drawn[preview.focus!]!);
  for (const { path, entrant } of flights) {
    const lane = lanes[entrant.lane]!;
    const isAsDrawn = entrant.group === 0 && isSingleFile(lane) && path.length === lane.path.length;
    if (isAsDrawn && entrant.lane === scene.lane) continue;
    pen.path(path, { stroke: color, alpha: 0.5, width: 1.2, dash: entrant.group > 0 ? [5, 4] : undefined });
  }
  drawStretches(pen, scene, stretches, toCanvas);
  for (const flight of flights.filter(({ entrant }) => entrant.lane === scene.lane && entrant.group === 0)) {
    const times = Array.from(
      { length: Math.ceil(flight.durationSeconds / DOT_SECONDS) },
      (_, dot) => flight.startSeconds + dot * DOT_SECONDS,
    );
    const isAlone = isSingleFile(lanes[scene.lane]!);
    pen.dots(
      times.map((time) => flight.poseAt(time)),
      isAlone ? 1.7 : 1.1,
      { fill: COLORS.handle, alpha: isAlone ? 0.95 : 0.6 },
    );
  }
}

function drawEndLabels(pen: Pen, scene: PathScene, preview: Preview, toCanvas: ToCanvas): void {
  const path = scene.paths[scene.lane];
  const first = preview.schedule.waves[preview.focus!]!.flights.find(
    ({ entrant }) => entrant.lane === scene.lane,
  );
  if (!path || path.length < 2 || !first) return;
  const label = (text: string, end: Point) => {
    const isBeside = end.x < 0 || end.x > scene.field.width;
    // Beside the field there is little room, so the label goes above the point and runs inward.
    const inward = end.x < 0 ? 1 : -1;
    if (isBeside)
      pen.label(
        text,
        { x: toCanvas(end).x - inward * 6 * pen.pixel, y: toCanvas(end).y },
        { x: inward, y: -17 },
      );
    else pen.label(text, toCanvas(end), { x: 12, y: 0 });
  };
  label(`enters ${first.startSeconds.toFixed(2)} s`, path[0]!);
  label(`leaves ${(first.startSeconds + first.durationSeconds).toFixed(2)} s`, path.at(-1)!);
}

type Ink = Parameters<Pen['dots']>[2];

/** Ends are squares, corners small squares and smooth points circles. */
function drawPoint(
  pen: Pen,
  path: PathScene['paths'][number],
  index: number,
  ink: Ink,
  toCanvas: ToCanvas,
): void {
  const isEnd = index === 0 || index === path.length - 1;
  if (isEnd || path[index]!.handles === 'corner') pen.squares([toCanvas(path[index]!)], isEnd ? 5 : 4, ink);
  else pen.dots([toCanvas(path[index]!)], 5, ink);
}

export function drawPoints(pen: Pen, scene: PathScene, stretches: Stretch[], toCanvas: ToCanvas): void {
  const hollow = { stroke: scene.pattern.color, fill: COLORS.hollow, width: 1.6 };
  for (const { lane, from, to } of stretches) {
    const path = scene.paths[lane]!;
    for (let index = 0, last: Point | undefined; index < to; index++) {
      const isCrowded =
        path.length > MANY_POINTS && last && distance(last, path[index]!) < CROWDED_PX * pen.pixel;
      if (isCrowded && index < path.length - 1) continue;
      last = path[index];
      if (index >= from) drawPoint(pen, path, index, hollow, toCanvas);
    }
  }
}

export function drawHandles(pen: Pen, scene: PathScene, toCanvas: ToCanvas): void {
  for (const { point, at } of handleGrips(scene)) {
    pen.line(toCanvas(pointAt(scene, point)), toCanvas(at), { stroke: COLORS.handle, alpha: 0.7 });
    pen.dots([toCanvas(at)], 3.8, { fill: COLORS.handle });
  }
}

export function drawSelected(pen: Pen, scene: PathScene, preview: Preview, toCanvas: ToCanvas): void {
  const ink = { stroke: COLORS.handle, fill: COLORS.selection, width: 2 };
  for (const { lane, index } of scene.points) drawPoint(pen, scene.paths[lane]!, index, ink, toCanvas);
  drawEndLabels(pen, scene, preview, toCanvas);
}

/** What only the select tool can take hold of. */
export function drawFrame(pen: Pen, scene: PathScene, toCanvas: ToCanvas): void {
  for (const { from, at } of spreadGrips(scene, pen.pixel)) {
    const { x, y } = toCanvas(at);
    const reach = 4.5 * pen.pixel;
    const diamond = [
      { x: x - reach, y },
      { x, y: y - reach },
      { x: x + reach, y },
      { x, y: y + reach },
    ];
    pen.line(toCanvas(from), { x, y }, { stroke: COLORS.gold, dash: [2, 3], alpha: 0.6 });
    pen.path([...diamond, diamond[0]!], { stroke: COLORS.gold, fill: COLORS.hollow, width: 1.3 });
  }
  const frame = frameOf(scene, pen.pixel);
  if (!frame) return;
  const ink = { stroke: COLORS.selection, fill: COLORS.handle, width: 1.3 };
  pen.box(toCanvas(frame.from), toCanvas(frame.to), { stroke: COLORS.selection });
  for (const { type, at } of frameGrips(scene, pen.pixel)) {
    if (type === 'rotate') pen.line(toCanvas(placeOn(frame, { x: 1, y: 0 })), toCanvas(at), ink);
    pen[type === 'rotate' ? 'dots' : 'squares']([toCanvas(at)], type === 'rotate' ? 5 : 3.5, ink);
  }
}
