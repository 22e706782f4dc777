import { Pause, Play, Repeat, Volume2, VolumeX, X } from 'lucide-react';
import { type RefObject, useRef, useState } from 'react';
import { secondsOf } from '../../content/math/time.ts';
import { nameAt } from '../../content/pack/items.ts';
import { contentOf } from '../../content/pack/project.ts';
import type { MountedGame } from '../../runtime/browser/mount.ts';
import type { GameOptions } from '../../runtime/core/mode.ts';
import { withCommas } from '../../runtime/core/text.ts';
import { controlsFor, isPlayable } from '../../runtime/modes/modes.ts';
import { ActionButton } from '../actions/ActionButton.tsx';
import { IconButton } from '../ui/buttons.tsx';
import { useDocument, useEditor } from '../ui/editor-context.ts';
import { useFrames } from '../ui/use-frames.ts';
import { obstacleTo, restartPlayTest, startPlayTest, stopPlayTest, usePlayTest } from './playtest.ts';
import { SeedControls } from './SeedControls.tsx';
import { useLiveGame } from './use-live-game.ts';

function Clock({ game }: { game: RefObject<MountedGame | undefined> }) {
  const [tick, setTick] = useState(0);
  useFrames(true, () => setTick(game.current?.tick ?? 0));
  return (
    <span role="timer" aria-label="Time played" className="figure">
      {secondsOf(tick).toFixed(2)} s
    </span>
  );
}

export function PlayTestPanel({ options }: { options: Omit<GameOptions, 'seed'> }) {
  const { document } = useEditor();
  const { seed, loops, muted } = usePlayTest();
  const host = useRef<HTMLDivElement>(null);
  const { game, paused, lastScore } = useLiveGame(host, options);
  const name = useDocument(({ project }) => nameAt(project.items, options.play));
  const obstacle = useDocument(({ project }) => obstacleTo(project, options.play, seed));
  const other = useDocument(
    ({ project, place: { address } }) =>
      address !== options.play && isPlayable(contentOf(project), address) && nameAt(project.items, address),
  );

  function togglePause(): void {
    game.current?.[paused ? 'resume' : 'pause']();
    host.current?.querySelector('canvas')?.focus();
  }

  return (
    <section className="playtest" aria-label="Play-test">
      <header>
        <h2>{name}</h2>
        <IconButton
          icon={paused ? Play : Pause}
          label={paused ? 'Resume' : 'Pause'}
          shortcut="Esc"
          onClick={togglePause}
        />
        <ActionButton action={restartPlayTest} />
        <IconButton
          icon={Repeat}
          label="Play again at the end"
          aria-pressed={loops}
          onClick={() => usePlayTest.setState({ loops: !loops })}
        />
        <IconButton
          icon={muted ? VolumeX : Volume2}
          label={muted ? 'Turn the sound on' : 'Turn the sound off'}
          onClick={() => usePlayTest.setState({ muted: !muted })}
        />
        <IconButton icon={X} label="Close the play-test" shortcut="T" onClick={stopPlayTest} />
      </header>
      {obstacle && (
        <p role="alert" className="banner">
          Playing the last version without errors. {obstacle}
        </p>
      )}
      <div className="game">
        <div ref={host} className="host" data-game />
        <p className="keys">
          <span className="focused">{controlsFor(options.play)}</span>
          <span className="unfocused">Click the game to steer it</span>
        </p>
      </div>
      <footer>
        <SeedControls />
        <span className="grow">
          {other ? (
            <button type="button" className="button small" onClick={() => startPlayTest(document)}>
              Play {other}
            </button>
          ) : (
            lastScore !== undefined && `Last run ${withCommas(lastScore)}`
          )}
        </span>
        <Clock game={game} />
      </footer>
    </section>
  );
}
