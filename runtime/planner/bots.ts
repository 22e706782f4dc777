// The bots that a game has without writing any.

import { type Address, own } from '../../content/data/address.ts';
import { formatPath, type Path } from '../../content/data/path.ts';
import { createRng } from '../../content/math/rng.ts';
import type { Content } from '../../content/pack/content.ts';
import { isPlanning, type Steer, steerOf } from '../core/bot.ts';
import type { GameDefinition } from '../core/game.ts';
import type { GameState } from '../core/rules.ts';
import { createPlanner } from './planner.ts';
import { createRandomBot } from './random-bot.ts';
import { surveyOf } from './survey.ts';

const MOST_NAMED = 4;

/** For one run, from its first tick. */
export function botFor(
  game: GameDefinition,
  name: string,
  content: Content,
  play: Address,
  seed: number,
): Steer<GameState> {
  const rng = createRng(seed, 'player');
  if (isPlanning(game, name)) return createPlanner(game, content, play, seed, name, rng);
  const bot = own(game.bots, name);
  if (bot) return steerOf(bot, rng);
  if (name === 'random') return createRandomBot(game.buttons ?? [], rng);
  throw new RangeError(`The game "${game.id}" has no bot "${name}".`);
}

/** What must be said beside a planning bot's results: what it knows that a player would not. Nothing for any other bot. */
export function foresightOf(
  game: GameDefinition,
  name: string,
  content: Content,
  play: Address,
): string | undefined {
  if (!isPlanning(game, name)) return undefined;
  const { streams, fixed } = surveyOf(content, game, play).seeds;
  const named = (paths: Path[]) => paths.slice(0, MOST_NAMED).map((path) => formatPath(['state', ...path]));
  const hidden = ['an Rng in the state', ...named(streams.map(({ path }) => path))].join(' or ');
  const seen = fixed.length > 0 ? `, and what is drawn afresh from ${named(fixed).join(' or ')}` : '';
  return `This bot plans ahead. It cannot foresee draws from ${hidden}. It does know what the state already holds, such as a shuffled deck${seen}.`;
}
