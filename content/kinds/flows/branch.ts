// How a floor grows by one room: door to door if it can, or else down a straight corridor, or else wherever a corridor
// can be found to it.

import { grown, overlaps } from '../../math/grid.ts';
import { nextRandom, shuffled, sortedBy } from '../../math/rng.ts';
import { type Box, middleOf, sumOf } from '../../math/vector.ts';
import { INWARD } from '../rooms/reach.ts';
import { opposite } from '../rooms/shape.ts';
import { findWay, mouthOf, roughLength, sillOf } from './corridor.ts';
import {
  dartsToCome,
  exitsFor,
  type Floor,
  type Shape,
  type Site,
  type Spot,
  spotOf,
  terrainOf,
  using,
  withLink,
  within,
} from './floor.ts';

/** Lower is better. It counts in cells of corridor. */
export interface Option {
  floor: Floor;
  cost: number;
}

/** For one room: how many templates are tried, in how many of their orientations, and how many corridors are searched for. */
const TEMPLATES = 3;
const SHAPES = 2;
const SEARCHES = 4;
/** In pitches: the straight corridors that are tried, and then how far away a room may be put. */
const GAPS = [0.2, 0.45, 0.8, 1.3, 2];
const REACHES = [2, 5];

/** How much a place for the room beyond a dart would be hemmed in, and would hem in others. A dead end nestles. */
export function crowdingFor(site: Site, floor: Floor, dart: number): (spot: Box) => number {
  const { growth, ends, pitch } = site;
  const needOf = (room: number) =>
    Math.sqrt(
      Math.min(
        25,
        sumOf(
          dartsToCome(site, floor, room).map((each) => (each >> 1 === dart >> 1 ? 0 : growth.beyond[each]!)),
        ),
      ),
    );
  const own = needOf(ends[dart ^ 1]!) - 0.5;
  const view = grown(floor.spots[ends[dart]!]!, 3 * pitch);
  const area = pitch * pitch;
  const others = within(floor.solid, view).map((box) => ({
    at: middleOf(box),
    weight: own * Math.min(1, (box.width * box.height) / area),
  }));
  for (const room of floor.open)
    if (overlaps(floor.spots[room]!, view))
      others.push({ at: middleOf(floor.spots[room]!), weight: 2 * needOf(room) });
  return (spot) => {
    const { x, y } = middleOf(spot);
    let sum = 0;
    for (const { at, weight } of others)
      sum += weight / (area + (at.x - x) * (at.x - x) + (at.y - y) * (at.y - y));
    return sum * area;
  };
}

/** A floor to grow from, and what each place for the new room would cost there. */
export interface Stem {
  floor: Floor;
  costOf(spot: Spot, entry: number): number;
}

/** The ways to add the room beyond a dart to any of these floors, the best first. */
export function* withRoom(site: Site, stems: Stem[], dart: number): Generator<Option> {
  const { ends, pitch, slack, rng, work } = site;
  const from = ends[dart]!;
  const exitsOf = stems.map(({ floor }) => exitsFor(site, floor.spots[from]!, dart, floor.solid));

  /** With a margin, the room strays from its line by up to half of that. */
  function placesFor(template: string, shapes: Shape[], gaps: number[], margin: number) {
    const unused = shapes[0]!.doors.map(() => -1);
    const stray = () => margin && Math.round((nextRandom(rng) - 0.5) * margin);
    const places: (Option & { exit: number; entry: number; spot: Spot })[] = [];
    for (const [index, stem] of stems.entries()) {
      const { floor } = stem;
      const here = floor.spots[from]!;
      const size = Math.max(shapes[0]!.width, shapes[0]!.height);
      const near = within(floor.solid, grown(here, size + gaps.at(-1)! + margin));
      work.steps += 200 + 10 * floor.solid.length;
      for (const exit of exitsOf[index]!) {
        const door = here.doors[exit]!;
        const facing = opposite(door.side);
        const facers = margin
          ? shapes
          : shapes.filter(({ doors }) => doors.some(({ side }) => side === facing));
        for (const shape of facers.slice(0, margin ? 1 : SHAPES))
          for (let entry = 0; entry < shape.doors.length; entry++) {
            const other = shape.doors[entry]!;
            if (!margin && other.side !== facing) continue;
            const width = Math.min(door.width, other.width);
            const [mouth, own] = [mouthOf(here, door, width), mouthOf(shape, other, width)];
            for (const gap of gaps) {
              const reach = gap - mouth.width;
              const x = mouth.x - own.x + INWARD[facing].x * reach + stray();
              const y = mouth.y - own.y + INWARD[facing].y * reach + stray();
              const spot = spotOf(shape, template, x, y, unused);
              work.steps += 30 + near.length;
              if (near.some((box) => overlaps(box, spot))) continue;
              const length = margin ? roughLength(sillOf(here, door), sillOf(spot, other)) : gap;
              places.push({ floor, exit, entry, spot, cost: length + stem.costOf(spot, entry) });
            }
          }
      }
    }
    return sortedBy(places, ({ cost }) => cost).slice(0, margin ? SEARCHES : undefined);
  }

  let isFound = false;
  function* settle(template: string, shapes: Shape[], gaps: number[], margin: number): Generator<Option> {
    for (const { floor, exit, entry, spot, cost } of isFound
      ? []
      : placesFor(template, shapes, gaps, margin)) {
      const here = floor.spots[from]!;
      const { solid } = floor;
      const terrain = margin
        ? { ...terrainOf(site, floor, dart >> 1, margin), solid: [...solid, spot] }
        : { solid, spared: [], margin };
      const way = gaps[0]
        ? findWay(
            { room: here, door: here.doors[exit]! },
            { room: spot, door: spot.doors[entry]! },
            terrain,
            work,
          )
        : [];
      const next =
        way && withLink(site, floor, dart, using(here, exit, dart), using(spot, entry, dart ^ 1), way);
      if (!next) continue;
      isFound = true;
      yield { floor: next, cost };
    }
  }

  const tried: [string, Shape[]][] = [];
  for (const { template, shapes } of site.templatesFor(ends[dart ^ 1]!, stems[0]!.floor)) {
    tried.push([template, shuffled(shapes, rng)]);
    yield* settle(...tried.at(-1)!, [slack], 0);
    if (isFound || tried.length === TEMPLATES) break;
  }
  const gaps = GAPS.map((share) => slack + Math.max(2, Math.round(share * pitch)));
  for (const each of tried) yield* settle(...each, gaps, 0);
  // A winding corridor is the last resort, after the other doors have given up their lanes.
  for (const reach of site.lane > 0 ? [] : REACHES)
    yield* settle(...tried[0]!, [pitch, (reach * pitch) >> 1], reach * pitch);
}

export function addBranch(site: Site, floor: Floor, dart: number): Floor | undefined {
  const crowding = crowdingFor(site, floor, dart);
  const costOf = (spot: Spot) => site.pitch * (crowding(spot) + nextRandom(site.rng) / 2);
  const [best] = withRoom(site, [{ floor, costOf }], dart);
  return best?.floor;
}
