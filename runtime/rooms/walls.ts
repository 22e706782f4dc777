// A room's walls as a user's game meets them, in the pixels of the whole map.

import type { Tile } from '../../content/kinds/tiles/schema.ts';
import type { Point } from '../../content/math/vector.ts';
import { clearOfWalls, type Grid, sweepWalls, tileAt, wallHit } from './grid.ts';
import { type Way, wayOn } from './ways.ts';

export interface Circle extends Point {
  radius: number;
}

export interface Walls {
  /** Moves a circle, which slides along what it meets and passes through nothing at any speed. Tells whether it met a wall. */
  move(circle: Circle, dx: number, dy: number): boolean;
  /** Moves a circle out of the walls, for one that is new or has grown, or that an edit has walled in. */
  free(circle: Circle): void;
  /** Whether no wall lies on the straight line from one point to another. */
  isClear(from: Point, to: Point): boolean;
  /** Where that line first meets a wall, and the direction out of the wall there. */
  hit(from: Point, to: Point): (Point & { normal: Point }) | undefined;
  /** The way on foot, round walls and, where it can, round tiles that hurt. With no way, it is the straight line. */
  way(from: Point, to: Point): Way;
  /** Unset for the built-in wall and floor. */
  tileAt(point: Point): Tile | undefined;
}

/** Along a wall, into a corner, and along the next. */
const MOST_SLIDES = 3;
/** A circle that slides is lifted this far off the wall, so that it does not meet it again at once. */
const HAIR = 1e-6;

/** `left` and `top` are where the grid lies. */
export const wallsOn = (grid: Grid, left: number, top: number): Walls => ({
  move(circle, dx, dy) {
    let slides = 0;
    for (; slides < MOST_SLIDES && (dx !== 0 || dy !== 0); slides++) {
      const hasHit = sweepWalls(grid, circle.x - left, circle.y - top, dx, dy, circle.radius);
      const { time, normalX, normalY } = wallHit;
      circle.x += dx * time;
      circle.y += dy * time;
      if (!hasHit) break;
      const into = dx * normalX + dy * normalY;
      dx = (dx - into * normalX) * (1 - time) + HAIR * normalX;
      dy = (dy - into * normalY) * (1 - time) + HAIR * normalY;
    }
    return slides > 0;
  },
  free(circle) {
    const { x, y } = clearOfWalls(grid, { x: circle.x - left, y: circle.y - top }, circle.radius);
    circle.x = x + left;
    circle.y = y + top;
  },
  isClear: (from, to) => !sweepWalls(grid, from.x - left, from.y - top, to.x - from.x, to.y - from.y, HAIR),
  hit(from, to) {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    if (!sweepWalls(grid, from.x - left, from.y - top, dx, dy, HAIR)) return undefined;
    const { time, normalX: x, normalY: y } = wallHit;
    return { x: from.x + dx * time + HAIR * x, y: from.y + dy * time + HAIR * y, normal: { x, y } };
  },
  way: (from, to) => wayOn(grid, from.x - left, from.y - top, to.x - left, to.y - top),
  tileAt: ({ x, y }) => tileAt(grid, x - left, y - top),
});
