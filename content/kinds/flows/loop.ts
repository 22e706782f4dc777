// How a floor grows by a loop: a path of new rooms follows an arc, and a door or a corridor closes it.

import { leastBy, nextRandom, sortedBy } from '../../math/rng.ts';
import {
  add,
  distance,
  dot,
  middleOf,
  mix,
  type Point,
  scale,
  subtract,
  sumOf,
  withLength,
} from '../../math/vector.ts';
import { crowdingFor, type Option, type Stem, withRoom } from './branch.ts';
import { findWay, lengthOfWay, roughLength, sillOf } from './corridor.ts';
import { exitsFor, type Floor, type Site, type Spot, terrainOf, using, withLink } from './floor.ts';
import type { Move } from './growth.ts';

/** How many half-made loops are followed at once, how many are tried for closing, and by how many pairs of doors each. */
const BEAM = 3;
const ENDINGS = 6;
const PAIRS = 2;

/** Whether a face goes round its inside with that on its left. If not, the doors still to be used are shut in. */
function isAnticlockwise({ ends }: Site, { spots, ways }: Floor, face: number[]): boolean {
  const points = face.flatMap((dart) => {
    const [here, there, way] = [spots[ends[dart]!]!, spots[ends[dart ^ 1]!]!, ways[dart >> 1]!];
    return [
      middleOf(here),
      sillOf(here, here.doors[here.darts.indexOf(dart)]!),
      ...(dart % 2 ? way.toReversed() : way).map(middleOf),
      sillOf(there, there.doors[there.darts.indexOf(dart ^ 1)]!),
    ];
  });
  return sumOf(points.map(({ x, y }, at) => points.at(at - 1)!.x * y - x * points.at(at - 1)!.y)) < 0;
}

/** Joins two placed rooms by the nearest doors that can be joined. */
function close(site: Site, floor: Floor, dart: number, face: number[], tries: number): Option | undefined {
  const to = site.ends[dart ^ 1]!;
  const [here, there] = [floor.spots[site.ends[dart]!]!, floor.spots[to]!];
  // Two rooms share one door at most, so that a door is known by the room beyond it.
  const areJoined = here.darts.some(
    (each) => site.ends[each ^ 1] === to && floor.ways[each >> 1]!.length === 0,
  );
  const entries = exitsFor(site, there, dart ^ 1, floor.solid);
  const pairs = exitsFor(site, here, dart, floor.solid)
    .flatMap((exit) =>
      entries.map((entry) => ({
        exit,
        entry,
        length: roughLength(sillOf(here, here.doors[exit]!), sillOf(there, there.doors[entry]!)),
      })),
    )
    .filter(({ length }) => length > 0 || !areJoined);
  for (const { exit, entry, length } of sortedBy(pairs, (pair) => pair.length).slice(0, tries)) {
    const terrain = terrainOf(site, floor, dart >> 1, site.pitch + 2 * site.slack + Math.ceil(length / 2));
    const way = findWay(
      { room: here, door: here.doors[exit]! },
      { room: there, door: there.doors[entry]! },
      terrain,
      site.work,
    );
    const next =
      way && withLink(site, floor, dart, using(here, exit, dart), using(there, entry, dart ^ 1), way);
    if (next && isAnticlockwise(site, next, face)) return { floor: next, cost: lengthOfWay(way) };
  }
  return undefined;
}

