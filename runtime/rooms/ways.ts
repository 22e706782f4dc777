// The shortest way on foot through a room. Distances to a cell are worked out once, and then any walker reads them.

import { memoByItem } from '../../content/data/memo.ts';
import { clamp } from '../../content/math/vector.ts';
import { type Grid, tileIn } from './grid.ts';

/** The direction to set off in, of length 1 or else 0, and how many pixels there are to go. */
export interface Way {
  x: number;
  y: number;
  length: number;
}

/** A step onto a tile that hurts counts as this many. */
const HARM = 8;
/** For one grid, all its kept distances together. */
const MOST_KEPT = 1_000_000;

const hypot = (x: number, y: number): number => Math.sqrt(x * x + y * y);

const chartOf = /* @__PURE__ */ memoByItem((grid: Grid) => ({
  /** For each cell. A wall's is infinite. */
  costs: Array.from(grid.solid, (solid, at) =>
    solid ? Infinity : tileIn(grid, at % grid.columns, Math.floor(at / grid.columns))?.damage ? HARM : 1,
  ),
  byGoal: new Map<number, Float32Array>(),
}));

/** Whether the cell at an offset of up to one each way can be walked to without cutting a wall's corner. */
function canStep({ columns, rows, solid }: Grid, at: number, across: number, down: number): boolean {
  const column = (at % columns) + across;
  const to = at + across + down * columns;
  if (column < 0 || column >= columns || to < 0 || to >= columns * rows || solid[to]) return false;
  return !across || !down || !(solid[at + across] || solid[at + down * columns]);
}

/** In cells, from each cell's centre to the goal's. */
function distancesTo(grid: Grid, goal: number): Float32Array {
  const { costs, byGoal } = chartOf(grid);
  const known = byGoal.get(goal);
  if (known) return known;
  const distances = new Float32Array(costs.length).fill(Infinity);
  const isWaiting = new Uint8Array(costs.length);
  distances[goal] = 0;
  for (let wave = [goal], next: number[] = []; wave.length > 0; [wave, next] = [next, []]) {
    for (const at of wave) {
      isWaiting[at] = 0;
      for (let down = -1; down <= 1; down++) {
        for (let across = -1; across <= 1; across++) {
          if (!canStep(grid, at, across, down)) continue;
          const to = at + across + down * grid.columns;
          const before = distances[to]!;
          distances[to] = Math.min(before, distances[at]! + hypot(across, down) * costs[to]!);
          if (distances[to] === before || isWaiting[to]) continue;
          isWaiting[to] = 1;
          next.push(to);
        }
      }
    }
  }
  if (byGoal.size * costs.length > MOST_KEPT) byGoal.clear();
  byGoal.set(goal, distances);
  return distances;
}

/** A place beyond the grid counts as in the nearest cell. */
const cellNear = ({ cell, columns, rows }: Grid, x: number, y: number): number =>
  clamp(Math.floor(y / cell), 0, rows - 1) * columns + clamp(Math.floor(x / cell), 0, columns - 1);

export function wayOn(grid: Grid, x: number, y: number, toX: number, toY: number): Way {
  const { cell, columns } = grid;
  const at = cellNear(grid, x, y);
  const goal = cellNear(grid, toX, toY);
  const distances = distancesTo(grid, goal);
  const centreX = (index: number) => ((index % columns) + 0.5) * cell;
  const centreY = (index: number) => (Math.floor(index / columns) + 0.5) * cell;
  const lastLeg = hypot(toX - centreX(goal), toY - centreY(goal));
  let nextX = toX;
  let nextY = toY;
  let least = Infinity;
  for (let down = -1; down <= 1 && at !== goal; down++) {
    for (let across = -1; across <= 1; across++) {
      const to = at + across + down * columns;
      if (!canStep(grid, at, across, down) || !(distances[to]! < distances[at]!)) continue;
      const length = hypot(centreX(to) - x, centreY(to) - y) + distances[to]! * cell + lastLeg;
      if (length >= least) continue;
      least = length;
      nextX = centreX(to);
      nextY = centreY(to);
    }
  }
  const gap = hypot(nextX - x, nextY - y);
  return { x: (nextX - x) / (gap || 1), y: (nextY - y) / (gap || 1), length: least < Infinity ? least : gap };
}
