// Joins one game outside the browser to one editor tab. It passes their messages on, and reads none of them.

import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type RawData, type WebSocket, WebSocketServer } from 'ws';
import { LIMITS } from '../../content/data/limits.ts';
import { LONGEST_MESSAGE, REPLACED } from '../../runtime/link/protocol.ts';

/** An editor that is this far behind with a game's messages gets no more of them until it has caught up. */
const LARGEST_BACKLOG = 1024 * LONGEST_MESSAGE;

const AS_TEXT = { binary: false };

/** `addressForGames` is what the editor shows while it waits. */
export function createRelay(addressForGames: string) {
  const servers = {
    game: new WebSocketServer({ noServer: true, maxPayload: LONGEST_MESSAGE }),
    editor: new WebSocketServer({ noServer: true, maxPayload: 2 * LIMITS.fileBytes }),
  };
  let game: WebSocket | undefined;
  let editor: WebSocket | undefined;
  /** The game's first message, which each editor that comes is given. */
  let hello: RawData | undefined;

  /** The editor's socket ends with its game, so that no patch meant for one game can reach the next. */
  function forgetGame(): void {
    if (hello) {
      editor?.close();
      editor = undefined;
    }
    game = hello = undefined;
  }

  function takeGame(socket: WebSocket): void {
    game?.close(REPLACED, 'another game has linked');
    forgetGame();
    game = socket;
    socket.on('close', () => game === socket && forgetGame());
    socket.on('message', (data) => {
      if (game !== socket) return;
      hello ??= data;
      if (!editor) return;
      if (editor.bufferedAmount > LARGEST_BACKLOG) socket.pause();
      editor.send(data, AS_TEXT, () => socket.resume());
    });
  }

  function takeEditor(socket: WebSocket): void {
    editor?.close(REPLACED, 'another tab has linked');
    editor = socket;
    socket.on('close', () => editor === socket && (editor = undefined));
    socket.on('message', (data) => editor === socket && hello && game?.send(data, AS_TEXT));
    socket.send(addressForGames);
    if (hello) socket.send(hello, AS_TEXT);
  }

  return {
    /** For a request whose token has been checked. */
    accept(side: keyof typeof servers, request: IncomingMessage, stream: Duplex, head: Buffer): void {
      servers[side].handleUpgrade(request, stream, head, (socket) => {
        // A faulty frame closes the socket, with a code that says why.
        socket.on('error', () => {});
        (side === 'game' ? takeGame : takeEditor)(socket);
      });
    },
    close(): void {
      for (const { clients } of Object.values(servers)) for (const socket of clients) socket.terminate();
    },
  };
}
