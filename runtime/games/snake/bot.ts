// A bot looks at the whole board before each move: it heads for the best fruit, unless that way is a trap.

import { memoByItem } from '../../../content/data/memo.ts';
import type { Arena } from '../../../content/kinds/boards/arena.ts';
import { TICKS_PER_SECOND } from '../../../content/math/time.ts';
import { growthOf, isGhost, pointsOf, speedOf, ticksLeftFor } from './items.ts';
import type { BoardItem, Setting, Snake } from './state.ts';

const NEVER = 0x7fffffff;

/** A search outward from a snake's head, as tails draw back. It goes only as far as each question needs. */
class Search {
  /** The move from which each cell can be entered. */
  readonly freeFrom: Int32Array;
  /** The first move of the way to each cell that was reached. */
  readonly firstHeading: Uint8Array;
  private readonly wallsOnly: Int32Array;
  private readonly steps: number[];
  /** The move on which each cell was reached, or 0. */
  private readonly reached: Int32Array;
  /** The cells reached, in order. The neighbours of the first `visited` have been looked at. */
  private readonly queue: Int32Array;
  private size = 0;
  private visited = 0;

  constructor({ walls, steps }: Arena) {
    this.wallsOnly = Int32Array.from(walls, (wall) => wall * NEVER);
    this.freeFrom = this.wallsOnly.slice();
    this.firstHeading = new Uint8Array(walls.length);
    this.reached = new Int32Array(walls.length);
    this.queue = new Int32Array(walls.length);
    this.steps = steps;
  }

  clearObstacles(): void {
    this.freeFrom.set(this.wallsOnly);
  }

  start(head: number, headings: readonly number[]): this {
    this.reached.fill(0);
    this.size = this.visited = 0;
    for (const heading of headings) {
      const cell = (this.queue[this.size++] = head + this.steps[heading]!);
      this.reached[cell] = 1;
      this.firstHeading[cell] = heading;
    }
    return this;
  }

  /** 0 if there is no way. */
  movesTo(cell: number): number {
    while (this.visited < this.size && !this.reached[cell]) this.visitNext();
    return this.reached[cell]!;
  }

  /** How many cells can be reached, up to `enough`. */
  room(enough: number): number {
    while (this.visited < this.size && this.size < enough) this.visitNext();
    return Math.min(this.size, enough);
  }

  private visitNext(): void {
    const { freeFrom, reached, firstHeading, queue, steps } = this;
    const cell = queue[this.visited++]!;
    const move = reached[cell]! + 1;
    for (let way = 0; way < 4; way++) {
      const next = cell + steps[way]!;
      if (reached[next] || freeFrom[next]! > move) continue;
      reached[next] = move;
      firstHeading[next] = firstHeading[cell]!;
      queue[this.size++] = next;
    }
  }
}

/** Working memory, so that a move allocates little. Nothing in it outlasts one decision. */
const searchIn = memoByItem((arena: Arena) => new Search(arena));

/** What a timed effect is worth, in points; and the share of its worth that a fruit keeps when a rival is nearer. */
const EFFECT_WORTH = 2;
const CONTESTED = 0.35;
/** In moves, added to every distance, so that a near fruit does not always beat a better one. */
const RELUCTANCE = 4;
/** The cells that it wants ahead of it, beyond its own length. */
const ELBOW_ROOM = 8;

function searchFor({ state, content, arena }: Setting, me: Snake): Search {
  const search = searchIn(arena);
  const { freeFrom } = search;
  search.clearObstacles();
  if (isGhost(me, content) && me.effects.every(({ ticksLeft }) => ticksLeft > TICKS_PER_SECOND))
    return search;
  for (const snake of state.snakes) {
    const { body } = snake;
    // A rival may eat, or be out of step, so its tail is given longer.
    const moves = body.length + snake.growth + (snake === me ? 0 : 2);
    for (let index = 0; index < body.length; index++)
      freeFrom[body[index]!] = Math.max(freeFrom[body[index]!]!, moves - index);
  }
  return search;
}

