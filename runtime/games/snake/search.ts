// A search outward from a snake's head, as tails draw back. It goes only as far as each question needs.
import { memoByItem } from '../../../content/data/memo.ts';
import type { Arena } from '../../../content/kinds/boards/arena.ts';

const NEVER = 0x7fffffff;

export class Search {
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
export const searchIn = memoByItem((arena: Arena) => new Search(arena));
