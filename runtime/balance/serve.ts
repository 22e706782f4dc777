// The worker's side of the pool, in a browser and in Node alike.
import type { Input } from '../core/input.ts';
import { obstacleFor } from '../games/modes.ts';
import { playRun } from './play-run.ts';
import type { Order, Reply } from './pool.ts';
import type { Trial } from './trial.ts';

export function createServer(): (order: Order) => Reply {
  let trials: Trial[] = [];
  return ({ trials: given, trial: index, seed, keepsInputs }) => {
    trials = given ?? trials;
    const trial = trials[index]!;
    const obstacle = obstacleFor(trial.content, trial.play, seed);
    if (obstacle) return { obstacle };
    const inputs: Input[] = [];
    return { run: playRun(trial, seed, keepsInputs ? inputs : undefined), inputs };
  };
}
