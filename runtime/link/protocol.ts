// What the editor and a linked game say to each other, as JSON texts. docs/linking.md gives it for other languages.

import type { Address } from '../../content/data/address.ts';
import type { GameEvent, Outcome } from '../core/rules.ts';
import type { Patch } from './patch.ts';

export const LINK_VERSION = 1;

/** The editor names a game's frame or window with this word, its own origin and the place, with spaces between. */
export const WINDOW_NAME = 'setpiece-editor';

/** The editor's answer to a page's hello. It carries the port on which all else is said. */
export const WELCOME = 'setpiece-welcome';

/** Set on a game's window while the editor sends it edits, so that the Vite plug-in's slower copies stay out. */
export const LINKED_FLAG = 'setpieceSendsEdits';

/** Of a game's messages: the characters in one, and the events that are listed in a second. */
export const LONGEST_MESSAGE = 4096;
export const EVENTS_PER_SECOND = 1000;

/** The local server's sockets, and the code with which it closes one whose place another has taken. */
export const GAME_SOCKET = '/api/link';
export const EDITOR_SOCKET = '/api/link/editor';
export const REPLACED = 4000;

/** A page repeats it for as long as it lives, so that an editor that was reloaded finds it. `id` is new on each load. */
export interface Hello {
  type: 'hello';
  version: number;
  id: string;
}

/** The whole pack, or what has changed in it. `unhashed` are its keys that its hash leaves out. */
export type Delivery = ({ pack: object } | { patch: Patch }) & { unhashed: string[] };

export type EditorMessage =
  | ({ type: 'play'; run: number; play: Address; seed: number; from: object } & Delivery)
  | ({ type: 'edit' } & Delivery)
  | { type: 'pause'; isPaused: boolean };

export interface Ending {
  outcome?: Outcome | undefined;
  score?: number | undefined;
}

export type GameMessage =
  | { type: 'ready'; error?: string | undefined }
  | { type: 'event'; run: number; event: GameEvent }
  | ({ type: 'end'; run: number } & Ending)
  | { type: 'bye' };

export const isLoopback = (origin: string): boolean =>
  /^https?:\/\/(127(\.\d+){3}|\[::1\]|([\w-]+\.)*localhost)(:\d+)?$/.test(origin);
