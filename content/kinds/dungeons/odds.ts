// What a dungeon's generator does over many seeds.
//
// A seed counts if the dungeon's own ball, before any upgrade, gets from its start to its last room, through the
// doors as they are cut and the chance cells as they fall. Side branches are not entered. The count stops at 100
// seeds if all of those fail.

import { own } from '../../data/address.ts';
import { memoByItem, memoByLikeness } from '../../data/memo.ts';
import { sizeOf } from '../../math/grid.ts';
import { type Content, idsOf, NO_ITEMS } from '../../pack/content.ts';
import type { Flow } from '../flows/schema.ts';
import type { Room } from '../rooms/schema.ts';
import { type Ground } from './dungeon.ts';
import { walkFlows } from './flow-walk.ts';
import { describeSnag, type DungeonLayout, hasFlows, layOut, type Sources } from './layout.ts';
import { isChestPlace, usableDoors } from './plan.ts';
import type { Dungeon, Zone } from './schema.ts';
import { type Blockage, walk } from './walk.ts';
import { excessOf, furnishingSteps } from './work.ts';

export interface DungeonOdds {
  /** It tried the seeds from 1 to this. */
  seeds: number;
  /** Those that gave no dungeon. */
  failures: number;
  firstFailure?: Failure & { seed: number };
  /** Those in whose dungeon the ball cannot get to the end, and the first of them. */
  blocked: number;
  firstBlocked?: Blockage & { seed: number };
  /** By template, the number of seeds whose dungeon has it at least once. */
  appearances: Record<string, number>;
  /** By template, the first such seed. */
  firstSeeds: Record<string, number>;
  /** The number of seeds whose dungeon has some template twice. */
  repeats: number;
}

interface Failure {
  /** Unset when the fault is the whole dungeon's. */
  zoneIndex?: number;
  message: string;
}

/** The radius of a dungeon's ball, in cells. */
export const ballOf = ({ player, cellSize }: Dungeon): number => player.radius / cellSize;

export interface Verdict {
  failure?: Failure;
  blockage?: Blockage;
  steps: number;
}

/** Why `generateDungeon` refuses a layout, if it does. */
export function refusalOf(
  ground: Ground,
  zones: Zone[],
  { rooms, snag }: DungeonLayout,
): Verdict | undefined {
  if (snag)
    return {
      failure: { zoneIndex: snag.slot.zoneIndex, message: describeSnag(zones, rooms, snag) },
      steps: 0,
    };
  const message = excessOf(furnishingSteps(ground, zones, rooms));
  return message ? { failure: { message }, steps: 0 } : undefined;
}

/** Whether a ball of this radius is stopped. */
export const walkLayout = (
  ground: Pick<Ground, 'rooms' | 'tiles'>,
  zones: Zone[],
  { rooms }: DungeonLayout,
  seed: number,
  radius: number,
): Verdict => (hasFlows(zones) ? walkFlows : walk)(ground, rooms, seed, radius);

/** What becomes of one seed: it is refused, or the ball is stopped, or neither. */
export const judgeLayout = (
  ground: Ground,
  zones: Zone[],
  layout: DungeonLayout,
  seed: number,
  radius: number,
): Verdict => refusalOf(ground, zones, layout) ?? walkLayout(ground, zones, layout, seed, radius);

/** A search that fails is slow, so it gives up when this many seeds have all failed. */
const HOPELESS = 100;
/** A large dungeon gets fewer seeds: no more are begun after this many steps, which take a second or two. */
const MOST_STEPS = 20_000_000;

function tally(
  sources: Sources,
  zones: Zone[],
  seeds: number,
  mostSteps: number,
  judge: (layout: DungeonLayout, seed: number) => Verdict,
): DungeonOdds {
  const odds: DungeonOdds = {
    seeds: 0,
    failures: 0,
    blocked: 0,
    appearances: {},
    firstSeeds: {},
    repeats: 0,
  };
  for (let spent = 0; odds.seeds < seeds && spent < mostSteps;) {
    if (odds.seeds === HOPELESS && odds.failures === HOPELESS) break;
    const seed = ++odds.seeds;
    const layout = layOut(sources, zones, seed);
    const { failure, blockage, steps } = judge(layout, seed);
    spent += layout.steps + steps;
    if (failure) {
      odds.failures++;
      odds.firstFailure ??= { seed, ...failure };
      continue;
    }
    if (blockage) {
      odds.blocked++;
      odds.firstBlocked ??= { seed, ...blockage };
    }
    const used = layout.rooms.map((room) => room.template).filter(Boolean);
    const templates = new Set(used);
    for (const id of templates) {
      odds.appearances[id] = (own(odds.appearances, id) ?? 0) + 1;
      if (odds.appearances[id] === 1) odds.firstSeeds[id] = seed;
    }
    if (templates.size < used.length) odds.repeats++;
  }
  return odds;
}

