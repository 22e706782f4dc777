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

/** Whether the cell at an offset of up to one each way can be walked to without cutting a wall's corner. */
function canStep({ columns, rows, solid }: Grid, at: number, across: number, down: number): boolean {
  const column = (at % columns) + across;
  const to = at + across + down * columns;
  if (column < 0 || column >= columns || to < 0 || to >= columns * rows || solid[to]) return false;
  return !across || !down || !(solid[at + across] || solid[at + down * columns]);
}

/** The eight steps to a neighbour, in reading order. */
const ACROSS = [-1, 0, 1, -1, 1, -1, 0, 1];
const DOWN = [-1, -1, -1, 0, 0, 1, 1, 1];
const DIAGONAL = /* @__PURE__ */ hypot(1, 1);

const chartOf = /* @__PURE__ */ memoByItem((grid: Grid) => ({
  /** For each cell: what it costs to enter, and a bit for each step that can be taken from it. */
  costs: grid.solid.map((_, at) =>
    tileIn(grid, at % grid.columns, Math.floor(at / grid.columns))?.damage ? HARM : 1,
  ),
  steps: grid.solid.map((_, at) =>
    ACROSS.reduce((bits, across, step) => bits | (+canStep(grid, at, across, DOWN[step]!) << step), 0),
  ),
  byGoal: new Map<number, Float32Array>(),
}));

/** In cells, from each cell's centre to the goal's. */
function distancesTo(
  { costs, steps, byGoal }: ReturnType<typeof chartOf>,
  columns: number,
  goal: number,
): Float32Array {
  const distances = new Float32Array(costs.length).fill(Infinity);
  const isWaiting = new Uint8Array(costs.length);
  distances[goal] = 0;
  for (let wave = [goal], next: number[] = []; wave.length > 0; wave = next, next = []) {
    for (const at of wave) {
      isWaiting[at] = 0;
      for (let step = 0; step < 8; step++) {
        if (!(steps[at]! & (1 << step))) continue;
        const to = at + ACROSS[step]! + DOWN[step]! * columns;
        const before = distances[to]!;
        const length = ACROSS[step] && DOWN[step] ? DIAGONAL : 1;
        distances[to] = Math.min(before, distances[at]! + length * costs[to]!);
        if (distances[to] === before) continue;
        if (!isWaiting[to]) next.push(to);
        isWaiting[to] = 1;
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
  const chart = chartOf(grid);
  const distances = chart.byGoal.get(goal) ?? distancesTo(chart, columns, goal);
  const column = at % columns;
  const row = (at - column) / columns;
  const lastLeg = hypot(
    toX - ((goal % columns) + 0.5) * cell,
    toY - (Math.floor(goal / columns) + 0.5) * cell,
  );
  let nextX = toX;
  let nextY = toY;
  let least = Infinity;
  for (let step = 0; step < 8 && at !== goal; step++) {
    const to = at + ACROSS[step]! + DOWN[step]! * columns;
    if (!(chart.steps[at]! & (1 << step)) || !(distances[to]! < distances[at]!)) continue;
    const centreX = (column + ACROSS[step]! + 0.5) * cell;
    const centreY = (row + DOWN[step]! + 0.5) * cell;
    const length = hypot(centreX - x, centreY - y) + distances[to]! * cell + lastLeg;
    if (length >= least) continue;
    least = length;
    nextX = centreX;
    nextY = centreY;
  }
  const gap = hypot(nextX - x, nextY - y);
  return { x: (nextX - x) / (gap || 1), y: (nextY - y) / (gap || 1), length: least < Infinity ? least : gap };
}
