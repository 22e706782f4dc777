// The way from one door to another: straight through where they meet, or else a corridor that is found by search.

import { grown, overlaps } from '../../math/grid.ts';
import { add, type Box, type Point, scale } from '../../math/vector.ts';
import { INWARD } from '../rooms/reach.ts';
import type { Door } from '../rooms/schema.ts';
import { axisOf, opposite, type Side, SIDES } from '../rooms/shape.ts';

/** A door of a room that has its place. */
export interface Doorway {
  room: Box;
  door: Door;
}

/** A straight piece of corridor, with its walls. Its doors count from its own corner: the way in, then the way out. */
export type Stretch = Box & { doors: Door[] };

/** The work that a layout has taken, in boxes and places looked at. */
export interface Work {
  steps: number;
}

/** In cells of length, what a bend is worth, and how many times a cell counts in front of a door that may be needed. */
const BEND = 6;
const IN_THE_WAY = 6;

/** The square that a corridor of this width takes up in front of a door, with its walls. */
export function mouthOf(room: Box, door: Door, width = door.width): Box {
  const side = width + 2;
  const inset = ((door.width - width) >> 1) - 1;
  return {
    x: room.x + (door.side === 'left' ? -side : door.side === 'right' ? room.width : door.x + inset),
    y: room.y + (door.side === 'top' ? -side : door.side === 'bottom' ? room.height : door.y + inset),
    width: side,
    height: side,
  };
}

/** A door's mouth, drawn out to this many cells from the room. */
export function laneOf(room: Box, door: Door, length: number): Box {
  const lane = mouthOf(room, door);
  const more = Math.max(0, length - lane.width);
  if (door.side === 'left') lane.x -= more;
  if (door.side === 'top') lane.y -= more;
  if (door.side === 'left' || door.side === 'right') lane.width += more;
  else lane.height += more;
  return lane;
}

const apart = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** The squares in front of both doors, and just behind them. */
function squaresOf(from: Doorway, to: Doorway) {
  const width = Math.min(from.door.width, to.door.width);
  const [start, end] = [mouthOf(from.room, from.door, width), mouthOf(to.room, to.door, width)];
  const side = width + 2;
  const behind = (mouth: Box, { door }: Doorway) => add(mouth, scale(INWARD[door.side], side));
  return { side, start, end, first: behind(start, from), last: behind(end, to) };
}

/** How many cells lie between two doors that face each other in line. Below 0 for any others. */
function gapBetween(from: Doorway, to: Doorway): number {
  if (from.door.side !== opposite(to.door.side)) return -1;
  const { start, last } = squaresOf(from, to);
  const [axis, inward] = [axisOf(from.door), INWARD[to.door.side]];
  return start[axis] === last[axis] ? (last.x - start.x) * inward.x + (last.y - start.y) * inward.y : -1;
}

/** The middle of a door on its room's edge, and the way in. */
export function sillOf(room: Box, { side, x, y, width }: Door) {
  return {
    x: room.x + (side === 'left' ? 0 : side === 'right' ? room.width : x + width / 2),
    y: room.y + (side === 'top' ? 0 : side === 'bottom' ? room.height : y + width / 2),
    inward: INWARD[side],
    width,
  };
}

type Sill = ReturnType<typeof sillOf>;

/** About how long the way between two doors would be with nothing to go round. It is asked often, so it makes nothing. */
export function roughLength(from: Sill, to: Sill): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const half = Math.min(from.width, to.width) / 2 + 1;
  const ahead = -x * from.inward.x - y * from.inward.y;
  const behind = x * to.inward.x + y * to.inward.y;
  const turn = from.inward.x * to.inward.x + from.inward.y * to.inward.y;
  const length = Math.abs(x) + Math.abs(y);
  if (turn < 0 && length - ahead < 1 && ahead !== 1) return ahead;
  const bends =
    turn > 0 ? 2 : turn < 0 ? (ahead >= 2 * half ? 2 : 8) : ahead >= half && behind >= half ? 1 : 6;
  return length + (BEND + half) * bends;
}

const headingOf = (from: Point, to: Point): Side =>
  to.x > from.x ? 'right' : to.x < from.x ? 'left' : to.y > from.y ? 'bottom' : 'top';

