// What every game that is played in a dungeon's rooms can start from, and what stands in its way.

import { splitAddress } from '../../content/data/address.ts';
import { memoByItem } from '../../content/data/memo.ts';
import { describeProblem, problemsOf } from '../../content/data/problem.ts';
import { type GeneratedDungeon, generateDungeon } from '../../content/kinds/dungeons/dungeon.ts';
import { boardOfRoom } from '../../content/kinds/rooms/shape.ts';
import type { Content } from '../../content/pack/content.ts';
import { givesKind, loneExcess, tableUse } from './lone-room.ts';

declare module '../core/rules.ts' {
  interface StartOptions {
    /** Of the first enemies, from 0 to 1. */
    health?: number;
    /** The index, in the generated dungeon, of the room in which a run starts. */
    room?: number;
    /** How a room that is played alone lies. */
    mirrored?: boolean;
    turns?: number;
  }
}

export const dungeonOf = memoByItem((content: Content, play: string, seed: number): GeneratedDungeon =>
  generateDungeon(content, splitAddress(play).id, seed),
);

/** An arena, and a table of pickups or of their values, belong to other games. */
function canPlay(content: Content, play: string): boolean {
  const { kind, id } = splitAddress(play);
  if (kind === 'rooms') return !boardOfRoom(content, id);
  const isValueTable = () => Object.values(content.pickups).some(({ onBoard }) => onBoard.valueTable === id);
  return (
    kind !== 'tables' || !!tableUse(content, id) || !(givesKind(content, id, 'pickups') || isValueTable())
  );
}

function obstacle(content: Content, play: string, seed: number): string | undefined {
  try {
    if (!play.startsWith('dungeons/')) return loneExcess(content, play);
    dungeonOf(content, play, seed);
    return undefined;
  } catch (thrown) {
    return describeProblem(problemsOf(thrown)[0]!);
  }
}

export const dungeonRules = {
  plays: ['dungeons', 'rooms', 'enemies', 'attacks', 'tables', 'upgrades'],
  canPlay,
  obstacle,
};
