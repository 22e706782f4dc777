// Rows against time, under a ruler that scrubs the preview.

import './timeline.css';
import { X } from 'lucide-react';
import { type CSSProperties, type PointerEvent, type ReactNode, useState } from 'react';
import { secondsOf, TICKS_PER_SECOND } from '../../content/math/time.ts';
import { clamp } from '../../content/math/vector.ts';
import type { EditorDocument } from '../document/document.ts';
import { followDrag, takeFocus } from '../ui/drag.ts';
import { useDocument, useEditor, useView } from '../ui/editor-context.ts';
import { playheadState, scrubTo } from './playhead.ts';

export const percent = (part: number, whole: number): string => `${(100 * part) / (whole || 1)}%`;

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

/** A row that scrubs as the ruler does. `counts` are at even times across the whole width. */
export function Crowd({ name, counts, seconds }: { name: string; counts: number[]; seconds: number }) {
  const { document } = useEditor();
  const most = Math.max(...counts);
  return (
    <div className="line crowd">
      <span className="name">
        {name} <small>up to {most}</small>
      </span>
      <div className="track" onPointerDown={(press) => pressTime(document, press, seconds)}>
        <svg viewBox={`0 0 ${counts.length} ${most || 1}`} preserveAspectRatio="none" aria-hidden>
          <path d={`M0 ${most}${counts.map((count) => `V${most - count}h1`).join('')}V${most}z`} />
        </svg>
      </div>
    </div>
  );
}

/** The time that the whole width stands for. It holds still during a drag, or a bar would slide from under the pointer. */
export function useTimeScale(durationSeconds: number): number {
  const inGesture = useDocument((state) => state.inGesture);
  const fitting = Math.max(5, Math.ceil(durationSeconds + 0.5));
  const [seconds, setSeconds] = useState(fitting);
  if (!inGesture && seconds !== fitting) setSeconds(fitting);
  return seconds;
}

interface TimelineProps {
  seconds: number;
  /** Stands before the ruler. */
  heading: ReactNode;
  headingHelp?: string;
  children: ReactNode;
}

export const Timeline = ({ seconds, heading, headingHelp, children }: TimelineProps) => (
  <div className="timeline" style={{ '--step': percent(rulerStep(seconds), seconds) } as CSSProperties}>
    <div className="line head">
      <span className="name" title={headingHelp}>
        {heading}
      </span>
      <Ruler seconds={seconds} />
    </div>
    {children}
    <Playhead seconds={seconds} />
  </div>
);
