// Snakes appearing, moving and crashing.

import { nextRandom, pickOne } from '../../../content/math/rng.ts';
import { TICKS_PER_SECOND, ticksOf } from '../../../content/math/time.ts';
import { chooseHeading } from './bot.ts';
import { isGhost, speedOf, takenCells } from './items.ts';
import { PLAYER, reverseOf, type Setting, type Snake, type Tick } from './state.ts';

/** How many random places are compared for a snake that appears, and the clear run ahead that is as good as any. */
const PLACES_TRIED = 12;
const CLEAR_RUN = 12;

export const newSnake = (name: string): Snake => ({
  name,
  body: [],
  heading: 0,
  progress: 0,
  growth: 0,
  score: 0,
  crashes: 0,
  waitTicks: 0,
  effects: [],
});

/** On its start marker, or else a random free cell, facing the longest clear run. On a full board it stays away. */
export function bringIn(setting: Setting, index: number): void {
  const { state, board, arena } = setting;
  const taken = takenCells(setting);
  // No snake appears just in front of another.
  for (const {
    body: [head],
    heading,
  } of state.snakes)
    for (
      let ahead = 1;
      head !== undefined && ahead <= 3 && !arena.walls[head + ahead * arena.steps[heading]!];
      ahead++
    )
      taken[head + ahead * arena.steps[heading]!] = 1;
  const runFrom = (cell: number, heading: number, most: number): number[] => {
    const run: number[] = [];
    for (
      let next = cell + arena.steps[heading]!;
      run.length < most && !taken[next];
      next += arena.steps[heading]!
    )
      run.push(next);
    return run;
  };
  const free = arena.open.filter((cell) => !taken[cell]);
  if (free.length === 0) return;
  const start = arena.starts[index];
  const places =
    start !== undefined && taken[start] === 0
      ? [start]
      : Array.from({ length: PLACES_TRIED }, () => pickOne(free, state.rng.places)!);
  const { cell, heading, tail } = places
    .flatMap((place) =>
      [0, 1, 2, 3].map((way) => {
        const behind = runFrom(place, reverseOf(way), board.length - 1);
        return {
          cell: place,
          heading: way,
          tail: behind,
          merit: runFrom(place, way, CLEAR_RUN).length + behind.length / board.length,
        };
      }),
    )
    .reduce((best, next) => (next.merit > best.merit ? next : best));
  Object.assign(state.snakes[index]!, {
    body: [cell, ...tail],
    heading,
    progress: 0,
    growth: board.length - 1 - tail.length,
    waitTicks: ticksOf(board.feel.openingSeconds),
  });
}

export function takeAway({ state }: Setting, index: number, waitTicks: number): void {
  Object.assign(state.snakes[index]!, { body: [], effects: [], growth: 0, waitTicks });
  if (index === PLAYER) state.hand.turns = [];
}

/** Counts its time down, and tells whether it reaches its next cell on this tick. */
function advance(tick: Tick, snake: Snake, index: number): boolean {
  if (snake.waitTicks > 0) snake.waitTicks--;
  else if (snake.body.length === 0) bringIn(tick, index);
  else {
    snake.progress += speedOf(tick, snake);
    if (snake.effects.length > 0) snake.effects = snake.effects.filter((effect) => --effect.ticksLeft > 0);
  }
  if (snake.body.length === 0 || snake.progress < TICKS_PER_SECOND) return false;
  snake.progress -= TICKS_PER_SECOND;
  return true;
}

/** All move at once: a cell that a tail leaves is free, and two heads that meet both crash. Gives those that reached a cell. */
export function moveSnakes(tick: Tick): Snake[] {
  const { state, content, board, arena, emit } = tick;
  const { snakes } = state;
  const movers = snakes.filter((snake, index) => advance(tick, snake, index));
  if (movers.length === 0) return [];
  const left = new Map(movers.map((snake) => [snake, snake.body[0]!]));
  for (const snake of movers) {
    snake.body.unshift(snake.body[0]! + arena.steps[snake.heading]!);
    if (snake.growth > 0) snake.growth--;
    else snake.body.pop();
  }

  const solid = snakes.filter((snake) => !isGhost(snake, content));
  const hits = (snake: Snake, other: Snake) =>
    other.body.includes(snake.body[0]!, other === snake ? 1 : 0) ||
    (left.get(other) === snake.body[0] && left.get(snake) === other.body[0]);
  const crashed = movers.filter(
    (snake) =>
      arena.walls[snake.body[0]!] || (solid.includes(snake) && solid.some((other) => hits(snake, other))),
  );
  for (const snake of crashed) {
    const into = arena.walls[snake.body[0]!]
      ? 'wall'
      : snakes.indexOf(solid.find((other) => hits(snake, other))!);
    emit({ type: 'crash', snake: snakes.indexOf(snake), body: snake.body, into });
  }
  for (const snake of crashed) {
    snake.crashes++;
    takeAway(tick, snakes.indexOf(snake), ticksOf(board.respawnSeconds));
  }

  return movers.filter((snake) => !crashed.includes(snake));
}

/** Each snake that has just reached a cell chooses the next. */
export function turnSnakes(setting: Setting, movers: readonly Snake[]): void {
  const { snakes, hand, autopilot, rng } = setting.state;
  for (const snake of movers) {
    const isBot = autopilot || snake !== snakes[PLAYER];
    snake.heading = isBot
      ? chooseHeading(setting, snake, nextRandom(rng.bots) * 100 >= setting.board.botLapses)
      : (hand.turns.shift() ?? snake.heading);
  }
}
