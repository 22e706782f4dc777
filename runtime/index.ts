// The "setpiece/runtime" entry. All of it is a promise to users, so add to it on purpose.

import type { Content } from '../content/pack/content.ts';
import { type MountedGame, mountSession } from './browser/mount-session.ts';
import { startSession } from './core/catalogue.ts';
import type { GameOptions as PlayOptions, Rules } from './core/rules.ts';
import type { Game } from './core/session.ts';
import { builtInRules } from './games/rules.ts';

// These give users the types of the built-in items, and of the built-in games' start options.
export type {} from '../content/kinds/formats.ts';
export type {} from './games/rules.ts';

export type { GameEvents, MountedGame } from './browser/mount-session.ts';
export type { Input } from './core/input.ts';
export type { Outcome } from './core/rules.ts';
export type { Game } from './core/session.ts';

interface GameOptions extends PlayOptions {
  /** What `defineGame` gave. Without it, the built-in game that plays the item's kind. */
  game?: Rules | undefined;
}

const rulesFor = ({ game }: GameOptions): readonly Rules[] => (game ? [game] : builtInRules);

/** A game with no screen, for tests, bots and servers. */
const createGame = (pack: Content, options: GameOptions): Game =>
  startSession(rulesFor(options), pack, options);

/**
 * Plays an item of a pack on a canvas that fills the element. It starts at once and takes the keyboard focus.
 * Sound begins with the first key or click.
 */
const mountGame = (element: HTMLElement, pack: Content, options: GameOptions): MountedGame =>
  mountSession(rulesFor(options), element, pack, options);

export { createGame, mountGame };
export type { GameOptions };
