// What a state holds that has a place. A planner knows no game, so it goes by the names that people give to coordinates.

import { cached } from '../../content/data/memo.ts';
import type { Path } from '../../content/data/path.ts';
import type { Point } from '../../content/math/vector.ts';
import type { Branch } from '../core/copy-state.ts';
import { isBranch, walkState } from './walk.ts';

type Key = string | number;

/** All the things that lie at one path, such as `room.enemies[*].pos`. A coordinate that they lack is NaN. */
export interface Sort {
  name: string;
  route: Path;
  x: Key;
  y: Key;
}

export interface Thing extends Point {
  sort: Sort;
  /** Of its coordinates. */
  paths: { x: Path; y: Path };
}

/** The thing of a sort that is nearest to `near`, or else to the player. With a tag, only those that have it count. */
export interface Target {
  sort: Sort;
  tag?: [key: string, value: unknown] | undefined;
  near?: Point | undefined;
}

const ANY = '*';
const NO_PLACE =
  /^([vda]_?|vel.*|speed.*|dir.*|prev.*|last.*|old.*|aim.*|move.*|fac(e|ing).*|shake.*|offset.*|scale.*|knock.*|push.*|size.*)$/i;
const COORDINATE = /^(.?|.+_)[xy]$|^(.*[a-z\d])?[XY]$/;
const GRID: Record<string, [Key, Key]> = {
  col: ['col', 'row'],
  column: ['column', 'row'],
  lane: ['lane', ''],
};

const knownAxes = new Map<string, [Key, Key] | undefined>();

/** The names of both coordinates, if this is that of one. */
const axesOf = (key: string) =>
  cached(knownAxes, key, (): [Key, Key] | undefined => {
    const stem = key.slice(0, -1);
    if (!COORDINATE.test(key) || NO_PLACE.test(stem)) return Object.hasOwn(GRID, key) ? GRID[key] : undefined;
    return /[xy]$/.test(key) ? [`${stem}x`, `${stem}y`] : [`${stem}X`, `${stem}Y`];
  });

const numberOf = (value: unknown): number => (typeof value === 'number' ? value : NaN);
const numberAt = (list: Branch, index: number): number => numberOf(Array.prototype.at.call(list, index));

/** Places are written as `{ x, y }`, as `playerX` and `playerY`, as `[x, y]`, or as a list for each coordinate. */
export function thingsIn(state: object, sorts: Map<string, Sort>): Thing[] {
  const things: Thing[] = [];
  function add(branch: Branch, path: Path, [x, y]: [Key, Key]): void {
    if (path.some((key) => NO_PLACE.test(String(key)))) return;
    const route = path.map((key) => (typeof key === 'number' || /\d/.test(key) ? ANY : key));
    const name = [...route, x].join('.');
    const sort = cached(sorts, name, () => ({ name, route, x, y }));
    const [xs, ys] = [branch[x], branch[y]];
    const paths = (...index: number[]) => ({ x: [...path, x, ...index], y: [...path, y, ...index] });
    if (isBranch(xs) && isBranch(ys))
      for (let at = 0; at < Number(xs.length); at++)
        things.push({ sort, x: numberAt(xs, at), y: numberAt(ys, at), paths: paths(at) });
    else if (typeof xs === 'number' || typeof ys === 'number')
      things.push({ sort, x: numberOf(xs), y: numberOf(ys), paths: paths() });
  }
  walkState(state, (branch, path) => {
    if (Array.isArray(branch) || ArrayBuffer.isView(branch)) {
      if (branch.length === 2 && !axesOf(String(path.at(-1)))) add(branch, path, [0, 1]);
      return;
    }
    for (const key in branch) {
      const axes = /\d/.test(key) ? undefined : axesOf(key);
      if (axes && (key === axes[0] || !(axes[0] in branch))) add(branch, path, axes);
    }
  });
  return things;
}

/** The way from one place to another, along the axes that both have. */
export const wayBetween = (from: Point, to: Point): Point => ({
  x: to.x - from.x || 0,
  y: to.y - from.y || 0,
});

/** `me` is the player's place. What is exactly there is taken to be the player. */
export function placeOf(state: object, { sort, tag, near }: Target, me: Point): Point | undefined {
  const from = near ?? me;
  const { route } = sort;
  const taggedDepth = tag ? route.lastIndexOf(ANY) + 1 : -1;
  let best: Point | undefined;
  let least = Infinity;
  function consider(x: number, y: number): void {
    const across = x - from.x || 0;
    const down = y - from.y || 0;
    const square = across * across + down * down;
    if (square >= least || (x === me.x && y === me.y)) return;
    least = square;
    best = { x, y };
  }
  function search(value: unknown, depth: number): void {
    if (!isBranch(value) || (depth === taggedDepth && value[tag![0]] !== tag![1])) return;
    const key = depth < route.length ? route[depth] : undefined;
    if (key === ANY)
      for (const entry of Array.isArray(value) ? value : Object.values(value)) search(entry, depth + 1);
    else if (key !== undefined) search(value[key], depth + 1);
    else {
      const [xs, ys] = [value[sort.x], value[sort.y]];
      if (isBranch(xs) && isBranch(ys))
        for (let at = 0; at < Number(xs.length); at++) consider(numberAt(xs, at), numberAt(ys, at));
      else consider(numberOf(xs), numberOf(ys));
    }
  }
  search(state, 0);
  return best;
}

/** The words and flags that tell a thing from others of its sort, such as `kind: 'coin'` or `isAlive: true`. */
export function tagsOf(state: object, { sort, paths }: Thing): [string, unknown][] {
  const depth = sort.route.lastIndexOf(ANY) + 1;
  const holder = paths.x.slice(0, depth).reduce((branch, key) => branch[key] as Branch, state as Branch);
  if (depth === 0) return [];
  return Object.entries(holder).filter(
    ([, value]) => typeof value === 'string' || typeof value === 'boolean',
  );
}
