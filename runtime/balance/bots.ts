// Each mode's bot and log. They are not on `Mode`, so that shipped games carry neither.

import type { Address } from '../../content/data/address.ts';
import { createRng, type Rng } from '../../content/math/rng.ts';
import type { Bot, SkillName } from '../core/bot.ts';
import type { GameState } from '../core/mode.ts';
import { createBounceBot } from '../games/bounce/player-bot.ts';
import { type ModeName, modeNameFor } from '../games/modes.ts';
import { createShooterBot } from '../games/shooter/player-bot.ts';
import { createSnakeBot } from '../games/snake/player-bot.ts';
import { logBounce } from './bounce-log.ts';
import type { Logger } from './log.ts';
import { logShooter } from './shooter-log.ts';
import { logSnake } from './snake-log.ts';
import type { BotName } from './trial.ts';

interface Kit<State extends GameState = GameState, Event = unknown> {
  createBot(skill: SkillName, rng: Rng): Bot<State>;
  startLog: Logger<State, Event>;
}

/** A mode's name leads to its own state and events, which the types cannot follow. */
const kit = <State extends GameState, Event>(parts: Kit<State, Event>) => parts as unknown as Kit;

const kits: Record<ModeName, Kit> = {
  shooter: kit({ createBot: createShooterBot, startLog: logShooter }),
  bounce: kit({ createBot: createBounceBot, startLog: logBounce }),
  snake: kit({ createBot: createSnakeBot, startLog: logSnake }),
};

const kitFor = (play: Address): Kit => kits[modeNameFor(play)!];

/** Its errors come from a stream of its own, so it takes nothing from the game's. */
export const botFor = (play: Address, name: BotName, seed: number): Bot<GameState> =>
  name === 'idle' ? () => ({}) : kitFor(play).createBot(name, createRng(seed, 'player'));

export const loggerFor = (play: Address): Kit['startLog'] => kitFor(play).startLog;
