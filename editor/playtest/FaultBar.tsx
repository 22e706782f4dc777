import { useStore } from 'zustand';
import { type GameFault, placeOf } from '../../runtime/core/fault.ts';
import { useEditor } from '../ui/editor-context.ts';
import { saveRun } from './playback-actions.tsx';
import type { Playback } from './playback.ts';

/** What went wrong in a user's code, and where. */
export function FaultBar({ fault: { reason, source, tick } }: { fault: GameFault }) {
  const editor = useEditor();
  return (
    <div role="alert" className="code-fault">
      <p>
        <strong>{tick ? `Stopped in tick ${tick}:` : 'Stopped:'}</strong> {reason}
      </p>
      {source && <code>{source.text}</code>}
      <p className="place">
        <span className="grow note" title="Saving your code plays the same run again.">
          {source && placeOf(source)}
        </span>
        {tick && (
          <button type="button" className="button small" onClick={() => saveRun.run(editor)}>
            Save a bug report
          </button>
        )}
      </p>
    </div>
  );
}

export function PlaybackFault({ playback }: { playback: Playback }) {
  const fault = useStore(playback.store, (state) => state.fault);
  return fault && <FaultBar fault={fault} />;
}
