// The checks that lay out a dungeon's first seeds and walk a ball through them.

import { own } from '../../data/address.ts';
import { cached, memoByItem } from '../../data/memo.ts';
import { sizeOf } from '../../math/grid.ts';
import { highest } from '../../math/rng.ts';
import { type Content, sortedIds } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import { roomsOfFlow } from '../flows/variant.ts';
import { outcomesOf } from '../tables/table-odds.ts';
import { nestedTableId, upgradeIdOf } from '../tables/tables.ts';
import { upgradedStat } from '../upgrades/upgrades.ts';
import { flowIdsOf } from './home.ts';
import { type DungeonLayout, hasFlows, layOut } from './layout.ts';
import { ballOf, forLayout, forWalking, refusalOf, sourcesOf, type Verdict, walkLayout } from './odds.ts';
import { roomsOnWay } from './plan.ts';
import type { Dungeon, Zone } from './schema.ts';
import { type Blockage, describeBlockage } from './walk.ts';

export type Read = Pick<
  Content,
  'dungeons' | 'flows' | 'rooms' | 'tiles' | 'tables' | 'enemies' | 'upgrades'
>;

/** The check runs on every edit, so it tries about this many rooms' worth of seeds. The editor's view tries 1,000 seeds. */
const ROOMS_TRIED = 200;
/** Nor does it begin another seed after this many steps. */
const STEPS_TRIED = 2_000_000;
/** @limit Rooms of all the dungeons that the checks try, each dungeon counting as at least 200. */
const MOST_ROOMS_TRIED = 50_000;

/** In pixels. The game lets no upgrade take the ball's radius past this. */
const LARGEST_BALL = 200;

/** A flow's own size is bounded by the count of steps. */
const ROOMS_OF_FLOW = 25;

export const mostRooms = (zone: Zone): number =>
  zone.flow !== undefined
    ? ROOMS_OF_FLOW
    : roomsOnWay(zone) + highest(zone.branches.count) * highest(zone.branches.length);

const roomsIn = (zones: Zone[]): number => zones.reduce((sum, zone) => sum + mostRooms(zone), 0);

export const seedsFor = (zones: Zone[]): number => Math.ceil(ROOMS_TRIED / roomsIn(zones));

const triedIds = memoByItem((dungeons: Content['dungeons']) => {
  let left = MOST_ROOMS_TRIED;
  return new Set(
    sortedIds(dungeons).filter((id) => (left -= Math.max(ROOMS_TRIED, roomsIn(dungeons[id]!.zones))) >= 0),
  );
});

export const isTried = (dungeons: Content['dungeons'], id: string): boolean => triedIds(dungeons).has(id);

/** @limit Cells of all the large rooms that are checked for a way through: sixteen of the largest. */
const MOST_CELLS_WALKED = 16 * 256 * 256;
const LARGE_ROOM_CELLS = 64 * 64;

const unwalkedIds = memoByItem((rooms: Content['rooms']) => {
  let left = MOST_CELLS_WALKED;
  const isPast = (id: string) => {
    const { width, height } = sizeOf(rooms[id]!.rows);
    return width * height > LARGE_ROOM_CELLS && (left -= width * height) < 0;
  };
  return new Set(Object.keys(rooms).sort().filter(isPast));
});

/** The large rooms that come after all that the checks may walk through. */
export const unwalkedRooms = (rooms: Content['rooms']): ReadonlySet<string> => unwalkedIds(forLayout(rooms));

/**
 * @check {rooms} not-walked The project has too many rooms of over 4,096 cells to find a way through this one. A
 * dungeon that uses it gets this too.
 */
export const UNWALKED = {
  check: 'not-walked',
  path: '',
  message: `was not checked for a way through: the project's rooms of more than ${LARGE_ROOM_CELLS} cells are past the limit of ${MOST_CELLS_WALKED} cells in all`,
};

/** By seed. Painting a room leaves these as they are. */
const layoutsOf = memoByItem((_zones: Zone[], ..._read: unknown[]): DungeonLayout[] => []);

/** By the ball's radius. A layout is walked again only when one of its own rooms is painted, or a tile stops the ball differently. */
const verdictsOf = memoByItem((_layout: DungeonLayout, ..._read: unknown[]) => new Map<number, Verdict>());

/** The first of the first seeds that gives no dungeon; or else the first that stops a ball of this radius. */
function runTrial(content: Read, zones: Zone[], radius: number, walked: Map<string, unknown>) {
  const sources = sourcesOf(content);
  const { rooms, flows } = sources;
  const rollsFlows = zones.some(({ flow }) => nestedTableId(flow));
  const layouts = layoutsOf(zones, rollsFlows ? sources : rooms, hasFlows(zones) && flows);
  const ground = { ...content, tiles: forWalking(content.tiles) };
  let blocked: (Blockage & { seed: number; zoneIndex: number }) | undefined;
  for (let seed = 1, spent = 0; seed <= seedsFor(zones) && spent < STEPS_TRIED; seed++) {
    const layout = (layouts[seed] ??= layOut(sources, zones, seed));
    const isUnwalked = layout.rooms.some(({ template }) => unwalkedRooms(rooms).has(template));
    if (isUnwalked && !layout.snag) return { blocked, isUnwalked };
    const templates = new Set(layout.rooms.map(({ template }) => content.rooms[template]));
    for (const { template } of layout.rooms) walked.set(template, content.rooms[template]);
    const verdicts = verdictsOf(layout, ground.tiles, ...templates);
    const { failure, blockage, steps } =
      refusalOf(ground, zones, layout) ??
      cached(verdicts, radius, () => walkLayout(ground, zones, layout, seed, radius));
    if (failure) return { failure: { ...failure, seed } };
    if (blockage) blocked ??= { ...blockage, seed, zoneIndex: layout.rooms[blockage.index]!.slot.zoneIndex };
    spent += layout.steps + steps;
  }
  return { blocked };
}

