// A user's game in two files, with a project for it: walk right to the coin, over a spike that a dash clears.

export const OWN_GAME = {
  'content/setpiece.json': { formatVersion: 1, id: 'walk', name: 'Walk', version: '1.0.0' },
  'content/loot/coin.json': { formatVersion: 1, name: 'Coin', points: 50 },
  'content/loot/bonus.json': { formatVersion: 1, name: 'Bonus', points: 7 },
  'src/pace.ts': 'export const PACE: number = 2;\n',
  'src/game.ts': `import { defineGame } from 'setpiece/game';
import { PACE } from './pace';

export default defineGame({
  id: 'walk',
  rulesVersion: 1,
  plays: ['loot'],
  buttons: ['dash'],
  start: (_pack, { play }) => ({ id: play.slice(5), x: 0, score: 0, outcome: null }),
  step(state, pack, { moveX, buttons }, emit) {
    const before = state.x;
    state.x += moveX * PACE;
    if (before < 100 && state.x >= 100 && !buttons.dash) emit({ type: 'damage', by: 'A spike', x: 100, y: 400 });
    if (state.x < 200) return;
    state.score = pack.loot[state.id].points + pack.loot.bonus.points;
    state.outcome = 'won';
  },
  draw(screen, state) {
    screen.fill('#203040');
    screen.disc(100 + state.x, 400, 20, '#ffcc00');
  },
  bots: { walker: () => ({ moveX: 1 }), dasher: () => ({ moveX: 1, buttons: { dash: true } }) },
});
`,
};

/** The game with one more line in its step, which is line 12. */
export const withLine = (line) => OWN_GAME['src/game.ts'].replace('    state.x +=', `    ${line}\n$&`);
