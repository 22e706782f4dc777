import { type Command, InvalidArgumentError } from 'commander';
import { refuse } from '../content/data/problem.ts';
import { itemAt, nameAt } from '../content/pack/content.ts';
import { contentOf } from '../content/project/project.ts';
import { RECORDING_SIGNATURE, recordingBytes } from '../content/recording/recording.ts';
import { withCommas } from '../runtime/core/text.ts';
import { isSolvable, reachText, solve } from '../runtime/games/shooter/solver/solve.ts';
import { obstacleIn } from '../runtime/replay/obstacle.ts';
import type { Report, Run } from './report.ts';
import { about, openPath, writeOutput } from './server/disk.ts';

interface SolveOptions {
  output?: string;
  with?: string[];
  requirePerfect?: boolean;
}

export function solveRound(
  path: string,
  play: string,
  { output, with: pickups = [], requirePerfect }: SolveOptions,
): Report {
  const { project } = openPath(path);
  const { recording, missed, ...found } = about(path, () => {
    const obstacle = obstacleIn(project, play, 1);
    const unknown = pickups.find((id) => !itemAt(project.items, `pickups/${id}`));
    if (obstacle) refuse(`cannot be solved: ${obstacle}`);
    if (unknown) refuse(`has no pickups/${unknown}`);
    return about(play, () => solve(contentOf(project), play, pickups));
  });
  if (output) writeOutput(output, recordingBytes(recording), 'a recording', RECORDING_SIGNATURE);

  const { hits, of, score, perfect, flown } = found;
  const lines = [
    `${nameAt(project.items, play)}: ${perfect ? 'can be perfected,' : 'best found'} ${hits} / ${of}, ${withCommas(score)} points.`,
    ...(flown ? [`  ${flown}`] : []),
    ...missed.map((each) => `  Missed wave ${each.wave + 1}, ship ${each.ship + 1}: ${reachText(each)}`),
    ...(output ? [`Wrote ${output}.`] : []),
  ];
  return {
    problems:
      requirePerfect && !perfect
        ? [{ severity: 'error', item: play, path: '', message: 'no perfect play was found' }]
        : [],
    ...found,
    missed: missed.map(({ wave, ship, reachSeconds }) => ({ wave: wave + 1, ship: ship + 1, reachSeconds })),
    file: output,
    summary: lines.join('\n'),
  };
}

function roundOrPattern(address: string): string {
  if (isSolvable(address)) return address;
  throw new InvalidArgumentError('Give a round or a pattern, such as rounds/set-a.');
}

export function addSolve(program: Command, run: Run): void {
  program
    .command('solve')
    .description('search for the best play of a bonus round')
    .argument('<PATH>')
    .argument('<ADDRESS>', 'a round, or a pattern alone', roundOrPattern)
    .option('-o, --output <RECORDING>', 'write the play as a recording')
    .option('--with <pickup>', 'a power-up to start with; may be repeated', (id, earlier?: string[]) => [
      ...(earlier ?? []),
      id.replace(/^pickups\//, ''),
    ])
    .option('--require-perfect', 'fail unless every ship is hit')
    .action((path: string, play: string, options: SolveOptions) =>
      run(() => solveRound(path, play, options)),
    );
}
