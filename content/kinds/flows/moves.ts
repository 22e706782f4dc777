// The two ways in which a floor grows: by one room, and by a path of rooms that closes a loop.

import { grown, overlaps } from '../../math/grid.ts';
import { leastBy, nextRandom, type Rng, shuffled, sortedBy } from '../../math/rng.ts';
import { type Box, distance, type Point, sumOf } from '../../math/vector.ts';
import { INWARD } from '../rooms/reach.ts';
import type { Door } from '../rooms/schema.ts';
import { opposite } from '../rooms/shape.ts';
import { findWay, lengthOfWay, mouthOf, roughLength, type Terrain, type Work } from './corridor.ts';
import type { Ends } from './faces.ts';
import {
  type Floor,
  hasDoorsLeft,
  type Shape,
  type Spot,
  spotOf,
  surroundOf,
  using,
  withLink,
} from './floor.ts';
import type { Growth } from './growth.ts';

/** All that one attempt at a zone goes by. */
export interface Site {
  ends: Ends;
  growth: Growth;
  /** Templates for a room, in the order in which to try them. */
  templatesFor(room: number, floor: Floor): Iterable<{ template: string; shapes: Shape[] }>;
  /** In cells: about how far one room is from the next. */
  pitch: number;
  /** In cells: the corridor that every link gets, so that a crowded zone has space between its rooms. */
  slack: number;
  rng: Rng;
  work: Work;
}

/** Lower is better. Both count in cells of corridor. */
interface Option {
  floor: Floor;
  cost: number;
}

/** How many half-made loops are followed at once. */
const BEAM = 5;
/** For one room: how many templates are tried, in how many of their orientations, and how many corridors are searched for. */
const TEMPLATES = 3;
const SHAPES = 3;
const SEARCHES = 6;

const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The doors of a placed room by which a dart may leave. */
function exitsFor({ growth, ends }: Site, floor: Floor, dart: number): number[] {
  const spot = floor.spots[ends[dart]!]!;
  const surround = surroundOf(spot);
  const near = floor.solid.filter((box) => overlaps(box, surround));
  return [...spot.doors.keys()].filter(
    (door) => spot.darts[door]! < 0 && hasDoorsLeft(growth, ends[dart]!, using(spot, door, dart), near),
  );
}

/** The doors that other links may need are spared. */
function terrainOf({ growth }: Site, floor: Floor, dart: number, margin: number, more: Box[] = []): Terrain {
  const spared = floor.open.flatMap((room) => {
    const spot = floor.spots[room]!;
    const isNeeded = growth.rings[room]!.some(
      (each) => each >> 1 !== dart >> 1 && !spot.darts.includes(each),
    );
    return isNeeded
      ? spot.doors.filter((_, at) => spot.darts[at]! < 0).map((door) => mouthOf(spot, door))
      : [];
  });
  return { solid: floor.solid.concat(more), spared, margin };
}

/** Where a shape lies when its door faces another across this many cells. */
function facing(from: Spot, exit: Door, shape: Shape, entry: Door, gap: number): Point {
  const width = Math.min(exit.width, entry.width);
  const [here, there] = [mouthOf(from, exit, width), mouthOf(shape, entry, width)];
  const [{ x, y }, reach] = [INWARD[entry.side], gap - width - 2];
  return { x: here.x - there.x + x * reach, y: here.y - there.y + y * reach };
}

/** How much a place for the room beyond a dart would be hemmed in, and would hem in others. A dead end nestles. */
function crowdingFor({ growth, ends, pitch }: Site, floor: Floor, dart: number): (middle: Point) => number {
  const need = (darts: number[]) => Math.sqrt(Math.min(25, sumOf(darts.map((each) => growth.beyond[each]!))));
  const own = need(growth.rings[ends[dart ^ 1]!]!.filter((each) => each !== (dart ^ 1)));
  const view = grown(floor.spots[ends[dart]!]!, 4 * pitch);
  const others = [
    ...floor.solid.map((box) => ({
      box,
      weight: (own - 0.5) * Math.min(1, (box.width * box.height) / pitch / pitch),
    })),
    ...floor.open.map((room) => {
      const box = floor.spots[room]!;
      return {
        box,
        weight: 2 * need(growth.rings[room]!.filter((each) => each !== dart && !box.darts.includes(each))),
      };
    }),
  ]
    .filter(({ box }) => overlaps(box, view))
    .map(({ box, weight }) => ({ at: middleOf(box), weight }));
  return ({ x, y }) => {
    let sum = 0;
    for (const { at, weight } of others)
      sum += weight / (1 + ((at.x - x) * (at.x - x) + (at.y - y) * (at.y - y)) / pitch / pitch);
    return sum;
  };
}

