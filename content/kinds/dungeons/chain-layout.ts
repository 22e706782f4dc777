// The layout of zones with no flow: a template and a place for each planned room, by a search that backs out of dead ends.
//
// Each of attempts 0 to 7 makes a plan and searches depth first, and the first that succeeds is furnished. `tries`
// starts at 500 + 30 × slots. A template's uses are the placed rooms made from it. shuffle(list, head) gives each
// entry in order the key draw × 80 − head(entry) × (1 + attempt²), and sorts by key; head is 0 unless given.
//
//   fill(index):
//     if there is no such slot, succeed
//     draws in this call are from a new createRng(seed, "room <attempt> <index>")
//     from  = the placed room of the slot that this one comes from
//     exits = shuffle(from's doors that no placed join uses, |from.x + door.x| + |from.y + door.y|); none at index 0
//     left  = the rooms of the pool that have slot.doors usable doors, and a chest place if slot.chest
//     if index = 0 and attempt ≤ 1, left = those of left with a start marker, if any
//     if left is empty, tries = 0
//     atFirst = the fewest uses in left
//
//     while left is not empty, and tries > 0, and (attempt > 0 or the fewest uses in left = atFirst):
//       template = pickWeighted(those of left with the fewest uses); take it out of left
//       tries = tries − 1
//       shapes = shuffle(its shapes)
//       if index = 0, for each shape: try(shape at 0, 0)
//       for each exit, for each shape, for each entry of shuffle(shape's doors on the side opposite exit's):
//         spent = tries < 0;  tries = tries − 1
//         if spent, leave the loop over entries
//         put shape edge to edge with from, on exit's side, and along exit's axis at
//           from + exit − entry + (exit.width − entry.width) ÷ 2, the division rounded toward zero
//         if its rectangle overlaps no placed room's, try(it, joined by exit and entry)
//     fail
//
//   try(room): place it; if fill(index + 1) succeeds, so does this fill, at once; else take it away again

import { memoByItem } from '../../data/memo.ts';
import { overlaps, sizeOf } from '../../math/grid.ts';
import { createRng, nextRandom, pickWeighted, preferring, type Rng, sortedBy } from '../../math/rng.ts';
import type { Box } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import type { Gate } from '../flows/variant.ts';
import type { Door, Room } from '../rooms/schema.ts';
import {
  axisOf,
  opposite,
  type Orientation,
  orientationsOf,
  orientBox,
  orientDoor,
  type Side,
} from '../rooms/shape.ts';
import { fitting, hasMarker, planDungeon, type Slot, usableDoors } from './plan.ts';
import type { Zone } from './schema.ts';

const ATTEMPTS = 8;
/** With the attempts, these bound the time: how many places are tried in one attempt, and how many more for each room. */
const TRIES = 500;
const TRIES_PER_ROOM = 30;
/** In cells. Doors that are farther from the start are tried first, give or take this; later attempts give less. */
const WANDER = 80;

/**
 * Tries alone do not bound the time where templates or doors are many, so the search counts its steps too.
 * @limit Steps of laying out one seed of a dungeon: about a million rooms placed and taken back. A seed past it is
 * refused.
 */
export const MOST_STEPS = 100_000_000;
/** The steps of coming to a room, of weighing one template for it, and of trying a door. A large room adds by its area. */
const TEMPLATE_STEPS = 6;
const ROOM_STEPS = 100;
const DOOR_STEPS = 5;
/** In cells: the side of the squares by which placed rooms are found. */
const SQUARE = 32;

/** A template in one orientation. */
type Footprint = Box & Orientation & { doors: Door[] };

/** The door of the room at `from`, and a room's own door that meets it. */
export interface Join {
  from: number;
  exit: Door;
  entry: Door;
  gate?: Gate | undefined;
  /** Whether a one-way gate leads toward `from`. */
  isBack?: boolean;
}

export interface Placement extends Footprint {
  /** Empty for a corridor. */
  template: string;
  slot: Slot;
  /** Its way back toward the start. */
  join: Join | undefined;
  /** Those that close a loop here. */
  loops?: Join[];
}

export const joinsOf = ({ join, loops = [] }: Placement): Join[] => (join ? [join, ...loops] : loops);

