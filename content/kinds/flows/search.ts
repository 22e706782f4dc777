// Every order in which a player can take keys, open doors and pass one-way doors, in one fixed set of rooms.

import type { Gate } from './variant.ts';

/** Rooms go by their index, and the player starts in room 0. */
export interface Maze {
  gives: (readonly string[])[];
  /** `length` is how many doors it stands for. */
  passages: (Gate & { from: number; to: number; length: number })[];
  goal: number;
  /** Whether another zone follows, so that the player can still turn back from the goal or go past it. */
  goesOn: boolean;
}

/** Dart 2n goes along passage n, and dart 2n + 1 against it. */
export interface Stride {
  dart: number;
  opens?: boolean;
  /** The player opens the door and does not go through. */
  stays?: boolean;
}

export interface Manner {
  /**
   * The player takes every key that costs nothing before doing anything else. That never keeps one from finishing, and
   * it leaves few orders to try.
   */
  isEager?: boolean;
  /** Opening a door and going through it are two moves. */
  lingers?: boolean;
  stopsAtGoal?: boolean;
}

/** The darts that are left to look at. A search that runs out of them gives no outcome. */
export interface Allowance {
  steps: number;
}

export interface Searched {
  /** The shortest of the orders tried. */
  through: Stride[] | undefined;
  /** The shortest after which the goal is out of reach, with the rooms that are then left. Empty if it always was. */
  stuck: { way: Stride[]; left: Set<number> } | undefined;
  reached: Set<number>;
  /** Passages whose locks some order opens. */
  opened: Set<number>;
}

/** Where the player is after a move that cannot be taken back, or that changes what they hold. */
interface Position {
  room: number;
  /** A bit for each room whose keys are taken, and then for each passage that is open. */
  done: bigint;
  held: Record<string, number>;
  length: number;
  came: { from: Position; stride: Stride } | undefined;
  next: Position[];
  before: Position[];
  /** Those that it leads to with no such move. */
  rooms: number[] | undefined;
}

/** Spelt out, since spreading is slow and a long search makes many. */
const positionOf = (
  { room, done, held }: Pick<Position, 'room' | 'done' | 'held'>,
  length: number,
): Position => ({ room, done, held, length, came: undefined, next: [], before: [], rooms: undefined });

export const originOf = ({ passages }: Maze, dart: number): number =>
  passages[dart >> 1]![dart % 2 ? 'to' : 'from'];

/** By room, the darts by which it can be left. The run ends in the last goal. */
export function exitsOf(maze: Maze): number[][] {
  const exits = maze.gives.map((): number[] => []);
  maze.passages.forEach(({ from, to, oneWay }, index) => {
    exits[from]!.push(2 * index);
    if (!oneWay) exits[to]!.push(2 * index + 1);
  });
  return maze.goesOn ? exits : exits.with(maze.goal, []);
}

/** The rooms that can be walked to from one, through the passages that pass a test. */
export function floodFrom(
  maze: Maze,
  exits: number[][],
  room: number,
  isOpen: (passage: number) => boolean,
): Set<number> {
  const rooms = new Set([room]);
  for (const each of rooms)
    for (const dart of exits[each]!) if (isOpen(dart >> 1)) rooms.add(originOf(maze, dart ^ 1));
  return rooms;
}

/** The one-way passages round which no unlocked way leads back. */
export function dropsOf(maze: Maze, exits: number[][], allowance: Allowance): Set<number> {
  const { passages } = maze;
  return new Set(
    [...passages.keys()].filter((index) => {
      const { oneWay, from, to } = passages[index]!;
      if (oneWay) allowance.steps -= passages.length;
      return (
        oneWay &&
        (allowance.steps < 0 || !floodFrom(maze, exits, to, (each) => !passages[each]!.needs).has(from))
      );
    }),
  );
}

/** Making a position takes as long as looking at this many darts. */
const MOVE_STEPS = 20;

