import { requireItem, splitAddress } from '../../content/data/address.ts';
import { hashData } from '../../content/math/hash.ts';
import { TICKS_PER_SECOND } from '../../content/math/time.ts';
import { type Content, itemsOf } from '../../content/pack/content.ts';
import { type Input, roundInput } from './input.ts';
import { plainScene } from './plain-scene.ts';
import {
  type GameEvent,
  type GameOptions,
  type GameState,
  type Outcome,
  type Rules,
  type Scene,
} from './rules.ts';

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
  requireItem(itemsOf(content, kind), kind, id);
}

/** Rules being played: the Game, and what the browser needs in order to show it. */
export class Session<State extends GameState = GameState, Event = GameEvent> implements Game {
  readonly rules: Rules<State, Event>;
  tick = 0;
  state: State;
  /** What happened during the last tick. */
  readonly events: Event[] = [];
  content: Content;
  private readonly play: string;
  private readonly seed: number;
  private readonly emit = (event: Event): void => void this.events.push(event);

  constructor(rules: Rules<State, Event>, content: Content, options: GameOptions) {
    const { play, seed = 1 } = options;
    if (!Number.isFinite(seed)) throw new RangeError(`The seed must be a number, not ${seed}.`);
    requirePlayed(content, play);
    this.rules = rules;
    this.content = content;
    this.play = play;
    this.seed = seed;
    this.state = rules.start(content, { play, seed, from: options.from });
  }

  /** The name by which the frozen tests know its rules. */
  get mode(): Rules<State, Event> {
    return this.rules;
  }

  get score(): number {
    return this.state.score;
  }

  get outcome(): Outcome | undefined {
    // A user's game may hold null until it ends.
    return this.state.outcome || undefined;
  }

  step(input: Input = {}): void {
    this.events.length = 0;
    if (this.state.outcome) return;
    this.tick++;
    this.rules.step(this.state, this.content, roundInput(input, this.rules.buttons), this.emit);
  }

  createScene(): Scene<State, Event> {
    return this.rules.createScene?.(this.seed) ?? plainScene(this.rules);
  }

  hash(): string {
    return hashData(this.state);
  }

  swapPack(content: Content): void {
    requirePlayed(content, this.play);
    const obstacle = this.rules.obstacle?.(content, this.play, this.seed);
    if (obstacle) throw new Error(obstacle);
    const before = this.content;
    this.content = content;
    this.rules.adopt?.(this.state, content, before);
  }
}

/** After a longer gap than this the game goes on from where it was, rather than racing to catch up. */
export const LONGEST_FRAME_MS = 100;

/** Turns frames of any length into fixed ticks. */
export function createStepper(step: () => void) {
  let owed = 0;
  return {
    /** Runs the ticks that are due, and gives how far the frame lies toward the next one. */
    advance(elapsedMs: number): number {
      owed += (Math.min(Math.max(elapsedMs, 0), LONGEST_FRAME_MS) * TICKS_PER_SECOND) / 1000;
      // The margin keeps a frame of exactly one tick from being rounded into none, and the next into two.
      for (; owed > 1 - 1e-6; owed--) step();
      return Math.max(owed, 0);
    },
  };
}
