import { boardOfRoom, roomsTakenBy } from '../../../content/builtin/resolve.ts';
import type { Content } from '../../../content/kinds/kinds.ts';
import { splitAddress } from '../../../content/pack/address.ts';
import { describeProblem, problemsOf } from '../../../content/pack/problem.ts';
import type { Mode } from '../../core/mode.ts';
import { adoptFight, startFight, stepFight } from './fight.ts';
import { givesKind, homeOf, starringEnemy } from './lone-room.ts';
import { mapOf } from './run-map.ts';
import { createScene } from './scene.ts';
import { tickOf } from './setting.ts';
import type { BounceEvent, BounceState } from './state.ts';

/** An arena, and a table of pickups or of their values, belong to other games. */
function canPlay(content: Content, play: string): boolean {
  const { kind, id } = splitAddress(play);
  if (kind === 'rooms') return !boardOfRoom(content, id);
  const isValueTable = () => Object.values(content.pickups).some(({ onBoard }) => onBoard.valueTable === id);
  return kind !== 'tables' || !(givesKind(content, id, 'pickups') || isValueTable());
}

function alsoReads(content: Content, play: string): string[] {
  const { kind, id } = splitAddress(play);
  const { dungeon, zone } = homeOf(content, play);
  const named = {
    tiles: Object.keys(content.tiles),
    ...(kind === 'dungeons'
      ? { rooms: roomsTakenBy(content.rooms, content.dungeons[id]!) }
      : {
          rooms: [dungeon.testRoom],
          tables: [zone.chestTable, zone.enemyTable],
          enemies: [starringEnemy(content, play)],
        }),
  };
  return Object.entries(named).flatMap(([each, ids]) => ids.filter(Boolean).map((one) => `${each}/${one}`));
}

function obstacle(content: Content, play: string, seed: number): string | undefined {
  try {
    if (play.startsWith('dungeons/')) mapOf(content, play, seed);
    return undefined;
  } catch (thrown) {
    return describeProblem(problemsOf(thrown)[0]!);
  }
}

export const bounce: Mode<BounceState, BounceEvent> = {
  rulesVersion: 1,
  plays: ['dungeons', 'rooms', 'enemies', 'attacks', 'tables', 'upgrades'],
  games: ['dungeons'],
  controls: 'Drag back and let go · or aim with the arrows and hold Space',
  canPlay,
  alsoReads,
  obstacle,
  start: (content, { play, seed, from }) => startFight(content, play, seed, from),
  step: (state, content, input, events) => stepFight(tickOf(state, content, events), input),
  adopt: adoptFight,
  createScene,
};
