import { useMemo } from 'react';
import { own } from '../../../content/data/address.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import { counted } from '../../../content/data/words.ts';
import type { Flight } from '../../../content/kinds/patterns/flights.ts';
import { isFlying, type Schedule } from '../../../content/kinds/rounds/schedule.ts';
import { scoreOf } from '../../../content/kinds/rounds/score.ts';
import { outsideBy, type Size } from '../../../content/math/vector.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { withCommas } from '../../../runtime/core/text.ts';
import { Crowd, Timeline, useTimeScale } from '../../timeline/Timeline.tsx';
import { Transport } from '../../timeline/Transport.tsx';
import { selectedWave } from '../../timeline/wave-edits.ts';
import { WaveRow } from '../../timeline/WaveRow.tsx';
import { useEditor, useSelection } from '../../ui/editor-context.ts';
import type { ItemProps, KindEditor } from '../../ui/kind-editor.ts';
import { ALONE, previewState, roundsPlaying, usePreview, waveColor } from './preview.ts';

const CROWD_SAMPLES = 260;

function WaveTimeline({ address }: ItemProps) {
  const { document } = useEditor();
  const preview = usePreview(address);
  const { content, field, schedule, round, roundId, focus } = preview;
  const selected = selectedWave(round, useSelection());
  const seconds = useTimeScale(schedule.durationSeconds);
  const drawn = preview.drawn.reduce((sum, { length }) => sum + length, 0);
  const counts = useMemo(
    () => (drawn === schedule.ships ? shipsOnScreen(schedule, field, seconds, CROWD_SAMPLES) : undefined),
    [drawn, schedule, field, seconds],
  );
  const best = Math.max(
    ...[0, 1].map((misses) => scoreOf(round, Math.max(0, schedule.ships - misses), schedule.ships).total),
  );

  function open(pattern: string, index: number): void {
    if (!own(content.patterns, pattern) || index === focus) return;
    document.view(previewState).setState({ shownIn: roundId });
    document.open(`patterns/${pattern}`);
  }

  return (
    <Timeline
      seconds={seconds}
      heading={
        <>
          Top score <b>{withCommas(best)}</b>
        </>
      }
      headingHelp={`The highest score for the ${counted(schedule.ships, 'ship')} shown`}
    >
      {schedule.waves.map(({ pattern, startSeconds, endSeconds, flights }, index) => (
        <WaveRow
          key={index}
          address={roundId && `rounds/${roundId}`}
          index={index}
          name={nameAt(content, `patterns/${pattern}`)}
          color={waveColor(preview, index)}
          span={[startSeconds, endSeconds]}
          entries={flights.map((flight) => flight.startSeconds)}
          seconds={seconds}
          chosen={focus ?? selected}
          selects={focus === undefined}
          open={() => open(pattern, index)}
        />
      ))}
      {counts ? (
        <Crowd name="On screen" counts={counts} seconds={seconds} />
      ) : (
        <div className="line crowd">
          <span className="name">On screen</span>
          <span className="note">
            The paths are so intricate that the preview shows {drawn} of {counted(schedule.ships, 'ship')}.
            The game flies them all.
          </span>
        </div>
      )}
    </Timeline>
  );
}

function RoundTransport({ address, id }: ItemProps) {
  const { document } = useEditor();
  const { content, roundId, focus, schedule } = usePreview(address);
  const rounds = focus === undefined ? [] : roundsPlaying(content, id);
  return (
    <>
      {rounds.length > 0 && (
        <select
          className="bare shrinks"
          aria-label="Shown in"
          title="The round whose other waves fly beside this one in the preview."
          value={roundId ?? ALONE}
          onChange={({ target }) => document.view(previewState).setState({ shownIn: target.value })}
        >
          {rounds.map((each) => (
            <option key={each} value={each}>
              Shown in {nameAt(content, `rounds/${each}`)}
            </option>
          ))}
          <option value={ALONE}>Shown alone</option>
        </select>
      )}
      <Transport total={schedule.durationSeconds} />
    </>
  );
}

export const timelineDock: KindEditor['dock'] = {
  label: 'Timeline',
  Panel: WaveTimeline,
  Controls: RoundTransport,
  height: 216,
};

/** Remembered, so that a drag counts again only the wave that it changes. */
const shipsOfWave = memoByItem(
  (flights: readonly Flight[], startSeconds: number, field: Size, seconds: number, samples: number) => {
    const pose = { x: 0, y: 0, heading: 0 };
    return Array.from({ length: samples }, (_, sample) => {
      const time = ((sample + 0.5) / samples) * seconds - startSeconds;
      let count = 0;
      for (const flight of flights)
        if (isFlying(flight, time) && outsideBy(flight.poseAt(time, pose), field) <= 0) count++;
      return count;
    });
  },
);

/** How many ships are on screen, if none is hit, at each of `samples` even times from 0 to `seconds`. */
function shipsOnScreen({ waves }: Schedule, field: Size, seconds: number, samples: number): number[] {
  const each = waves.map(({ flights, startSeconds }) =>
    shipsOfWave(flights, startSeconds, field, seconds, samples),
  );
  return Array.from({ length: samples }, (_, sample) =>
    each.reduce((sum, counts) => sum + counts[sample]!, 0),
  );
}
