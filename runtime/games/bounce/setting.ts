import { own } from '../../../content/data/address.ts';
import { DEFAULT_ENEMY } from '../../../content/kinds/enemies/built-in.ts';
import type { Enemy } from '../../../content/kinds/enemies/schema.ts';
import type { Content } from '../../../content/pack/content.ts';
import { type Emit } from '../../core/rules.ts';
import { loneSetting } from './lone-room.ts';
import type { Setting } from './room.ts';
import { runSetting } from './run-map.ts';
import type { BounceEvent, BounceState } from './state.ts';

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
