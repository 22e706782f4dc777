// What a frame shows, and the camera that follows the ball. Neither has any effect on play.

import {
  add,
  type Box,
  clamp,
  lerp,
  mix,
  type Point,
  scale,
  type Size,
  subtract,
} from '../../../content/math/vector.ts';
import type { Screen } from '../../core/screen.ts';
import { cellsWithin } from '../../rooms/grid.ts';
import type { Setting } from './room.ts';
import { type BounceState, PLAYER } from './state.ts';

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

export const cellsInSight = ({ sight, grid }: View): Box => cellsWithin(grid, sight);

/** Between fights it leans this far from the room toward the ball, which shows what lies beyond a gate. */
const LEAN = 0.6;

/** The point of the ball's room that is in the middle of the field, and the scale. */
interface Framing extends Point {
  zoom: number;
}

/** The part of the field between the line of text above and the two below. */
export const playAreaOf = ({ content: { field }, dungeon }: Pick<View, 'content' | 'dungeon'>): Size => ({
  width: field.width,
  height: Math.max(1, field.height - dungeon.look.textSize * 5.2),
});

function wantedFraming(view: Omit<View, 'sight'>): Framing {
  const { grid, dungeon, state } = view;
  const stage = playAreaOf(view);
  const fit = Math.min(stage.width / grid.width, stage.height / grid.height, state.run ? 1 : Infinity);
  const zoom = Math.max(fit, dungeon.camera.leastZoom);
  const ball = shownPlace(view, PLAYER);
  const within = (at: number, room: number, shown: number) =>
    shown >= room ? room / 2 : clamp(at, shown / 2, room - shown / 2);
  const inRoom = {
    x: within(ball.x, grid.width, stage.width / zoom),
    y: within(ball.y, grid.height, stage.height / zoom),
  };
  return { ...mix(inRoom, ball, state.run && !state.run.isFighting ? LEAN : 0), zoom };
}

export function createCamera() {
  let last: (Framing & { seconds: number; room: number }) | undefined;
  /** Gives the scale, and the part of the ball's room, and of the plane around it, that the field shows. */
  return function follow(view: Omit<View, 'sight'>, seconds: number): { zoom: number; sight: Box } {
    const { map, grid, dungeon, state, content } = view;
    const wanted = wantedFraming(view);
    const room = state.run?.room ?? 0;
    const from = last ?? { ...wanted, seconds, room };
    const [left, entered] = [map?.rooms[from.room], map?.rooms[room]];
    const start = left && entered ? add(from, scale(subtract(left, entered), grid.cell)) : from;
    const elapsed = Math.max(0, seconds - from.seconds);
    const share = dungeon.camera.lagSeconds === 0 ? 1 : elapsed / (elapsed + dungeon.camera.lagSeconds);
    const zoom = lerp(from.zoom, wanted.zoom, share);
    // However far it lags, the ball stays in sight.
    const [ball, stage, eased] = [shownPlace(view, PLAYER), playAreaOf(view), mix(start, wanted, share)];
    const near = (at: number, to: number, shown: number) =>
      clamp(at, to - shown / 2 / zoom, to + shown / 2 / zoom);
    last = {
      x: near(eased.x, ball.x, stage.width),
      y: near(eased.y, ball.y, stage.height),
      zoom,
      seconds,
      room,
    };
    const [width, height] = [content.field.width / zoom, content.field.height / zoom];
    return { zoom, sight: { x: last.x - width / 2, y: last.y - height / 2, width, height } };
  };
}