/** Where a path's new rooms had best lie: evenly along a bow of their length, which swells to the right of its chord. */
function aimsFor(site: Site, floor: Floor, darts: number[]): Point[] {
  const { ends, pitch, slack, rng } = site;
  const [here, end] = [floor.spots[ends[darts[0]!]!]!, floor.spots[ends[darts.at(-1)! ^ 1]!]!];
  const [first, last] = [middleOf(here), middleOf(end)];
  let outward = { x: first.y - last.y, y: last.x - first.x };
  if (here === end) {
    // The first loop of a block lies away from all that is near.
    outward = { x: (nextRandom(rng) - 0.5) / pitch / 4, y: (nextRandom(rng) - 0.5) / pitch / 4 };
    for (const box of floor.solid) {
      const away = subtract(first, middleOf(box));
      outward = add(outward, scale(away, 1 / (1 + dot(away, away))));
    }
  }
  const { x, y } = withLength(outward, 1);
  const flare = 0.7 + 0.3 * nextRandom(rng);
  const length = darts.length * (pitch + slack);
  for (let swell = 0; ; swell += length / 16) {
    const handles = [
      add(first, scale({ x: x - flare * y, y: y + flare * x }, swell)),
      add(last, scale({ x: x + flare * y, y: y - flare * x }, swell)),
    ];
    const points = Array.from({ length: 4 * darts.length + 1 }, (_, at) => {
      const t = at / 4 / darts.length;
      const [a, b, c] = [
        mix(first, handles[0]!, t),
        mix(handles[0]!, handles[1]!, t),
        mix(handles[1]!, last, t),
      ];
      return mix(mix(a, b, t), mix(b, c, t), t);
    });
    let total = 0;
    const along = points.map((point, at) => (total += distance(point, points[at - 1] ?? point)));
    if (total >= length && swell > 0)
      return darts
        .slice(1)
        .map((_, at) => points[along.findIndex((each) => each >= (total * (at + 1)) / darts.length)]!);
  }
}

export function addLoop(whole: Site, start: Floor, { darts, face }: Required<Move>): Floor | undefined {
  const closing = darts.at(-1)!;
  const site = { ...whole, closing: closing >> 1 };
  const { ends, growth, pitch, rng } = site;
  if (darts.length === 1) return close(site, start, closing, face, ENDINGS)?.floor;
  const aims = aimsFor(site, start, darts);

  function stemOf({ floor, cost }: Option, index: number): Stem {
    const dart = darts[index]!;
    const end = floor.spots[ends[closing ^ 1]!]!;
    const crowding = crowdingFor(site, floor, dart);
    const isLast = index === darts.length - 2;
    const sills = (isLast ? exitsFor(site, end, closing ^ 1, floor.solid) : []).map((at) =>
      sillOf(end, end.doors[at]!),
    );
    // The last room's other links lie on the outside, between its way out and its way in.
    const others = growth.rings[ends[closing]!]!.length - 2;
    function toClose(spot: Spot, entry: number): number {
      let least = 100 * pitch;
      for (let turn = 1; turn < spot.doors.length - others; turn++) {
        const own = sillOf(spot, spot.doors[(entry + turn) % spot.doors.length]!);
        for (const sill of sills) least = Math.min(least, roughLength(own, sill));
      }
      return least;
    }
    const strayOf = (spot: Spot) => cost + distance(aims[index]!, middleOf(spot)) / 4;
    return {
      floor,
      costOf: (spot, entry) =>
        (isLast ? toClose(spot, entry) : strayOf(spot)) + (pitch * (crowding(spot) + nextRandom(rng))) / 8,
    };
  }

  let beam: Option[] = [{ floor: start, cost: 0 }];
  for (let index = 0; index < darts.length - 2; index++) {
    const options = withRoom(
      site,
      beam.map((option) => stemOf(option, index)),
      darts[index]!,
    );
    beam = [];
    for (const option of options) if (beam.push(option) === BEAM) break;
    if (beam.length === 0) return undefined;
  }
  const closed: Option[] = [];
  let tries = ENDINGS;
  for (const { floor } of withRoom(
    site,
    beam.map((option) => stemOf(option, darts.length - 2)),
    darts.at(-2)!,
  )) {
    const option = close(site, floor, closing, face, PAIRS);
    if (option) closed.push(option);
    if (--tries === 0 || closed.length === 2 || (option && option.cost < 3 * pitch)) break;
  }
  return leastBy(closed, ({ cost }) => cost)?.floor;
}
