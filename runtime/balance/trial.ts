import { type Address, own } from '../../content/data/address.ts';
import { createRng } from '../../content/math/rng.ts';
import type { Content } from '../../content/pack/content.ts';
import type { Steer } from '../core/bot.ts';
import { gameFor, startSession } from '../core/catalogue.ts';
import type { GameDefinition } from '../core/game.ts';
import type { Input } from '../core/input.ts';
import type { Log } from '../core/log.ts';
import type { GameState, Outcome } from '../core/rules.ts';

export const TRIAL_LIMITS = { seeds: 10_000, seed: 4_294_967_295, seconds: 3600, workers: 64 } as const;
export const USUAL_SECONDS = 1800;

/** What is played on each seed. */
export interface Trial {
  content: Content;
  play: Address;
  bot: string;
  maxTicks: number;
}

export interface Run extends Log {
  seed: number;
  outcome: Outcome | 'timeout';
  score: number;
  ticks: number;
  /** The game's, after its last tick. */
  hash: string;
}

export function botFor({ id, bots }: GameDefinition, name: string, seed: number): Steer<GameState> {
  const bot = own(bots, name);
  if (!bot) throw new RangeError(`The game "${id}" has no bot "${name}".`);
  const rng = createRng(seed, 'player');
  return 'create' in bot ? bot.create(rng) : (state, content) => bot(state, content, rng);
}

/** It depends on the trial and the seed alone. `inputs` is given each tick's input. */
export function playRun(
  games: readonly GameDefinition[],
  { content, play, bot, maxTicks }: Trial,
  seed: number,
  inputs?: Input[],
): Run {
  const session = startSession(games, content, { play, seed });
  const game = gameFor(games, play)!;
  const steer = botFor(game, bot, seed);
  const log: Log = { stages: [], hurts: [], chests: [], rooms: [] };
  const note = game.log(session, log);
  while (!session.outcome && session.tick < maxTicks) {
    const input = steer(session.state, content);
    inputs?.push(input);
    session.step(input);
    note();
  }
  const { outcome = 'timeout', score, tick: ticks } = session;
  return { seed, outcome, score, ticks, hash: session.hash(), ...log };
}
