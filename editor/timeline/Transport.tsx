import { Pause, Play, Repeat } from 'lucide-react';
import { memo } from 'react';
import { ActionButton } from '../actions/action.tsx';
import { IconButton, Options } from '../ui/buttons.tsx';
import { useEditor, useView } from '../ui/editor-context.ts';
import { playheadState } from './playhead.ts';
import { transport } from './transport-actions.ts';

const SPEEDS = [1, 0.5, 0.25, 0.1];

function Time({ total }: { total: number }) {
  const seconds = useView(playheadState, (state) => state.seconds);
  return (
    <span role="timer" aria-label="Playhead" className="figure time">
      {seconds.toFixed(2)} / {total.toFixed(2)} s
    </span>
  );
}

const Controls = memo(function Controls() {
  const { document } = useEditor();
  const playing = useView(playheadState, (state) => state.playing);
  const looping = useView(playheadState, (state) => state.looping);
  const speed = useView(playheadState, (state) => state.speed);
  return (
    <>
      <ActionButton action={transport.rewind} side="top" />
      <ActionButton action={transport.back} side="top" />
      <ActionButton
        action={{
          ...transport.toggle,
          label: playing ? 'Pause the preview' : 'Play the preview',
          icon: playing ? Pause : Play,
        }}
        side="top"
      />
      <ActionButton action={transport.forward} side="top" />
      <IconButton
        icon={Repeat}
        label="Loop"
        side="top"
        aria-pressed={looping}
        onClick={() => document.view(playheadState).setState({ looping: !looping })}
      />
      <select
        className="bare"
        aria-label="Preview speed"
        title="How fast the preview plays. The game is not changed."
        value={speed}
        onChange={({ target }) => document.view(playheadState).setState({ speed: Number(target.value) })}
      >
        <Options of={SPEEDS.map((each) => [each, `${each}×`])} />
      </select>
    </>
  );
});

/** `total` is the time that is on show. */
export const Transport = ({ total }: { total: number }) => (
  <>
    <Controls />
    <Time total={total} />
  </>
);
