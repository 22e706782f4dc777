import type { Input } from '../core/input.ts';
import { startSession } from '../games/modes.ts';
import { botFor, loggerFor } from './bots.ts';
import type { Log } from './log.ts';
import type { Run, Trial } from './trial.ts';

/** It depends on the trial and the seed alone. `inputs` is given each tick's input. */
export function playRun({ content, play, bot, maxTicks }: Trial, seed: number, inputs?: Input[]): Run {
  const game = startSession(content, { play, seed });
  const inputFor = botFor(play, bot, seed);
  const log: Log = { stages: [], hurts: [], chests: [], rooms: [] };
  const note = loggerFor(play)(game, log);
  while (!game.outcome && game.tick < maxTicks) {
    const input = inputFor(game);
    inputs?.push(input);
    game.step(input);
    note();
  }
  const { outcome = 'timeout', score, tick: ticks } = game;
  return { seed, outcome, score, ticks, hash: game.hash(), ...log };
}
