// Pickups on the board: appearing, lasting, and what they do to a snake.

import { own } from '../../../content/data/address.ts';
import { LIMITS } from '../../../content/data/limits.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import { type Arena, liesIn, openCellsIn } from '../../../content/kinds/boards/arena.ts';
import { spawnsDue, type SpawnSituation } from '../../../content/kinds/boards/spawns.ts';
import { openTable } from '../../../content/kinds/tables/tables.ts';
import { nextRandom } from '../../../content/math/rng.ts';
import { secondsOf, ticksOf } from '../../../content/math/time.ts';
import { type Box, sumOf } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { BoardItem, Setting, Snake, SnakeState, Tick } from './state.ts';

/** @limit Pickups that wait for a free cell, for one spawn rule. Any more are dropped. */
const MOST_WAITING = 1000;

/** @limit Table rows read for pickups' values in one tick. The other pickups wait for the next. */
const MOST_ROWS_A_TICK = 5_000_000;

export const pointsOf = ({ pickups }: Content, item: BoardItem): number =>
  item.value ?? pickups[item.pickup]!.points;

export function growthOf({ pickups }: Content, item: BoardItem): number {
  const { growth, growsByValue } = pickups[item.pickup]!.onBoard;
  return growsByValue ? (item.value ?? growth) : growth;
}

export function ticksLeftFor({ content, state }: Setting, item: BoardItem): number {
  const { lifetimeSeconds } = content.pickups[item.pickup]!.onBoard;
  return lifetimeSeconds > 0 ? item.bornTick + ticksOf(lifetimeSeconds) - state.clock : Infinity;
}

export function powerUp(snake: Snake, { pickups }: Content, pickup: string): void {
  const { seconds, speedFactor, ghost } = pickups[pickup]!.effect;
  snake.effects = snake.effects.filter((effect) => effect.pickup !== pickup);
  if (seconds > 0 && (ghost || speedFactor !== 1))
    snake.effects.push({ pickup, ticksLeft: ticksOf(seconds) });
}

export const isGhost = ({ effects }: Snake, { pickups }: Content): boolean =>
  effects.some(({ pickup }) => pickups[pickup]!.effect.ghost);

/** In cells a second. No snake goes faster than a cell a tick. */
export const speedOf = ({ board, content }: Setting, { effects }: Snake): number =>
  Math.min(
    60,
    effects.reduce((speed, { pickup }) => speed * content.pickups[pickup]!.effect.speedFactor, board.speed),
  );

function eat({ state, content, emit }: Tick, index: number, item: BoardItem): void {
  const snake = state.snakes[index]!;
  const points = pointsOf(content, item);
  state.items.splice(state.items.indexOf(item), 1);
  snake.score += points;
  state.total += points;
  snake.growth += growthOf(content, item);
  // Shrinking takes the segments still to come, and then the tail, but never the head and neck.
  if (snake.growth < 0)
    snake.body.length = Math.max(Math.min(2, snake.body.length), snake.body.length + snake.growth);
  snake.growth = Math.max(0, snake.growth);
  powerUp(snake, content, item.pickup);
  emit({ type: 'eat', pickup: item.pickup, cell: item.cell, snake: index, points });
}

/** Each of these snakes eats what its head is on. */
export const feed = (tick: Tick, movers: readonly Snake[]): SpawnSituation['collected'] =>
  movers.flatMap((snake) => {
    const item = tick.state.items.find(({ cell }) => cell === snake.body[0]);
    const by = tick.state.snakes.indexOf(snake);
    if (item) eat(tick, by, item);
    return item ? { pickup: item.pickup, by } : [];
  });

/** How many of each pickup lie on the board or wait for a place. */
function countsOf({ items, waiting }: SnakeState): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { pickup } of items) counts[pickup] = (own(counts, pickup) ?? 0) + 1;
  for (const { pickup, count } of waiting) counts[pickup] = (own(counts, pickup) ?? 0) + count;
  return counts;
}

/** 1 for each cell that holds a wall, a snake or an item. */
export function takenCells({ state, arena }: Setting): Uint8Array {
  const taken = arena.walls.slice();
  for (const { body } of state.snakes) for (const cell of body) taken[cell] = 1;
  for (const { cell } of state.items) taken[cell] = 1;
  return taken;
}

const floorOf = memoByItem((region: Box, arena: Arena) => openCellsIn(arena, region));

function placeWaiting(tick: Tick): void {
  const { state, content, board, arena, emit } = tick;
  const taken = takenCells(tick);
  const work = { rows: 0 };
  const mayPlace = (table: string | undefined) =>
    state.items.length < LIMITS.pickupsPerBoard && (table === undefined || work.rows <= MOST_ROWS_A_TICK);
  for (const due of state.waiting) {
    const { pickup } = due;
    const table = content.pickups[pickup]!.onBoard.valueTable;
    const region = board.rules[due.rule]?.region;
    const floor = region ? floorOf(region, arena) : arena.open;
    const free = mayPlace(table) ? floor.filter((cell) => !taken[cell]) : [];
    // It would wait for ever, and count against other rules' caps meanwhile.
    if (floor.length === 0) due.count = 0;
    for (; due.count > 0 && free.length > 0 && mayPlace(table); due.count--) {
      const cell = free.splice(Math.floor(nextRandom(state.rng.places) * free.length), 1)[0]!;
      const drops =
        table === undefined ? undefined : openTable(content, table, state.rng.spawns, {}, state.pity, work);
      const value = drops && sumOf(drops.map(({ count }) => count));
      taken[cell] = 1;
      state.items.push({ pickup, cell, value, bornTick: state.clock });
      emit({ type: 'spawn', pickup, cell });
    }
  }
  state.waiting = state.waiting.filter(({ count }) => count > 0);
}

/** After the snakes have moved: removes what is too old, asks the rules, and places all that it can. */
export function tendItems(tick: Tick, collected: SpawnSituation['collected']): void {
  const { state, content, board, arena, emit } = tick;
  state.items = state.items.filter((item) => {
    const isOld = ticksLeftFor(tick, item) <= 0;
    if (isOld) emit({ type: 'expire', pickup: item.pickup, cell: item.cell });
    return !isOld;
  });
  const situation: SpawnSituation = {
    seconds: secondsOf(state.clock),
    collected,
    present: countsOf(state),
    presentIn: (region, pickup, rule) =>
      state.items.filter((item) => item.pickup === pickup && liesIn(arena, item.cell, region)).length +
      (state.waiting.find((due) => due.rule === rule)?.count ?? 0),
  };
  for (const { pickup, count, rule } of spawnsDue(board.rules, situation, state.rng.spawns, state.spawns)) {
    const same = state.waiting.find((due) => due.pickup === pickup && due.rule === rule);
    if (same) same.count = Math.min(same.count + count, MOST_WAITING);
    else if (own(content.pickups, pickup)) state.waiting.push({ pickup, count, rule });
  }
  if (state.waiting.length > 0) placeWaiting(tick);
}