/**
 * Cuts the track of a square through these corners into boxes. A corner goes to the shorter of its two legs, and the
 * first and the last lie inside the rooms.
 */
function stretchesAlong(corners: Point[], side: number): Stretch[] | undefined {
  const legs = corners
    .slice(1)
    .map((to, at) => ({ from: corners[at]!, to, length: apart(corners[at]!, to) }));
  const stretches: Stretch[] = [];
  const crossings: { heading: Side; at: Point }[] = [];
  for (const [index, { from, to, length }] of legs.entries()) {
    const hasFirst = index > 0 && length < legs[index - 1]!.length;
    const hasLast = length <= (legs[index + 1]?.length ?? 0);
    const heading = headingOf(from, to);
    const onward = INWARD[opposite(heading)];
    const reach = length + side * (Number(hasFirst) + Number(hasLast) - 1);
    if (reach < 0 || reach === 1 || (length < side && !(hasFirst && hasLast))) return undefined;
    if (!hasFirst) crossings.push({ heading, at: from });
    if (reach === 0) continue;
    if (!hasLast) crossings.push({ heading, at: from });
    const isForward = onward.x + onward.y > 0;
    const low = add(
      isForward ? from : to,
      (isForward ? hasFirst : hasLast) ? { x: 0, y: 0 } : scale(onward, isForward ? side : -side),
    );
    stretches.push({ ...low, width: onward.x ? reach : side, height: onward.x ? side : reach, doors: [] });
  }
  const doorOf = ({ x, y, width, height }: Box, facing: Side, at: Point): Door => ({
    side: facing,
    x: facing === 'left' ? 0 : facing === 'right' ? width - 1 : at.x + 1 - x,
    y: facing === 'top' ? 0 : facing === 'bottom' ? height - 1 : at.y + 1 - y,
    width: side - 2,
  });
  stretches.forEach((stretch, index) => {
    const [entry, exit] = [crossings[index]!, crossings[index + 1]!];
    stretch.doors = [
      doorOf(stretch, opposite(entry.heading), entry.at),
      doorOf(stretch, exit.heading, exit.at),
    ];
  });
  const isTangled = stretches.some((one, index) =>
    stretches.some((other, at) => at < index && overlaps(one, other)),
  );
  return isTangled ? undefined : stretches;
}

function pushOnHeap(heap: number[], value: number): void {
  let at = heap.length;
  for (; at > 0 && heap[(at - 1) >> 1]! > value; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1]!;
  heap[at] = value;
}

function takeLeast(heap: number[]): number {
  const [least, last] = [heap[0]!, heap.pop()!];
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1]! < heap[child]!) child++;
    if (heap[child]! >= last) break;
    heap[at] = heap[child]!;
    at = child;
  }
  if (at < heap.length) heap[at] = last;
  return least;
}

/** What a corridor must keep out of, what it had better, and how far it may stray from between its doors. */
export interface Terrain {
  solid: Box[];
  spared: Box[];
  margin: number;
}

