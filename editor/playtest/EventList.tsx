import { useVirtualizer } from '@tanstack/react-virtual';
import { Dot, Flag, type LucideIcon, Minus, Pencil, Plus } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { secondsOf } from '../../content/math/time.ts';
import type { Happening } from '../../runtime/core/probe.ts';
import type { Playback } from './playback.ts';
import { usePlaybackFigure } from './PlaybackControls.tsx';

const ROW = 22;
const ICONS: Record<Happening['tone'], LucideIcon> = {
  good: Plus,
  bad: Minus,
  stage: Flag,
  edit: Pencil,
  plain: Dot,
};

interface EventRowsProps {
  marks: readonly (Happening & { tick: number })[];
  /** The one that it keeps in sight. */
  current: number;
  onChoose: (index: number) => void;
  /** What it says while there are none. */
  children: string;
}

/** It follows the playhead, and a click on an event goes to its tick. */
export function EventList({ playback }: { playback: Playback }) {
  const { marks } = useStore(playback.store, (state) => state.timeline);
  usePlaybackFigure(() => marks.at(-1)?.tick ?? 0);
  const current = usePlaybackFigure(() => marks.findLastIndex(({ tick }) => tick <= playback.tick));
  return (
    <EventRows
      marks={marks}
      current={current}
      onChoose={(index) => playback.stepBy(marks[index]!.tick - playback.tick)}
    >
      Nothing has happened yet. Play on, then choose an event here to go back to it.
    </EventRows>
  );
}

export function EventRows({ marks, current, onChoose, children }: EventRowsProps) {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- it concerns the React Compiler, which is not in use
  const list = useVirtualizer({
    count: marks.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW,
    overscan: 4,
    useFlushSync: false,
  });
  useEffect(() => list.scrollToIndex(Math.max(0, current)), [list, current]);
  return (
    <div ref={scroller} className="events">
      {marks.length === 0 && <p className="empty">{children}</p>}
      <ol aria-label="Events" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const { tick, text, tone } = marks[index]!;
          const Icon = ICONS[tone];
          return (
            <li key={index} style={{ top: start }}>
              <button
                type="button"
                data-tone={tone}
                aria-current={index === current}
                onClick={() => onChoose(index)}
              >
                <span className="figure">{secondsOf(tick).toFixed(2)} s</span>
                <Icon />
                <span className="grow">{text}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
