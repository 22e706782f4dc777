import { splitAddress } from '../../../content/data/address.ts';
import type { Mode } from '../../core/mode.ts';
import { adoptGame, startGame, stepGame } from './game.ts';
import { createScene } from './scene.ts';
import { type SnakeEvent, type SnakeState, tickOf } from './state.ts';

export const snake: Mode<SnakeState, SnakeEvent> = {
  rulesVersion: 1,
  plays: ['boards'],
  games: ['boards'],
  controls: 'Turn with the arrows or WASD, or swipe',
  alsoReads: ({ tiles }) => Object.keys(tiles).map((id) => `tiles/${id}`),
  start: (content, { play, seed, from }) => startGame(content, splitAddress(play).id, seed, from),
  step: (state, content, input, events) => stepGame(tickOf(state, content, events), input),
  adopt: adoptGame,
  createScene,
};
