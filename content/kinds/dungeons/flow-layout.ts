// The layout of a dungeon in which some zone has a flow: zone by zone, each grown from the goal of the one before.

import { memoByItem } from '../../data/memo.ts';
import { grown, overlaps } from '../../math/grid.ts';
import { createRng, preferring, type Rng } from '../../math/rng.ts';
import { type Box, sumOf } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import { type Arrangement, arrange, type Brief } from '../flows/arrange.ts';
import { clockwise, doorsAtOnce, type Floor, type Shape, spotOf } from '../flows/floor.ts';
import type { Room } from '../rooms/schema.ts';
import { orientationsOf, orientBox, orientDoor } from '../rooms/shape.ts';
import {
  type DungeonLayout,
  joinsOf,
  layOutChains,
  MOST_STEPS,
  pickLeastUsed,
  type Placement,
  shapesOf,
} from './chain-layout.ts';
import { appendZone } from './flow-order.ts';
import { planFlow, type Sources, type ZonePlan } from './flow-plan.ts';
import { flowSnag } from './flow-snag.ts';
import { fitting, hasMarker, planDungeon, type Slot } from './plan.ts';
import type { Zone } from './schema.ts';

/** How often, in all, a zone that finds no space has the one before it laid anew. */
const RETREATS = 4;

const ringShapesOf = memoByItem((room: Room): Shape[] =>
  shapesOf(room).map((shape) => ({ ...shape, doors: clockwise(shape.doors) })),
);

const doorsOf = memoByItem((room: Room): number => doorsAtOnce(ringShapesOf(room)[0]!));

/** A zone with no flow, among zones that have one. */
function planChain(templates: Content['rooms'], zones: Zone[], zoneIndex: number, seed: number): ZonePlan {
  // Bare neighbours take the doors of the ways in and out.
  const bare = { ...zones[zoneIndex]!, rooms: 1, mustHave: [], boss: undefined, chests: 0 };
  const around = zones.map((zone, index) =>
    index === zoneIndex ? zone : { ...bare, branches: { ...bare.branches, count: { min: 0, max: 0 } } },
  );
  const slots = planDungeon(templates, around, createRng(seed, `chain ${zoneIndex}`), false).filter(
    (slot) => slot.zoneIndex === zoneIndex,
  );
  return {
    slots,
    links: slots.slice(1).map((slot, at) => ({ from: slots.indexOf(slot.from!), to: at + 1 })),
    goal: slots.findLastIndex(({ isSide }) => !isSide),
  };
}

/** A long hall with a door at one end. It is placed beyond a goal, and taken away again for the next zone. */
function clearingOf(pitch: number): Shape[] {
  const box = { x: 0, y: 0, width: 3 * pitch, height: 8 * pitch };
  const door = { side: 'top', x: (3 * pitch) >> 1, y: 0, width: 3 } as const;
  return orientationsOf({ mayBe: 'turned' }).map((way) => ({
    ...orientBox(box, box, way),
    ...way,
    doors: [orientDoor(door, box, way)],
  }));
}

function boundsOf(boxes: Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  return {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) - y,
  };
}

/** The room that a zone grows from, with its free doors. A zone that is far from it is in the way as one box. */
function entryAt(rooms: Placement[], last: number, room: number, pitch: number): Brief['entry'] {
  const goal = rooms[last]!;
  const taken = rooms.flatMap((each, index) =>
    joinsOf(each).flatMap(({ from, exit, entry }) => (index === last ? entry : from === last ? exit : [])),
  );
  const doors = clockwise(goal.doors.filter((door) => !taken.includes(door)));
  const byZone: Box[][] = [];
  for (const each of rooms) (byZone[each.slot.zoneIndex] ??= []).push(each);
  const solid = byZone.flatMap((boxes) => {
    const bounds = boundsOf(boxes);
    return overlaps(bounds, grown(goal, 8 * pitch)) ? boxes : bounds;
  });
  return {
    room,
    solid,
    spot: spotOf(
      { ...goal, doors },
      goal.template,
      goal.x,
      goal.y,
      doors.map(() => -1),
    ),
  };
}

