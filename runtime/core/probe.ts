// What a game tells the tools that look into a run: its list of events, and its overlays.

import type { Address } from '../../content/data/address.ts';
import { capitalised } from '../../content/data/words.ts';
import type { Bullets } from '../../content/kinds/attacks/bullets.ts';
import { type Point, roundTo, type Size } from '../../content/math/vector.ts';
import { type Content, itemAt } from '../../content/pack/content.ts';
import type { GameEvent, GameState, Outcome } from './rules.ts';

/** One line of a run's list of events. */
export interface Happening {
  text: string;
  /** Good or bad for the player; a new stage of the game; an edit during play; or none of those. */
  tone: 'good' | 'bad' | 'stage' | 'edit' | 'plain';
}

/** A box or a circle about its centre, in the pixels that a scene's overlay draws in. */
export type HitShape = Point &
  (Size | { radius: number }) & { side: 'player' | 'target' | 'danger' | 'pickup' };

/** What one enemy does next, or where it goes. */
export interface Intent extends Point {
  text?: string;
  way?: Point[];
}

/** A copy of a game, to be played on and thrown away. */
export interface Future<State, Event> {
  state: State;
  content: Content;
  /** Plays up to so many ticks, and gives the events of each with the seconds gone by. */
  play(ticks: number): Iterable<{ seconds: number; events: readonly Event[] }>;
}

export interface Probe<State extends GameState = GameState, Event = GameEvent> {
  /** How the run stands, in a few words. Pins store and compare it, so new wording needs a new `rulesVersion`. */
  tally(state: State, content: Content): string;
  /** Nothing, for an event too small to list. */
  describe(event: Event, state: State, content: Content): Happening | undefined;
  hitShapes(state: State, content: Content): HitShape[];
  intents(future: Future<State, Event>): Intent[];
}

export const nameOf = (content: Content, address: Address): string =>
  itemAt(content, address)?.name || address;

export const inSeconds = (text: string, seconds: number): string => `${text} in ${seconds.toFixed(1)} s`;

export const endingOf = (outcome: Outcome): Happening => ({
  tone: 'stage',
  text: outcome === 'won' ? 'Won' : 'Lost',
});

export const plainProbe: Probe = {
  tally: ({ outcome }) => (outcome === 'lost' ? 'game over' : (outcome ?? 'unfinished')),
  describe({ type, amount = 1, by, in: where, item }, _state, content) {
    const naming = (text: string, address?: Address) =>
      address ? `${text}: ${nameOf(content, address)}` : text;
    if (type === 'effect') return undefined;
    if (type === 'damage') return { tone: 'bad', text: naming(`Took ${roundTo(amount, 100)} damage`, by) };
    if (type === 'stage') return { tone: 'stage', text: naming('Stage', where) };
    const subject = [item, by].find((each) => typeof each === 'string');
    return { tone: type === 'loot' ? 'good' : 'plain', text: naming(capitalised(type), subject) };
  },
  hitShapes: () => [],
  intents: () => [],
};

/** The bullets' circles, for a game's `hitShapes`. */
export const bulletShapes = ({ count, x, y, radius }: Bullets): HitShape[] =>
  Array.from({ length: count }, (_, at) => ({ side: 'danger', x: x[at]!, y: y[at]!, radius: radius[at]! }));
