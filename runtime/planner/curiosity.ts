// What a planner does when nothing within its horizon pays: it goes to look at things, and at places where it has not been.

import { lengthOf, type Point, sumOf } from '../../content/math/vector.ts';
import { placeOf, type Target, type Thing, wayBetween } from './things.ts';

/** An errand that brings it no nearer for so many ticks is given up. */
const PATIENCE_TICKS = 120;

interface Errand extends Target {
  near: Point;
  /** The least distance so far, in strides, and when that was. */
  nearest: number;
  tick: number;
}

function addTo<Key>(counts: Map<Key, number>, key: Key, amount: number): void {
  counts.set(key, Math.max(0, (counts.get(key) ?? 0) + amount));
}

export function createCuriosity(stride: number) {
  /** How long it has been in each cell: in the whole run, and on this errand. */
  const visits = new Map<string, number>();
  const lingering = new Map<string, number>();
  /** How often each sort of thing, and each thing in its cell, has not been worth the walk. */
  const letDowns = new Map<string, number>();
  let errand: Errand | undefined;
  let me: Point;

  const cellOf = ({ x, y }: Point) => `${Math.floor(x / stride)} ${Math.floor(y / stride)}`;
  const stridesBetween = (from: Point, to: Point) => lengthOf(wayBetween(from, to)) / stride;

  function endErrand({ sort, near }: Errand, letDown: number): void {
    addTo(letDowns, sort.name, letDown);
    if (letDown > 0) addTo(letDowns, `${sort.name} ${cellOf(near)}`, 4 * letDown);
    lingering.clear();
    errand = undefined;
  }

  function choose(things: readonly Thing[], tick: number): Errand | undefined {
    let [best, least] = [undefined as Thing | undefined, Infinity];
    for (const thing of things) {
      const strides = stridesBetween(me, thing);
      const { name } = thing.sort;
      const cost =
        strides + 4 * ((letDowns.get(name) ?? 0) + (letDowns.get(`${name} ${cellOf(thing)}`) ?? 0));
      if (strides > 0.3 && cost < least) [best, least] = [thing, cost];
    }
    return best && { sort: best.sort, near: { x: best.x, y: best.y }, nearest: Infinity, tick };
  }

  return {
    /** At each decision. Gives the thing to head for. */
    look(
      state: object,
      at: Point,
      things: readonly Thing[],
      tick: number,
      hasGained: boolean,
    ): Target | undefined {
      me = at;
      addTo(visits, cellOf(me), 1);
      addTo(lingering, cellOf(me), 1);
      if (errand) {
        const place = placeOf(state, errand, me);
        const strides = stridesBetween(me, place ?? errand.near);
        if (hasGained && errand.nearest < 2) endErrand(errand, -2);
        else if (!place || stridesBetween(place, errand.near) > 2 || strides < 0.2) endErrand(errand, 1);
        else if (tick - errand.tick > PATIENCE_TICKS) endErrand(errand, 1);
        else
          errand = {
            ...errand,
            near: place,
            ...(strides < errand.nearest - 0.2 && { nearest: strides, tick }),
          };
      }
      return (errand ??= choose(things, tick));
    },
    /** Heading for the errand's thing would hurt. */
    beWary(): void {
      if (errand) endErrand(errand, 2);
    },
    /** Of a way that it might go. About 1 at most, unless it has long been stuck. */
    appeal(trail: readonly Point[]): number {
      let nearest = errand ? stridesBetween(me, errand.near) : 0;
      const before = nearest;
      const appeals = trail.map((place) => {
        if (errand) nearest = Math.min(nearest, stridesBetween(place, errand.near));
        const cell = cellOf(place);
        return (before - nearest) / 3 + 0.4 / (1 + (visits.get(cell) ?? 0)) - (lingering.get(cell) ?? 0) / 15;
      });
      return sumOf(appeals) / (appeals.length || 1);
    },
  };
}
