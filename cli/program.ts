import { Command } from 'commander';
import { own } from '../content/data/address.ts';
import { version } from '../package.json';
import type { Catalogue } from '../runtime/core/catalogue.ts';
import { type Cli, runCommand } from './report.ts';

/** In the order of the help. Each has its arguments and options in its own file. */
const COMMANDS: Record<string, () => Promise<(cli: Cli) => void>> = {
  init: async () => (await import('./init.ts')).addInit,
  check: async () => (await import('./check.ts')).addCheck,
  build: async () => (await import('./build.ts')).addBuild,
  unpack: async () => (await import('./unpack.ts')).addUnpack,
  edit: async () => (await import('./edit.ts')).addEdit,
  export: async () => (await import('./export.ts')).addExport,
  diff: async () => (await import('./diff.ts')).addDiff,
  import: async () => (await import('./import.ts')).addImport,
  ship: async () => (await import('./ship.ts')).addShip,
  solve: async () => (await import('./solve.ts')).addSolve,
  replay: async () => (await import('./replay.ts')).addReplay,
  simulate: async () => (await import('./simulate.ts')).addSimulate,
  tune: async () => (await import('./tune.ts')).addTune,
  migrate: async () => (await import('./migrate.ts')).addMigrate,
  odds: async () => (await import('./odds.ts')).addOdds,
  sources: async () => (await import('./sources.ts')).addSources,
};

/** Loading every command takes longer than most of them do, so if `wanted` names one, it has only that. */
export async function createProgram(catalogue: Catalogue, wanted?: string): Promise<Command> {
  const program = new Command('setpiece')
    .description(
      'Makes, checks and builds Setpiece projects. PATH is a project folder, a pack or a zipped project.',
    )
    .version(version)
    .option('--json', 'print one JSON value and nothing else')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Run "setpiece --help" for usage.')
    .exitOverride()
    .hook('preAction', (_, command) => {
      if ([...command.args, ...Object.values(command.opts())].includes(''))
        command.error('error: a path is empty');
    });

  const run: Cli['run'] = (command) => runCommand(command, program.opts().json ? 'json' : 'text');
  const named = own(COMMANDS, wanted);
  for (const load of named ? [named] : Object.values(COMMANDS)) (await load())({ program, run, catalogue });
  return program;
}
