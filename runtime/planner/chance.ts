// Keeping a planner from knowing the game's random draws. It finds where a state keeps them, and gives each future others.

import { cached } from '../../content/data/memo.ts';
import { formatPath, type Path, valueAt } from '../../content/data/path.ts';
import { nextRandom, pickOne, type Rng } from '../../content/math/rng.ts';
import type { Branch } from '../core/copy-state.ts';
import { isBranch, walkState } from './walk.ts';

const isRng = (branch: Branch): branch is Branch & Rng =>
  typeof branch.counter === 'number' && 'a' in branch && 'b' in branch && 'c' in branch;

/** A plain number that a game's own generator steps, with values that it had in other runs. Any of them is a valid one. */
export interface OwnStream {
  path: Path;
  values: number[];
}

export interface Seeds {
  streams: OwnStream[];
  /** Numbers that look like seeds but stay as they are, as one that lays out a level must. They cannot be replaced. */
  fixed: Path[];
}

/** The longest list that can be a generator's words. */
const MOST_WORDS = 8;
/** No place, count or timer moves by this much at each change. */
const LEAP = 5000;
const SEED_NAME = /seed|rng|rand/i;

/** The numbers that are not in a list of things. */
function looseNumbers(state: object): [Path, number][] {
  const numbers: [Path, number][] = [];
  walkState(state, (branch, path) => {
    if (isRng(branch) || Number(branch.length) > MOST_WORDS) return;
    const isInList = path.some((key) => typeof key === 'number');
    for (const [key, value] of Object.entries(branch))
      if (typeof value === 'number' && (!isInList || SEED_NAME.test(key)))
        numbers.push([[...path, key], value]);
  });
  return numbers;
}

/** From states along a few runs, each beginning with its first. Their seeds must be large and far apart. */
export function seedsIn(runs: readonly { seed: number; states: readonly object[] }[]): Seeds {
  const histories = new Map<string, { path: Path; byRun: number[][] }>();
  runs.forEach(({ states }, run) => {
    for (const [path, value] of states.flatMap(looseNumbers)) {
      const { byRun } = cached(histories, formatPath(path), () => ({ path, byRun: runs.map(() => []) }));
      if (byRun[run]!.at(-1) !== value) byRun[run]!.push(value);
    }
  });
  const seeds: Seeds = { streams: [], fixed: [] };
  for (const [name, { path, byRun }] of histories) {
    const values = byRun.flat();
    const changes = byRun.flatMap((each) =>
      each.slice(1).map((value, index) => Math.abs(value - each[index]!)),
    );
    const firsts = byRun.flatMap((each) => each.slice(0, 1));
    const isMostly = (list: number[], holds: (value: number) => boolean) =>
      list.filter(holds).length * 2 >= list.length;
    const isOfSeed = firsts.length > 1 && new Set(firsts).size === firsts.length;
    // A farm's count of seeds has the name, but is small and starts the same every time.
    const isNamed =
      SEED_NAME.test(name) &&
      (isOfSeed || isMostly(values, (value) => Math.abs(value) > LEAP || value % 1 !== 0));
    const isWord =
      isOfSeed && values.every(Number.isInteger) && isMostly(values, (value) => Math.abs(value) > LEAP);
    const isCounted = byRun.every(([first], run) => Math.abs(first! - runs[run]!.seed) < LEAP);
    if (changes.length === 0) {
      if (isWord || (isNamed && isOfSeed)) seeds.fixed.push(path);
    } else if (isNamed || isCounted || (isWord && isMostly(changes, (change) => change > LEAP)))
      seeds.streams.push({ path, values });
  }
  return seeds;
}

/** Gives all of a state's streams other draws. The function that it returns tells whether any was drawn from since. */
export function reseed(state: object, streams: readonly OwnStream[], rng: Rng): () => boolean {
  const written: [holder: Branch, key: string | number, value: number][] = [];
  const word = () => (nextRandom(rng) * 0x1_0000_0000) | 0;
  walkState(state, (branch) => {
    if (!isRng(branch)) return;
    Object.assign(branch, { a: word(), b: word(), c: word(), counter: 1 });
    written.push([branch, 'counter', 1]);
  });
  for (const { path, values } of streams) {
    const [holder, key] = [valueAt(state, path.slice(0, -1)), path.at(-1)!];
    if (isBranch(holder) && typeof holder[key] === 'number')
      written.push([holder, key, (holder[key] = pickOne(values, rng)!)]);
  }
  return () => written.some(([holder, key, value]) => holder[key] !== value);
}
