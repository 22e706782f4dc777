// Taking a play-tester's file, or a recording, into the lab.

import { refuse } from '../../content/data/problem.ts';
import { counted } from '../../content/data/words.ts';
import { itemAt } from '../../content/pack/content.ts';
import { contentOf } from '../../content/project/project.ts';
import { readRecording, RECORDING_SIGNATURE } from '../../content/recording/recording.ts';
import { readRunsFile } from '../../content/recording/runs.ts';
import { underIdsOf } from '../../runtime/people/differences.ts';
import type { PlayedRun } from '../../runtime/people/played.ts';
import { requireGame, runsIn } from '../../runtime/people/runs-file.ts';
import { timelineOf } from '../../runtime/replay/replay.ts';
import { verdictOn } from '../../runtime/replay/verdict.ts';
import { playedState, startsAtShortcut } from '../playtest/played-runs.ts';
import type { Editor } from '../ui/editor-context.ts';
import { bytesOf, peekAt } from '../ui/files.ts';
import { notify } from '../ui/notices.tsx';
import { reading } from '../ui/RefusalDialog.tsx';
import { openLab } from './open-lab.ts';

/** A recording holds only hashes of its content, so it counts only while the project plays it the same. */
function recordedRun({ catalogue, document }: Editor, bytes: Uint8Array, who: string): PlayedRun {
  const recording = readRecording(catalogue.kinds, bytes);
  const { seed, result, inputs, swaps } = recording;
  if (swaps[0] || startsAtShortcut(recording) || recording.fault || result.ticks === 0)
    refuse('is not a whole run: it begins at a shortcut, or was edited or stopped as it was played');
  if (recording.game) requireGame(catalogue, { ...recording, game: recording.game });
  const timeline = timelineOf(catalogue, recording, contentOf(document.state.project)).playOut();
  const { matches, message } = verdictOn(recording, timeline);
  if (!matches) refuse(message!);
  return { who, play: timeline.options.play, seed, ...result, content: timeline.startContent, inputs };
}

export const receiveRuns = (editor: Editor, file: File): Promise<void> =>
  reading(file, async () => {
    const { catalogue, document } = editor;
    const bytes = await bytesOf(file);
    const content = contentOf(document.state.project);
    const runs = RECORDING_SIGNATURE.test(await peekAt(file.slice(0, 4096)))
      ? [recordedRun(editor, bytes, file.name)]
      : runsIn(catalogue, content, readRunsFile(catalogue.kinds, bytes), file.name);
    if (!runs[0]) refuse('holds no runs');

    // A tester's later file has the earlier runs too, and one that was left may have been played on.
    const store = document.view(playedState);
    const keyOf = ({ play, seed, inputs = '' }: PlayedRun) =>
      `${play} ${seed} ${inputs.slice(0, inputs.indexOf(' ', 200) + 1 || undefined)}`;
    const byKey = new Map(store.getState().filed.map((run) => [keyOf(run), run]));
    const fresh = runs.filter((run) => run.ticks > (byKey.get(keyOf(run))?.ticks ?? 0));
    for (const run of fresh) byKey.set(keyOf(run), run);
    store.setState({ filed: [...byKey.values()] });

    const { play } = runs[0];
    const now = underIdsOf(runs[0].content, catalogue.kinds, content).renames.get(play) ?? play;
    openLab(document, 'people', itemAt(content, now) && now);
    const known = runs.length - fresh.length;
    notify(
      `Added ${counted(fresh.length, 'run')} from ${file.name}${known ? `; ${known} had been added before` : ''}.`,
    );
  });
