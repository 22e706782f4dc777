import type { Address } from '../../content/data/address.ts';
import type { Content } from '../../content/pack/content.ts';
import type { Outcome } from '../core/mode.ts';
import type { Log } from './log.ts';

export const BOT_NAMES = ['idle', 'novice', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const TRIAL_LIMITS = { seeds: 10_000, seed: 4_294_967_295, seconds: 3600, workers: 64 } as const;
export const USUAL_SECONDS = 1800;

/** What is played on each seed. */
export interface Trial {
  content: Content;
  play: Address;
  bot: BotName;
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

/** A round, or a pattern that is played as one, always ends as won. */
export const canBeLost = (play: Address): boolean => !/^(rounds|patterns)\//.test(play);
