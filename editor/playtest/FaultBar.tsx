import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { isError, type Problem } from '../../content/data/problem.ts';
import { ownGameOf } from '../../runtime/core/catalogue.ts';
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

/** Each version of a user's game is tried once in a worker, as `setpiece check --game` tries it. */
export function Unfitness({ playback }: { playback: Playback }) {
  const { catalogue } = useEditor();
  const game = useStore(playback.store, ({ timeline }) => timeline.game);
  const hasFault = useStore(playback.store, ({ fault }) => !!fault);
  const [found, setFound] = useState<{ game: object; problem: Problem | undefined }>();
  useEffect(() => {
    if (game !== ownGameOf(catalogue)) return undefined;
    const { startContent, options } = playback.state.timeline;
    return catalogue.workers.run('fitness', [startContent, options.play], (problems) =>
      setFound({ game, problem: problems.find(isError) }),
    );
  }, [catalogue, game, playback]);
  if (hasFault || found?.game !== game || !found.problem) return null;
  return (
    <p role="status" className="code-fault" data-unfit>
      <span>
        <strong>A trial run found a fault.</strong> <code>{found.problem.path}</code> {found.problem.message}
      </span>
    </p>
  );
}
