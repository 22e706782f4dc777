// The runs of a play-test go on under an item's new id.

import { contentOf } from '../../content/project/project.ts';
import { type Renames, renamesBetween, withRenames } from '../../content/project/renames.ts';
import { renamedOptions, renamedTimeline } from '../../runtime/replay/renamed.ts';
import { differsFor } from '../../runtime/replay/replay.ts';
import type { DocumentState, EditorDocument } from '../document/document.ts';
import type { Playback, PastRun } from './playback.ts';
import { playTestState } from './playtest.ts';
import { review } from './watch.ts';

export const renamesIn = (next: DocumentState, previous: DocumentState): Renames =>
  next.project === previous.project
    ? new Map()
    : renamesBetween(next.project.kinds, contentOf(previous.project), contentOf(next.project));

/** Makes a run the last one. It follows renames for as long as it is, even once the play-test is closed. */
export function keepLastRun(document: EditorDocument, run: PastRun): void {
  let lastRun = { ...run, score: run.timeline.head.score };
  document.view(playTestState).setState({ lastRun });
  const stop = document.store.subscribe((next, previous) => {
    if (document.view(playTestState).getState().lastRun !== lastRun) return stop();
    const renames = renamesIn(next, previous);
    if (renames.size === 0) return;
    const { timeline, content, score } = lastRun;
    const { catalogue } = timeline;
    const isCurrent = !differsFor(catalogue, timeline.options.play, content, contentOf(previous.project));
    lastRun = {
      timeline: renamedTimeline(timeline, renames),
      content: isCurrent ? contentOf(next.project) : withRenames(catalogue.kinds, content, renames),
      score,
    };
    document.view(playTestState).setState({ lastRun });
  });
}

/** A run under review opens again at the same tick, and live play starts again. */
export function reopenRenamed(document: EditorDocument, playback: Playback, renames: Renames): void {
  const { catalogue, options } = playback.state.timeline;
  const { play, from } = renamedOptions(catalogue, options, renames);
  document.view(playTestState).setState(({ shortcuts }) => ({
    shortcuts: Object.fromEntries(
      Object.entries(shortcuts).map(([address, shortcut]) => {
        const renamed = renamedOptions(catalogue, { play: address, from: shortcut }, renames);
        return [renamed.play, renamed.from];
      }),
    ),
  }));
  const opened = playback.renamedReview(renames, contentOf(document.state.project));
  if (opened) review(document, opened.timeline.options, () => opened);
  else document.view(playTestState).setState({ options: { play, from } });
}
