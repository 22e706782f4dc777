import { requireItem, splitAddress } from '../../content/data/address.ts';
import { hashData } from '../../content/math/hash.ts';
import type { Content, Item } from '../../content/pack/content.ts';
import { type Input, roundInput } from './input.ts';
import type { GameOptions, GameState, Mode, Outcome } from './mode.ts';

/** A game with no screen. It moves only when it is stepped. */
export interface Game {
  /** Plays one tick, a sixtieth of a second. Once there is an outcome, it does nothing. */
  step(input?: Input): void;
  readonly tick: number;
  readonly score: number;
  /** Undefined while the game runs. A bonus round cannot be lost. */
  readonly outcome: Outcome | undefined;
  /** Identifies the whole state. It is the same in every JavaScript engine. */
  hash(): string;
  /** Goes on with other content from the next tick. Throws, and changes nothing, if that cannot play the same item. */
  swapPack(pack: Content): void;
}

function requirePlayed(content: Content, play: string): void {
  const { kind, id } = splitAddress(play);
  requireItem((content as unknown as Record<string, Record<string, Item>>)[kind], kind, id);
}

/** All that a session needs in order to go on from a tick. */
export interface Snapshot<State = GameState> {
  state: State;
  content: Content;
}

/** A mode being played: the Game, and what the browser needs in order to show it. */
export class Session<State extends GameState = GameState, Event = unknown> implements Game {
  readonly mode: Mode<State, Event>;
  state: State;
  /** What happened during the last tick. */
  readonly events: Event[] = [];
  content: Content;
  private readonly play: string;
  private readonly seed: number;

  constructor(mode: Mode<State, Event>, content: Content, options: GameOptions) {
    const { play, seed = 1 } = options;
    if (!Number.isFinite(seed)) throw new RangeError(`The seed must be a number, not ${seed}.`);
    requirePlayed(content, play);
    this.mode = mode;
    this.content = content;
    this.play = play;
    this.seed = seed;
    this.state = mode.start(content, { ...options, seed });
  }

  get tick(): number {
    return this.state.tick;
  }

  get score(): number {
    return this.state.score;
  }

  get outcome(): Outcome | undefined {
    return this.state.outcome;
  }

  step(input: Input = {}): void {
    this.events.length = 0;
    if (this.state.outcome) return;
    this.state.tick++;
    this.mode.step(this.state, this.content, roundInput(input), this.events);
  }

  hash(): string {
    return hashData(this.state);
  }

  snapshot(): Snapshot<State> {
    return { state: structuredClone(this.state), content: this.content };
  }

  restore({ state, content }: Snapshot<State>): void {
    this.state = structuredClone(state);
    this.content = content;
  }

  swapPack(content: Content): void {
    requirePlayed(content, this.play);
    const obstacle = this.mode.obstacle?.(content, this.play, this.seed);
    if (obstacle) throw new Error(obstacle);
    const before = this.content;
    this.content = content;
    this.mode.adopt(this.state, content, before);
  }
}
