// What a flow adds to a run: rooms that give things, and doors that open to a knock.

import { passageOf } from '../../../content/kinds/rooms/shape.ts';
import { add, subtract } from '../../../content/math/vector.ts';
import { cellCentre } from '../../rooms/grid.ts';
import { tryDoor } from '../../rooms/trail.ts';
import { receive } from './chests.ts';
import { isWithin, trailOf } from './gates.ts';
import { refit } from './populate.ts';
import type { Setting } from './room.ts';
import type { Tick } from './setting.ts';
import type { BounceState, Journey } from './state.ts';

/** The ball has hit a cell. A secret door there is found, and a lock opens if the ball holds its item. */
export function knock(
  { state: { run }, map, neighbours = [], grid, emit }: Tick,
  column: number,
  row: number,
): void {
  if (!run?.keys || run.isFighting) return;
  const cell = { x: column, y: row };
  const onPlane = add(map!.rooms[run.room]!, cell);
  for (const index of [run.room, ...neighbours.map((each) => each.index)]) {
    const room = map!.rooms[index]!;
    // A room's doors stay as they are until its fight is won.
    if (!room.isCorridor && !(index === run.room && run.cleared.includes(index))) continue;
    for (const door of room.doors) {
      const news =
        isWithin(passageOf(door, room), subtract(onPlane, room)) && tryDoor(trailOf(run), index, door);
      if (news === 'found') emit({ type: news, ...cellCentre(grid, cell) });
      else if (news) emit({ type: news, item: door.needs!, ...cellCentre(grid, cell) });
    }
  }
}

/** For a room that has just been cleared. Only this opens locks, as in a flow's proof: a chest's loot does not. */
export function takeGifts(state: BounceState, { keys, room }: Journey, setting: Setting): string[] {
  const items = setting.map!.rooms[room]!.gives ?? [];
  if (!keys || items.length === 0) return [];
  for (const item of items) keys.held[item] = (keys.held[item] ?? 0) + 1;
  receive(
    state,
    setting.content,
    items.map((item) => ({ item, count: 1 })),
  );
  refit(state, setting);
  return items;
}
