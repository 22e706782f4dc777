// The room that the ball is in: one played alone, or one of a run, with the gates that are open.

import { own, splitAddress } from '../../../content/data/address.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import type { DungeonRoom, GeneratedDungeon } from '../../../content/kinds/dungeons/dungeon.ts';
import { templateOf } from '../../../content/kinds/dungeons/template.ts';
import { DEFAULT_ENEMY } from '../../../content/kinds/enemies/built-in.ts';
import type { Enemy } from '../../../content/kinds/enemies/schema.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { Emit } from '../../core/rules.ts';
import { dungeonOf } from '../../rooms/dungeon-rules.ts';
import { gridOf, isSolid } from '../../rooms/grid.ts';
import { homeOf, loneLayout } from '../../rooms/lone-room.ts';
import { type Gate, type Setting, settingIn } from './room.ts';
import type { BounceEvent, BounceState, Journey } from './state.ts';

const loneSetting = memoByItem(
  (content: Content, play: string, seed: number, mirrored: boolean, turns: number): Setting => {
    const { kind, id } = splitAddress(play);
    const { dungeon, zone, room } = homeOf(content, play);
    const layout = loneLayout(content, play, seed, { mirrored, turns });
    const gates = layout.doors.map((door) => ({ ...door, isOpen: false }));
    return {
      ...settingIn(content, dungeon, zone, layout, gates),
      decorated: { room, mirrored, turns },
      onlyAttack: kind === 'attacks' ? id : undefined,
    };
  },
);

/** Between fights, a gate is open once the earlier of its two rooms is clear. */
const isOpenBetween = ({ isFighting, cleared }: Journey, one: number, other: number): boolean =>
  !isFighting && cleared.includes(Math.min(one, other));

export const gatesOf = (room: DungeonRoom, index: number, run: Journey): Gate[] =>
  room.doors.map((door) => ({ ...door, isOpen: isOpenBetween(run, index, door.to) }));

/** The room at this cell of the plane, among those that a room's doors lead to. */
export const neighbourAt = (
  { rooms }: GeneratedDungeon,
  { doors }: DungeonRoom,
  column: number,
  row: number,
): number | undefined =>
  doors.find(({ to }) => {
    const { x, y, width, height } = rooms[to]!;
    return column >= x && row >= y && column < x + width && row < y + height;
  })?.to;

// The counts stand for all that the gates depend on, since rooms are only ever added to those cleared.
const settingAt = memoByItem(
  (
    run: Journey,
    content: Content,
    play: string,
    map: GeneratedDungeon,
    index: number,
    _isFighting: boolean,
    _cleared: number,
  ): Setting => {
    const dungeon = content.dungeons[splitAddress(play).id]!;
    const room = map.rooms[index]!;
    const setting = settingIn(
      content,
      dungeon,
      dungeon.zones[room.zoneIndex]!,
      room,
      gatesOf(room, index, run),
    );
    setting.grid.isOpenBeyond = (column, row) => {
      const to = neighbourAt(map, room, room.x + column, room.y + row);
      if (to === undefined || !isOpenBetween(run, index, to)) return false;
      const { x, y, rows } = map.rooms[to]!;
      return !isSolid(gridOf(rows, content.tiles, dungeon.cellSize), room.x + column - x, room.y + row - y);
    };
    return { ...setting, map, decorated: { ...room, room: templateOf(content.rooms, room) } };
  },
);

const runSetting = (content: Content, play: string, seed: number, run: Journey): Setting =>
  settingAt(run, content, play, dungeonOf(content, play, seed), run.room, run.isFighting, run.cleared.length);

/** What every rule needs during one tick. */
export interface Tick extends Setting {
  state: BounceState;
  emit: Emit<BounceEvent>;
}

/** Spelt out, since spreading the setting takes as long as a quarter of the tick. */
export function tickOf(state: BounceState, content: Content, emit: Emit<BounceEvent>): Tick {
  const { dungeon, zone, grid, markers, gates, wells, map, onlyAttack } = settingOf(state, content);
  return { content, dungeon, zone, grid, markers, gates, wells, map, onlyAttack, state, emit };
}

export const enemyOf = ({ enemies }: Content, id: string | undefined): Enemy =>
  own(enemies, id) ?? DEFAULT_ENEMY;

/** The room that the ball is in, as the content now has it. */
export const settingOf = (
  { run, play, seed, orientation }: Pick<BounceState, 'run' | 'play' | 'seed' | 'orientation'>,
  content: Content,
): Setting =>
  run
    ? runSetting(content, play, seed, run)
    : loneSetting(content, play, seed, orientation.mirrored, orientation.turns);
