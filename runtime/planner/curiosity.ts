// What a planner does when nothing within its horizon pays: it goes to look at things, and at places where it has not been.

import { lengthOf, type Point, sumOf } from '../../content/math/vector.ts';
import { placeOf, type Target, type Thing, wayBetween } from './things.ts';
import { createTrails } from './trails.ts';

/** A walk that brings it no nearer for so many ticks is blocked. */
const PATIENCE_TICKS = 40;
const MOST_DETOURS = 12;
/** With no errand, it explores once it has gained nothing for this long. */
export const RESTLESS_TICKS = 120;
/** What has let it down this often is passed by, until that is forgotten. */
const MOST_LET_DOWNS = 3;
const KEPT_AT_EACH_LOOK = 0.997;
/** In strides. A longer move is a jump to somewhere else, and perhaps to another room with the same coordinates. */
const LEAP = 5;

interface Errand extends Target {
  near: Point;
  detours: number;
  /** The least distance so far, in strides. */
  nearest: number;
}

export function createCuriosity(stride: number) {
  const trails = createTrails(stride);
  /** How often each sort of thing, and each thing in its cell, has not been worth the walk. */
  const letDowns = new Map<string, number>();
  let errand: Errand | undefined;
  /** Where it goes first: round what blocks its errand, or with none, to explore. */
  let way: Point[] = [];
  /** How near it has come to where it is going next, and when. */
  let approach = { strides: Infinity, tick: 0 };
  let me: Point | undefined;

  const stridesBetween = (from: Point, to: Point) => lengthOf(wayBetween(from, to)) / stride;
  const namesOf = (sort: Target['sort'], place: Point) =>
    [sort.name, `${sort.name} ${trails.nameOf(place)}`] as const;
  const letDownsOf = (thing: Thing) =>
    sumOf(namesOf(thing.sort, thing).map((name) => letDowns.get(name) ?? 0));

  function endErrand({ sort, near }: Errand, ofSort: number, ofThing: number): void {
    const [sortName, thingName] = namesOf(sort, near);
    letDowns.set(sortName, Math.max(-MOST_LET_DOWNS, (letDowns.get(sortName) ?? 0) + ofSort));
    letDowns.set(thingName, (letDowns.get(thingName) ?? 0) + ofThing);
    [errand, way] = [undefined, []];
  }

  function chooseErrand(from: Point, things: readonly Thing[]): Errand | undefined {
    let [best, least] = [undefined as Thing | undefined, Infinity];
    for (const thing of things) {
      const [strides, failures] = [stridesBetween(from, thing), letDownsOf(thing)];
      const cost = strides + 4 * failures;
      if (strides > 0.3 && failures < MOST_LET_DOWNS && cost < least) [best, least] = [thing, cost];
    }
    return best && { sort: best.sort, near: { x: best.x, y: best.y }, detours: 0, nearest: Infinity };
  }

  function followErrand(going: Errand, from: Point, place: Point | undefined, idleTicks: number): void {
    const strides = stridesBetween(from, place ?? going.near);
    if (idleTicks === 0 && Math.min(strides, going.nearest) < 1.5) endErrand(going, -2, 0);
    else if (!place || stridesBetween(place, going.near) > 2)
      endErrand(going, going.nearest < Infinity ? 0.7 : 0, 0);
    else if (strides < 0.2) endErrand(going, 0.5, 2 * MOST_LET_DOWNS);
    else if (going.detours > MOST_DETOURS) endErrand(going, 0.5, MOST_LET_DOWNS);
    else {
      if (strides < going.nearest - 1) going.detours = 0;
      if (strides < going.nearest - 1 || strides < 1.5) going.nearest = strides;
      going.near = place;
    }
  }

  function walkOn(from: Point, tick: number): void {
    const reached = way.findLastIndex((place) => stridesBetween(from, place) < 0.8);
    for (const place of way.splice(0, reached + 1)) trails.visit(place);
    const next = way[0] ?? errand?.near;
    const strides = next ? stridesBetween(from, next) : Infinity;
    if (reached >= 0 || strides < approach.strides - 0.2) approach = { strides, tick };
    if (next && tick - approach.tick <= PATIENCE_TICKS) return;
    if (way[0]) {
      trails.part(from, way[0]);
      trails.visit(way.at(-1)!);
    }
    if (errand) errand.detours++;
    way = trails.wayToExplore(from, (place) => (errand ? stridesBetween(place, errand.near) : 0));
    approach = { strides: Infinity, tick };
  }

  return {
    /** At each decision. Gives what to head for. */
    look(
      state: object,
      at: Point,
      things: readonly Thing[],
      tick: number,
      idleTicks: number,
    ): Target | Point | undefined {
      if (me && stridesBetween(me, at) > LEAP) {
        trails.forget();
        [errand, way] = [undefined, []];
      } else if (me) trails.join(me, at);
      trails.visit((me = at));
      for (const [name, count] of letDowns)
        if (Math.abs(count) < 0.1) letDowns.delete(name);
        else letDowns.set(name, count * KEPT_AT_EACH_LOOK);
      if (errand) followErrand(errand, at, placeOf(state, errand, at), idleTicks);
      if (!errand && (errand = chooseErrand(at, things))) [way, approach] = [[], { strides: Infinity, tick }];
      if (errand || idleTicks > RESTLESS_TICKS) walkOn(at, tick);
      else way = [];
      return way[0] ?? (errand && { sort: errand.sort, near: errand.near });
    },
    /** Heading for the errand's thing would hurt. */
    beWary(): void {
      if (errand && way.length === 0) endErrand(errand, 1.5, 0);
    },
    /** Of a way that it might go, which it also notes as open. From about −1 to 1. */
    appeal(trail: readonly Point[]): number {
      const ahead = way.length > 0 ? way.slice(0, 5) : errand ? [errand.near] : [];
      const leftFrom = (place: Point) =>
        Math.min(
          ...ahead.map((next, index) => stridesBetween(place, next) + 1.5 * (ahead.length - index)),
          1e9,
        );
      const before = leftFrom(me!);
      let least = before;
      const appeals = trail.map((place, index) => {
        const last = trail[index - 1] ?? me!;
        if (stridesBetween(last, place) <= LEAP) trails.join(last, place);
        least = Math.min(least, leftFrom(place));
        return (before - least) / 3 + (ahead.length > 0 && trails.isNew(place) ? 0.15 : 0);
      });
      return sumOf(appeals) / (appeals.length || 1);
    },
  };
}

export type Curiosity = ReturnType<typeof createCuriosity>;
