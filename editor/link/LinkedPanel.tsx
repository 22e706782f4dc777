// The play pane while the designer's own game plays.

import { AppWindow, Pause, Play, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { type Address, MANIFEST } from '../../content/data/address.ts';
import { nameAt } from '../../content/pack/content.ts';
import { ActionButton } from '../actions/action.tsx';
import { LanguageSwitch } from '../playtest/LanguageSwitch.tsx';
import {
  enlargePlayTest,
  focusGame,
  playTestState,
  restartPlayTest,
  startPlayTest,
  stopPlayTest,
} from '../playtest/playtest.ts';
import { SeedControls } from '../playtest/SeedControls.tsx';
import { IconButton } from '../ui/buttons.tsx';
import { useDocument, useEditor, useView } from '../ui/editor-context.ts';
import { closeWindow, gameWindowState, linkedRunState, OUTSIDE, UNNAMED } from './choice.ts';
import { GameAddress } from './GameAddress.tsx';
import { Link } from './link.ts';
import { Absence, FiveLines } from './NoAnswer.tsx';
import { OutsideGame } from './OutsideGame.tsx';
import { openWindow, PageGame } from './PageGame.tsx';

/** The open item, if it is not the one that plays. */
function Offer({ play }: { play: Address }) {
  const { document } = useEditor();
  const other = useDocument(
    ({ project, place: { address } }) =>
      address !== play && address !== MANIFEST && nameAt(project.items, address),
  );
  return (
    other && (
      <button type="button" className="button small" onClick={() => startPlayTest(document)}>
        <span className="grow">Play {other}</span>
      </button>
    )
  );
}

/** Give it a new key for each `linked`. */
export function LinkedPanel({ linked, play }: { linked: string; play: Address }) {
  const { document } = useEditor();
  const [link] = useState(() => new Link(document));
  useEffect(() => link.open(), [link]);
  const { isConnected, obstacle, fault } = useStore(link.store);
  const run = useView(linkedRunState, (state) => (isConnected ? state.run : undefined));
  const isLarge = useView(playTestState, (state) => state.isLarge);
  const isInWindow = useView(gameWindowState, (state) => state.isInWindow);
  const name = useDocument(({ project }) => (play === MANIFEST ? 'Your game' : nameAt(project.items, play)));
  const isPage = linked !== OUTSIDE && linked !== UNNAMED;
  const isPaused = run?.pausedAtMs !== undefined;

  return (
    <section className="playtest" aria-label="Play-test" data-large={isLarge || undefined}>
      <header>
        <h2 title={name}>{name}</h2>
        <strong role="status" aria-label="Outcome" className="ending">
          {run?.ending}
        </strong>
        <ActionButton action={restartPlayTest} />
        <IconButton
          icon={isPaused ? Play : Pause}
          label={isPaused ? 'Resume' : 'Pause'}
          disabled={!run}
          onClick={() => {
            link.setPaused(!isPaused);
            if (isPaused) focusGame();
          }}
        />
        {isPage && (
          <IconButton
            icon={AppWindow}
            label="Play in a window of its own"
            aria-pressed={isInWindow}
            onClick={() => (isInWindow ? closeWindow(document) : openWindow(document, linked))}
          />
        )}
        <ActionButton action={enlargePlayTest} pressed={isLarge} />
        <IconButton
          icon={X}
          label="Close the play-test"
          shortcut="T"
          onClick={() => stopPlayTest(document)}
        />
      </header>
      <GameAddress />
      {obstacle && (
        <p role="alert" className="banner">
          {run
            ? 'Playing the last version without errors.'
            : 'Your game will start once the project has no errors.'}{' '}
          {obstacle}
        </p>
      )}
      {fault && (
        <p role="alert" className="banner">
          Your game has a fault. {fault}
        </p>
      )}
      <div className="linked-game on-field" data-game>
        {isPage && <PageGame link={link} address={linked} />}
        {linked === OUTSIDE && <OutsideGame link={link} />}
        {linked === UNNAMED && (
          <Absence title="Play-test in your own game">
            <p>
              Start its development server, and type its address above. Each edit then reaches it as you make
              it.
            </p>
            <FiveLines />
          </Absence>
        )}
      </div>
      <footer>
        <LanguageSwitch />
        <SeedControls />
        <span className="offer">
          <Offer play={play} />
        </span>
        <span
          className="link-state"
          data-is-linked={!!run || undefined}
          title="A linked game keeps its own state, so it cannot be rewound or recorded here."
        >
          {run ? (isPaused ? 'Paused' : 'Linked') : 'Not playing'}
        </span>
      </footer>
    </section>
  );
}
