// Turns a zone's placed rooms and corridors into placements, in the order of play.

import type { Floor } from '../flows/floor.ts';
import type { Door } from '../rooms/schema.ts';
import type { Placement } from './chain-layout.ts';
import type { PlannedLink, ZonePlan } from './flow-plan.ts';

/**
 * For each slot, the dart by which a player first comes to it, who takes a secret door only when no other is left.
 * What no player can reach is joined on last.
 */
function firstVisits({ slots, links }: ZonePlan): Map<number, number> {
  const cameBy = new Map([[0, -1]]);
  const held = new Set<string | undefined>([undefined, ...(slots[0]!.marks?.gives ?? [])]);
  const hindrance = ({ gate = {} }: PlannedLink, isBack: boolean) =>
    gate.oneWay && isBack ? 3 : !held.has(gate.needs) ? 2 : Number(!!gate.secret);
  const leaving = slots.map((): number[] => []);
  links.forEach(({ from, to }, index) => {
    leaving[from]!.push(2 * index);
    leaving[to]!.push(2 * index + 1);
  });
  const beyond = (dart: number) => links[dart >> 1]![dart % 2 ? 'from' : 'to'];
  for (let front = leaving[0]!, allowed = 0; front.length > 0; allowed++) {
    const dart = front.find((each) => hindrance(links[each >> 1]!, each % 2 > 0) <= allowed);
    if (dart === undefined) continue;
    const slot = beyond(dart);
    cameBy.set(slot, dart);
    for (const item of slots[slot]!.marks?.gives ?? []) held.add(item);
    front = [...front, ...leaving[slot]!].filter((each) => !cameBy.has(beyond(each)));
    allowed = -1;
  }
  return cameBy;
}

/**
 * Appends a zone to the rooms before it. On the floor, the link from the zone before follows the plan's own, and
 * leaves the room at `last`.
 */
export function appendZone(rooms: Placement[], plan: ZonePlan, floor: Floor, last: number | undefined): void {
  const { slots, links, goal } = plan;
  const cameBy = firstVisits(plan);
  const endOf = (dart: number) => links[dart >> 1]![dart % 2 ? 'to' : 'from'];
  const onWay = new Set([goal]);
  for (const slot of onWay) if (slot > 0) onWay.add(endOf(cameBy.get(slot)!));
  const doorOf = (slot: number, dart: number): Door =>
    floor.spots[slot]!.doors[floor.spots[slot]!.darts.indexOf(dart)]!;
  const made = slots.map((slot, index): Placement => ({
    ...floor.spots[index]!,
    slot: { ...slot, isSide: !onWay.has(index) },
    join: undefined,
  }));
  const order: Placement[] = [];
  const joins: {
    from: Placement;
    to: Placement;
    exit: Door;
    entry: Door;
    gate?: PlannedLink['gate'];
    isBack: boolean;
  }[] = [];

  /** Adds a link's corridor, in the direction of a dart. */
  function follow(dart: number, from: Placement, exit: Door, slot: number, isSide: boolean): void {
    const { gate, link } = links[dart >> 1] ?? {};
    const isBack = dart % 2 > 0;
    const way = floor.ways[dart >> 1]!;
    const marks = {
      ...(plan.flow && { flow: plan.flow }),
      ...(link !== undefined && { link }),
      isCorridor: true,
    };
    const stops = (isBack ? way.toReversed() : way).map((stretch): Placement => ({
      ...stretch,
      template: '',
      mirrored: false,
      turns: 0,
      slot: { ...slots[slot]!, chest: false, boss: false, isSide, marks },
      join: undefined,
    }));
    order.push(...stops);
    [...stops, made[slot]!].forEach((to, at) => {
      const entry = at < stops.length ? to.doors[Number(isBack)]! : doorOf(slot, dart ^ 1);
      joins.push({
        from,
        to,
        exit,
        entry,
        isBack,
        gate: at === (isBack ? stops.length : 0) ? gate : undefined,
      });
      [from, exit] = [to, to.doors[Number(!isBack)]!];
    });
  }

  const loops: number[] = [];
  function visit(slot: number): void {
    // The goal comes last, unless it is the start too.
    if (slot !== goal || slot === 0) order.push(made[slot]!);
    const darts = floor.spots[slot]!.darts.filter((dart) => dart >= 0 && dart >> 1 < links.length);
    const isFirstWay = (dart: number) => cameBy.get(endOf(dart ^ 1)) === dart;
    loops.push(...darts.filter((dart) => dart % 2 === 0 && !isFirstWay(dart) && !isFirstWay(dart ^ 1)));
    const onward = [...cameBy.values()].filter((dart) => darts.includes(dart));
    for (const dart of onward.sort(
      (a, b) => Number(onWay.has(endOf(a ^ 1))) - Number(onWay.has(endOf(b ^ 1))),
    )) {
      follow(dart, made[slot]!, doorOf(slot, dart), endOf(dart ^ 1), !onWay.has(endOf(dart ^ 1)));
      visit(endOf(dart ^ 1));
    }
  }
  if (last !== undefined)
    follow(2 * links.length, rooms[last]!, doorOf(slots.length, 2 * links.length), 0, false);
  visit(0);
  // These come after every room's way back, and are therefore no room's first door.
  for (const dart of loops)
    follow(dart, made[endOf(dart)]!, doorOf(endOf(dart), dart), endOf(dart ^ 1), true);
  if (goal > 0) order.push(made[goal]!);

  const indexes = new Map(order.map((room, at) => [room, rooms.length + at]));
  for (const { from, to, ...rest } of joins) {
    const join = { from: indexes.get(from) ?? last!, ...rest };
    if (to.join || (to === made[0] && last === undefined)) (to.loops ??= []).push(join);
    else to.join = join;
  }
  rooms.push(...order);
}
