// All that the tools know of a game. Shipped games carry only its rules.

import type { Address } from '../../content/data/address.ts';
import type { Rng } from '../../content/math/rng.ts';
import type { Size } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import { type Task } from '../../content/project/kind.ts';
import type { Recording } from '../../content/recording/recording.ts';
import type { OptionFields } from '../../content/recording/start-options.ts';
import type { Bot } from './bot.ts';
import type { Catalogue } from './catalogue.ts';
import type { Input } from './input.ts';
import type { Logger } from './log.ts';
import type { Probe } from './probe.ts';
import type { GameEvent, GameState, Rules } from './rules.ts';

/** What a game calls the things that the lab counts. */
export interface Terms {
  /** What the log's stages are, the title of their values, and the unit of those and of damage. */
  stage: string;
  health: string;
  unit: string;
  loot: string;
  /** For what always ends as won: a few words that say so. */
  neverLost?: string;
}

/** The ground beneath a heat map, in the cells that the log uses. */
export interface Ground extends Size {
  /** The item that it shows, or else words. */
  name: string;
  draw?(context: CanvasRenderingContext2D): void;
}

/** Each bears on only some kinds. */
export interface SolveOptions {
  pickups?: readonly string[] | undefined;
  ship?: string | undefined;
  phase?: number | undefined;
}

export interface Solver {
  /** The kinds of item that it can solve. */
  plays: readonly string[];
  /** The options that it reads for an item. */
  takes(play: Address): (keyof SolveOptions)[];
  /** The best play that it finds, with what to say of it to people and to programs. Throws a PackError past its limits. */
  solve(
    catalogue: Catalogue,
    content: Content,
    play: Address,
    options: SolveOptions,
  ): { recording: Recording; isPerfect: boolean; lines: string[]; facts: object };
}

/** What `completeGame` fills in where it is left out. */
interface Defaulted<State extends GameState, Event> extends Probe<State, Event> {
  /** The kinds in `plays` that are whole games, which can be shipped, and not parts to be tried alone. */
  wholeGames: readonly string[];
  /** Items that it reads although the played one does not refer to them, such as the room for a lone enemy. */
  alsoReads(content: Content, play: Address): Address[];
  /** By name. Every game has `idle` too. */
  bots: Record<string, Bot<State>>;
  /** What a planning bot tries to raise. */
  progress(state: State, content: Content): number;
  log: Logger<State, Event>;
  terms(play: Address): Terms;
  /** For one of the log's rooms. */
  ground(content: Content, play: Address, room: string): Ground;
  /** The item that the log's loot stands for, and a word to go beside it. */
  lootAt(content: Content, loot: string): { address: Address; note?: string };
}

interface Optional<State> {
  /** What `from` may hold. Without it, a recording may bring anything, and a link nothing. */
  startOptions?: OptionFields;
  /** Items that lend their settings to something that is played alone, such as a pattern's round. */
  hosts?(content: Content, play: Address): Address[];
  /** The ids of the zones that its log's stages lie in, where those are known before it is played. */
  zones?(content: Content, play: Address): string[];
  /** How many seeds `obstacle` can be asked about in a few seconds, where that may be few. */
  seedsWorthTrying?(content: Content, play: Address): number;
  /** The name of the larger build of its shipped code, where the items that ship need that. */
  buildFor?(content: Content, play: Address, shipped: ReadonlySet<Address>): string | undefined;
  /** Whether it comes to its end, with no harm done, when the player stops playing. */
  endsByItself?(state: State): boolean;
  /**
   * For rules that were corrected with no new version: what an earlier release did in another way, if that can be why
   * a run has parted from its recording. `edited` are the items that were edited during play until then.
   */
  corrected?(edited: readonly Address[]): string | undefined;
  /** They may solve kinds that another game plays. */
  solvers?: readonly Solver[];
  /** As a kind's tasks, but each takes the catalogue first. */
  tasks?: readonly Task[];
}

/** A user's module with all that it imports, as plain data that pages and workers can load. */
export interface GameCode {
  /** As it was named on the command line. */
  file: string;
  script: string;
  sourceMap: string;
}

export interface GameDefinition extends Rules, Defaulted<GameState, GameEvent>, Optional<GameState> {
  /** Only a user's game has it. Nothing says what such a game reads, so all of the content counts as read. */
  code?: GameCode;
}

/** A game as it is written. It needs only `id`, `rulesVersion`, `plays`, `start` and `step`. */
export type WrittenGame<State extends GameState = GameState, Event = GameEvent> = Rules<State, Event> &
  NoInfer<Partial<Defaulted<State, Event>> & Optional<State>>;

/**
 * What `defineGame` takes: the `Rules`, and four optional aids. `progress(state, pack)` is what planning bots try
 * to raise. `tally(state, pack)` says how a run stands in a few words, which pins compare. `hitShapes(state,
 * pack)` and `intents(future)` are what the play-test's overlays draw. Only this much is promised to users.
 */
export type OwnGame<State extends GameState = GameState> = Omit<Rules<State>, 'obstacle' | 'createScene'> &
  NoInfer<Partial<Pick<Defaulted<State, GameEvent>, 'progress' | 'tally' | 'hitShapes' | 'intents'>>> & {
    /** By name. `rng` is the bot's own. Without a `novice` or an `expert`, those plan ahead. */
    bots?: Record<string, (state: NoInfer<State>, content: Content, rng: Rng) => Input>;
  };

/** It only checks types. The tools hand a game nothing but its own states and events, so those can then be forgotten. */
export const defineGame = <State extends GameState, Event extends { type: string } = GameEvent>(
  game: WrittenGame<State, Event>,
): WrittenGame => game as unknown as WrittenGame;
