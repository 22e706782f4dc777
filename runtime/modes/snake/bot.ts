// A bot looks at the whole board before each move: it heads for the best fruit, unless that way is a trap.
import { nextRandom } from '../../../content/math/rng.ts';
import { TICKS_PER_SECOND } from '../../../content/math/time.ts';
import { memoByItem } from '../../../content/pack/memo.ts';
import { type Arena, placeIn } from '../../../content/sample/arena.ts';
import { growthOf, isGhost, pointsOf, speedOf, ticksLeftFor } from './items.ts';
import type { BoardItem, Setting, Snake } from './state.ts';

const NEVER = 0x7fffffff;
/** What a timed effect is worth, in points; and the share of its worth that a fruit keeps when a rival is nearer. */
const EFFECT_WORTH = 2;
const CONTESTED = 0.35;
/** In moves, added to every distance, so that a near fruit does not always beat a better one. */
const RELUCTANCE = 4;
/** The cells that it wants ahead of it, beyond its own length. */
const ELBOW_ROOM = 8;

/** Working memory, so that a move allocates little. Nothing in it outlasts one decision. */
const scratchFor = memoByItem(({ walls: { length } }: Arena) => ({
  /** The move from which each cell can be entered. */
  freeFrom: new Int32Array(length),
  /** The move on which a search reached each cell, or 0. */
  reached: new Int32Array(length),
  firstHeading: new Uint8Array(length),
  queue: new Int32Array(length),
}));

function markObstacles({ state, content, arena }: Setting, me: Snake): Int32Array {
  const { freeFrom } = scratchFor(arena);
  freeFrom.fill(NEVER);
  for (const cell of arena.open) freeFrom[cell] = 0;
  if (isGhost(me, content) && me.effects.every(({ ticksLeft }) => ticksLeft > TICKS_PER_SECOND))
    return freeFrom;
  for (const snake of state.snakes) {
    // A rival may eat, or be out of step, so its tail is given longer.
    const moves = snake.body.length + snake.growth + (snake === me ? 0 : 2);
    snake.body.forEach((cell, index) => (freeFrom[cell] = Math.max(freeFrom[cell]!, moves - index)));
  }
  return freeFrom;
}

/** Searches outward by these first moves, as tails draw back, until it has reached `enough` cells. Gives how many it did. */
function explore(arena: Arena, head: number, headings: number[], enough: number): number {
  const { freeFrom, reached, firstHeading, queue } = scratchFor(arena);
  const { steps } = arena;
  let size = 0;
  reached.fill(0);
  for (const heading of headings) {
    const cell = (queue[size++] = head + steps[heading]!);
    reached[cell] = 1;
    firstHeading[cell] = heading;
  }
  for (let at = 0; at < size && size < enough; at++) {
    const cell = queue[at]!;
    const move = reached[cell]! + 1;
    for (let way = 0; way < 4; way++) {
      const next = cell + steps[way]!;
      if (reached[next] || freeFrom[next]! > move) continue;
      reached[next] = move;
      firstHeading[next] = firstHeading[cell]!;
      queue[size++] = next;
    }
  }
  return size;
}

function worthOf({ content }: Setting, item: BoardItem): number {
  const { seconds, ghost, speedFactor } = content.pickups[item.pickup]!.effect;
  const effect = seconds > 0 ? Math.sign(ghost ? 1 : speedFactor - 1) * EFFECT_WORTH : 0;
  return pointsOf(content, item) + effect || Math.sign(growthOf(content, item)) / 2;
}

function apart(arena: Arena, a: number, b: number): number {
  const [from, to] = [placeIn(arena, a), placeIn(arena, b)];
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

function towardBestItem(
  setting: Setting,
  me: Snake,
  headings: number[],
  rivals: number[],
): number | undefined {
  const { state, arena } = setting;
  const { reached, firstHeading } = scratchFor(arena);
  explore(arena, me.body[0]!, headings, Infinity);
  let best = { appeal: 0, heading: undefined as number | undefined };
  for (const item of state.items) {
    const moves = reached[item.cell]!;
    if (!moves || (moves * TICKS_PER_SECOND) / speedOf(setting, me) > ticksLeftFor(setting, item)) continue;
    const isContested = rivals.some((head) => apart(arena, head, item.cell) < moves);
    const appeal = (worthOf(setting, item) * (isContested ? CONTESTED : 1)) / (moves + RELUCTANCE);
    if (appeal > best.appeal) best = { appeal, heading: firstHeading[item.cell] };
  }
  return best.heading;
}

export function chooseHeading(setting: Setting, me: Snake): number {
  const { state, arena, board } = setting;
  const [head, neck] = me.body as [number, number?];
  const freeFrom = markObstacles(setting, me);
  const cellAhead = (heading: number) => head + arena.steps[heading]!;
  // Straight on comes first, so that it wins a tie.
  const headings = [0, 1, 3, 2]
    .map((turn) => (me.heading + turn) % 4)
    .filter((heading) => cellAhead(heading) !== neck && freeFrom[cellAhead(heading)]! <= 1);
  const rivals = state.snakes.flatMap((snake) => (snake === me ? [] : (snake.body[0] ?? [])));
  const isAlert = nextRandom(state.rng.bots) * 100 >= board.botLapses;
  const wanted = isAlert ? towardBestItem(setting, me, headings, rivals) : undefined;

  const enough = me.body.length + me.growth + ELBOW_ROOM;
  let best = { merit: -Infinity, heading: me.heading };
  for (const heading of headings) {
    const cell = cellAhead(heading);
    // Each of these outweighs all that follow it.
    const merit =
      8 * Math.min(enough, explore(arena, head, [heading], enough)) -
      4 * Number(rivals.some((rival) => apart(arena, rival, cell) === 1)) -
      2 * Number(state.items.some((item) => item.cell === cell && worthOf(setting, item) < 0)) +
      Number(heading === wanted);
    if (merit > best.merit) best = { merit, heading };
  }
  return best.heading;
}
