import { inFile, type Problem, problemsOf, refuse, warningIn } from '../content/data/problem.ts';
import { counted } from '../content/data/words.ts';
import { itemAt } from '../content/pack/content.ts';
import { contentOf } from '../content/project/project.ts';
import { readRecording } from '../content/recording/recording.ts';
import type { Catalogue } from '../runtime/core/catalogue.ts';
import { obstacleIn } from '../runtime/replay/reads.ts';
import { catalogueFor, playedBy, timelineOf } from '../runtime/replay/replay.ts';
import { ownCopies, resultText, verdictOn } from '../runtime/replay/verdict.ts';
import { type GameFlag, gameOption, withGameIn } from './game/named-game.ts';
import type { Cli, Report } from './report.ts';
import { about, openToPlay, readBytes } from './server/disk.ts';

function played(catalogue: Catalogue, path: string, file: string) {
  const project = openToPlay(catalogue.kinds, path);
  return about(file, () => {
    const recording = readRecording(project.kinds, readBytes(file));
    const content = contentOf(project);
    const play = playedBy(catalogue, recording, content);
    const obstacle =
      itemAt(project.items, play) &&
      obstacleIn(catalogueFor(catalogue, recording), project, play, recording.seed);
    if (obstacle) refuse(`cannot be played from tick 1: ${obstacle}`);
    const timeline = timelineOf(catalogue, recording, content).playOut();
    return { recording, timeline, copies: ownCopies(recording, timeline, content) };
  });
}

export function replay(catalogue: Catalogue, path: string, file: string): Report {
  try {
    const { recording, timeline, copies } = played(catalogue, path, file);
    const { message, ...verdict } = verdictOn(recording, timeline);
    const result = timeline.result();
    const severity = verdict.matches ? 'warning' : 'error';
    const problems: Problem[] = message ? [{ severity, item: '', path: '', file, message }] : [];
    if (timeline.fault) problems.push(...inFile(file, timeline.fault.problems));
    if (copies) problems.push(warningIn(file, copies.message));
    const compared = verdict.matches ? 'as recorded' : `recorded as ${resultText(recording.result)}`;
    const summary = `${timeline.options.play}, ${counted(result.ticks, 'tick')}: ${resultText(result)}; ${compared}.`;
    return { problems, ...result, ...verdict, recorded: recording.result, summary };
  } catch (thrown) {
    return { problems: problemsOf(thrown), matches: false };
  }
}

export function addReplay({ program, run, catalogue }: Cli): void {
  program
    .command('replay <PATH> <RECORDING>')
    .description('play a recording, and fail unless every tick comes out as it was recorded')
    .addOption(gameOption())
    .addHelpText(
      'after',
      `
--json gives score, hash, matches and firstDifferentTick.`,
    )
    .action((path: string, file: string, { game }: GameFlag) =>
      run(async () => replay(await withGameIn(catalogue, game), path, file)),
    );
}