/** Makes the dungeon of each seed, and walks it with a ball of this radius in cells. */
export const dungeonOdds = (ground: Ground, zones: Zone[], radius: number, seeds: number): DungeonOdds =>
  tally(ground, zones, seeds, MOST_STEPS, (layout, seed) => judgeLayout(ground, zones, layout, seed, radius));

export type Appearances = Pick<DungeonOdds, 'seeds' | 'appearances' | 'firstSeeds'>;

/** How often each of several dungeons has each template. It only lays them out, so `sourcesOf` will do. */
export const roomAppearances = (sources: Sources, dungeons: Zone[][], seeds: number): Appearances[] =>
  dungeons.map((zones) =>
    tally(sources, zones, seeds, MOST_STEPS / dungeons.length, ({ snag }) => ({
      ...(snag && { failure: { message: '' } }),
      steps: 0,
    })),
  );

const outlineOf = memoByItem((room: Room): string =>
  JSON.stringify([
    sizeOf(room.rows),
    usableDoors(room),
    room.tags,
    room.weight,
    room.mayBe,
    room.markers.map((marker) => [marker.type, isChestPlace(marker)]),
  ]),
);

const layOutAlike = memoByItem((rooms: Content['rooms'], others: Content['rooms']): boolean => {
  const [ids, otherIds] = [idsOf(rooms), idsOf(others)];
  const isAlike = (id: string, at: number) =>
    id === otherIds[at] && (rooms[id] === others[id] || outlineOf(rooms[id]!) === outlineOf(others[id]!));
  return ids.length === otherIds.length && ids.every(isAlike);
});

/**
 * Rooms that lay out exactly as these do. It stays the same object while edits leave the layout alone, as painting
 * does, so that what is worked out from it need not be worked out again.
 */
export const forLayout = /* @__PURE__ */ memoByLikeness(layOutAlike);

const footingOf = memoByItem((tiles: Content['tiles']): string =>
  JSON.stringify(Object.entries(tiles).map(([id, { symbol, solid, chance }]) => [id, symbol, solid, chance])),
);

/** Tiles that stop the ball exactly as these do. It stays the same object while only their looks and their feel change. */
export const forWalking = /* @__PURE__ */ memoByLikeness<Content['tiles']>(
  (next, last) => footingOf(next) === footingOf(last),
);

const planOf = memoByItem((flow: Flow): string =>
  JSON.stringify(flow, (key, value: unknown) => (key === 'at' ? undefined : value)),
);

/** Flows that play exactly as these do. It stays the same object while their rooms are only moved about the drawing. */
export const forPlay = /* @__PURE__ */ memoByLikeness<Content['flows']>(
  (next, last) =>
    next === last ||
    (idsOf(next).length === idsOf(last).length &&
      idsOf(next).every((id) => own(last, id) && planOf(next[id]!) === planOf(last[id]!))),
);

const sameSources = /* @__PURE__ */ memoByLikeness<Required<Sources>>((next, last) =>
  (['rooms', 'flows', 'tables', 'upgrades'] as const).every((kind) => next[kind] === last[kind]),
);

/** All that a layout reads, as one object that stays the same through painting a room and tidying a flow's drawing. */
export function sourcesOf({ rooms, flows = NO_ITEMS, tables, upgrades }: Sources): Required<Sources> {
  const areTablesRead = idsOf(flows).length > 0;
  return sameSources({
    rooms: forLayout(rooms),
    flows: forPlay(flows),
    ...(areTablesRead ? { tables, upgrades } : { tables: NO_ITEMS, upgrades: NO_ITEMS }),
  });
}
