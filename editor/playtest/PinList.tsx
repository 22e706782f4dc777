import { CircleCheck, TriangleAlert } from 'lucide-react';
import { problemsOf } from '../../content/data/problem.ts';
import { contentOf } from '../../content/project/project.ts';
import { pinPaths, readRecording } from '../../content/recording/recording.ts';
import type { PinReport } from '../../runtime/replay/pin-check.ts';
import { recordingOf, rerun, timelineOf } from '../../runtime/replay/replay.ts';
import { pinnedAt } from '../document/pin-edits.ts';
import { ignoreRepeatedClick } from '../ui/buttons.tsx';
import { closeDialog, Dialog } from '../ui/dialog.tsx';
import { useDocument, useEditor, useView } from '../ui/editor-context.ts';
import { notify } from '../ui/notices.tsx';
import { pinReportsState } from './pin-reports.ts';
import { useHasLinkedGame } from './playtest.ts';
import { watchRecording } from './watch.ts';

function PinRow({ path, status, message }: Partial<PinReport> & { path: string }) {
  const { catalogue, document } = useEditor();
  const withRecording = (work: (recording: ReturnType<typeof readRecording>) => void) => () => {
    try {
      work(readRecording(catalogue.kinds, document.state.project.kept[path]!.bytes));
    } catch (thrown) {
      notify(`${path} ${problemsOf(thrown)[0]!.message}`);
    }
  };
  const watch = withRecording((recording) => {
    watchRecording(document, path, recording);
    closeDialog();
  });
  const accept = withRecording((recording) => {
    const content = contentOf(document.state.project);
    const again = rerun(timelineOf(catalogue, recording, content), content, !!recording.result.outcome);
    document.commit('Accept a new outcome', pinnedAt(path, recordingOf(again)));
  });
  return (
    <li>
      <button type="button" className="problem" title={message} onClick={watch}>
        {status === 'same' ? (
          <CircleCheck className="fine" role="img" aria-hidden={false} aria-label="unchanged" />
        ) : (
          status && <TriangleAlert className="warning" role="img" aria-hidden={false} aria-label="warning" />
        )}
        <strong>{path}</strong>
        <span>{message ?? 'Playing it…'}</span>
      </button>
      <span className="remedies">
        {status === 'changed' && (
          <button type="button" className="button small" onClick={accept}>
            Accept
          </button>
        )}
        <button
          type="button"
          className="button small quiet"
          onClick={() => document.commit('Unpin a recording', pinnedAt(path, undefined))}
        >
          Unpin
        </button>
      </span>
    </li>
  );
}

/** A click on one plays it. */
export function PinList({ pins }: { pins: readonly (Partial<PinReport> & { path: string })[] }) {
  return (
    <ul className="problems" aria-label="Pinned recordings" onClickCapture={ignoreRepeatedClick}>
      {pins.map((pin) => (
        <PinRow key={pin.path} {...pin} />
      ))}
    </ul>
  );
}

export function PinsDialog() {
  const kept = useDocument(({ project }) => project.kept);
  const { reports } = useView(pinReportsState);
  const hasLinkedGame = useHasLinkedGame();
  const pins = pinPaths({ kept }).map((path) => reports.find((report) => report.path === path) ?? { path });
  return (
    <Dialog title="Pinned recordings" variant="widest">
      <p>
        Each is played again after every edit, and by <code>setpiece check</code>. A change in its outcome is
        a warning.{hasLinkedGame && ' They are runs of the editor’s games, and not of your linked game.'}
      </p>
      {pins.length > 0 ? (
        <PinList pins={pins} />
      ) : (
        <p className="empty">
          None yet. Play something, and choose “Pin this run” in the play-test’s Recordings menu.
        </p>
      )}
    </Dialog>
  );
}
