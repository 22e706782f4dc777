// Which gates of a run are open, and which rooms the ball can therefore roll into.

import type { DungeonRoom, GeneratedDungeon } from '../../../content/kinds/dungeons/dungeon.ts';
import type { Box, Point } from '../../../content/math/vector.ts';
import { barrierAt, type Trail } from '../../rooms/trail.ts';
import type { Gate } from './room.ts';
import type { Journey } from './state.ts';

/** It shares the run's lists, so what is found or unlocked in it stays so. */
export const trailOf = ({ keys, room, cleared, isFighting }: Journey): Trail => ({
  ...(keys ?? { cameFrom: undefined, found: [], unlocked: [], held: {} }),
  room,
  visited: cleared,
  isShut: isFighting,
});

export function gatesOf(room: DungeonRoom, index: number, run: Journey): Gate[] {
  const { keys, cleared, isFighting } = run;
  // With no loop, the earlier of two rooms is the one that the ball comes from.
  if (!keys)
    return room.doors.map((door) => ({
      ...door,
      isOpen: !isFighting && cleared.includes(Math.min(index, door.to)),
    }));
  const trail = trailOf(run);
  const isDone = room.isCorridor || cleared.includes(index);
  return room.doors.map((door) => {
    const barrier = barrierAt(trail, index, door);
    const isWayIn = index === run.room ? door.to === keys.cameFrom : cleared.includes(door.to);
    return { ...door, barrier, isOpen: !barrier && !isFighting && (isDone || isWayIn) };
  });
}

export interface Neighbour {
  index: number;
  /** The room that it is entered from. */
  from: number;
  /** As they stand to a ball that comes in. */
  gates: Gate[];
}

/** The rooms behind the open gates. A corridor may be shorter than a tick's flight, so those behind it count too. */
export function neighboursOf({ rooms }: GeneratedDungeon, run: Journey): Neighbour[] {
  const reached = [{ index: run.room, from: run.room, gates: gatesOf(rooms[run.room]!, run.room, run) }];
  for (const { index, gates } of reached)
    for (const { to, isOpen } of index === run.room || rooms[index]!.isCorridor ? gates : []) {
      if (!isOpen || reached.some((each) => each.index === to)) continue;
      const arrived = { ...run, room: to!, ...(run.keys && { keys: { ...run.keys, cameFrom: index } }) };
      reached.push({ index: to!, from: index, gates: gatesOf(rooms[to!]!, to!, arrived) });
    }
  return reached.slice(1);
}

export const isWithin = ({ x, y, width, height }: Box, place: Point): boolean =>
  place.x >= x && place.y >= y && place.x < x + width && place.y < y + height;
