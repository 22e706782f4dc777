// The two ways to a game: a port to its page, and a socket through the local server.

import { REPLACED, WELCOME, WINDOW_NAME } from '../../runtime/link/protocol.ts';
import { helloIn } from './game-messages.ts';
import type { Link } from './link.ts';

const RECONNECT_MS = 300;
const RETRY_MS = 2000;

/** It tells the page where its editor is. The two differ, or opening the window would load the frame again. */
export const windowName = (place: 'pane' | 'window'): string => `${WINDOW_NAME} ${location.origin} ${place}`;

interface PageWire {
  origin: string;
  isGame(source: Window): boolean;
  onFound(source: Window): void;
  /** The game's window answered from this other origin, and was not told anything. */
  onStray(origin: string): void;
}

/** Answers the hello of the game's own window at the game's own origin, and no other. */
export function wireToPage(link: Link, wire: PageWire, signal: AbortSignal): void {
  let linked: { id: string; port: MessagePort } | undefined;
  function onMessage(event: MessageEvent): void {
    const source = event.source as Window | null;
    const hello = source && wire.isGame(source) ? helloIn(event.data) : undefined;
    if (!source || !hello || (hello.id === linked?.id && link.store.getState().isConnected)) return;
    linked?.port.close();
    linked = undefined;
    if (event.origin !== wire.origin) {
      link.disconnect();
      return wire.onStray(event.origin);
    }
    const { port1: port, port2 } = new MessageChannel();
    linked = { id: hello.id, port };
    port.onmessage = ({ data }) => link.receive(data);
    source.postMessage(WELCOME, wire.origin, [port2]);
    link.connect(hello, (text) => port.postMessage(text));
    wire.onFound(source);
  }
  addEventListener('message', onMessage, { signal });
  signal.addEventListener('abort', () => {
    linked?.port.close();
    link.disconnect();
  });
}

/** `address` is the one that a game connects to. */
export type ServerState = { address: string } | 'unreachable' | 'replaced';

/** The server first gives the address for games, then a game's hello once there is one, and then all that it says. */
export function wireToServer(
  link: Link,
  socketAddress: () => string,
  onState: (state: ServerState) => void,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const socket = new WebSocket(socketAddress());
  const leave = () => {
    socket.onmessage = socket.onclose = null;
    socket.close();
    link.disconnect();
  };
  let heard = 0;
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    if (++heard === 1) onState({ address: data });
    else if (heard > 2) link.receive(data);
    else link.connect(helloIn(data), (text) => socket.send(text));
  };
  socket.onclose = ({ code }) => {
    signal.removeEventListener('abort', leave);
    link.disconnect();
    if (code === REPLACED) return onState('replaced');
    if (heard === 0) onState('unreachable');
    setTimeout(() => wireToServer(link, socketAddress, onState, signal), heard > 0 ? RECONNECT_MS : RETRY_MS);
  };
  signal.addEventListener('abort', leave);
}
