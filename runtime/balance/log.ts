// What is noted of a run, in terms that fit all three games.
import type { Point } from '../../content/math/vector.ts';
import type { GameState } from '../core/mode.ts';
import type { Session } from '../core/session.ts';

/** A room, a level or a wave that the run reached. */
export interface Stage {
  index: number;
  /** The hearts or ships that it left with; for a wave, the hits. */
  value: number;
  /** How long it took, if it was cleared. */
  ticks: number | undefined;
}

/** Its place is in cells of the room as drawn, however that lay in the run. */
export interface Hurt extends Point {
  /** The id of that room; empty for a built-in one, and in the shooter. */
  room: string;
  /** Who did it and how: each an address, or else words. A snake's crash has no how. */
  by: string;
  how: string;
  /** Hearts, ships or lives. */
  amount: number;
  isDeath: boolean;
}

export interface OpenedChest {
  table: string;
  upgrades: string[];
}

export interface Log {
  stages: Stage[];
  hurts: Hurt[];
  chests: OpenedChest[];
  /** The id of each room that it played. */
  rooms: string[];
}

/** Gives a function that is called after every tick, and keeps the log up to date. */
export type Logger<State extends GameState, Event> = (game: Session<State, Event>, log: Log) => () => void;

/** The shooter has no cells, so its field is cut into this many strips. */
export const FIELD_STRIPS = 20;
