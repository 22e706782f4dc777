// The room that the ball is in: one played alone, or one of a run, with the gates that are open.

import { own, splitAddress } from '../../../content/data/address.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import type { DungeonRoom, GeneratedDungeon } from '../../../content/kinds/dungeons/dungeon.ts';
import type { Dungeon } from '../../../content/kinds/dungeons/schema.ts';
import { DEFAULT_ENEMY } from '../../../content/kinds/enemies/built-in.ts';
import type { Enemy } from '../../../content/kinds/enemies/schema.ts';
import { loneScene, placedScene } from '../../../content/kinds/tilesets/scene.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { Emit } from '../../core/rules.ts';
import { dungeonOf } from '../../rooms/dungeon-rules.ts';
import { gridOf, isSolid } from '../../rooms/grid.ts';
import { homeOf, loneLayout } from '../../rooms/lone-room.ts';
import { gatesOf, isWithin, type Neighbour, neighboursOf } from './gates.ts';
import { gatedGrid, type Setting, settingIn } from './room.ts';
import type { BounceEvent, BounceState, Journey } from './state.ts';

const loneSetting = memoByItem(
  (content: Content, play: string, seed: number, mirrored: boolean, turns: number): Setting => {
    const { kind, id } = splitAddress(play);
    const { dungeon, zone, room } = homeOf(content, play);
    const layout = loneLayout(content, play, seed, { mirrored, turns });
    const gates = layout.doors.map((door) => ({ ...door, isOpen: false }));
    return {
      ...settingIn(content, dungeon, zone, layout, gates),
      scene: loneScene(layout.rows, zone, room, { mirrored, turns }),
      onlyAttack: kind === 'attacks' ? id : undefined,
    };
  },
);

/** `rows` are the room's as they show, with secret doors walled up. */
export const sceneIn = memoByItem((room: DungeonRoom, { rooms }: Content, rows: readonly string[]) =>
  placedScene(rows, {}, own(rooms, room.template), room),
);

const gridBeyond = memoByItem(({ gates }: Neighbour, content: Content, dungeon: Dungeon, rows: string[]) =>
  gatedGrid(content, dungeon, rows, gates),
);

// The counts stand for all that the gates depend on, since rooms are only ever cleared, and doors only ever opened.
const settingAt = memoByItem(
  (
    run: Journey,
    content: Content,
    play: string,
    map: GeneratedDungeon,
    index: number,
    _isFighting: boolean,
    _cleared: number,
    _opened: number,
    _cameFrom: number | undefined,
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
    const neighbours = neighboursOf(map, run);
    setting.grid.isOpenBeyond = (column, row) => {
      const place = { x: room.x + column, y: room.y + row };
      const beyond = neighbours.find((each) => isWithin(map.rooms[each.index]!, place));
      if (!beyond) return false;
      const { x, y, rows } = map.rooms[beyond.index]!;
      const grid = run.keys
        ? gridBeyond(beyond, content, dungeon, rows)
        : gridOf(rows, content.tiles, dungeon.cellSize);
      return !isSolid(grid, place.x - x, place.y - y);
    };
    return { ...setting, map, neighbours, scene: sceneIn(room, content, setting.grid.lines) };
  },
);

const runSetting = (content: Content, play: string, seed: number, run: Journey): Setting =>
  settingAt(
    run,
    content,
    play,
    dungeonOf(content, play, seed),
    run.room,
    run.isFighting,
    run.cleared.length,
    run.keys ? run.keys.found.length + run.keys.unlocked.length : 0,
    run.keys?.cameFrom,
  );

/** What every rule needs during one tick. */
export interface Tick extends Setting {
  state: BounceState;
  emit: Emit<BounceEvent>;
}

/** Spelt out, since spreading the setting takes as long as a quarter of the tick. */
export function tickOf(state: BounceState, content: Content, emit: Emit<BounceEvent>): Tick {
  const { dungeon, zone, grid, markers, gates, wells, map, neighbours, onlyAttack } = settingOf(
    state,
    content,
  );
  return { content, dungeon, zone, grid, markers, gates, wells, map, neighbours, onlyAttack, state, emit };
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
