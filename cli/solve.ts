import { InvalidArgumentError } from 'commander';
import { splitAddress } from '../content/data/address.ts';
import { errorAt, refuse } from '../content/data/problem.ts';
import { itemAt } from '../content/pack/content.ts';
import { contentOf } from '../content/project/project.ts';
import { RECORDING_SIGNATURE, recordingBytes } from '../content/recording/recording.ts';
import { type Catalogue, gameFor } from '../runtime/core/catalogue.ts';
import { obstacleIn } from '../runtime/replay/reads.ts';
import type { Cli, Report } from './report.ts';
import { about, openToPlay, writeOutput } from './server/disk.ts';

interface SolveOptions {
  output?: string;
  with?: string[];
  requirePerfect?: boolean;
}

export function solve(
  catalogue: Catalogue,
  path: string,
  play: string,
  { output, with: pickups = [], requirePerfect }: SolveOptions,
): Report {
  const project = openToPlay(catalogue.kinds, path);
  const { recording, isPerfect, lines, facts } = about(path, () => {
    const obstacle = obstacleIn(catalogue, project, play, 1);
    const unknown = pickups.find((id) => !itemAt(project.items, `pickups/${id}`));
    if (obstacle) refuse(`cannot be solved: ${obstacle}`);
    if (unknown) refuse(`has no pickups/${unknown}`);
    return about(play, () =>
      gameFor(catalogue.games, play)!.solver!.solve(catalogue, contentOf(project), play, pickups),
    );
  });
  if (output)
    writeOutput(catalogue.kinds, output, recordingBytes(recording), 'a recording', RECORDING_SIGNATURE);

  return {
    problems: requirePerfect && !isPerfect ? [errorAt(play, '', 'no perfect play was found')] : [],
    ...facts,
    file: output,
    summary: [...lines, ...(output ? [`Wrote ${output}.`] : [])].join('\n'),
  };
}

export function addSolve({ program, run, catalogue }: Cli): void {
  function solvable(address: string): string {
    const { kind, id } = splitAddress(address);
    if (id && gameFor(catalogue.games, address)?.solver?.plays.includes(kind)) return address;
    throw new InvalidArgumentError('Give a round or a pattern, such as rounds/set-a.');
  }
  program
    .command('solve')
    .description('search for the best play of a bonus round')
    .argument('<PATH>')
    .argument('<ADDRESS>', 'a round, or a pattern alone', solvable)
    .option('-o, --output <RECORDING>', 'write the play as a recording')
    .option('--with <pickup>', 'a power-up to start with; may be repeated', (id, earlier?: string[]) => [
      ...(earlier ?? []),
      id.replace(/^pickups\//, ''),
    ])
    .option('--require-perfect', 'fail unless every ship is hit')
    .action((path: string, play: string, options: SolveOptions) =>
      run(() => solve(catalogue, path, play, options)),
    );
}
