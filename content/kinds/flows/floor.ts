// A zone as far as it has been placed. A floor never changes, so going back is only taking an earlier one.

import { grown, overlaps } from '../../math/grid.ts';
import type { Box } from '../../math/vector.ts';
import type { Door } from '../rooms/schema.ts';
import { axisOf, type Orientation, SIDES } from '../rooms/shape.ts';
import { mouthOf, type Stretch } from './corridor.ts';
import type { Growth } from './growth.ts';

/** A template in one orientation, with its doors clockwise. */
export type Shape = Box & Orientation & { doors: Door[] };

export interface Spot extends Shape {
  template: string;
  /** By door, the dart that leaves through it, or −1. */
  darts: number[];
}

export interface Floor {
  /** By room. */
  spots: (Spot | undefined)[];
  /** By link, from the room that its even dart leaves. */
  ways: (Stretch[] | undefined)[];
  /** All that takes up space, the earlier zones too. */
  solid: Box[];
  /** The placed rooms that have links still to come. */
  open: number[];
}

const placeOnRing = (door: Door): number => {
  const side = SIDES.indexOf(door.side);
  return 1000 * side + (side < 2 ? 1 : -1) * door[axisOf(door)];
};

export const clockwise = (doors: Door[]): Door[] => doors.toSorted((a, b) => placeOnRing(a) - placeOnRing(b));

/** Spelt out, since spreading is slow. */
export const spotOf = (shape: Shape, template: string, x: number, y: number, darts: number[]): Spot => ({
  x,
  y,
  width: shape.width,
  height: shape.height,
  mirrored: shape.mirrored,
  turns: shape.turns,
  doors: shape.doors,
  template,
  darts,
});

export const using = (spot: Spot, door: number, dart: number): Spot =>
  spotOf(spot, spot.template, spot.x, spot.y, spot.darts.with(door, dart));

/** How many of a room's doors can have a corridor in front of them at once. */
export function doorsAtOnce(shape: Shape): number {
  let last: Box | undefined;
  return shape.doors.filter((door) => {
    const mouth = mouthOf(shape, door);
    return !(last && overlaps(last, mouth)) && (last = mouth);
  }).length;
}

/** All in which something would stand in front of one of a room's doors. */
export const surroundOf = (spot: Spot): Box =>
  grown(spot, 2 + spot.doors.reduce((widest, { width }) => Math.max(widest, width), 0));

/** Whether a room has a clear door for each of its links to come, in the order that keeps them from crossing. */
export function hasDoorsLeft({ rings, looped }: Growth, room: number, spot: Spot, solid: Box[]): boolean {
  const { doors, darts } = spot;
  const ring = rings[room]!;
  const isOrdered = looped.has(room);
  const first = darts.findIndex((dart) => dart >= 0);
  const offset = ring.indexOf(darts[first]!);
  let met = isOrdered ? 0 : darts.filter((dart) => dart >= 0).length;
  let last: Box | undefined;
  for (let turn = 0; turn < doors.length; turn++) {
    const at = (first + turn) % doors.length;
    const next = ring[(offset + met) % ring.length]!;
    if (darts[at]! >= 0) {
      if (isOrdered && darts[at] !== next) return false;
      if (isOrdered) met++;
    } else if (met < ring.length && !(isOrdered && darts.includes(next))) {
      const mouth = mouthOf(spot, doors[at]!);
      if ((last && overlaps(last, mouth)) || solid.some((box) => overlaps(box, mouth))) continue;
      last = mouth;
      met++;
    }
  }
  return met === ring.length;
}

/** The floor with one more link, whose two rooms now lie so. Nothing, if that leaves some room short of doors. */
export function withLink(
  growth: Growth,
  floor: Floor,
  dart: number,
  [[from, here], [to, there]]: [[number, Spot], [number, Spot]],
  way: Stretch[],
): Floor | undefined {
  const isNew = !floor.spots[to];
  const added: Box[] = isNew ? [there, ...way] : way;
  const solid = floor.solid.concat(added);
  const spots = floor.spots.with(from, here);
  spots[to] = there;
  const rooms = isNew ? [...floor.open, to] : floor.open;
  for (const room of rooms) {
    const surround = surroundOf(spots[room]!);
    const isNear = (box: Box) => overlaps(box, surround);
    const isTouched = room === from || room === to || added.some(isNear);
    if (isTouched && !hasDoorsLeft(growth, room, spots[room]!, solid.filter(isNear))) return undefined;
  }
  const forward = dart % 2 ? way.map((each) => ({ ...each, doors: each.doors.toReversed() })).reverse() : way;
  return {
    spots,
    solid,
    ways: floor.ways.with(dart >> 1, forward),
    open: rooms.filter(
      (room) =>
        (room !== from && room !== to) ||
        growth.rings[room]!.some((each) => !spots[room]!.darts.includes(each)),
    ),
  };
}
