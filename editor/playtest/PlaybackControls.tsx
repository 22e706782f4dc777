import { Pause, Play } from 'lucide-react';
import { type CSSProperties, useState } from 'react';
import { useStore } from 'zustand';
import { capitalised } from '../../content/data/words.ts';
import { secondsOf } from '../../content/math/time.ts';
import { withCommas } from '../../runtime/core/text.ts';
import type { Result } from '../../runtime/replay/timeline.ts';
import { isSameOutcome } from '../../runtime/replay/verdict.ts';
import { ActionButton } from '../actions/action.tsx';
import { IconButton, Options, Tip } from '../ui/buttons.tsx';
import { useEditor } from '../ui/editor-context.ts';
import { useFrames } from '../ui/use-frames.ts';
import { rewindActions } from './playback-actions.tsx';
import type { Playback } from './playback.ts';
import { focusGame } from './playtest.ts';

const SLOW = [1, 0.5, 0.25, 0.1];
const FAST = [8, 4, 2];
/** The scrubber shows the latest so many turning points. */
const MOST_NOTCHES = 60;

/** Renders again whenever a figure of the playback, read on every frame, has changed. */
export function usePlaybackFigure<Figure extends number | boolean>(read: () => Figure): Figure {
  const [figure, setFigure] = useState(read);
  useFrames(true, () => setFigure(read()));
  return figure;
}

export function Clock({ playback }: { playback: Playback }) {
  const tick = usePlaybackFigure(() => playback.tick);
  return (
    <span role="timer" aria-label="Time played" className="figure" title={`Tick ${tick}`}>
      {secondsOf(tick).toFixed(2)} s
    </span>
  );
}

function Scrubber({ playback }: { playback: Playback }) {
  const { isLive, paused, timeline } = useStore(playback.store);
  // While the game runs live its thumb stays at the end, and twice a second is often enough.
  const coarse = (tick: number) => (isLive && !paused ? tick - (tick % 30) : tick);
  const tick = usePlaybackFigure(() => coarse(playback.tick));
  const last = Math.max(
    1,
    usePlaybackFigure(() => coarse(playback.lastTick)),
  );
  const notches = timeline.marks
    .filter(({ tone }) => tone !== 'plain' && tone !== 'good')
    .slice(-MOST_NOTCHES);
  return (
    <div className="scrubber">
      <div aria-hidden>
        {notches.map((mark, index) => (
          <i
            key={index}
            data-tone={mark.tone}
            style={{ left: `${Math.min(100, (100 * mark.tick) / last)}%` }}
          />
        ))}
      </div>
      <input
        type="range"
        aria-label="Moment of the run"
        title="Go back to any moment of this run."
        aria-valuetext={`${secondsOf(tick).toFixed(2)} s, tick ${tick}`}
        style={{ '--filled': `${isLive ? 100 : (100 * tick) / last}%` } as CSSProperties}
        min={0}
        max={last}
        value={isLive ? last : tick}
        onPointerDown={() => playback.setPaused(true)}
        onChange={({ target }) => playback.seek(target.valueAsNumber)}
      />
    </div>
  );
}

export function PlaybackControls({ playback }: { playback: Playback }) {
  const { isLive, paused, speed } = useStore(playback.store);
  return (
    <div className="playback-controls">
      <ActionButton action={rewindActions.back} side="top" />
      <IconButton
        icon={paused ? Play : Pause}
        label={paused ? 'Resume' : 'Pause'}
        shortcut="Esc"
        side="top"
        onClick={() => {
          playback.setPaused(!paused);
          focusGame();
        }}
      />
      <ActionButton action={rewindActions.forward} side="top" />
      <Scrubber playback={playback} />
      <select
        className="bare"
        aria-label="Play-test speed"
        title="How fast the play-test runs. The rules are not changed."
        value={speed}
        onChange={({ target }) => playback.store.setState({ speed: Number(target.value) })}
      >
        <Options of={[...(isLive ? [] : FAST), ...SLOW].map((each) => [each, `${each}×`])} />
      </select>
    </div>
  );
}

const standing = ({ outcome, tally }: Result): string =>
  outcome === 'lost' ? `Lost, ${tally}` : capitalised(tally);

/** How the run under review went, and how the same inputs go after an edit. */
export function ReviewBar({ playback }: { playback: Playback }) {
  const editor = useEditor();
  const { opened, was, now, isBusy, note } = useStore(playback.store);
  const canTakeOver = usePlaybackFigure(() => playback.canTakeOver);
  const hasChanged = was && now && !isSameOutcome(was, now);
  const hint = !now ? 'edits replay it' : hasChanged ? 'same inputs' : 'as before the edit';
  return (
    <div className="review" aria-busy={isBusy}>
      <div role="status" aria-label="Outcome" className="worked-out">
        <strong>
          <span>{was ? standing(was) : 'Playing it through…'}</span>{' '}
          {hasChanged && <span>→ {standing(now)}</span>}
        </strong>
        {was && (
          <span className="note">
            {withCommas(was.score)}
            {hasChanged && ` → ${withCommas(now.score)}`} points · {note && now ? 'same inputs' : hint}
          </span>
        )}
      </div>
      <Tip text="Play on from this moment yourself" shortcut="Enter">
        <button
          type="button"
          className="button small"
          disabled={!canTakeOver}
          onClick={() => rewindActions.takeOver.run(editor)}
        >
          Take over
        </button>
      </Tip>
      {note && (
        <p role="alert" className="warning">
          {opened?.title} {note}.
        </p>
      )}
    </div>
  );
}
