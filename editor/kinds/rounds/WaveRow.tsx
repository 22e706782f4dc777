import type { CSSProperties, KeyboardEvent, PointerEvent } from 'react';
import { own } from '../../../content/data/address.ts';
import { clamp, roundTo } from '../../../content/math/vector.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { dragToEdit } from '../../ui/drag.ts';
import { useEditor, useSelection } from '../../ui/editor-context.ts';
import { type Preview, previewState, waveColor } from './preview.ts';
import { reorderWave, retimeWave, selectedWave, waveKey } from './wave-edits.ts';

/** A dragged wave starts on a twentieth of a second, or with Shift on a half. */
const STEPS_PER_SECOND = 20;

export const percent = (part: number, whole: number): string => `${(100 * part) / (whole || 1)}%`;

interface WaveRowProps {
  preview: Preview;
  index: number;
  /** The time that the timeline's whole width stands for. */
  seconds: number;
}

export function WaveRow({ preview, index, seconds }: WaveRowProps) {
  const { document } = useEditor();
  const selection = useSelection();
  const { content, round, roundId, focus } = preview;
  const { pattern, startSeconds, endSeconds, flights } = preview.schedule.waves[index]!;
  const name = nameAt(content, `patterns/${pattern}`);
  const address = `rounds/${roundId}`;
  const chosen = focus ?? selectedWave(round, selection);
  const selecting = (row: number) => (focus === undefined ? { selection: [waveKey(row)] } : undefined);
  const rowWithin = (row: number) => clamp(row, 0, round.waves.length - 1);

  function open(): void {
    if (!own(content.patterns, pattern) || index === focus) return;
    document.view(previewState).setState({ shownIn: roundId });
    document.open(`patterns/${pattern}`);
  }

  function drag(press: PointerEvent<HTMLElement>): void {
    if (roundId === undefined) return;
    const track = press.currentTarget.parentElement!.getBoundingClientRect();
    dragToEdit(press, document, 'Move a wave', () => {
      if (focus === undefined) document.select([waveKey(index)]);
      const before = document.state.project.items.rounds[roundId]!;
      return ({ x, y }, { shiftKey }) => {
        const row = rowWithin(index + Math.trunc(y / (track.height * 0.9)));
        const start = roundTo(startSeconds + (x / track.width) * seconds, shiftKey ? 2 : STEPS_PER_SECOND);
        return [
          { [address]: row === index ? retimeWave(before, index, start) : reorderWave(before, index, row) },
          selecting(row),
        ];
      };
    });
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const along = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === 'Enter') open();
    else if (roundId === undefined) return;
    else if (event.key === 'Delete' || event.key === 'Backspace') {
      document.commit(
        'Remove the wave',
        { [address]: { ...round, waves: round.waves.toSpliced(index, 1) } },
        { selection: [] },
      );
    } else if (along) {
      const start = startSeconds + along / (event.shiftKey ? 2 : STEPS_PER_SECOND);
      document.commit('Move a wave', { [address]: retimeWave(round, index, start) }, selecting(index));
    } else if (down) {
      const row = rowWithin(index + down);
      document.commit('Move a wave', { [address]: reorderWave(round, index, row) }, selecting(row));
      event.currentTarget.closest('.timeline')!.querySelectorAll<HTMLElement>('.bar')[row]?.focus();
    } else return;
    event.preventDefault();
  }

  const duration = endSeconds - startSeconds;
  const style = {
    left: percent(startSeconds, seconds),
    width: percent(duration, seconds),
    '--wave': waveColor(preview, index),
  };
  return (
    <div className="line" data-dim={(chosen !== undefined && chosen !== index) || undefined}>
      <button
        type="button"
        className="name"
        onClick={focus === undefined ? () => document.select([waveKey(index)]) : open}
        onDoubleClick={open}
      >
        {index + 1} {name}
      </button>
      <div className="track">
        <button
          type="button"
          className="bar"
          aria-label={`Wave ${index + 1}, ${name}, starts at ${startSeconds.toFixed(2)} s`}
          aria-current={chosen === index}
          data-fixed={roundId === undefined || undefined}
          style={style as CSSProperties}
          onPointerDown={drag}
          onDoubleClick={open}
          onKeyDown={onKeyDown}
        >
          {[...new Set(flights.map((flight) => flight.startSeconds))].map((entry) => (
            <i key={entry} style={{ left: percent(entry, duration) }} />
          ))}
          <span>{startSeconds.toFixed(2)} s</span>
        </button>
      </div>
    </div>
  );
}
