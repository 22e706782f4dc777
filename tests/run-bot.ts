import { memoByItem } from '../content/data/memo.ts';
import { botFor } from '../runtime/balance/bots.ts';

/** The expert, in whichever games of the bounce mode it is handed. */
export function runBot() {
  const botOf = memoByItem((game) => botFor(game.state.play, 'expert', game.state.seed));
  return (game) => botOf(game)(game);
}
