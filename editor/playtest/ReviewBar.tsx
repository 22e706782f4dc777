import { useStore } from 'zustand';
import { withCommas } from '../../runtime/core/text.ts';
import { isSameOutcome } from '../../runtime/replay/replay.ts';
import type { Result } from '../../runtime/replay/timeline.ts';
import { Tip } from '../ui/buttons.tsx';
import { useEditor } from '../ui/editor-context.ts';
import { rewindActions } from './playback-actions.tsx';
import type { Playback } from './playback.ts';
import { usePlaybackFigure } from './PlaybackControls.tsx';

const standing = ({ outcome, tally }: Result): string => (outcome === 'lost' ? `Lost, ${tally}` : tally);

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
