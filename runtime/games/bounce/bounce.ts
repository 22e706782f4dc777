import { splitAddress } from '../../../content/data/address.ts';
import { describeProblem, problemsOf } from '../../../content/data/problem.ts';
import { roomsTakenBy } from '../../../content/kinds/dungeons/home.ts';
import { layOut } from '../../../content/kinds/dungeons/layout.ts';
import { furnishingSteps } from '../../../content/kinds/dungeons/work.ts';
import { boardOfRoom } from '../../../content/kinds/rooms/shape.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { Mode } from '../../core/mode.ts';
import { adoptFight, startFight, stepFight } from './fight.ts';
import { givesKind, homeOf, loneExcess, starringEnemy, tableUse } from './lone-room.ts';
import { mapOf } from './run-map.ts';
import { createScene } from './scene.ts';
import { tickOf } from './setting.ts';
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
    if (!play.startsWith('dungeons/')) return loneExcess(content, play);
    mapOf(content, play, seed);
    return undefined;
  } catch (thrown) {
    return describeProblem(problemsOf(thrown)[0]!);
  }
}

/** A second or two of work, in the steps of furnishing. One step of a layout takes as long as several of those. */
const STEPS_TO_TRY = 100_000_000;
const LAYOUT_STEP = 10;

function seedsWorthTrying(content: Content, play: string): number {
  const { kind, id } = splitAddress(play);
  if (kind !== 'dungeons') return 1;
  const { zones } = content.dungeons[id]!;
  const { rooms, steps } = layOut(content.rooms, zones, 1);
  return Math.ceil(STEPS_TO_TRY / (LAYOUT_STEP * steps + furnishingSteps(content, zones, rooms)));
}

export const bounce: Mode<BounceState, BounceEvent> = {
  rulesVersion: 1,
  plays: ['dungeons', 'rooms', 'enemies', 'attacks', 'tables', 'upgrades'],
  games: ['dungeons'],
  controls: 'Drag back and let go · or aim with the arrows and hold Space',
  canPlay,
  alsoReads,
  obstacle,
  seedsWorthTrying,
  start: (content, { play, seed, from }) => startFight(content, play, seed, from),
  step: (state, content, input, events) => stepFight(tickOf(state, content, events), input),
  adopt: adoptFight,
  createScene,
};
