// A linked game's page, in the pane or in a window of its own, and what to say while it does not answer.

import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { manifestOf } from '../../content/project/project.ts';
import { isLoopback } from '../../runtime/link/protocol.ts';
import type { EditorDocument } from '../document/document.ts';
import { useDocument, useEditor, useView } from '../ui/editor-context.ts';
import { notify } from '../ui/notices.tsx';
import { chooseGame, closeWindow, gameWindowState } from './choice.ts';
import type { Link } from './link.ts';
import { Absence, Copyable, FiveLines } from './NoAnswer.tsx';
import { windowName, wireToPage } from './wires.ts';

/** After this much silence the editor asks whether anything serves the page, and then again as often. */
const PATIENCE_MS = 1500;
const WINDOW_CHECK_MS = 300;

/** All that a game needs, but not to send the editor's tab elsewhere. */
const SANDBOX =
  'allow-scripts allow-same-origin allow-forms allow-modals allow-popups allow-downloads allow-pointer-lock';
const FEATURES = 'autoplay; fullscreen; gamepad';

export function openWindow(document: EditorDocument, address: string): void {
  const { width, height } = manifestOf(document.state.project).field;
  const handle = open(address, windowName('window'), `popup,width=${width},height=${height}`);
  if (handle) document.view(gameWindowState).setState({ isInWindow: true, handle });
  else notify('The browser blocked the game’s window. Allow pop-ups for this page.');
}

/** A frame never tells whether its page could be loaded, but a request does. Unset until it is known. */
function useIsServed(address: string, isSilent: boolean): boolean | undefined {
  const [isServed, setIsServed] = useState<boolean>();
  useEffect(() => {
    if (!isSilent) return undefined;
    const asking = new AbortController();
    let timer = setTimeout(async function ask() {
      const answer = await fetch(address, {
        mode: 'no-cors',
        cache: 'no-store',
        signal: asking.signal,
      }).catch(() => {});
      if (asking.signal.aborted) return;
      setIsServed(!!answer);
      if (!answer) timer = setTimeout(ask, PATIENCE_MS);
    }, PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
      setIsServed(undefined);
    };
  }, [address, isSilent]);
  return isServed;
}

function NotServed({ url }: { url: URL }) {
  const isMixed = location.protocol === 'https:' && url.protocol === 'http:' && !isLoopback(url.origin);
  return (
    <Absence title={`Nothing answers at ${url.host}`}>
      <p>
        {isMixed
          ? 'The browser lets this HTTPS page load plain HTTP only from localhost. Serve the game there, or over HTTPS.'
          : 'Start your game’s development server, or correct the address. The game appears here once it is served.'}
        {!isMixed &&
          !isLoopback(location.origin) &&
          ' The browser may also ask before this site reaches your computer.'}
      </p>
      <FiveLines />
    </Absence>
  );
}

function Silent({ url, reload }: { url: URL; reload: () => void }) {
  return (
    <Absence title={`The page at ${url.host} has not answered`}>
      <p>
        It is served, but has not called <code>linkGame</code>, or forbids frames and needs a window of its
        own.{' '}
        <button type="button" className="button small" onClick={reload}>
          Load it again
        </button>
      </p>
      {!isLoopback(location.origin) && (
        <p>A game also asks you before it listens to this site, and needs a yes.</p>
      )}
      <FiveLines />
      <p className="note">
        {isLoopback(url.origin) ? 'A production build' : 'A game that is not served from this computer'}{' '}
        ignores the editor, unless <code>linkGame</code> is also given:
      </p>
      <Copyable text={`origins: ['${location.origin}']`} what="the option" />
    </Absence>
  );
}

export function PageGame({ link, address }: { link: Link; address: string }) {
  const { document } = useEditor();
  const { isInWindow, handle } = useView(gameWindowState);
  const isConnected = useStore(link.store, (state) => state.isConnected);
  // The frame would take the pointer from a drag that crosses it.
  const inGesture = useDocument((state) => state.inGesture);
  const frame = useRef<HTMLIFrameElement>(null);
  const [loads, setLoads] = useState({ begun: 0, isOver: false });
  const [strayOrigin, setStrayOrigin] = useState<string>();
  const isServed = useIsServed(address, !isConnected);
  const url = new URL(address);

  useEffect(() => {
    const windows = document.view(gameWindowState);
    const wired = new AbortController();
    const isOurWindow = (source: Window, known = windows.getState().handle) =>
      known ? source === known : source.opener === window;
    wireToPage(
      link,
      {
        origin: new URL(address).origin,
        isGame: (source) => (isInWindow ? isOurWindow(source) : source === frame.current?.contentWindow),
        onStray: setStrayOrigin,
        onFound(source) {
          setStrayOrigin(undefined);
          if (isInWindow) windows.setState({ handle: source });
        },
      },
      wired.signal,
    );
    return () => wired.abort();
  }, [document, link, address, isInWindow]);

  // No event tells that another origin's window has closed.
  useEffect(() => {
    const timer = handle && setInterval(() => handle.closed && closeWindow(document), WINDOW_CHECK_MS);
    return () => clearInterval(timer);
  }, [document, handle]);

  const reload = () => {
    if (handle) handle.location.replace(address);
    else setLoads(({ begun }) => ({ begun: begun + 1, isOver: false }));
  };
  const wasServed = useRef(isServed);
  useEffect(() => {
    if (isServed && wasServed.current === false) reload();
    wasServed.current = isServed;
  });

  function absence() {
    if (isConnected && !isInWindow) return undefined;
    const back = (
      <button type="button" className="button" onClick={() => closeWindow(document)}>
        Play it here
      </button>
    );
    if (isConnected) return <Absence title="Your game is in its own window">{back}</Absence>;
    if (strayOrigin)
      return (
        <Absence title={`The page went on to ${strayOrigin}`}>
          <p>The project is sent only to the address that you give, so that page got none of it.</p>
          {strayOrigin.startsWith('http') && strayOrigin !== location.origin && (
            <button type="button" className="button" onClick={() => chooseGame(document, `${strayOrigin}/`)}>
              Link to {new URL(strayOrigin).host}
            </button>
          )}
        </Absence>
      );
    if (isServed === false) return <NotServed url={url} />;
    if (isInWindow && !handle) return <Absence title="Looking for your game’s window…">{back}</Absence>;
    if (isServed && (loads.isOver || isInWindow)) return <Silent url={url} reload={reload} />;
    return (
      <p className="waiting" role="status" aria-label="Link">
        Waiting for {url.host}…
      </p>
    );
  }

  return (
    <>
      {!isInWindow && (
        <iframe
          key={loads.begun}
          ref={frame}
          title="Your game"
          name={windowName('pane')}
          src={address}
          sandbox={SANDBOX}
          allow={FEATURES}
          referrerPolicy="no-referrer"
          hidden={isServed === false}
          data-is-crossed={inGesture || undefined}
          onLoad={() => setLoads(({ begun }) => ({ begun, isOver: true }))}
        />
      )}
      {absence()}
    </>
  );
}
