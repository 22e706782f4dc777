// A drawing as a pattern.

import { LIMITS } from '../../data/limits.ts';
import { refuse } from '../../data/problem.ts';
import type { PathPoint } from '../../kinds/patterns/schema.ts';
import { type Anchor, mapPath } from '../../math/bezier.ts';
import { dot, lengthOf, type Point, roundTo, type Size } from '../../math/vector.ts';
import { itemAt } from '../../pack/content.ts';
import type { Draft } from './draft.ts';
import type { Drawing } from './importer.ts';

export interface DrawingChoices {
  keepProportions?: boolean | undefined;
  /** In each lane. */
  ships?: number | undefined;
  replace?: boolean | undefined;
}

function toFractions({ page }: Drawing, field: Size, keepProportions = false): (point: Point) => Point {
  const box = page ?? { x: 0, y: 0, ...field };
  const zoom = Math.min(field.width / box.width, field.height / box.height);
  const [width, height] = keepProportions
    ? [field.width / zoom, field.height / zoom]
    : [box.width, box.height];
  return ({ x, y }) => ({
    x: 0.5 + (x - box.x - box.width / 2) / width,
    y: 0.5 + (y - box.y - box.height / 2) / height,
  });
}

const rounded = ({ x, y }: Point): Point => ({ x: roundTo(x, 1e6), y: roundTo(y, 1e6) });

/** A point that the curve runs smoothly through stays smooth when one of its handles is dragged. */
function pointOf(anchor: Anchor): PathPoint {
  const { in: before, out: after } = anchor;
  const isSmooth = before && after && dot(before, after) < -0.99999 * lengthOf(before) * lengthOf(after);
  return {
    ...rounded(anchor),
    ...(before && { in: rounded(before) }),
    ...(after && { out: rounded(after) }),
    handles: isSmooth ? 'aligned' : 'corner',
  };
}

const isNear = (point: Point | undefined): boolean =>
  !point || Math.max(Math.abs(point.x), Math.abs(point.y)) <= LIMITS.fieldsAway;

/** A stroke this dark, as the default black is, would not show on the field. */
const isDark = (color: string): boolean => /^#([0-5].){3}$/.test(color);

export function addPattern(draft: Draft, drawing: Drawing, choices: DrawingChoices): void {
  const { file, name, color } = drawing;
  const place = toFractions(drawing, draft.project.manifest.field, choices.keepProportions);
  const paths = drawing.paths
    .map((path) => mapPath(path, place).map(pointOf))
    .filter((path) => path.every((point) => [point, point.in, point.out].every(isNear)));
  const tooFar = `more than ${LIMITS.fieldsAway} play fields away`;
  if (paths.length === 0) refuse(`every path reaches ${tooFar}; fit the page to the drawing`);
  if (paths.length < drawing.paths.length)
    draft.note(file, `paths that reach ${tooFar} are left out: ${drawing.paths.length - paths.length}`);
  if (!drawing.page)
    draft.note(file, 'has no page size, so its numbers are taken as pixels of the play field');

  const address = draft.addressFor('patterns', name, choices.replace);
  const old = itemAt(draft.before.items, address) as { lanes: object[] } | undefined;
  const fields = {
    name: name.slice(0, 200),
    ...(color && !isDark(color) && { color }),
    ...old,
    ...(choices.keepProportions && { fit: 'keep-shape' }),
    lanes: paths.map((path, at) => ({
      ships: 1,
      ...old?.lanes[at],
      ...(choices.ships && { ships: choices.ships }),
      path,
    })),
  };
  draft.put(address, fields, file);
}
