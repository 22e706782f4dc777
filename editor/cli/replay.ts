import type { Command } from 'commander';
import { itemAt } from '../../content/pack/items.ts';
import { type Problem, problemsOf, refuse } from '../../content/pack/problem.ts';
import { contentOf } from '../../content/pack/project.ts';
import { readRecording } from '../../content/recording/recording.ts';
import { obstacleIn } from '../../runtime/replay/obstacle.ts';
import { resultText, timelineOf, verdictOn } from '../../runtime/replay/replay.ts';
import { about, openPath, readBytes } from '../server/disk.ts';
import { counted } from '../ui/words.ts';
import type { Report, Run } from './report.ts';

function played(path: string, file: string) {
  const { project } = openPath(path);
  return about(file, () => {
    const recording = readRecording(readBytes(file));
    const obstacle =
      itemAt(project.items, recording.play) && obstacleIn(project, recording.play, recording.seed);
    if (obstacle) refuse(`cannot be played from tick 1: ${obstacle}`);
    return { recording, timeline: timelineOf(recording, contentOf(project)).playOut() };
  });
}

export function replay(path: string, file: string): Report {
  try {
    const { recording, timeline } = played(path, file);
    const { message, ...verdict } = verdictOn(recording, timeline);
    const result = timeline.result();
    const severity = verdict.matches ? 'warning' : 'error';
    const problems: Problem[] = message ? [{ severity, item: '', path: '', file, message }] : [];
    const compared = verdict.matches ? 'as recorded' : `recorded as ${resultText(recording.result)}`;
    const summary = `${recording.play}, ${counted(result.ticks, 'tick')}: ${resultText(result)}; ${compared}.`;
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
