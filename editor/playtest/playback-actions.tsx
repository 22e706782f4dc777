// Commands for the open play-test's recording.

import { Download, FolderOpen, Gamepad2, History, Link, Pin, StepBack, StepForward } from 'lucide-react';
import { splitAddress } from '../../content/data/address.ts';
import { contentOf } from '../../content/project/project.ts';
import { recordingBytes } from '../../content/recording/recording.ts';
import { plainProbe } from '../../runtime/core/probe.ts';
import { recordingOf, rerun } from '../../runtime/replay/replay.ts';
import { resultText } from '../../runtime/replay/verdict.ts';
import { EditorDocument } from '../document/document.ts';
import { freePinPath, pinnedAt } from '../document/pin-edits.ts';
import { showDialog } from '../ui/dialog.tsx';
import type { Editor } from '../ui/editor-context.ts';
import { chooseFile, download } from '../ui/files.ts';
import type { Action } from '../ui/kind-editor.ts';
import { notify } from '../ui/notices.tsx';
import { afterLoading, onDemand } from '../ui/on-demand.tsx';
import type { Playback } from './playback.ts';
import { focusGame, obstacleTo, playTestOf } from './playtest.ts';
import { playQuery, receiveRecording, review } from './watch.ts';

const PinsDialog = onDemand(async () => (await import('./PinList.tsx')).PinsDialog);

const openPlayback = (document: EditorDocument) => playTestOf(document).getState().playback;

const onPlayback = (
  action: Omit<Action, 'run' | 'enabled'>,
  run: (playback: Playback, editor: Editor) => void,
  isPossible = (_playback: Playback) => true,
): Action => ({
  ...action,
  enabled: ({ document }) => !!openPlayback(document) && isPossible(openPlayback(document)!),
  run: (editor) => openPlayback(editor.document) && run(openPlayback(editor.document)!, editor),
});

const fileNameOf = ({ state: { timeline } }: Playback): string =>
  `${splitAddress(timeline.options.play).id}-seed-${timeline.options.seed}`;

const overlay = (label: string, key: 'hitShapes' | 'intents'): Action => ({
  label,
  checked: ({ document }) => playTestOf(document).getState().shows[key],
  // A game that has not said where its things are has nothing to show.
  enabled: ({ document }) =>
    (openPlayback(document)?.state.timeline.game ?? plainProbe)[key] !== plainProbe[key],
  run: ({ document }) =>
    playTestOf(document).setState(({ shows }) => ({ shows: { ...shows, [key]: !shows[key] } })),
});

export const rewindActions = {
  back: onPlayback(
    { label: 'Step the play-test back', icon: StepBack, keys: [','], repeats: true },
    (playback) => playback.stepBy(-1),
  ),
  forward: onPlayback(
    { label: 'Step the play-test on', icon: StepForward, keys: ['.'], repeats: true },
    (playback) => playback.stepBy(1),
  ),
  takeOver: onPlayback(
    { label: 'Take over from here', icon: Gamepad2 },
    (playback) => {
      playback.takeOver();
      focusGame();
    },
    (playback) => playback.canTakeOver,
  ),
} satisfies Record<string, Action>;

export const overlayActions = [
  overlay('Show hit boxes', 'hitShapes'),
  overlay('Show what each enemy does next', 'intents'),
];

export const reviewLastRun: Action = {
  label: 'Review the last run',
  icon: History,
  enabled: ({ document }) => !!playTestOf(document).getState().lastRun,
  run({ document }) {
    const { timeline, content } = playTestOf(document).getState().lastRun!;
    review(document, timeline.options, () => ({ title: 'Last run', timeline, content }));
  },
};

export const saveRun = onPlayback({ label: 'Save this run as a file', icon: Download }, (playback) => {
  const recording = recordingOf(playback.runToKeep, playback.standIns);
  download(`${fileNameOf(playback)}.recording.json`, recordingBytes(recording), 'application/json');
  if (playback.runToKeep !== playback.state.timeline)
    notify(`Saved the run that ended: ${resultText(recording.result)}.`);
});

export const recordingActions: Action[] = [
  reviewLastRun,
  saveRun,
  {
    label: 'Open a recording…',
    icon: FolderOpen,
    run: (editor) =>
      chooseFile('.json', (file) => afterLoading([], () => void receiveRecording(editor, file))),
  },
  onPlayback({ label: 'Pin this run in the project', icon: Pin }, (playback, { document }) => {
    const { project } = document.state;
    const timeline = playback.runToKeep;
    const obstacle = obstacleTo(document, timeline.options.play);
    if (obstacle) return notify(`This cannot be pinned until an error is mended. ${obstacle}`);
    // With its swaps, a pin would bring its own copies of the items that it should keep watch on.
    const recording = recordingOf(rerun(timeline.playOut(), contentOf(project)));
    const path = freePinPath(project, fileNameOf(playback));
    if (document.tryCommit('Pin a recording', pinnedAt(path, recording)))
      notify(`Pinned as ${path}: ${resultText(recording.result)}.`);
  }),
  { label: 'Pinned recordings…', run: () => showDialog(<PinsDialog />) },
  onPlayback({ label: 'Copy a link to this play-test', icon: Link }, (playback) => {
    const url = new URL(location.href);
    url.search += `&${playQuery(playback.state.timeline.options)}`;
    navigator.clipboard.writeText(url.href).then(
      () => notify('Copied a link that opens this play-test with this seed.'),
      () => notify(`The clipboard is closed to this page. The link is ${url.href}`),
    );
  }),
];
