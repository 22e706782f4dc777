import type { Command } from 'commander';
import { type Problem, problemsOf, refuse } from '../content/data/problem.ts';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { itemAt } from '../content/pack/content.ts';
import { contentOf } from '../content/project/project.ts';
import { readRecording } from '../content/recording/recording.ts';
import { counted } from '../editor/ui/words.ts';
import { obstacleIn } from '../runtime/replay/obstacle.ts';
import { ownCopies, playedBy, resultText, timelineOf, verdictOn } from '../runtime/replay/replay.ts';
import type { Report, Run } from './report.ts';
import { about, openPath, readBytes } from './server/disk.ts';

function played(path: string, file: string) {
  const { project } = openPath(path);
  return about(file, () => {
    const recording = readRecording(builtInKinds, readBytes(file));
    const content = contentOf(project);
    const play = playedBy(recording, content);
    const obstacle = itemAt(project.items, play) && obstacleIn(project, play, recording.seed);
    if (obstacle) refuse(`cannot be played from tick 1: ${obstacle}`);
    const timeline = timelineOf(recording, content).playOut();
    return { recording, timeline, copies: ownCopies(recording, timeline, content) };
  });
}

export function replay(path: string, file: string): Report {
  try {
    const { recording, timeline, copies } = played(path, file);
    const { message, ...verdict } = verdictOn(recording, timeline);
    const result = timeline.result();
    const severity = verdict.matches ? 'warning' : 'error';
    const problems: Problem[] = message ? [{ severity, item: '', path: '', file, message }] : [];
    if (copies) problems.push({ severity: 'warning', item: '', path: '', file, message: copies.message });
    const compared = verdict.matches ? 'as recorded' : `recorded as ${resultText(recording.result)}`;
    const summary = `${timeline.options.play}, ${counted(result.ticks, 'tick')}: ${resultText(result)}; ${compared}.`;
    return { problems, ...result, ...verdict, recorded: recording.result, summary };
  } catch (thrown) {
    return { problems: problemsOf(thrown), matches: false };
  }
}

export function addReplay(program: Command, run: Run): void {
  program
    .command('replay <PATH> <RECORDING>')
    .description('play a recording, and fail unless every tick comes out as it was recorded')
    .action((path: string, file: string) => run(() => replay(path, file)));
}
