// The plan of a zone that has a flow: which flow, which of its rooms, and what each must be. No room has a place yet.
//
// With z as the zone's index, and stream(name) as a new createRng(seed, name):
// 1. A table of flows is rolled with `stream("flow <z>")`, and the first flow that it gives is taken.
// 2. A room is there if it is the start or the goal, or if the first draw of `stream("flow <z> room <id>")`, ×
//    100, is below its chance. Rooms that no link then joins to the start are left out.
// 3. A link's run is rolled with `stream("flow <z> run <from> <to>")`.
// 4. Side rooms hang in order of how few rooms would suit them. Each picks among those that can have one more
//    door, with `stream("flow <z> side <id>")`.

import { own, splitAddress } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { createRng, highest, nextRandom, pickOne, rollWhole } from '../../math/rng.ts';
import type { Content } from '../../pack/content.ts';
import type { Flow, FlowRoom } from '../flows/schema.ts';
import {
  type Gate,
  hostsOf,
  isCertain,
  type Passage,
  roomsOfFlow,
  variantOf,
  wayInto,
} from '../flows/variant.ts';
import { nestedTableId, openTable, type TableContent } from '../tables/tables.ts';
import { fitting, poolOf, type Slot } from './plan.ts';
import type { Zone } from './schema.ts';

/** All that a layout reads. Of the rooms, it reads only what `forLayout` keeps. */
export type Sources = Pick<Content, 'rooms'> & Partial<Pick<Content, 'flows'>> & TableContent;

export interface PlannedLink {
  /** Indexes of slots. The gate stands at `from`. */
  from: number;
  to: number;
  gate?: Gate | undefined;
  /** Its index in the flow. */
  link?: number | undefined;
}

/** The first slot is the start. */
export interface ZonePlan {
  slots: Slot[];
  links: PlannedLink[];
  goal: number;
  flow?: string;
  /** Why there can be no layout, with the id of the room at fault. */
  fault?: { message: string; node?: string };
}

/** The id of the flow that a seed gives a zone: its own, or the first that a roll of its table gives. */
export function flowIdOf(
  sources: Sources,
  { id, flow }: Zone,
  zoneIndex: number,
  seed: number,
): string | undefined {
  const table = nestedTableId(flow);
  const drops = table
    ? openTable(sources, table, createRng(seed, `flow ${zoneIndex}`), { zone: id }, {})
    : [];
  return [flow ?? '', ...drops.map(({ item }) => item)]
    .map(splitAddress)
    .find((each) => each.kind === 'flows' && own(sources.flows, each.id))?.id;
}

/** Templates with a tag that the flow asks for by name stay out of its other rooms, as a zone's must-haves do. */
const choosersOf = memoByItem((zone: Zone, flow: Flow): Zone[] => [
  {
    ...zone,
    mustHave: [...zone.mustHave, ...roomsOfFlow(flow).flatMap(({ tags }) => tags)],
  },
  { ...zone, tags: [], mustHave: [], branches: { ...zone.branches, tags: [] } },
]);

/** The templates for a flow's room: those that suit the zone best, or else all that have its tags. */
export function flowPoolOf(
  rooms: Content['rooms'],
  zone: Zone,
  flow: Flow,
  { tags, boss, chest, doors }: Pick<Slot, 'tags' | 'boss' | 'chest' | 'doors'>,
): string[] {
  const [best, any] = choosersOf(zone, flow) as [Zone, Zone];
  const pool = poolOf(rooms, best, tags, boss);
  return fitting(rooms, { pool, doors, chest }).length > 0 ? pool : poolOf(rooms, any, tags, boss);
}

/** Only what is set, so that a plain door has nothing more than it has in a chain. */
const gateOf = ({ needs, spends, oneWay, secret }: Gate): Gate => ({
  ...(needs && { needs, ...(spends && { spends }) }),
  ...(oneWay && { oneWay }),
  ...(secret && { secret }),
});