export function searchMaze(maze: Maze, manner: Manner, allowance: Allowance): Searched | undefined {
  const { passages, gives, goal } = maze;
  const exits = exitsOf(maze);
  const drops = dropsOf(maze, exits, allowance);
  const needed = new Set(passages.map(({ needs }) => needs));
  const spent = new Set(passages.map(({ needs, spends }) => spends && needs));
  let bits = 0n;
  const keyBits = gives.map((items) => (items.some((item) => needed.has(item)) ? 1n << bits++ : 0n));
  const lockBits = passages.map(({ needs }) => (needs ? 1n << bits++ : 0n));
  // A position's name grows with the locks and keys.
  const moveSteps = MOVE_STEPS + (Number(bits) >> 2);
  const isLeft = (bit: bigint, done: bigint) => bit > 0n && (done & bit) === 0n;

  /** The shortest walks from a position, and the darts at which each would be a move. */
  function walksFrom({ room, done, held }: Position) {
    const lengths = new Map([[room, 0]]);
    const cameBy = new Map<number, number>();
    const moves = new Set<number>();
    const queue = [room];
    for (const here of queue)
      for (const dart of exits[here]!) {
        allowance.steps--;
        const [there, { needs, length }] = [originOf(maze, dart ^ 1), passages[dart >> 1]!];
        const isShut = isLeft(lockBits[dart >> 1]!, done);
        const total = lengths.get(here)! + length;
        if (isShut && !held[needs!]) continue;
        if (isShut || drops.has(dart >> 1) || isLeft(keyBits[there]!, done)) moves.add(dart);
        else if (total < (lengths.get(there) ?? Infinity)) {
          lengths.set(there, total);
          cameBy.set(there, dart);
          queue.push(there);
        }
      }
    const lengthBy = (dart: number) => lengths.get(originOf(maze, dart))! + passages[dart >> 1]!.length;
    return { lengths, cameBy, lengthBy, moves: [...moves].sort((a, b) => lengthBy(a) - lengthBy(b)) };
  }

  function entering(room: number, done: bigint, before: Position['held']) {
    const held = { ...before };
    if (isLeft(keyBits[room]!, done)) for (const item of gives[room]!) held[item] = (held[item] ?? 0) + 1;
    return { room, done: done | keyBits[room]!, held };
  }

  const first = positionOf(entering(0, 0n, {}), 0);
  const keyOf = ({ room, done }: Pick<Position, 'room' | 'done'>) => `${room} ${done.toString(32)}`;
  const known = new Map([[keyOf(first), first]]);
  const byLength: Position[][] = [[first]];
  const inOrder: Position[] = [];
  const finishing = new Set<Position>();
  const opened = new Set<number>();
  let best: { position: Position; length: number } | undefined;

  function expand(position: Position): void {
    const { lengths, lengthBy, moves } = walksFrom(position);
    inOrder.push(position);
    position.rooms = [...lengths.keys()];
    if (lengths.has(goal)) {
      finishing.add(position);
      const length = position.length + lengths.get(goal)!;
      if (length < (best?.length ?? Infinity)) best = { position, length };
    }
    const isShut = (dart: number) => isLeft(lockBits[dart >> 1]!, position.done);
    const isFree = (dart: number) =>
      !drops.has(dart >> 1) &&
      !(isShut(dart) && spent.has(passages[dart >> 1]!.needs)) &&
      exits[originOf(maze, dart ^ 1)]!.length > 0;
    const free = manner.isEager ? moves.find(isFree) : undefined;
    for (const dart of free === undefined ? moves : [free]) {
      allowance.steps -= moveSteps;
      const { needs, spends, length: own } = passages[dart >> 1]!;
      const opens = isShut(dart);
      const stays = opens && !!manner.lingers;
      const state = entering(
        originOf(maze, stays ? dart : dart ^ 1),
        position.done | lockBits[dart >> 1]!,
        position.held,
      );
      if (opens) opened.add(dart >> 1);
      if (opens && spends) state.held[needs!]!--;
      const length = position.length + lengthBy(dart) - (stays ? own : 0);
      const key = keyOf(state);
      const next = known.get(key) ?? positionOf(state, Infinity);
      known.set(key, next);
      position.next.push(next);
      next.before.push(position);
      if (length >= next.length) continue;
      next.length = length;
      next.came = { from: position, stride: { dart, opens, stays } };
      (byLength[length] ??= []).push(next);
    }
  }

  const isOver = (length: number) => manner.stopsAtGoal && best && (manner.isEager || best.length <= length);
  for (let length = 0; length < byLength.length && !isOver(length); length++)
    for (const position of byLength[length] ?? []) {
      if (allowance.steps < 0) return undefined;
      if (!position.rooms) expand(position);
    }

  function wayTo(position: Position, room: number): Stride[] {
    const way: Stride[] = [];
    for (let [at, end]: [Position | undefined, number] = [position, room]; at; at = at.came?.from) {
      const { cameBy } = walksFrom(at);
      for (; end !== at.room; end = originOf(maze, way.at(-1)!.dart)) way.push({ dart: cameBy.get(end)! });
      if (!at.came) break;
      way.push(at.came.stride);
      end = originOf(maze, at.came.stride.dart);
    }
    return way.reverse();
  }

  function roomsAfter(position: Position): Set<number> {
    const later = new Set([position]);
    for (const each of later) for (const next of each.next) later.add(next);
    return new Set([...later].flatMap(({ rooms = [] }) => rooms));
  }

  for (const position of finishing) for (const before of position.before) finishing.add(before);
  const stuck = manner.stopsAtGoal && best ? undefined : inOrder.find((position) => !finishing.has(position));
  return {
    through: best && wayTo(best.position, goal),
    stuck: stuck && { way: wayTo(stuck, stuck.room), left: roomsAfter(stuck) },
    reached: roomsAfter(first),
    opened,
  };
}
