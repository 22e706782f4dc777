import { InvalidArgumentError } from 'commander';
import { splitAddress } from '../content/data/address.ts';
import { errorAt, refuse } from '../content/data/problem.ts';
import { itemAt } from '../content/pack/content.ts';
import { contentOf } from '../content/project/project.ts';
import { RECORDING_SIGNATURE, recordingBytes } from '../content/recording/recording.ts';
import type { Catalogue } from '../runtime/core/catalogue.ts';
import { obstacleIn } from '../runtime/replay/reads.ts';
import { wholeFrom } from './arguments.ts';
import type { Cli, Report } from './report.ts';
import { about, openToPlay, writeOutput } from './server/disk.ts';

interface SolveOptions {
  output?: string;
  with?: string[];
  ship?: string;
  phase?: number;
  requirePerfect?: boolean;
}

const FLAGS = { pickups: '--with', ship: '--ship', phase: '--phase' } as const;

const solverFor = ({ games }: Catalogue, address: string) =>
  games
    .flatMap(({ solvers = [] }) => solvers)
    .find(({ plays }) => plays.includes(splitAddress(address).kind));

export function solve(
  catalogue: Catalogue,
  path: string,
  play: string,
  { output, with: pickups, ship, phase, requirePerfect }: SolveOptions,
): Report {
  const project = openToPlay(catalogue.kinds, path);
  const { recording, isPerfect, lines, facts } = about(path, () => {
    const obstacle = obstacleIn(catalogue, project, play, 1);
    const unknown = [
      ...(pickups ?? []).map((id) => `pickups/${id}`),
      ...(ship ? [`ships/${ship}`] : []),
    ].find((address) => !itemAt(project.items, address));
    if (obstacle) refuse(`cannot be solved: ${obstacle}`);
    if (unknown) refuse(`has no ${unknown}`);
    const [solver, options] = [solverFor(catalogue, play)!, { pickups, ship, phase }];
    for (const name of ['pickups', 'ship', 'phase'] as const)
      if (options[name] !== undefined && !solver.takes(play).includes(name))
        refuse(`${FLAGS[name]} does not apply to ${play}`);
    return about(play, () => solver.solve(catalogue, contentOf(project), play, options));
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
    if (splitAddress(address).id && solverFor(catalogue, address)) return address;
    throw new InvalidArgumentError(
      'Give a round or a pattern, or else an attack, an enemy or a stage, such as rounds/set-a.',
    );
  }
  program
    .command('solve')
    .description('search for the best play of a bonus round, or for a way through bullets')
    .argument('<PATH>')
    .argument('<ADDRESS>', 'a round or a pattern; or an attack, an enemy or a stage', solvable)
    .option('-o, --output <RECORDING>', 'write the play as a recording')
    .option('--with <pickup>', 'a power-up to start with; may be repeated', (id, earlier?: string[]) => [
      ...(earlier ?? []),
      id.replace(/^pickups\//, ''),
    ])
    .option('--ship <ship>', 'the ship that must dodge', (id) => id.replace(/^ships\//, ''))
    .option('--phase <N>', 'of an enemy; 1 unless given', wholeFrom(1, 9))
    .option('--require-perfect', 'fail unless every ship is hit, or every bullet is dodged')
    .addHelpText(
      'after',
      `
For a round or a pattern, --json gives hits, of, score, perfect, and missed: a
list of { wave, ship, reachSeconds }, counted from 1. For bullets it gives
dodged and hits.`,
    )
    .action((path: string, play: string, options: SolveOptions) =>
      run(() => solve(catalogue, path, play, options)),
    );
}
