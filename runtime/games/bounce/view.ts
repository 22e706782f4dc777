import { type Box, clamp, lerp, type Point } from '../../../content/math/vector.ts';
import type { Screen } from '../../core/screen.ts';
import type { Setting } from './room.ts';
import type { BounceState } from './state.ts';

/** What every part of the drawing needs for one frame. */
export interface View extends Setting {
  screen: Screen;
  state: BounceState;
  blend: number;
  /** What is on screen, in the room's pixels. Nothing else is drawn. */
  sight: Box;
}

export const shownPlace = (
  { state: { bodies, previous }, blend }: Pick<View, 'state' | 'blend'>,
  body: number,
): Point => ({
  x: lerp(previous.x[body]!, bodies.x[body]!, blend),
  y: lerp(previous.y[body]!, bodies.y[body]!, blend),
});

export const isInSight = ({ sight }: Pick<View, 'sight'>, { x, y }: Point, radius: number): boolean =>
  x + radius > sight.x &&
  y + radius > sight.y &&
  x - radius < sight.x + sight.width &&
  y - radius < sight.y + sight.height;

export function cellsInSight({ sight, grid }: View): Box {
  const span = (from: number, length: number, most: number) => {
    const first = clamp(Math.floor(from / grid.cell), 0, most);
    return [first, clamp(Math.ceil((from + length) / grid.cell), 0, most) - first] as const;
  };
  const [[x, width], [y, height]] = [
    span(sight.x, sight.width, grid.columns),
    span(sight.y, sight.height, grid.rows),
  ];
  return { x, y, width, height };
}
