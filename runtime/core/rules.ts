// The part of a game that players download. game.ts adds what the tools need.

import type { Address } from '../../content/data/address.ts';
import type { Orientation } from '../../content/kinds/rooms/shape.ts';
import type { Point } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import type { TickInput } from './input.ts';
import type { PlaySound, Screen } from './screen.ts';

export type Outcome = 'won' | 'lost';

/** A game's state is plain data: ids and counters, and no content and no closures. */
export interface GameState {
  score: number;
  outcome?: Outcome | undefined;
}

/** Where a game starts, and with what. Each game adds its own. */
export interface StartOptions {}

export interface GameOptions {
  /** The address of what to play, such as `campaigns/arcade`, `rounds/set-a` or `patterns/spiral`. */
  play: Address;
  /** The same pack, seed and inputs always give the same game. Without one, createGame takes 1 and mountGame a random one. */
  seed?: number | undefined;
  /**
   * A play-test's shortcut; leave it out of a shipped game. `room` is an index into the generated dungeon's rooms,
   * `mirrored` and `turns` lay a lone room, `level` is a campaign's, `health` is an enemy's from 0 to 1, `pickups`
   * are ids that are already active, and with `autopilot` a bot steers the player's snake.
   */
  from?: StartOptions | undefined;
}

export type RunOptions = GameOptions & { seed: number };

/**
 * The lab charts `damage`, `stage` and `loot`, and counts any other word. In a room, its place is in cells, and
 * `mirrored` and `turns` say how that room lay. Anywhere else it is in pixels of the field.
 */
export interface GameEvent extends Partial<Point>, Partial<Orientation> {
  type: string;
  /** Of damage; 1 unless given. */
  amount?: number;
  /** What did the damage, or gave the loot. */
  by?: Address;
  /** What it did the damage with, such as an attack. */
  how?: Address;
  /** Where it happened; for a stage, the one that begins. */
  in?: Address;
  /** For a stage: the id of the zone that it lies in. */
  zone?: string;
  /** What the player has left after it, which lets `tune` aim for a health. */
  health?: number;
  /** The loot. */
  item?: Address;
  /** The id of a sound to play. An event of the type `effect` is only seen and heard, and never listed or counted. */
  sound?: string | undefined;
  /** For an effect: the id of a sprite whose frames are shown once at its place, in the pixels that `draw` uses. */
  sprite?: string | undefined;
  /** How wide that is drawn, if not at its own size. */
  width?: number | undefined;
  /** How far the screen shakes, in pixels. */
  shake?: number | undefined;
}

/** What presses a button: keys by their `code`, a standard gamepad's buttons by number, and the right mouse button. */
export interface Binding {
  keys?: readonly string[];
  pad?: readonly number[];
  rightClick?: boolean;
}

export type Emit<Event = GameEvent> = (event: Event) => void;

/** `left` is the first x that is in sight. */
export type Overlay = (screen: Screen, zoom: number, left: number) => void;

/** The part of a game that is seen and heard. It may keep particles; nothing in it affects play. */
export interface Scene<State = GameState, Event = GameEvent> {
  react(event: Event, state: State, content: Content, play: PlaySound, tick?: number): void;
  /** `overlay` draws above all that moves and below the texts, in the pixels that the rules use. */
  draw(screen: Screen, state: State, content: Content, blend: number, overlay?: Overlay, tick?: number): void;
  drawPaused(screen: Screen, state: State, content: Content): void;
}

/** It gets the content anew on every call, which is what lets a pack be swapped between ticks. */
export interface Rules<State extends GameState = GameState, Event = GameEvent> {
  id: string;
  /** Raise it when the same content and inputs would play out differently. */
  rulesVersion: number;
  /** The kinds of item that it can start from. */
  plays: readonly string[];
  /** For a kind of which it can play only some items. */
  canPlay?(content: Content, play: Address): boolean;
  /** Why valid content cannot be played with this seed, such as a dungeon that cannot be laid out. */
  obstacle?(content: Content, play: Address, seed: number): string | undefined;
  /** One line that tells a newcomer what to press. */
  controls?: string;
  /** Names for `input.buttons`. Each gets keys and a gamepad's button by its place in the list. */
  buttons?: readonly string[];
  /** In place of the usual keys and buttons, by a button's name. */
  bindings?: Readonly<Record<string, Binding>>;
  /** The arrow keys aim, as the second stick does, and the pointer is kept while the player moves. */
  aims?: boolean;
  start(content: Content, options: RunOptions): State;
  /** One tick. It changes the state. */
  step(state: State & GameState, content: Content, input: TickInput, emit: Emit<Event>): void;
  /**
   * After an edit: drops whatever refers to content that is gone, and follows what has moved since `before`.
   * Without it, a rename starts the play-test again.
   */
  adopt?(state: State, content: Content, before: Content): void;
  /** `blend` is how far to draw from the previous tick (0) toward this one (1). */
  draw?(screen: Screen, state: State, content: Content, blend: number): void;
  /** The place that is in the middle of the field. `draw`, effects and overlays are then in the pixels of your world. */
  camera?(state: State, content: Content, blend: number): Point & { zoom?: number };
  /** Draws last, in the field's pixels, whatever the camera does. */
  drawHud?(screen: Screen, state: State, content: Content, blend: number): void;
  /** In place of those three, for a game that keeps particles of its own. */
  createScene?(seed: number): Scene<State, Event>;
}
