// The dungeon of one seed, as far as it can be made, for the editor to show.

import { add, middleOf, type Point } from '../../math/vector.ts';
import { doorCentre } from '../rooms/reach.ts';
import { opposite } from '../rooms/shape.ts';
import { furnish, type GeneratedDungeon, type Ground, outline } from './dungeon.ts';
import { layOut, type Snag } from './layout.ts';
import { judgeLayout } from './odds.ts';
import type { Zone } from './schema.ts';
import { describeBlockage } from './walk.ts';
import { excessOf, furnishingSteps } from './work.ts';

export interface DungeonMap extends GeneratedDungeon {
  seed: number;
  zones: Zone[];
  /** Why the seed gives no dungeon, or one that cannot be finished. `at` is the place to look, in cells. */
  fault?: { message: string; isBlocked?: boolean; snag?: Snag; at?: Point | undefined };
}

/** A dungeon that takes more than `mostSteps` to furnish, or too many to be played, has only its rooms' outlines. */
function mapOf(content: Ground, zones: Zone[], radius: number, seed: number, mostSteps: number): DungeonMap {
  const layout = layOut(content, zones, seed);
  const { rooms: placed, snag } = layout;
  const steps = furnishingSteps(content, zones, placed);
  const isBare = steps > mostSteps || excessOf(steps);
  const map = { ...(isBare ? outline(zones, placed) : furnish(content, zones, placed, seed)), seed, zones };
  const { failure, blockage } = judgeLayout(content, zones, layout, seed, radius);
  if (blockage) {
    const room = map.rooms[blockage.index]!;
    const message = describeBlockage(blockage, (id) => `rooms/${id}`);
    const at = blockage.from === undefined ? middleOf(room) : add(room, doorCentre(room.doors[0]!));
    return { ...map, fault: { message, isBlocked: true, at } };
  }
  if (!snag) return { ...map, fault: failure };
  const index = placed.findIndex(({ slot }) => slot === snag.slot.from);
  const isAtDoor = snag.side && (snag.cause === 'door' || snag.cause === 'space');
  const door = isAtDoor ? placed[index]!.doors.find(({ side }) => side === opposite(snag.side!)) : undefined;
  return {
    ...map,
    fault: { message: failure!.message, snag, at: door && add(map.rooms[index]!, doorCentre(door)) },
  };
}

/** For some seeds in a row, and a ball of this radius in cells. */
export const mapsOf = (
  ground: Ground,
  zones: Zone[],
  radius: number,
  firstSeed: number,
  count: number,
  mostSteps: number,
): DungeonMap[] =>
  Array.from({ length: count }, (_, index) => mapOf(ground, zones, radius, firstSeed + index, mostSteps));