function worthOf({ content }: Setting, item: BoardItem): number {
  const { seconds, ghost, speedFactor } = content.pickups[item.pickup]!.effect;
  const effect = seconds > 0 ? Math.sign(ghost ? 1 : speedFactor - 1) * EFFECT_WORTH : 0;
  return pointsOf(content, item) + effect || Math.sign(growthOf(content, item)) / 2;
}

function apart({ stride }: Arena, a: number, b: number): number {
  const down = ((a / stride) | 0) - ((b / stride) | 0);
  return Math.abs(down) + Math.abs(a - b - down * stride);
}

const indexOfMost = (values: number[]): number =>
  values.reduce((best, value, index) => (value > values[best]! ? index : best), 0);

function towardBestItem(setting: Setting, me: Snake, search: Search, rivals: number[]): number | undefined {
  const { state, arena } = setting;
  const speed = speedOf(setting, me);
  const fruits = state.items.map((item) => ({
    cell: item.cell,
    worth: worthOf(setting, item),
    ticksLeft: ticksLeftFor(setting, item),
    nearestRival: rivals.reduce((least, head) => Math.min(least, apart(arena, head, item.cell)), Infinity),
  }));
  const appealOf = ({ worth, ticksLeft, nearestRival }: (typeof fruits)[number], moves: number) =>
    !moves || (moves * TICKS_PER_SECOND) / speed > ticksLeft
      ? 0
      : (worth * (nearestRival < moves ? CONTESTED : 1)) / (moves + RELUCTANCE);

  // None appeals more than it would with nothing in the way, so most need no search.
  const hopes = fruits.map((fruit) => appealOf(fruit, apart(arena, me.body[0]!, fruit.cell) || 1));
  let best = { appeal: 0, index: -1 };
  const mayWin = (index: number) => hopes[index]! > 0 && hopes[index]! >= best.appeal;
  const weigh = (index: number) => {
    if (!mayWin(index)) return;
    const appeal = appealOf(fruits[index]!, search.movesTo(fruits[index]!.cell));
    if (appeal > best.appeal || (appeal === best.appeal && index < best.index)) best = { appeal, index };
  };
  weigh(indexOfMost(hopes));
  for (let index = 0; index < hopes.length; index++) weigh(index);
  return best.index < 0 ? undefined : search.firstHeading[state.items[best.index]!.cell];
}

/** When it is not alert it only keeps out of harm's way. */
export function chooseHeading(setting: Setting, me: Snake, isAlert: boolean): number {
  const { state, arena } = setting;
  const [head, neck] = me.body as [number, number?];
  const search = searchFor(setting, me);
  const cellAhead = (heading: number) => head + arena.steps[heading]!;
  // Straight on comes first, so that it wins a tie.
  const headings = [0, 1, 3, 2]
    .map((turn) => (me.heading + turn) % 4)
    .filter((heading) => cellAhead(heading) !== neck && search.freeFrom[cellAhead(heading)]! <= 1);
  const rivals = state.snakes
    .filter((snake) => snake !== me && snake.body.length > 0)
    .map(({ body }) => body[0]!);
  const wanted = isAlert ? towardBestItem(setting, me, search.start(head, headings), rivals) : undefined;

  const enough = me.body.length + me.growth + ELBOW_ROOM;
  let best = { merit: -Infinity, heading: me.heading };
  for (const heading of headings) {
    const cell = cellAhead(heading);
    // Room outweighs the rest, and each of those all that follow it.
    const rest =
      -4 * Number(rivals.some((rival) => apart(arena, rival, cell) === 1)) -
      2 * Number(state.items.some((item) => item.cell === cell && worthOf(setting, item) < 0)) +
      Number(heading === wanted);
    if (8 * enough + rest <= best.merit) continue;
    const merit = 8 * search.start(head, [heading]).room(enough) + rest;
    if (merit > best.merit) best = { merit, heading };
  }
  return best.heading;
}
