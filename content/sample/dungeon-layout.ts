// The second step to a dungeon: a template and a place for each planned room, by a search that backs out of dead ends.
import type { Zone } from '../kinds/dungeon.ts';
import type { Content } from '../kinds/kinds.ts';
import type { Door, Room } from '../kinds/room.ts';
import { createRng, nextRandom } from '../math/rng.ts';
import { memoByItem } from '../pack/memo.ts';
import { hasMarker, meets, planDungeon, preferring, type Slot, usableDoors } from './dungeon-plan.ts';
import {
  axisOf,
  type Box,
  opposite,
  type Orientation,
  orientationsOf,
  orientBox,
  orientDoor,
  overlaps,
  type Side,
  sizeOf,
} from './room-shape.ts';
import { pickWeighted } from './weighted.ts';

const ATTEMPTS = 8;
/** With the attempts, these bound the time: how many places are tried in one attempt, and how many more for each room. */
const TRIES = 500;
const TRIES_PER_ROOM = 30;
/** In cells. Doors that are farther from the start are tried first, give or take this; later attempts give less. */
const WANDER = 80;

/** A template in one orientation. */
type Shape = Box & Orientation & { doors: Door[] };

export interface Placement extends Shape {
  template: string;
  slot: Slot;
  /** The door of the earlier room, and its own door that meets it. */
  join?: { from: number; exit: Door; entry: Door };
}

/** The planned room for which nothing was found. */
export interface Snag {
  slot: Slot;
  /** The way that its door would have to face. */
  side: Side | undefined;
  /** A template had the doors for it, but no room to lie in. */
  isCrowded: boolean;
}

/** With a snag, `rooms` is as far as the search ever came. */
interface DungeonLayout {
  rooms: Placement[];
  snag?: Snag;
}

const shapesOf = memoByItem((room: Room): Shape[] => {
  const size = sizeOf(room.rows);
  return orientationsOf(room).map((orientation) => ({
    ...orientBox({ x: 0, y: 0, ...size }, size, orientation),
    ...orientation,
    doors: usableDoors(room).map((door) => orientDoor(door, size, orientation)),
  }));
});

/** Edge to edge, with the middles of the doors in line. */
function beside(from: Placement, exit: Door, { width, height }: Shape, entry: Door): Box {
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

function attemptLayout(
  templates: Content['rooms'],
  zones: Zone[],
  seed: number,
  attempt: number,
): DungeonLayout {
  const slots = planDungeon(templates, zones, createRng(seed, `plan ${attempt}`), attempt >= ATTEMPTS / 2);
  const rooms: Placement[] = [];
  const timesUsed = new Map<string, number>();
  const count = (id: string, change: number) => timesUsed.set(id, (timesUsed.get(id) ?? 0) + change);
  let farthest: DungeonLayout | undefined;
  let tries = TRIES + TRIES_PER_ROOM * slots.length;

  function fill(index: number): boolean {
    const slot = slots[index];
    if (!slot) return true;
    // Each room has a stream of its own, so an edit to one template disturbs little of the rest.
    const rng = createRng(seed, `room ${attempt} ${index}`);
    const shuffled = <Value>(values: Value[], head = (_value: Value) => 0) =>
      values
        .map((value) => ({ value, key: nextRandom(rng) * WANDER - head(value) * (1 + attempt * attempt) }))
        .sort((a, b) => a.key - b.key)
        .map(({ value }) => value);

    const fromIndex = slots.indexOf(slot.from!);
    const from = rooms[fromIndex];
    const exits = from
      ? shuffled(
          from.doors.filter(
            (door) =>
              !rooms.some(
                ({ join }, at) =>
                  join &&
                  (join.from === fromIndex ? join.exit === door : at === fromIndex && join.entry === door),
              ),
          ),
          ({ x, y }) => Math.abs(from.x + x) + Math.abs(from.y + y),
        )
      : [];
    const snag: Snag = { slot, side: exits[0] && opposite(exits[0].side), isCrowded: false };
    const tryAt = (placement: Placement) => {
      count(placement.template, 1);
      if (fill(rooms.push(placement))) return true;
      count(rooms.pop()!.template, -1);
      return false;
    };

    let left = preferring(
      slot.pool.filter((id) => meets(templates[id]!, slot)),
      (id) => index > 0 || attempt > 1 || hasMarker(templates[id]!, 'start'),
    ).map((id) => ({ id, weight: templates[id]!.weight, uses: timesUsed.get(id) ?? 0 }));
    // With no template at all for this room, laying the earlier ones anew cannot help.
    if (left.length === 0) tries = 0;
    const fewestUses = () => Math.min(...left.map(({ uses }) => uses));
    const atFirst = fewestUses();
    // The first attempt would sooner lay earlier rooms anew than repeat a template.
    while (left.length > 0 && tries > 0 && (attempt > 0 || fewestUses() === atFirst)) {
      const fewest = fewestUses();
      const { id: template } = pickWeighted(
        left.filter(({ uses }) => uses === fewest),
        rng,
      )!;
      left = left.filter(({ id }) => id !== template);
      tries--;
      const shapes = shuffled(shapesOf(templates[template]!));
      if (!from && shapes.some((shape) => tryAt({ ...shape, template, slot }))) return true;
      for (const exit of exits)
        for (const shape of shapes)
          for (const entry of shuffled(shape.doors.filter(({ side }) => side === opposite(exit.side)))) {
            if (tries-- < 0) break;
            const box = beside(from!, exit, shape, entry);
            if (rooms.some((room) => overlaps(room, box))) snag.isCrowded = true;
            else if (tryAt({ ...shape, ...box, template, slot, join: { from: fromIndex, exit, entry } }))
              return true;
          }
    }
    if (index > (farthest?.rooms.length ?? -1)) farthest = { rooms: [...rooms], snag };
    return false;
  }

  return fill(0) ? { rooms } : farthest!;
}

/** It reads only the templates' sizes, doors, tags, weights and types of marker: painting a cell never changes it. */
export function layOut(templates: Content['rooms'], zones: Zone[], seed: number): DungeonLayout {
  let layout = attemptLayout(templates, zones, seed, 0);
  for (let attempt = 1; layout.snag && attempt < ATTEMPTS; attempt++)
    layout = attemptLayout(templates, zones, seed, attempt);
  return layout;
}

/** Names the zone, the room and the door, and the template that would mend it. */
export function describeSnag(zones: Zone[], rooms: Placement[], { slot, side, isCrowded }: Snag): string {
  const { id, name } = zones[slot.zoneIndex]!;
  const from = rooms.find((room) => room.slot === slot.from);
  const features = [
    side && `a ${side} door`,
    slot.doors > (side ? 1 : 0) && (slot.doors > 1 ? `${slot.doors} doors in all` : 'a door'),
    slot.boss && 'a boss marker',
    slot.chest && 'a chest marker',
  ].filter(Boolean);
  const fault = from
    ? `nothing joins the ${opposite(side!)} door of rooms/${from.template}`
    : 'no room can be the first';
  return `in zone ${name || id}, ${fault}. Add a ${isCrowded ? 'smaller ' : ''}room${slot.tags[0] ? ` tagged "${slot.tags[0]}"` : ''}${features[0] ? ` with ${features.join(', ')}` : ''}`;
}
