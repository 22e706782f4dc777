import type { Mode } from '../../core/mode.ts';
import { adoptFight, startFight, stepFight } from './fight.ts';
import { createScene } from './scene.ts';
import { alsoReads, canPlay, settingOf } from './setting.ts';
import type { BounceEvent, BounceState } from './state.ts';

export const bounce: Mode<BounceState, BounceEvent> = {
  rulesVersion: 1,
  plays: ['rooms', 'enemies', 'attacks', 'tables', 'upgrades'],
  controls: 'Drag back and let go · or aim with the arrows and hold Space',
  canPlay,
  alsoReads,
  start: (content, { play, seed, from }) => startFight(content, play, seed, from?.health),
  step: (state, content, input, events) => stepFight({ ...settingOf(state, content), state, events }, input),
  adopt: adoptFight,
  createScene,
};