/** The planned room for which nothing was found. */
export interface Snag {
  slot: Slot;
  /** The way that its door would have to face. */
  side: Side | undefined;
  /**
   * The pool has no template for it at all; or none with a door on that side; or those that have one find no room to
   * lie in; or the search ran out of steps; or the fault lies in a flow's links.
   */
  cause: 'template' | 'door' | 'space' | 'steps' | 'flow';
  /** In a dungeon with flows: the cause and its mend, and the ids of rooms and indexes of links at fault. */
  message?: string;
  inFlow?: { flow: string; rooms: string[]; links: number[] };
}

/** With a snag, `rooms` is as far as the search ever came. */
export interface DungeonLayout {
  rooms: Placement[];
  snag?: Snag;
  /** The work that the search took. */
  steps: number;
}

export const shapesOf = memoByItem((room: Room): Footprint[] => {
  const size = sizeOf(room.rows);
  return orientationsOf(room).map((orientation) => ({
    ...orientBox({ x: 0, y: 0, ...size }, size, orientation),
    ...orientation,
    doors: usableDoors(room).map((door) => orientDoor(door, size, orientation)),
  }));
});

/** Edge to edge, with the middles of the doors in line. */
function beside(from: Placement, exit: Door, { width, height }: Footprint, entry: Door): Box {
  const axis = axisOf(exit);
  const along = from[axis] + exit[axis] - entry[axis] + Math.trunc((exit.width - entry.width) / 2);
  const across = {
    top: from.y - height,
    right: from.x + from.width,
    bottom: from.y + from.height,
    left: from.x - width,
  }[exit.side];
  return axis === 'x' ? { x: along, y: across, width, height } : { x: across, y: along, width, height };
}

/** Spelt out, since spreading is slow and a long search places many rooms. */
const placed = (
  { width, height, mirrored, turns, doors }: Footprint,
  { x, y }: Box,
  template: string,
  slot: Slot,
  join: Placement['join'],
): Placement => ({ x, y, width, height, mirrored, turns, doors, template, slot, join });

/** The rooms that have a place so far. They come and go like a stack. */
function createFloor() {
  const rooms: Placement[] = [];
  const squares = new Map<number, Placement[]>();
  const uses = new Map<string, number>();
  /** For each room, its doors that a join uses. */
  const joined: Door[][] = [];

  function squaresUnder({ x, y, width, height }: Box): number[] {
    const keys: number[] = [];
    for (let row = Math.floor(y / SQUARE); row * SQUARE < y + height; row++)
      for (let column = Math.floor(x / SQUARE); column * SQUARE < x + width; column++)
        keys.push((row * 40_009 + column) | 0);
    return keys;
  }
  const usesOf = (template: string) => uses.get(template) ?? 0;

  return {
    rooms,
    usesOf,
    freeDoors: (index: number) => rooms[index]!.doors.filter((door) => !joined[index]!.includes(door)),
    isTaken: (box: Box) =>
      squaresUnder(box).some((key) => squares.get(key)?.some((room) => overlaps(room, box))),
    add(room: Placement): void {
      const { join, template } = room;
      rooms.push(room);
      joined.push(join ? [join.entry] : []);
      if (join) joined[join.from]!.push(join.exit);
      uses.set(template, usesOf(template) + 1);
      for (const key of squaresUnder(room)) if (!squares.get(key)?.push(room)) squares.set(key, [room]);
    },
    removeLast(): void {
      const room = rooms.pop()!;
      joined.pop();
      if (room.join) joined[room.join.from]!.pop();
      uses.set(room.template, usesOf(room.template) - 1);
      for (const key of squaresUnder(room)) squares.get(key)!.pop();
    },
  };
}

/** By weight, among the untried templates that have been used least. */
export function pickLeastUsed(
  templates: Content['rooms'],
  pool: string[],
  tried: Set<string>,
  usesOf: (id: string) => number,
  rng: Rng,
) {
  let least: { id: string; weight: number; uses: number }[] = [];
  for (const id of pool) {
    const uses = usesOf(id);
    const fewest = least[0]?.uses ?? Infinity;
    if (uses > fewest || tried.has(id)) continue;
    if (uses < fewest) least = [];
    least.push({ id, weight: templates[id]!.weight, uses });
  }
  return pickWeighted(least, rng)!;
}

