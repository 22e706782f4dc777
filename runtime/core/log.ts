// What the lab notes of a run, in terms that fit any game.

import type { Point } from '../../content/math/vector.ts';
import type { GameEvent, GameState } from './rules.ts';
import type { Session } from './session.ts';

/** A room, a level or a wave that the run reached. */
interface StageReached {
  index: number;
  /** The hearts or ships that it left with; for a wave, the hits. */
  value: number;
  /** How long it took, if it was cleared. */
  ticks: number | undefined;
}

/** Its place is in cells of the room as drawn, however that lay in the run, and NaN if the game told none. */
export interface Hurt extends Point {
  /** As the game's `ground` knows it. */
  room: string;
  /** Who did it and how: each an address, or else words. A snake's crash has no how. */
  by: string;
  how: string;
  /** Hearts, ships or lives. */
  amount: number;
  isDeath: boolean;
}

interface OpenedChest {
  table: string;
  upgrades: string[];
}

export interface Log {
  stages: StageReached[];
  hurts: Hurt[];
  chests: OpenedChest[];
  /** Each room that it played. */
  rooms: string[];
  /** Events that no chart shows, by their type. */
  counts?: Map<string, number>;
}

/** Gives a function that is called after every tick, and keeps the log up to date. */
export type Logger<State extends GameState, Event> = (game: Session<State, Event>, log: Log) => () => void;

/** For a game with no cells, the field is cut into this many columns. */
export const FIELD_COLUMNS = 20;

/** The log of a game that only emits events. A stage's value is all the damage up to its end. */
export const logEvents: Logger<GameState, GameEvent> = (session, log) => {
  const cell = session.content.field.width / FIELD_COLUMNS;
  const counts = (log.counts = new Map<string, number>());
  let stageRoom = '';
  let startTick = 0;
  let damage = 0;
  const visit = (room: string) => log.rooms.includes(room) || log.rooms.push(room);
  function clearStage(): void {
    if (log.stages.length > 0)
      Object.assign(log.stages.at(-1)!, { value: damage, ticks: session.tick - startTick });
    startTick = session.tick;
  }
  return () => {
    const hurtsBefore = log.hurts.length;
    for (const { type, amount = 1, by, in: room, item, x = NaN, y = NaN } of session.events) {
      if (type === 'damage') {
        visit(room ?? stageRoom);
        log.hurts.push({
          room: room ?? stageRoom,
          x: x / cell,
          y: y / cell,
          by: by ?? 'Unknown',
          how: '',
          amount,
          isDeath: false,
        });
        damage += amount;
      } else if (type === 'stage') {
        clearStage();
        visit((stageRoom = room ?? ''));
        log.stages.push({ index: log.stages.length, value: damage, ticks: undefined });
      } else if (type === 'loot' && item) log.chests.push({ table: by ?? '', upgrades: [item] });
      else counts.set(type, (counts.get(type) ?? 0) + 1);
    }
    if (log.stages.length > 0) log.stages.at(-1)!.value = damage;
    if (session.outcome === 'won') clearStage();
    if (session.outcome === 'lost' && log.hurts.length > hurtsBefore) log.hurts.at(-1)!.isDeath = true;
  };
};
