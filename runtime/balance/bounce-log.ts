import { splitAddress } from '../../content/data/address.ts';
import type { Orientation } from '../../content/kinds/rooms/shape.ts';
import { upgradeIdOf } from '../../content/kinds/tables/tables.ts';
import type { Point, Size } from '../../content/math/vector.ts';
import { heartsOf } from '../games/bounce/player.ts';
import { settingOf } from '../games/bounce/setting.ts';
import type { BounceEvent, BounceState, Cause } from '../games/bounce/state.ts';
import type { Hurt, Logger } from './log.ts';

/** Where a place in a mirrored and turned room of this size lies in the room as drawn. */
export function asDrawn({ x, y }: Point, { width, height }: Size, { mirrored, turns }: Orientation): Point {
  for (let turn = 0; turn < turns; turn++) [x, y, width, height] = [y, width - x, height, width];
  return { x: mirrored ? width - x : x, y };
}

const blame = (cause: Cause): Pick<Hurt, 'by' | 'how'> =>
  'tile' in cause
    ? { by: 'The room', how: `tiles/${cause.tile}` }
    : { by: cause.enemy ? `enemies/${cause.enemy}` : 'An enemy', how: `attacks/${cause.attack}` };

export const logBounce: Logger<BounceState, BounceEvent> = ({ state, content, events }, log) => {
  const { kind, id } = splitAddress(state.play);
  // As before the tick, since the ball may have passed a gate in it.
  let setting = settingOf(state, content);
  let index = state.run?.room ?? 0;
  let chest: string | undefined;
  let clockAtStart = 0;
  const roomId = () =>
    setting.map?.rooms[index]!.template ?? (kind === 'rooms' ? id : (setting.dungeon.testRoom ?? ''));

  return () => {
    let stage = log.stages.find((each) => each.index === index);
    if (!stage) {
      log.stages.push((stage = { index, value: 0, ticks: undefined }));
      log.rooms.push(roomId());
      clockAtStart = state.tick - 1;
    }
    const hearts = heartsOf(setting, state);
    for (const event of events) {
      if (event.type === 'hurt') {
        const { cell, columns, rows } = setting.grid;
        const place = { x: event.x / cell, y: event.y / cell };
        log.hurts.push({
          ...asDrawn(place, { width: columns, height: rows }, setting.decorated!),
          ...blame(event.cause),
          room: roomId(),
          amount: event.hearts,
          isDeath: false,
        });
      } else if (event.type === 'chest') chest = state.chests[state.prompt?.chest ?? -1]?.table;
      else if (event.type === 'buff' || event.type === 'debuff') {
        const upgrades = state.reveal!.drops.flatMap(({ item }) => upgradeIdOf(item) ?? []);
        log.chests.push({ table: chest ?? '', upgrades });
      } else if (event.type === 'lost' && log.hurts.length > 0) log.hurts.at(-1)!.isDeath = true;
    }
    const isCleared = state.run ? state.run.cleared.includes(index) : state.ending?.outcome === 'won';
    if (isCleared && hearts > 0) stage.ticks ??= state.tick - clockAtStart;
    // Walking back through a room does not change what the run left it with.
    if (stage === log.stages.at(-1) || hearts === 0) stage.value = hearts;
    if (index !== (state.run?.room ?? 0)) [index, setting] = [state.run!.room, settingOf(state, content)];
  };
};
