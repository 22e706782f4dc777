// A zone as far as it has been placed. A floor never changes, so going back is only taking an earlier one.

import { grown, overlaps } from '../../math/grid.ts';
import type { Rng } from '../../math/rng.ts';
import type { Box } from '../../math/vector.ts';
import type { Door } from '../rooms/schema.ts';
import { axisOf, type Orientation, SIDES } from '../rooms/shape.ts';
import { laneOf, mouthOf, type Stretch, type Terrain, type Work } from './corridor.ts';
import type { Ends } from './faces.ts';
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

/** All that one attempt at a zone goes by. */
export interface Site {
  ends: Ends;
  growth: Growth;
  /** Templates for a room, in the order in which to try them. */
  templatesFor(room: number, floor: Floor): Iterable<{ template: string; shapes: Shape[] }>;
  /** In cells: about how far one room is from the next. */
  pitch: number;
  /** In cells: how far it must stay clear in front of a door that is still needed, so that the door is not walled in. */
  lane: number;
  /** In cells: the corridor that every link gets, so that a crowded zone has space between its rooms. */
  slack: number;
  /** The link that closes the loop being made. Its own rooms must come close to its doors. */
  closing?: number;
  rng: Rng;
  work: Work;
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

/** All in which something could stand in front of one of a room's doors. */
const surroundOf = ({ lane }: Site, spot: Spot): Box =>
  grown(
    spot,
    spot.doors.reduce((most, { width }) => Math.max(most, width + 2), lane),
  );

export const within = (boxes: Box[], view: Box): Box[] => boxes.filter((box) => overlaps(box, view));

/** Whether a room has a clear door for each of its links to come, in the order that keeps them from crossing. */
function hasDoorsLeft({ growth, lane, closing }: Site, room: number, spot: Spot, solid: Box[]): boolean {
  const { doors, darts } = spot;
  const ring = growth.rings[room]!;
  const isOrdered = growth.looped.has(room);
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
      const way = laneOf(spot, doors[at]!, next >> 1 === closing ? 0 : lane);
      if ((last && overlaps(last, way)) || solid.some((box) => overlaps(box, way))) continue;
      last = way;
      met++;
    }
  }
  return met === ring.length;
}

/** The doors of a room by which a dart may leave. */
export function exitsFor(site: Site, spot: Spot, dart: number, solid: Box[]): number[] {
  const near = within(solid, surroundOf(site, spot));
  return [...spot.doors.keys()].filter(
    (door) => spot.darts[door]! < 0 && hasDoorsLeft(site, site.ends[dart]!, using(spot, door, dart), near),
  );
}

export const dartsToCome = ({ growth }: Site, { spots }: Floor, room: number): number[] =>
  growth.rings[room]!.filter((dart) => !spots[room]?.darts.includes(dart));

/** For the corridor of one link. The doors that other links may need are spared. */
export function terrainOf(site: Site, floor: Floor, link: number, margin: number): Terrain {
  const spared = floor.open.flatMap((room) => {
    const spot = floor.spots[room]!;
    return dartsToCome(site, floor, room).some((dart) => dart >> 1 !== link)
      ? spot.doors.filter((_, at) => spot.darts[at]! < 0).map((door) => laneOf(spot, door, site.lane))
      : [];
  });
  return { solid: floor.solid, spared, margin };
}

/** The floor with one more link, whose two rooms now lie so. Nothing, if that leaves some room short of doors. */
export function withLink(
  site: Site,
  floor: Floor,
  dart: number,
  here: Spot,
  there: Spot,
  way: Stretch[],
): Floor | undefined {
  const [from, to] = [site.ends[dart]!, site.ends[dart ^ 1]!];
  const isNew = !floor.spots[to];
  const added: Box[] = isNew ? [there, ...way] : way;
  const solid = floor.solid.concat(added);
  const open = isNew ? [to, ...floor.open] : floor.open;
  site.work.steps += 50 + 2 * solid.length + 4 * open.length;
  for (const room of open) {
    const spot = room === from ? here : room === to ? there : floor.spots[room]!;
    const surround = surroundOf(site, spot);
    const isTouched = room === from || room === to || added.some((box) => overlaps(box, surround));
    if (isTouched && !hasDoorsLeft(site, room, spot, within(solid, surround))) return undefined;
  }
  const forward = dart % 2 ? way.map((each) => ({ ...each, doors: each.doors.toReversed() })).reverse() : way;
  const next = {
    spots: floor.spots.with(from, here),
    solid,
    ways: floor.ways.with(dart >> 1, forward),
    open,
  };
  next.spots[to] = there;
  next.open = open.filter(
    (room) => (room !== from && room !== to) || dartsToCome(site, next, room).length > 0,
  );
  return next;
}
