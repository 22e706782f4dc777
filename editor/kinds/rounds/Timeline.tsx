import './timeline.css';
import { X } from 'lucide-react';
import { type CSSProperties, type PointerEvent, useMemo, useState } from 'react';
import { memoByItem } from '../../../content/data/memo.ts';
import { counted } from '../../../content/data/words.ts';
import type { Flight } from '../../../content/kinds/patterns/flights.ts';
import { isFlying, type Schedule } from '../../../content/kinds/rounds/schedule.ts';
import { scoreOf } from '../../../content/kinds/rounds/score.ts';
import { secondsOf, TICKS_PER_SECOND } from '../../../content/math/time.ts';
import { clamp, outsideBy, type Size } from '../../../content/math/vector.ts';
import { withCommas } from '../../../runtime/core/text.ts';
import type { EditorDocument } from '../../document/document.ts';
import { followDrag, takeFocus } from '../../ui/drag.ts';
import { useDocument, useEditor, useView } from '../../ui/editor-context.ts';
import type { ItemProps, KindEditor } from '../../ui/kind-editor.ts';
import { playheadState, type Preview, scrubTo, usePreview } from './preview.ts';
import { Transport } from './Transport.tsx';
import { percent, WaveRow } from './WaveRow.tsx';

const CROWD_SAMPLES = 260;

const rulerStep = (seconds: number): number =>
  [1, 2, 5, 10].find((each) => seconds / each <= 16) ?? 30 * Math.ceil(seconds / 300);

/** Scrubs, or with Shift marks a range to loop. */
function pressTime(document: EditorDocument, press: PointerEvent<HTMLElement>, seconds: number): void {
  if (press.button !== 0) return;
  takeFocus(press);
  const { left, width } = press.currentTarget.getBoundingClientRect();
  const timeAt = (clientX: number) =>
    secondsOf(Math.round(clamp((clientX - left) / width, 0, 1) * seconds * TICKS_PER_SECOND));
  const start = timeAt(press.clientX);
  if (!press.shiftKey) scrubTo(document, start);
  followDrag(press, {
    move(_offset, { clientX }) {
      const time = timeAt(clientX);
      if (press.shiftKey)
        document
          .view(playheadState)
          .setState({ range: [Math.min(start, time), Math.max(start, time)], looping: true });
      else scrubTo(document, time);
    },
  });
}

function Ruler({ seconds }: { seconds: number }) {
  const { document } = useEditor();
  const now = useView(playheadState, (state) => Math.round(state.seconds * 10) / 10);
  const step = rulerStep(seconds);
  return (
    <div
      className="track ruler"
      role="slider"
      tabIndex={0}
      aria-label="Time"
      aria-valuemin={0}
      aria-valuemax={seconds}
      aria-valuenow={now}
      title="Drag to scrub · Shift-drag marks a range to loop"
      onPointerDown={(press) => pressTime(document, press, seconds)}
      onKeyDown={(event) => {
        const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (!direction) return;
        event.preventDefault();
        scrubTo(document, Math.min(seconds, now + direction / 10));
      }}
    >
      {Array.from({ length: Math.ceil(seconds / step) }, (_, index) => (
        <span key={index} style={{ left: percent(index * step, seconds) }}>
          {index * step} s
        </span>
      ))}
    </div>
  );
}

function Playhead({ seconds }: { seconds: number }) {
  const { document } = useEditor();
  const now = useView(playheadState, (state) => state.seconds);
  const range = useView(playheadState, (state) => state.range);
  return (
    <div className="over">
      {range && (
        <div
          className="range"
          role="group"
          aria-label={`Loop from ${range[0].toFixed(2)} to ${range[1].toFixed(2)} s`}
          style={{ left: percent(range[0], seconds), width: percent(range[1] - range[0], seconds) }}
        >
          <button
            type="button"
            aria-label="Clear the loop range"
            onClick={() => document.view(playheadState).setState({ range: undefined })}
          >
            <X />
          </button>
        </div>
      )}
      <div className="playhead" style={{ left: percent(Math.min(now, seconds), seconds) }} />
    </div>
  );
}

function Crowd({ preview, seconds }: { preview: Preview; seconds: number }) {
  const { document } = useEditor();
  const counts = useMemo(
    () => shipsOnScreen(preview.schedule, preview.field, seconds, CROWD_SAMPLES),
    [preview, seconds],
  );
  const most = Math.max(...counts);
  return (
    <div className="line crowd">
      <span className="name">
        On screen <small>up to {most}</small>
      </span>
      <div className="track" onPointerDown={(press) => pressTime(document, press, seconds)}>
        <svg viewBox={`0 0 ${CROWD_SAMPLES} ${most || 1}`} preserveAspectRatio="none" aria-hidden>
          <path d={`M0 ${most}${counts.map((count) => `V${most - count}h1`).join('')}V${most}z`} />
        </svg>
      </div>
    </div>
  );
}

function WaveTimeline({ address }: ItemProps) {
  const preview = usePreview(address);
  const { schedule, round } = preview;
  // The scale holds still during a drag, or the bar would slide from under the pointer.
  const inGesture = useDocument((state) => state.inGesture);
  const fitting = Math.max(5, Math.ceil(schedule.durationSeconds + 0.5));
  const [seconds, setSeconds] = useState(fitting);
  if (!inGesture && seconds !== fitting) setSeconds(fitting);

  const drawn = preview.drawn.reduce((sum, { length }) => sum + length, 0);
  const best = Math.max(
    ...[0, 1].map((misses) => scoreOf(round, Math.max(0, schedule.ships - misses), schedule.ships).total),
  );
  return (
    <div className="timeline" style={{ '--step': percent(rulerStep(seconds), seconds) } as CSSProperties}>
      <div className="line head">
        <span className="name" title={`The highest score for the ${counted(schedule.ships, 'ship')} shown`}>
          Top score <b>{withCommas(best)}</b>
        </span>
        <Ruler seconds={seconds} />
      </div>
      {schedule.waves.map((_, index) => (
        <WaveRow key={index} preview={preview} index={index} seconds={seconds} />
      ))}
      {drawn === schedule.ships ? (
        <Crowd preview={preview} seconds={seconds} />
      ) : (
        <div className="line crowd">
          <span className="name">On screen</span>
          <span className="note">
            The paths are so intricate that the preview shows {drawn} of {counted(schedule.ships, 'ship')}.
            The game flies them all.
          </span>
        </div>
      )}
      <Playhead seconds={seconds} />
    </div>
  );
}

export const TIMELINE_KEYS = {
  'A wave on the timeline': {
    'Start 0.05 s earlier or later': '← →',
    'Start 0.5 s earlier or later': 'Shift ← →',
    'Change the order': '↑ ↓',
    'Open its pattern': 'Enter',
    'Remove it': 'Del',
  },
};

export const timelineDock: KindEditor['dock'] = {
  label: 'Timeline',
  Panel: WaveTimeline,
  Controls: Transport,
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
