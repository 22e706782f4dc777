// Opening a run for review in the play-test: a file, a bot's run, or one that was played earlier.

import type { Address } from '../../content/data/address.ts';
import type { Item } from '../../content/pack/content.ts';
import { contentOf } from '../../content/project/project.ts';
import { withChanges } from '../../content/recording/changes.ts';
import { readRecording, type Recording } from '../../content/recording/recording.ts';
import type { Input } from '../../runtime/core/input.ts';
import type { RunOptions } from '../../runtime/core/rules.ts';
import { broughtBy, playedBy, timelineOf } from '../../runtime/replay/replay.ts';
import { Tape } from '../../runtime/replay/tape.ts';
import { Timeline } from '../../runtime/replay/timeline.ts';
import type { EditorDocument } from '../document/document.ts';
import type { Editor } from '../ui/editor-context.ts';
import { bytesOf } from '../ui/files.ts';
import { notify } from '../ui/notices.tsx';
import { reading } from '../ui/RefusalDialog.tsx';
import type { Opened } from './playback.ts';
import { obstacleTo, playTestState } from './playtest.ts';

export function review(document: EditorDocument, { play, seed }: RunOptions, open: () => Opened): void {
  const obstacle = obstacleTo(document, play, seed);
  if (obstacle) return notify(`This cannot be played. ${obstacle}`);
  const opened = open();
  const options = { play, from: opened.timeline.options.from };
  document.view(playTestState).setState({ options, seed, opened: { ...opened, options } });
}

interface WatchedRun {
  title: string;
  options: RunOptions;
  /** One for each tick. */
  inputs: readonly Input[];
  /** Items that stand in for the project's own. */
  changed?: Record<Address, Item | undefined>;
}

export function watchRun(
  document: EditorDocument,
  { title, options, inputs, changed = {} }: WatchedRun,
): void {
  review(document, options, () => {
    const changes = Object.entries(changed).map(([address, value]) => ({ address, path: [], value }));
    const own = contentOf(document.state.project);
    return {
      title,
      content: own,
      standIns: Object.keys(changed),
      timeline: new Timeline(document.catalogue, withChanges(own, changes), options, Tape.of(inputs)),
    };
  });
}

/** Throws a PackError if it is damaged. */
export function watchRecording(document: EditorDocument, title: string, recording: Recording): void {
  const catalogue = document.catalogue;
  const content = contentOf(document.state.project);
  review(document, { ...recording, play: playedBy(catalogue, recording, content) }, () => {
    const timeline = timelineOf(catalogue, recording, content);
    return { title, recording, content, standIns: broughtBy(recording, timeline), timeline };
  });
}

export const receiveRecording = ({ document }: Editor, file: File): Promise<void> =>
  reading(file, async () =>
    watchRecording(document, file.name, readRecording(document.catalogue.kinds, await bytesOf(file))),
  );