/** Each room and link has a stream of its own, so an edit to one leaves the others' chances as they fell. */
export function planFlow(sources: Sources, zones: Zone[], zoneIndex: number, seed: number): ZonePlan {
  const zone = zones[zoneIndex]!;
  const id = flowIdOf(sources, zone, zoneIndex, seed);
  const plan: ZonePlan = { slots: [], links: [], goal: 0 };
  if (id === undefined)
    return {
      ...plan,
      fault: { message: `${zone.flow} gives no flow. Choose a flow, or a table that always gives one` },
    };
  plan.flow = id;
  const flow = sources.flows![id]!;
  const { slots, links } = plan;
  const streamOf = (name: string) => createRng(seed, `flow ${zoneIndex} ${name}`);
  const isThere = (room: FlowRoom) => nextRandom(streamOf(`room ${room.id}`)) * 100 < room.chance;
  const indexes = new Map<string, number>();

  function addSlot(room: FlowRoom | undefined, link?: number): number {
    const { tags = [], boss = false, chest = false, gives = [] } = room ?? {};
    if (room) indexes.set(room.id, slots.length);
    const marks = {
      flow: id!,
      ...(room ? { node: room.id } : { link: link! }),
      ...(gives.length > 0 && { gives }),
    };
    const wanted = tags.length > 0 ? tags : zone.tags;
    return (
      slots.push({
        zoneIndex,
        from: undefined,
        isSide: false,
        tags: wanted,
        boss,
        chest,
        doors: 0,
        pool: [],
        marks,
      }) - 1
    );
  }
  function addPassage(passage: Passage): void {
    const { link } = passage;
    const run =
      link === undefined
        ? 0
        : rollWhole(flow.links[link]!.run, streamOf(`run ${passage.from} ${passage.to}`));
    let from = indexes.get(passage.from)!;
    for (let at = 0; at <= run; at++) {
      const to = at < run ? addSlot(undefined, link) : indexes.get(passage.to)!;
      links.push({ from, to, link, gate: at === 0 ? gateOf(passage) : undefined });
      slots[from]!.doors++;
      slots[(from = to)]!.doors++;
    }
  }

  const { rooms, passages } = variantOf(flow, isThere);
  for (const room of rooms) addSlot(room);
  if (!indexes.has(flow.goal)) {
    const message = `no links lead from "${flow.start}" to "${flow.goal}". Link them through rooms that are always there`;
    return { ...plan, fault: { message, node: flow.goal } };
  }
  plan.goal = indexes.get(flow.goal)!;
  passages.forEach(addPassage);
  if (zoneIndex > 0) slots[0]!.doors++;
  if (zoneIndex < zones.length - 1) slots[plan.goal]!.doors++;

  const poolFor = (slot: Slot) => flowPoolOf(sources.rooms, zone, flow, slot);
  function hasSpareDoor(host: FlowRoom): boolean {
    const slot = slots[indexes.get(host.id)!]!;
    const wider = { ...slot, doors: slot.doors + 1 };
    return fitting(sources.rooms, { ...wider, pool: poolFor(wider) }).length > 0;
  }
  // Those with the least choice go first, so that no other takes the only door that they could have.
  const sides = flow.sideRooms.filter(isThere).map((side) => ({ side, hosts: hostsOf(flow, rooms, side) }));
  for (const { side, hosts } of sides.sort((a, b) => a.hosts.length - b.hosts.length)) {
    const host = pickOne(hosts.filter(hasSpareDoor), streamOf(`side ${side.id}`)) ?? hosts[0];
    if (!host) {
      const message = `"${side.id}" has no room to hang from. Let it lie beside one that is always there`;
      return { ...plan, fault: { message, node: side.id } };
    }
    addSlot(side);
    addPassage(wayInto(side, host));
  }
  for (const slot of slots) slot.pool = poolFor(slot);
  return plan;
}

/** A corridor can reach any door, so only their number counts. Links to rooms with a chance may be missing. */
export function placeableInFlow(rooms: Content['rooms'], zone: Zone, flow: Flow): string[] {
  const sure = new Set(flow.rooms.filter((room) => isCertain(flow, room)).map(({ id }) => id));
  const linksOf = (id: string) =>
    flow.links.filter(({ from, to }) => (from === id && sure.has(to)) || (to === id && sure.has(from)));
  const wishes = [
    ...roomsOfFlow(flow).map((room) => ({ ...room, doors: Math.max(1, linksOf(room.id).length) })),
    ...(flow.links.some(({ run }) => highest(run) > 0)
      ? [{ tags: [], boss: false, chest: false, doors: 2 }]
      : []),
  ].map((wish) => ({ ...wish, tags: wish.tags.length > 0 ? wish.tags : zone.tags }));
  return [
    ...new Set(wishes.map((wish) => fitting(rooms, { ...wish, pool: flowPoolOf(rooms, zone, flow, wish) }))),
  ].flat();
}
