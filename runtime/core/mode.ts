import type { Address } from '../../content/data/address.ts';
import type { Content, KindName } from '../../content/pack/content.ts';
import type { TickInput } from './input.ts';
import type { PlaySound, Screen } from './screen.ts';

export type Outcome = 'won' | 'lost';

/** A mode's state is plain data: ids and tick counters, and no content and no closures. */
export interface GameState {
  tick: number;
  score: number;
  outcome: Outcome | undefined;
}

export interface GameOptions {
  /** The address of what to play, such as `campaigns/arcade`, `rounds/set-a` or `patterns/spiral`. */
  play: Address;
  /** The same pack, seed and inputs always give the same game. Without one, createGame takes 1 and mountGame a random one. */
  seed?: number | undefined;
  /** A play-test's shortcut. */
  from?:
    | {
        /** A campaign's first level, and the ids of pickups that are already active. */
        level?: number;
        pickups?: readonly string[];
        /** Of the first enemies, from 0 to 1. */
        health?: number;
        /** The index, in the generated dungeon, of the room in which a run starts. */
        room?: number;
        /** How a room that is played alone lies. */
        mirrored?: boolean;
        turns?: number;
        /** On a board, a bot steers the player's snake too. */
        autopilot?: boolean;
      }
    | undefined;
}

/** `left` is the first x that is in sight. */
export type Overlay = (screen: Screen, zoom: number, left: number) => void;

/** The part of a game that is seen and heard. It may keep particles; nothing in it affects play. */
export interface Scene<State, Event> {
  react(event: Event, state: State, content: Content, play: PlaySound): void;
  /**
   * `blend` is how far to draw from the previous tick (0) toward this one (1). `overlay` draws above all that moves
   * and below the texts, in the pixels that the rules use.
   */
  draw(screen: Screen, state: State, content: Content, blend: number, overlay?: Overlay): void;
  drawPaused(screen: Screen, state: State, content: Content): void;
}

/** One of the games. It gets the content anew on every call, which is what lets a pack be swapped between ticks. */
export interface Mode<State extends GameState = GameState, Event = unknown> {
  /** Raise it when the same content and inputs would play out differently. */
  rulesVersion: number;
  /** The kinds of item that it can start from. */
  plays: readonly string[];
  /** Those among them that are whole games, and not parts to be tried alone. */
  games: readonly KindName[];
  /** For a kind of which it can play only some items. */
  canPlay?(content: Content, play: Address): boolean;
  /** Items that it reads although the played one does not refer to them, such as the room for a lone enemy. */
  alsoReads?(content: Content, play: Address): Address[];
  /** Why valid content cannot be played with this seed, such as a dungeon that cannot be laid out. */
  obstacle?(content: Content, play: Address, seed: number): string | undefined;
  /** How many seeds `obstacle` can be asked about in a few seconds, where that may be few. */
  seedsWorthTrying?(content: Content, play: Address): number;
  /** One line that tells a newcomer what to press. */
  controls: string;
  start(content: Content, options: GameOptions & { seed: number }): State;
  step(state: State, content: Content, input: TickInput, events: Event[]): void;
  /** After a swap: drops whatever refers to content that is gone, and follows what has moved since `before`. */
  adopt(state: State, content: Content, before: Content): void;
  createScene(seed: number): Scene<State, Event>;
}
