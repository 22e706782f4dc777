// The command line. It exits with 0 when all is well, 1 for bad content and 2 for bad usage.

import { CommanderError } from 'commander';
import { errorAt } from '../content/data/problem.ts';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { builtInGames } from '../runtime/games/games.ts';
import { createProgram } from './program.ts';
import { printReport } from './report.ts';

try {
  const program = await createProgram({ kinds: builtInKinds, games: builtInGames }, process.argv[2]);
  await program.parseAsync();
} catch (thrown) {
  if (!(thrown instanceof CommanderError)) throw thrown;
  process.exitCode = thrown.exitCode === 0 ? 0 : 2;
  if (process.exitCode && process.argv.includes('--json')) {
    printReport({ problems: [errorAt('', '', thrown.message.replace(/^error: /, ''))] }, 'json');
  }
}
