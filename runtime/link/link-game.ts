// A game's end of the link.

import type { Address } from '../../content/data/address.ts';
import { hashData } from '../../content/math/hash.ts';
import type { Pack } from '../../content/pack/load.ts';
import type { GameEvent, StartOptions } from '../core/rules.ts';
import { type Patch, patched } from './patch.ts';
import {
  type EditorMessage,
  type Ending,
  EVENTS_PER_SECOND,
  type GameMessage,
  type Hello,
  LINK_VERSION,
  LINKED_FLAG,
  WELCOME,
} from './protocol.ts';
import { trustedEditor } from './trust.ts';

const HELLO_MS = 500;
const LONGEST_ERROR = 500;

export interface LinkedPlay {
  pack: Pack;
  /** The item that the designer has open, of any kind. */
  play: Address;
  seed: number;
  /** Where to start, such as `{ room: 2 }`. It is empty for the beginning. */
  from: StartOptions;
}

export interface LinkOptions {
  /** Start afresh. It comes with each play-test, restart and new seed. */
  onPlay?(play: LinkedPlay): void;
  /** Go on, with this pack. Items that were not edited are the same objects as before. */
  onPack?(pack: Pack): void;
  onPause?(isPaused: boolean): void;
  /**
   * The only editors that may drive the game, wherever it is served and however it was built. Without it, a game
   * links only from this computer, and never in a production build.
   */
  origins?: readonly string[];
}

/** Both do nothing outside a play-test. */
export interface GameLink {
  /** Adds a line to the editor's event list. A `damage` with a place also goes on the heat map. */
  emit(this: void, event: GameEvent & Record<string, unknown>): void;
  emit(this: void, event: GameEvent): void;
  end(this: void, ending?: Ending): void;
}

/** Hashing reads all of a pack, images too, so it waits until a game asks. */
function withHash(content: Patch, unhashed: string[]): Pack {
  let hash: string | undefined;
  const left = Object.fromEntries(unhashed.map((key) => [key, null]));
  const get = () => (hash ??= hashData(patched(content, left)));
  return Object.defineProperty({ ...content }, 'hash', { get, enumerable: true }) as unknown as Pack;
}

/** Calls the game's handlers for the editor's messages. `send` takes the game's own. */
export function answerEditor(options: LinkOptions, send: (message: GameMessage) => void) {
  let content: Patch = {};
  let run: number | undefined;
  let isPaused = false;
  let second = 0;
  let emitted = 0;

  function setPaused(next: boolean): void {
    if (next !== isPaused) options.onPause?.((isPaused = next));
  }

  function receive(message: EditorMessage): void {
    if (message.type === 'pause') return setPaused(message.isPaused);
    let error: string | undefined;
    try {
      content = 'patch' in message ? patched(content, message.patch) : (message.pack as Patch);
      const pack = withHash(content, message.unhashed);
      if (message.type === 'play') run = message.run;
      if (message.type === 'play' && options.onPlay)
        options.onPlay({ pack, play: message.play, seed: message.seed, from: message.from });
      else options.onPack?.(pack);
    } catch (thrown) {
      error = String(thrown).slice(0, LONGEST_ERROR);
      throw thrown;
    } finally {
      send({ type: 'ready', error });
    }
  }

  const link: GameLink = {
    emit(event: GameEvent) {
      const now = Math.floor(Date.now() / 1000);
      if (now !== second) [second, emitted] = [now, 0];
      // Enough get through for the editor to see that there are too many, and to say so.
      if (run === undefined || ++emitted > 3 * EVENTS_PER_SECOND) return;
      // An engine's objects are large and may hold themselves, so only plain values are sent.
      const plain = Object.entries({ ...event }).filter(([, value]) => /^(str|num|boo)/.test(typeof value));
      send({ type: 'event', run, event: Object.fromEntries(plain) as unknown as GameEvent });
    },
    end({ outcome, score } = {}) {
      if (run !== undefined) send({ type: 'end', run, outcome, score });
    },
  };
  return { receive, link };
}

/** Lets the Setpiece editor play-test this page. Call it once, when the game is ready to start. */
export function linkGame(options: LinkOptions = {}): GameLink {
  let port: MessagePort | undefined;
  const send = (message: GameMessage) => port?.postMessage(JSON.stringify(message));
  const { receive, link } = answerEditor(options, send);
  const editor = trustedEditor(options.origins);
  if (!editor) return link;

  addEventListener('message', ({ source, origin, data, ports }) => {
    if (source !== editor.window || origin !== editor.origin || data !== WELCOME || !ports[0]) return;
    port?.close();
    port = ports[0];
    port.onmessage = (event: MessageEvent<string>) => receive(JSON.parse(event.data) as EditorMessage);
    Object.assign(window, { [LINKED_FLAG]: !!options.onPack });
  });
  addEventListener('pagehide', () => send({ type: 'bye' }));
  const hello: Hello = { type: 'hello', version: LINK_VERSION, id: String(Math.random()) };
  const greet = () => editor.window.postMessage(JSON.stringify(hello), editor.origin);
  greet();
  setInterval(greet, HELLO_MS);
  return link;
}
