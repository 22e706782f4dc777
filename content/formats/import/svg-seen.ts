// Which of a drawing's shapes are flights: those that can be seen, and are not the page's backdrop.
//
// Left out are shapes that are hidden, wholly transparent or unpainted, a filled rectangle that covers the page or
// a Figma frame, and a border just inside the page's edge. A shape outside the page is kept, since a flight may
// start there.

import type { Anchor } from '../../math/bezier.ts';
import type { Box } from '../../math/vector.ts';
import { boundsOf } from './shapes.ts';
import type { DrawnShape } from './svg-outlines.ts';
import type { Style } from './svg-styles.ts';
import { factorOf } from './svg-values.ts';

export const isZero = (text: string | undefined): boolean => text !== undefined && factorOf(text) <= 0;

const CLEAR =
  /^(none|transparent|#[\da-f]{3}0|#[\da-f]{6}00|\w+\(([^,]*,[^,]*,[^,]*,|[^/]*\/)\s*[0.]+%?\s*\))$/;

/** The colour of a fill or a stroke, unless it does not show. */
export function paintOf(style: Style, property: 'fill' | 'stroke'): string | undefined {
  const given = style.get(property) ?? (property === 'fill' ? 'black' : 'none');
  const paint = /^currentcolor$/i.test(given) ? (style.get('color') ?? 'black') : given;
  return CLEAR.test(paint.slice(0, 100).toLowerCase()) || isZero(style.get(`${property}-opacity`))
    ? undefined
    : paint;
}

/** Optimisers rewrite a `rect` as a path. */
function isRectangle({ tag, paths: [path = [], another] }: DrawnShape): boolean {
  const isSquare = (point: Anchor, at: number) =>
    !point.in && !point.out && (at === 0 || point.x === path[at - 1]!.x || point.y === path[at - 1]!.y);
  return tag === 'rect' || (!another && (path.length === 4 || path.length === 5) && path.every(isSquare));
}

/** A filled rectangle over the whole page, or a border that is drawn just inside its edge. */
function isBackdrop(shape: DrawnShape, page: Box | undefined): boolean {
  if (shape.fillsFrame && shape.isFilled) return true;
  if (!page || !isRectangle(shape)) return false;
  const { x, y, width, height } = boundsOf(shape.paths[0]!);
  const gaps = [x - page.x, y - page.y, page.x + page.width - x - width, page.y + page.height - y - height];
  const inset = shape.stroke ? shape.strokeWidth / 2 : 0;
  const slack = Math.min(page.width, page.height) / 200;
  return gaps.every((gap) => (shape.isFilled ? gap <= inset + slack : Math.abs(gap - inset) < inset / 100));
}

/** A drawing may be nothing but unpainted paths, or one rectangle. Then those are what was meant. */
export function flightsAmong(
  shapes: DrawnShape[],
  page: Box | undefined,
  note: (message: string) => void,
): DrawnShape[] {
  let left = shapes;
  function leaveOut(isOut: (shape: DrawnShape) => boolean, message: string, mayLeaveNone = false): void {
    const kept = left.filter((shape) => !isOut(shape));
    if (kept.length === left.length || (kept.length === 0 && !mayLeaveNone)) return;
    note(message);
    left = kept;
  }
  leaveOut(({ isHidden }) => isHidden, 'hidden shapes and layers are left out', true);
  leaveOut(
    (shape) => isBackdrop(shape, page),
    'a rectangle that is the background or the border of the page is left out',
  );
  const hasStrokes = left.some(({ stroke }) => stroke);
  leaveOut(
    ({ tag, stroke, isFilled }) => !stroke && (!isFilled || (tag === 'line' && hasStrokes)),
    'shapes with no stroke and no fill cannot be seen, and are left out',
  );
  return left;
}