/**
 * The best few ways to add the room beyond a dart. It lies door to door if it can, or else down a straight corridor,
 * or else wherever a corridor can be found to it.
 */
function addRoom(
  site: Site,
  floor: Floor,
  dart: number,
  wanted: number,
  costOf: (spot: Spot) => number,
): Option[] {
  const { ends, growth, pitch, slack, rng, work } = site;
  const [from, to] = [ends[dart]!, ends[dart ^ 1]!];
  const here = floor.spots[from]!;
  const exits = exitsFor(site, floor, dart);
  const options: Option[] = [];
  work.steps += 20 * floor.solid.length + 20 * floor.spots.length;

  function tryPlaces(template: string, shapes: Shape[], gaps: number[], margin: number): void {
    const places: { exit: number; entry: number; spot: Spot; cost: number }[] = [];
    for (const exit of exits) {
      const door = here.doors[exit]!;
      const fits = ({ side }: Door) => margin > 0 || side === opposite(door.side);
      for (const shape of shapes.filter(({ doors }) => doors.some(fits)).slice(0, margin > 0 ? 1 : SHAPES))
        for (const [entry, other] of shape.doors.entries())
          for (const gap of fits(other) ? gaps : []) {
            const { x, y } = facing(here, door, shape, other, gap);
            const stray = () => margin && Math.round((nextRandom(rng) - 0.5) * margin);
            const spot = spotOf(
              shape,
              template,
              x + stray(),
              y + stray(),
              shape.doors.map((_, at) => (at === entry ? dart ^ 1 : -1)),
            );
            work.steps += 50 + floor.solid.length;
            if (floor.solid.some((box) => overlaps(box, spot))) continue;
            const length = margin ? roughLength({ room: here, door }, { room: spot, door: other }) : gap;
            if (length < Infinity) places.push({ exit, entry, spot, cost: length + costOf(spot) });
          }
    }
    let searches = margin > 0 ? SEARCHES : Infinity;
    for (const { exit, entry, spot, cost } of sortedBy(places, (place) => place.cost)) {
      if (options.length >= wanted || searches-- === 0) return;
      const terrain = margin
        ? terrainOf(site, floor, dart, margin, [spot])
        : { solid: floor.solid, spared: [], margin };
      const way = findWay(
        { room: here, door: here.doors[exit]! },
        { room: spot, door: spot.doors[entry]! },
        terrain,
        work,
      );
      const next =
        way &&
        withLink(
          growth,
          floor,
          dart,
          [
            [from, using(here, exit, dart)],
            [to, spot],
          ],
          way,
        );
      work.steps += 10 * floor.solid.length;
      if (next) options.push({ floor: next, cost });
    }
  }

  const tried: [string, Shape[]][] = [];
  for (const { template, shapes } of site.templatesFor(to, floor)) {
    tried.push([template, shuffled(shapes, rng)]);
    tryPlaces(...tried.at(-1)!, [slack], 0);
    if (options.length > 0 || tried.length === TEMPLATES) break;
  }
  const gaps = [0.25, 0.5, 0.8, 1.2, 1.8].map((share) => slack + Math.max(2, Math.round(share * pitch)));
  for (const each of tried) if (options.length === 0) tryPlaces(...each, gaps, 0);
  for (const far of [2, 4, 8])
    if (options.length === 0)
      tryPlaces(...tried[far % tried.length]!, [pitch, (far * pitch) >> 1], far * pitch);
  return options;
}

export function addBranch(site: Site, floor: Floor, dart: number): Floor | undefined {
  const crowding = crowdingFor(site, floor, dart);
  const costOf = (spot: Spot) => site.pitch * (crowding(middleOf(spot)) + nextRandom(site.rng) / 2);
  return addRoom(site, floor, dart, 1, costOf)[0]?.floor;
}

