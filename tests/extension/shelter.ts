// A game that Setpiece does not have: step aside, or be struck twice and lose.

import { defineGame } from '../../runtime/core/game.ts';

const stormOf = (pack, { play }) => pack.storms[play.slice('storms/'.length)];

export const shelter = defineGame({
  id: 'shelter',
  rulesVersion: 1,
  plays: ['storms'],
  start: (_pack, { play }) => ({ play, score: 0, x: 300, age: 0, hits: 0 }),
  step(state, pack, input, emit) {
    const { bolts, prize } = stormOf(pack, state);
    state.x += input.moveX;
    if (++state.age % 60 > 0) return;
    if (Math.abs(state.x - 300) < 20) {
      emit({ type: 'damage', by: state.play, x: state.x, y: 400 });
      if (++state.hits === 2) return void (state.outcome = 'lost');
    }
    if (state.age < bolts * 60) return;
    state.score = pack.loot[prize]?.points ?? 0;
    state.outcome = 'won';
  },
  draw(screen, state) {
    screen.fill('#101828');
    screen.disc(state.x, 400, 20, '#ffc94d');
  },
  bots: { runner: () => ({ moveX: 1 }) },
});