export function layOutFlows(sources: Sources, zones: Zone[], seed: number): DungeonLayout {
  const templates = sources.rooms;
  const work = { steps: 0 };
  const choicesFor = (slot: Slot) =>
    fitting(templates, slot).filter((id) => doorsOf(templates[id]!) >= slot.doors);

  function arrangeZone(
    plan: ZonePlan,
    rooms: Placement[],
    last: number | undefined,
    stream: string,
  ): Arrangement {
    const { slots, links, goal } = plan;
    const choices = slots.map(choicesFor);
    if (last === undefined) choices[0] = preferring(choices[0]!, (id) => hasMarker(templates[id]!, 'start'));
    const sizes = [...new Set(choices.flat())].map((id) => ringShapesOf(templates[id]!)[0]!);
    const pitch = Math.ceil(sumOf(sizes.map(({ width, height }) => width + height)) / 2 / sizes.length);
    const ends = links.flatMap(({ from, to }) => [from, to]);
    let count = slots.length;
    const entry = last === undefined ? undefined : entryAt(rooms, last, count++, pitch);
    if (entry) ends.push(entry.room, 0);
    const exit = slots[0]!.zoneIndex < zones.length - 1 ? count++ : undefined;
    if (exit !== undefined) ends.push(goal, exit);
    const before = new Map<string, number>();
    for (const { template } of rooms) before.set(template, (before.get(template) ?? 0) + 1);

    function* templatesFor(room: number, { spots }: Floor, rng: Rng): ReturnType<Brief['templatesFor']> {
      if (room === exit) {
        yield { template: '', shapes: clearingOf(pitch) };
        return;
      }
      const uses = new Map(before);
      for (const spot of spots.slice(0, slots.length))
        if (spot) uses.set(spot.template, (uses.get(spot.template) ?? 0) + 1);
      for (const tried = new Set<string>(); tried.size < choices[room]!.length;) {
        const { id } = pickLeastUsed(templates, choices[room]!, tried, (each) => uses.get(each) ?? 0, rng);
        work.steps += 6 * choices[room]!.length;
        tried.add(id);
        yield { template: id, shapes: ringShapesOf(templates[id]!) };
      }
    }
    return arrange(
      { ends, rooms: count, entry, exit, pitch, work, mostSteps: MOST_STEPS, templatesFor },
      seed,
      stream,
    );
  }

  // The chains before the first flow lie as they would with no flow at all.
  const chains = zones.findIndex(({ flow }) => flow !== undefined);
  const head = chains > 0 ? layOutChains(templates, zones, seed, chains) : { rooms: [], steps: 0 };
  if (head.snag) return head;
  work.steps = head.steps;
  let rooms = head.rooms;
  for (let zoneIndex = chains, retreats = 0; zoneIndex < zones.length;) {
    const plan =
      zones[zoneIndex]!.flow === undefined
        ? planChain(templates, zones, zoneIndex, seed)
        : planFlow(sources, zones, zoneIndex, seed);
    const lacking = plan.slots.find((slot) => choicesFor(slot).length === 0);
    if (plan.fault || lacking)
      return { rooms, snag: flowSnag(templates, zoneIndex, plan, { lacking }), ...work };
    const last = zoneIndex > 0 ? rooms.findLastIndex(({ slot }) => !slot.isSide) : undefined;
    const { floor, stuck } = arrangeZone(plan, rooms, last, `floor ${zoneIndex} ${retreats}`);
    const isSpent = work.steps > MOST_STEPS;
    if (!stuck) {
      appendZone(rooms, plan, floor, last);
      zoneIndex++;
    } else if (stuck.cause === 'space' && zoneIndex > 0 && retreats++ < RETREATS && !isSpent) {
      zoneIndex--;
      rooms = rooms.filter(({ slot }) => slot.zoneIndex < zoneIndex);
    } else return { rooms, snag: flowSnag(templates, zoneIndex, plan, { stuck, isSpent }), ...work };
  }
  return { rooms, ...work };
}