/** Joins two placed rooms by the nearest doors that can be joined. */
function closeLoop(site: Site, floor: Floor, dart: number, margin: number): Option | undefined {
  const [from, to] = [site.ends[dart]!, site.ends[dart ^ 1]!];
  const [here, there] = [floor.spots[from]!, floor.spots[to]!];
  const entries = exitsFor(site, floor, dart ^ 1);
  const pairs = exitsFor(site, floor, dart).flatMap((exit) =>
    entries.map((entry) => {
      const doorways = [
        { room: here, door: here.doors[exit]! },
        { room: there, door: there.doors[entry]! },
      ] as const;
      return { exit, entry, doorways, length: roughLength(...doorways) };
    }),
  );
  // Two rooms share one door at most, so that a door is known by the room beyond it.
  const areJoined = here.darts.some(
    (each) => site.ends[each ^ 1] === to && floor.ways[each >> 1]!.length === 0,
  );
  const isClear = ({ room, door }: (typeof pairs)[0]['doorways'][0]) => {
    const mouth = mouthOf(room, door);
    return !floor.solid.some((box) => box !== here && box !== there && overlaps(box, mouth));
  };
  const usable = pairs.filter(({ length, doorways }) =>
    length === 0
      ? !areJoined
      : length < Infinity && (length < doorways[0].door.width + 2 || doorways.every(isClear)),
  );
  const terrain = terrainOf(site, floor, dart, margin);
  for (const { exit, entry, doorways } of sortedBy(usable, ({ length }) => length).slice(0, 3)) {
    const way = findWay(...doorways, terrain, site.work);
    const next =
      way &&
      withLink(
        site.growth,
        floor,
        dart,
        [
          [from, using(here, exit, dart)],
          [to, using(there, entry, dart ^ 1)],
        ],
        way,
      );
    if (next) return { floor: next, cost: lengthOfWay(way) };
  }
  return undefined;
}

/** The next place on an arc of so many strides that bends left toward its end. With no way to the end, there is none. */
function alongArc(from: Point, to: Point, strides: number, stride: number): Point | undefined {
  const chord = distance(from, to);
  if (chord === 0) return undefined;
  const taut = Math.min(1, chord / (strides * stride) + 1 / strides);
  // Close to the cosine of the angle between such an arc and its chord.
  const cos = Math.min(1, 1.2 * taut * taut + 0.8 * taut - 1);
  const sin = Math.sqrt(1 - cos * cos);
  const [x, y] = [((to.x - from.x) * stride) / chord, ((to.y - from.y) * stride) / chord];
  return { x: from.x + x * cos - y * sin, y: from.y + y * cos + x * sin };
}

export function addLoop(site: Site, start: Floor, darts: number[]): Floor | undefined {
  const { ends, pitch, rng } = site;
  const closing = darts.at(-1)!;
  let beam: Option[] = [{ floor: start, cost: 0 }];
  for (const [index, dart] of darts.slice(0, -1).entries()) {
    const isLast = index === darts.length - 2;
    const options = beam.flatMap(({ floor, cost }) => {
      const end = floor.spots[ends[closing ^ 1]!]!;
      const entries = exitsFor(site, floor, closing ^ 1).map((at) => ({ room: end, door: end.doors[at]! }));
      const aim = alongArc(
        middleOf(floor.spots[ends[dart]!]!),
        middleOf(end),
        darts.length - index,
        pitch + site.slack,
      );
      const crowding = crowdingFor(site, floor, dart);
      function costOf(room: Spot): number {
        let length = isLast ? 100 * pitch : aim ? distance(aim, middleOf(room)) / 2 : 0;
        for (const [at, door] of isLast ? room.doors.entries() : [])
          if (room.darts[at]! < 0)
            for (const entry of entries) length = Math.min(length, roughLength({ room, door }, entry));
        return cost + length + (pitch * (crowding(middleOf(room)) + nextRandom(rng))) / 8;
      }
      return addRoom(site, floor, dart, index === 0 ? BEAM : 2, costOf);
    });
    beam = sortedBy(options, ({ cost }) => cost).slice(0, BEAM);
  }
  for (const margin of [2 * pitch, 8 * pitch]) {
    const closed: Option[] = [];
    for (const { floor } of beam) {
      const option = closeLoop(site, floor, closing, margin);
      if (option && (closed.push(option) === 2 || option.cost < 2 * pitch)) break;
    }
    if (closed.length > 0) return leastBy(closed, ({ cost }) => cost)!.floor;
  }
  return undefined;
}
