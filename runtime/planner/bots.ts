// The bots that a game has without writing any.

import { type Address, own } from '../../content/data/address.ts';
import { formatPath } from '../../content/data/path.ts';
import { createRng } from '../../content/math/rng.ts';
import type { Content } from '../../content/pack/content.ts';
import { isPlanning, type Steer, steerOf } from '../core/bot.ts';
import type { GameDefinition } from '../core/game.ts';
import type { GameState } from '../core/rules.ts';
import { createPlanner } from './planner.ts';
import { createRandomBot } from './random-bot.ts';
import { surveyOf } from './survey.ts';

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
  const fixed = surveyOf(content, game, play).seeds.fixed.map((path) => formatPath(['state', ...path]));
  const draws =
    fixed.length > 0
      ? `It can foresee any draw that is made afresh from ${fixed.slice(0, 3).join(' or ')}, though none from an Rng in the state`
      : 'It cannot foresee draws from an Rng in the state';
  return `This bot plans ahead. ${draws}. It knows all that the state already holds, even a shuffled deck.`;
}
