import { type Arena, arenaOf } from '../../../content/kinds/boards/arena.ts';
import type { Board } from '../../../content/kinds/boards/schema.ts';
import type { SpawnMemory } from '../../../content/kinds/boards/spawns.ts';
import { INWARD } from '../../../content/kinds/rooms/reach.ts';
import type { PityMemory } from '../../../content/kinds/tables/tables.ts';
import type { Rng } from '../../../content/math/rng.ts';
import type { Point } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { Emit, GameState, Outcome } from '../../core/rules.ts';

/** The person's snake. The board's bots follow in order. */
export const PLAYER = 0;

/** Headings are 0 to 3: up, right, down, left. */
export const WAYS = [INWARD.bottom, INWARD.left, INWARD.top, INWARD.right];

export const reverseOf = (heading: number): number => heading ^ 2;

export interface Snake {
  name: string;
  /** Cells, the head first. Empty while it is gone. */
  body: number[];
  /** Toward the cell that it is moving into. */
  heading: number;
  /** How far it has come toward that cell, in sixtieths. */
  progress: number;
  /** Segments that it still gains, one for each move. */
  growth: number;
  score: number;
  crashes: number;
  /** While it is gone, until it comes back; then until it sets off. */
  waitTicks: number;
  effects: { pickup: string; ticksLeft: number }[];
}

export interface BoardItem {
  pickup: string;
  cell: number;
  /** What it drew from its table, if it has one. */
  value: number | undefined;
  bornTick: number;
}

export interface SnakeState extends GameState {
  tick: number;
  board: string;
  seed: number;
  /** A bot steers the player's snake too. */
  autopilot: boolean;
  /** The arena's, from when the cells were numbered. */
  stride: number;
  /** Ticks of play, which begin after the opening and stop at the ending. */
  clock: number;
  /** The global score: that of all the snakes. */
  total: number;
  snakes: Snake[];
  items: BoardItem[];
  /** Pickups that are due and have found no free cell yet. */
  waiting: { pickup: string; count: number; rule: number }[];
  spawns: SpawnMemory;
  pity: PityMemory;
  rng: { spawns: Rng; places: Rng; bots: Rng };
  /** Turns that the player has asked for, and what the hand did on the last tick. */
  hand: { turns: number[]; x: number; y: number; swipeFrom: Point | undefined };
  ending: { outcome: Outcome; ticks: number } | undefined;
}

export type SnakeEvent =
  | { type: 'spawn' | 'expire'; pickup: string; cell: number }
  | { type: 'eat'; pickup: string; cell: number; snake: number; points: number }
  /** It costs one life, at the body's first cell. `into` is a snake's index, which may be its own. */
  | { type: 'crash'; snake: number; body: number[]; into: number | 'wall' }
  | { type: Outcome };

export interface Setting {
  state: SnakeState;
  content: Content;
  board: Board;
  arena: Arena;
}

export interface Tick extends Setting {
  emit: Emit<SnakeEvent>;
}

export function tickOf(state: SnakeState, content: Content, emit: Emit<SnakeEvent>): Tick {
  const board = content.boards[state.board]!;
  return { state, content, board, arena: arenaOf(content, board, state.seed), emit };
}

export const settingOf = (state: SnakeState, content: Content): Setting => tickOf(state, content, () => {});

export const lookOf = ({ player, bots }: Board, snake: number): Board['player'] => bots[snake - 1] ?? player;

/** Indexes of the snakes, the best first. Of two with the same score, the earlier in the list. */
export const ranking = ({ snakes }: SnakeState): number[] =>
  snakes.map((_, index) => index).sort((a, b) => snakes[b]!.score - snakes[a]!.score);

export const livesLeft = ({ board, state }: Setting): number =>
  (board.end.lives || Infinity) - state.snakes[PLAYER]!.crashes;
