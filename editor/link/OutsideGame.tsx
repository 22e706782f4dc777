// A game outside the browser, which links through the local server.

import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useEditor } from '../ui/editor-context.ts';
import type { Link } from './link.ts';
import { Absence, Copyable } from './NoAnswer.tsx';
import { type ServerState, wireToServer } from './wires.ts';

export function OutsideGame({ link }: { link: Link }) {
  const { folder } = useEditor().workspace.store;
  const isConnected = useStore(link.store, (state) => state.isConnected);
  const [server, setServer] = useState<ServerState>();
  const isReplaced = server === 'replaced';

  useEffect(() => {
    const wired = new AbortController();
    if (folder && !isReplaced) wireToServer(link, folder.linkAddress, setServer, wired.signal);
    return () => wired.abort();
  }, [link, folder, isReplaced]);

  if (isConnected)
    return (
      <Absence title="Your game is playing outside the browser">
        <p>It gets each edit as you make it. What it tells of the run is under Events.</p>
      </Absence>
    );
  if (isReplaced)
    return (
      <Absence title="Another tab has taken over the game">
        <button type="button" className="button" onClick={() => setServer(undefined)}>
          Take it back
        </button>
      </Absence>
    );
  if (!folder || server === 'unreachable')
    return (
      <Absence title="The local server does not answer">
        <p>
          A game outside the browser links through <code>setpiece edit</code>. Start it, and open the address
          that it prints.
        </p>
      </Absence>
    );
  return (
    <Absence title="Waiting for your game">
      <p>Have it open a WebSocket to this address, and say hello:</p>
      {server && <Copyable text={server.address} what="the address" />}
      <p className="note">
        The address is new each time that the server starts, so a game can read it from <code>link</code> in
        the project’s <code>.setpiece/editing/server.json</code>. The manual’s page on linking has the
        messages.
      </p>
    </Absence>
  );
}
