import { splitAddress } from '../../../content/data/address.ts';
import type { Rules } from '../../core/rules.ts';
import { adoptGame, startGame, stepGame } from './match.ts';
import { createScene } from './scene.ts';
import { type SnakeEvent, type SnakeState, tickOf } from './state.ts';

declare module '../../core/rules.ts' {
  interface StartOptions {
    /** On a board, a bot steers the player's snake too. */
    autopilot?: boolean;
    pickups?: readonly string[];
  }
}

export const rules: Rules<SnakeState, SnakeEvent> = {
  id: 'snake',
  rulesVersion: 1,
  plays: ['boards'],
  controls: 'Turn with the arrows or WASD, or swipe',
  start: (content, { play, seed, from }) => startGame(content, splitAddress(play).id, seed, from),
  step(state, content, input, emit) {
    state.tick++;
    stepGame(tickOf(state, content, emit), input);
  },
  adopt: adoptGame,
  createScene,
};
