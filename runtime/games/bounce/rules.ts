import { splitAddress } from '../../../content/data/address.ts';
import { describeProblem, problemsOf } from '../../../content/data/problem.ts';
import { boardOfRoom } from '../../../content/kinds/rooms/shape.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { Rules } from '../../core/rules.ts';
import { adoptFight, startFight, stepFight } from './fight.ts';
import { givesKind, loneExcess, tableUse } from './lone-room.ts';
import { createScene } from './scene.ts';
import { mapOf, tickOf } from './setting.ts';
import type { BounceEvent, BounceState } from './state.ts';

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
    mapOf(content, play, seed);
    return undefined;
  } catch (thrown) {
    return describeProblem(problemsOf(thrown)[0]!);
  }
}

declare module '../../core/rules.ts' {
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

export const rules: Rules<BounceState, BounceEvent> = {
  id: 'bounce',
  rulesVersion: 1,
  plays: ['dungeons', 'rooms', 'enemies', 'attacks', 'tables', 'upgrades'],
  controls: 'Drag back and let go · or aim with the arrows and hold Space',
  canPlay,
  obstacle,
  start: startFight,
  step: (state, content, input, emit) => stepFight(tickOf(state, content, emit), input),
  adopt: adoptFight,
  createScene,
};