/** By the ball's radius, each with the rooms that it walked through. */
const trialsOf = memoByItem(
  (_zones: Zone[], ..._read: object[]) =>
    new Map<number, { walked: Map<string, unknown>; result: ReturnType<typeof runTrial> }>(),
);

/** A stroke in one room costs the dungeons that lack it next to nothing. */
function trial(content: Read, zones: Zone[], radius: number) {
  const trials = trialsOf(
    zones,
    sourcesOf(content),
    forWalking(content.tiles),
    content.tables,
    content.upgrades,
  );
  if ([...(trials.get(radius)?.walked ?? [])].some(([id, room]) => content.rooms[id] !== room))
    trials.delete(radius);
  return cached(trials, radius, () => {
    const walked = new Map<string, unknown>();
    return { walked, result: runTrial(content, zones, radius, walked) };
  }).result;
}

type Gifts = Pick<Read, 'flows' | 'tables' | 'upgrades'>;

const mostChests = (content: Gifts, zone: Zone): number =>
  zone.flow === undefined
    ? zone.chests
    : Math.max(
        0,
        ...flowIdsOf(content, zone).map(
          (id) => roomsOfFlow(content.flows[id]!).filter(({ chest }) => chest).length,
        ),
      );

/** The ball's radius in pixels with all that the zones' chests can give to make it larger, a stack for each chest. */
function growBall(content: Gifts, { zones, player }: Dungeon): { radius: number; by: string[] } {
  const chests = new Map<string, number>();
  for (const zone of zones)
    if (zone.chestTable !== undefined)
      chests.set(zone.chestTable, (chests.get(zone.chestTable) ?? 0) + mostChests(content, zone));
  const radiusWith = (held: Record<string, number>) => upgradedStat(content, 'radius', player.radius, held);
  const held: Record<string, number> = {};
  for (const [table, count] of chests)
    for (const id of outcomesOf(content, table).flatMap((item) => upgradeIdOf(item) ?? []))
      if (radiusWith({ [id]: count }) > player.radius) held[id] = (own(held, id) ?? 0) + count;
  return { radius: Math.min(radiusWith(held), LARGEST_BALL), by: Object.keys(held).sort() };
}

const grownBall = memoByItem(
  (dungeon: Dungeon, flows: Gifts['flows'], tables: Gifts['tables'], upgrades: Gifts['upgrades']) =>
    growBall({ flows, tables, upgrades }, dungeon),
);

/**
 * @check {dungeons} cannot-generate One of the first seeds gives no dungeon. It tries about 200 rooms' worth,
 * since it runs on every edit.
 * @check {dungeons} cannot-finish In one of those seeds the ball cannot get to the last room. The door or the room
 * is named.
 * @check {dungeons} outgrown The ball cannot get through once the zones' chests have made it as large as they can.
 */
export function checkSeeds(content: Read, dungeon: Dungeon): Warning<Dungeon>[] {
  const { zones, cellSize } = dungeon;
  const warn = (check: string, zoneIndex: number | undefined, message: string) => [
    { check, path: zoneIndex === undefined ? 'zones' : `zones[${zoneIndex}]`, message },
  ];
  const described = (blockage: Blockage) => describeBlockage(blockage, (id) => `rooms/${id}`);
  const { failure, blocked, isUnwalked } = trial(content, zones, ballOf(dungeon));
  if (failure)
    return warn(
      'cannot-generate',
      failure.zoneIndex,
      `seed ${failure.seed} gives no dungeon: ${failure.message}`,
    );
  if (blocked)
    return warn(
      'cannot-finish',
      blocked.zoneIndex,
      `seed ${blocked.seed} cannot be finished: ${described(blocked)}`,
    );
  if (isUnwalked) return [UNWALKED];
  const { radius, by } = grownBall(dungeon, content.flows, content.tables, content.upgrades);
  const stuck = by.length > 0 && trial(content, zones, radius / cellSize).blocked;
  return stuck
    ? warn(
        'outgrown',
        stuck.zoneIndex,
        `with ${by.map((id) => `upgrades/${id}`).join(' and ')} the ball's radius can grow to ${Math.round(radius)} px, and then in seed ${stuck.seed} ${described(stuck)}`,
      )
    : [];
}

/** @check {dungeons} too-large No seed was tried, since the project's dungeons have too many rooms. */
export const UNTRIED: Warning<Dungeon> = {
  check: 'too-large',
  path: 'zones',
  message: "no seed was tried, since the project's dungeons pass the checks' limit of 50,000 rooms in all",
};
