// A map that a planner draws as it goes. It cannot see walls, but each future that it tries shows a way that is open.

import { cached } from '../../content/data/memo.ts';
import type { Point } from '../../content/math/vector.ts';

interface Cell {
  /** A place in it that can be reached. */
  place: Point;
  neighbours: Set<Cell>;
  visits: number;
}

/** In strides: what a walk must save to be worth ending where it has been, one step from there, or two. */
const STALE = [30, 16, 8];
/** The search for somewhere new ends after so many cells. */
const MOST_SEARCHED = 1500;

const isBesideVisited = ({ neighbours }: Cell): boolean => [...neighbours].some(({ visits }) => visits > 0);

function stalenessOf(cell: Cell): number {
  if (cell.visits > 0) return STALE[0]! + cell.visits;
  return isBesideVisited(cell) ? STALE[1]! : [...cell.neighbours].some(isBesideVisited) ? STALE[2]! : 0;
}

export function createTrails(stride: number) {
  const cells = new Map<string, Cell>();
  const nameOf = ({ x, y }: Point) => `${Math.floor(x / stride)} ${Math.floor(y / stride)}`;
  const cellAt = (place: Point) =>
    cached(cells, nameOf(place), () => ({ place, neighbours: new Set<Cell>(), visits: 0 }));

  return {
    nameOf,
    isNew: (place: Point): boolean => !cells.get(nameOf(place))?.visits,
    visit(place: Point): void {
      cellAt(place).visits++;
    },
    forget: (): void => cells.clear(),
    join(from: Point, to: Point): void {
      const [one, other] = [cellAt(from), cellAt(to)];
      if (one === other) return;
      one.neighbours.add(other);
      other.neighbours.add(one);
    },
    /** A way that was open once, or only seemed so from another corner of the cell. */
    part(from: Point, to: Point): void {
      cellAt(from).neighbours.delete(cellAt(to));
      cellAt(to).neighbours.delete(cellAt(from));
    },
    /** The way to the edge of what it has seen, wherever the walk and `costOf` the place together are least. */
    wayToExplore(from: Point, costOf: (place: Point) => number): Point[] {
      const start = cellAt(from);
      const reached = new Map<Cell, { steps: number; before?: Cell }>([[start, { steps: 0 }]]);
      let [goal, least] = [start, Infinity];
      for (const [cell, { steps }] of reached) {
        if (steps >= least || reached.size > MOST_SEARCHED) break;
        const cost = steps + stalenessOf(cell) + costOf(cell.place);
        for (const next of cell.neighbours)
          if (!reached.has(next)) reached.set(next, { steps: steps + 1, before: cell });
        if (cost < least && cell !== start) [goal, least] = [cell, cost];
      }
      const way: Point[] = [];
      for (let cell = goal; cell !== start; cell = reached.get(cell)!.before!) way.unshift(cell.place);
      return way;
    },
  };
}