/** A* along the lines on which the square just clears a box, so its cost does not depend on the size of rooms. */
function searchCorners(from: Doorway, to: Doorway, terrain: Terrain, work: Work): Point[] | undefined {
  const { side, start, end, first, last } = squaresOf(from, to);
  work.steps += terrain.solid.length;
  if (terrain.solid.some((box) => overlaps(box, start) || overlaps(box, end))) return undefined;
  const [left, top] = [Math.min(start.x, end.x), Math.min(start.y, end.y)];
  const view = grown(
    { x: left, y: top, width: Math.abs(start.x - end.x), height: Math.abs(start.y - end.y) },
    terrain.margin,
  );
  const inView = (boxes: Box[]) =>
    boxes
      .map(({ x, y, width, height }) => ({
        x: x - side,
        y: y - side,
        width: width + side,
        height: height + side,
      }))
      .filter((box) => overlaps(box, view));
  const [solid, spared] = [inView(terrain.solid), inView(terrain.spared)];
  const linesOf = (axis: 'x' | 'y', size: 'width' | 'height') =>
    [...new Set([start[axis], end[axis], ...solid.flatMap((box) => [box[axis], box[axis] + box[size]])])]
      .filter((line) => line >= view[axis] && line <= view[axis] + view[size])
      .sort((a, b) => a - b);
  const [xs, ys] = [linesOf('x', 'width'), linesOf('y', 'height')];
  const [columns, states] = [xs.length, 4 * xs.length * ys.length];
  work.steps += states + 10 * terrain.solid.length;

  // Lines have the even places, and the spans between them the odd. A toll of 0 bars the way.
  const tolls = new Uint8Array(states).fill(1);
  const within = (lines: number[], low: number, size: number) => [
    Math.max(0, 2 * lines.findIndex((line) => line > low) - 1),
    2 * lines.findLastIndex((line) => line < low + size) + 2,
  ];
  for (const [boxes, toll] of [
    [spared, IN_THE_WAY],
    [solid, 0],
  ] as const)
    for (const { x, y, width, height } of boxes) {
      if (x >= xs.at(-1)! || y >= ys.at(-1)!) continue;
      const [[x0, x1], [y0, y1]] = [within(xs, x, width), within(ys, y, height)];
      for (let row = y0!; row < y1!; row++)
        tolls.fill(toll, 2 * row * columns + x0!, 2 * row * columns + x1!);
    }

  const stateAt = ({ x, y }: Point, heading: Side) =>
    4 * (ys.indexOf(y) * columns + xs.indexOf(x)) + SIDES.indexOf(heading);
  const [origin, goal] = [stateAt(start, from.door.side), stateAt(end, opposite(to.door.side))];
  const costs = new Int32Array(states).fill(0x7fff_ffff);
  const cameFrom = new Int32Array(states);
  const isDone = new Uint8Array(states);
  const heap = [origin];
  costs[origin] = 0;
  while (heap.length > 0 && !isDone[goal]) {
    const state = takeLeast(heap) % states;
    if (isDone[state]) continue;
    isDone[state] = 1;
    work.steps += 20;
    const [heading, column, row] = [state & 3, (state >> 2) % columns, Math.floor((state >> 2) / columns)];
    const reach = (next: number, cost: number, x: number, y: number) => {
      if (costs[state]! + cost >= costs[next]!) return;
      costs[next] = costs[state]! + cost;
      cameFrom[next] = state;
      pushOnHeap(heap, (costs[next] + Math.abs(x - end.x) + Math.abs(y - end.y)) * states + next);
    };
    const [x, y] = [xs[column]!, ys[row]!];
    reach(state ^ 1, BEND, x, y);
    reach(state ^ 3, BEND, x, y);
    const { x: dx, y: dy } = INWARD[SIDES[heading ^ 2]!];
    const [nextX, nextY] = [xs[column + dx], ys[row + dy]];
    const toll = tolls[(2 * row + dy) * 2 * columns + 2 * column + dx];
    if (nextX !== undefined && nextY !== undefined && toll)
      reach(state + 4 * (dy * columns + dx), toll * Math.abs(nextX - x + nextY - y), nextX, nextY);
  }
  if (!isDone[goal]) return undefined;
  const corners = [last];
  for (let state = goal; state !== origin; state = cameFrom[state]!)
    if (cameFrom[state]! >> 2 === state >> 2)
      corners.unshift({ x: xs[(state >> 2) % columns]!, y: ys[Math.floor((state >> 2) / columns)]! });
  return [first, ...corners];
}

/** No stretches when the doors meet. With no margin, it tries only a straight line. */
export function findWay(from: Doorway, to: Doorway, terrain: Terrain, work: Work): Stretch[] | undefined {
  const { side, first, last } = squaresOf(from, to);
  function clearAlong(corners: Point[] | undefined): Stretch[] | undefined {
    const stretches = corners && stretchesAlong(corners, side);
    return stretches?.some((one) => terrain.solid.some((box) => overlaps(box, one))) ? undefined : stretches;
  }
  return (
    (gapBetween(from, to) >= 0 ? clearAlong([first, last]) : undefined) ??
    (terrain.margin > 0 ? clearAlong(searchCorners(from, to, terrain, work)) : undefined)
  );
}

/** In cells, with each stretch counted as a bend. */
export const lengthOfWay = (way: Stretch[]): number =>
  way.reduce((sum, { width, height, doors }) => sum + (width * height) / (doors[0]!.width + 2) + BEND, 0);