function attemptLayout(
  templates: Content['rooms'],
  zones: Zone[],
  seed: number,
  attempt: number,
  stepsBefore: number,
  count: number,
): DungeonLayout {
  const slots = planDungeon(
    templates,
    zones,
    createRng(seed, `plan ${attempt}`),
    attempt >= ATTEMPTS / 2,
  ).filter(({ zoneIndex }) => zoneIndex < count);
  const indexes = new Map<Slot | undefined, number>(slots.map((slot, index) => [slot, index]));
  const floor = createFloor();
  let farthest: { rooms: Placement[]; snag: Snag } | undefined;
  let tries = TRIES + TRIES_PER_ROOM * slots.length;
  let steps = stepsBefore;

  /** Each way to place one room, in the order of trying. The earlier rooms lie as they did whenever it goes on. */
  function* placesFor(index: number): Generator<Placement, undefined> {
    const slot = slots[index]!;
    // Each room has a stream of its own, so an edit to one template disturbs little of the rest.
    const rng = createRng(seed, `room ${attempt} ${index}`);
    const shuffled = <Value>(values: Value[], head = (_value: Value) => 0) =>
      sortedBy(values, (value) => nextRandom(rng) * WANDER - head(value) * (1 + attempt * attempt));

    const fromIndex = indexes.get(slot.from) ?? -1;
    const from = floor.rooms[fromIndex];
    const exits = from
      ? shuffled(floor.freeDoors(fromIndex), ({ x, y }) => Math.abs(from.x + x) + Math.abs(from.y + y))
      : [];
    const fit = fitting(templates, slot);
    const pool = index > 0 || attempt > 1 ? fit : preferring(fit, (id) => hasMarker(templates[id]!, 'start'));
    const snag: Snag = {
      slot,
      side: exits[0] && opposite(exits[0].side),
      cause: pool.length > 0 ? 'door' : 'template',
    };
    // With no template at all for this room, laying the earlier ones anew cannot help.
    if (pool.length === 0) tries = 0;
    steps += ROOM_STEPS + DOOR_STEPS * exits.length;
    // Every room's search is alive at once, so none keeps a list of the templates that are left.
    const tried = new Set<string>();
    let atFirst: number | undefined;
    while (tried.size < pool.length && tries > 0) {
      const { id: template, uses } = pickLeastUsed(templates, pool, tried, floor.usesOf, rng);
      steps += TEMPLATE_STEPS * pool.length;
      // The first attempt would sooner lay earlier rooms anew than repeat a template.
      if (attempt === 0 && uses !== (atFirst ??= uses)) break;
      tried.add(template);
      tries--;
      if (steps > MOST_STEPS) tries = -1;
      const shapes = shuffled(shapesOf(templates[template]!));
      if (!from) for (const shape of shapes) yield placed(shape, shape, template, slot, undefined);
      for (const exit of exits)
        for (const shape of tries < 0 ? [] : shapes) {
          const facing = opposite(exit.side);
          steps += DOOR_STEPS + shape.doors.length;
          for (const entry of shuffled(shape.doors.filter(({ side }) => side === facing))) {
            if (tries-- < 0) break;
            const box = beside(from!, exit, shape, entry);
            steps += (box.width * box.height) >> 7;
            if (floor.isTaken(box)) snag.cause = 'space';
            else yield placed(shape, box, template, slot, { from: fromIndex, exit, entry });
          }
        }
    }
    if (index > (farthest?.rooms.length ?? -1)) farthest = { rooms: [...floor.rooms], snag };
  }

  // A dungeon can have more rooms than the call stack has frames, so the search keeps a stack of its own.
  const searches = [placesFor(0)];
  while (searches.length > 0) {
    const place = searches.at(-1)!.next().value;
    if (place) {
      floor.add(place);
      if (floor.rooms.length === slots.length) return { rooms: floor.rooms, steps };
      searches.push(placesFor(floor.rooms.length));
    } else {
      searches.pop();
      if (searches.length > 0) floor.removeLast();
    }
  }
  const { rooms, snag } = farthest!;
  return { rooms, snag: steps > MOST_STEPS ? { ...snag, cause: 'steps' } : snag, steps };
}

/** Lays out the first `count` zones. */
export function layOutChains(
  templates: Content['rooms'],
  zones: Zone[],
  seed: number,
  count = zones.length,
): DungeonLayout {
  let layout = attemptLayout(templates, zones, seed, 0, 0, count);
  for (let attempt = 1; layout.snag && layout.steps <= MOST_STEPS && attempt < ATTEMPTS; attempt++)
    layout = attemptLayout(templates, zones, seed, attempt, layout.steps, count);
  return layout;
}
