// Every command, in the order of the help. One with a file of its own has its arguments and options there.

import { Command, Option } from 'commander';
import { splitAddress } from '../content/data/address.ts';
import { problemsOf } from '../content/data/problem.ts';
import { DEFAULT_SEEDS, type ExportOptions } from '../content/formats/exporter.ts';
import { exporters, type FormatName, requestFault } from '../content/formats/formats.ts';
import { isKindName } from '../content/pack/content.ts';
import { version } from '../package.json';
import type { Catalogue } from '../runtime/core/catalogue.ts';
import { seedsFrom, sizeFrom } from './arguments.ts';
import { stoppable } from './batch.ts';
import { addCheck } from './check.ts';
import { build, exportAs, unpack } from './commands.ts';
import { addDiff } from './diff.ts';
import { addEdit } from './edit.ts';
import { addImport } from './import.ts';
import { addInit } from './init.ts';
import { addMigrate } from './migrate.ts';
import { addOdds } from './odds.ts';
import { addReplay } from './replay.ts';
import { type Cli, printReport, type Report, runCommand } from './report.ts';
import { addShip } from './ship.ts';
import { addSimulate } from './simulate.ts';
import { addSolve } from './solve.ts';
import { addSources } from './sources.ts';
import { addTune } from './tune.ts';
import { watchCommand } from './watch.ts';

export function createProgram(catalogue: Catalogue): Command {
  const { kinds } = catalogue;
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
  const cli = { program, run, catalogue };

  /** With `--watch`, errors are reported and waited out, and being stopped is the ordinary way to end. */
  async function runOrWatch(path: string, { watch }: { watch?: boolean }, command: () => Report) {
    if (!watch) return run(command);
    const style = program.opts().json ? 'json-line' : 'text';
    try {
      const stop = await watchCommand(kinds, path, command, (report) => printReport(report, style));
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());
      if (style === 'text') console.log(`Watching ${path}. Ctrl+C stops.`);
    } catch (thrown) {
      await runCommand(() => ({ problems: problemsOf(thrown) }), style);
    }
  }

  const WATCH_HELP = 'go on running, and write it again after every change';

  addInit(cli);
  addCheck(cli);

  program
    .command('build <DIR>')
    .description('build a project into a pack')
    .requiredOption('-o, --output <PACK>', 'the file to write')
    .option('--watch', WATCH_HELP)
    .addHelpText(
      'after',
      `
No pack is written while there are errors.
--json gives file, id, version and hash.`,
    )
    .action((folder: string, options: { output: string; watch?: boolean }) =>
      runOrWatch(folder, options, () => build(kinds, folder, options.output)),
    );

  program
    .command('unpack <PACK> <DIR>')
    .description('turn a pack back into a project, in a new or empty folder')
    .addHelpText(
      'after',
      `
A zip's .git, .hg and .svn are left out, however they are spelled.
--json gives folder and items.`,
    )
    .action((file: string, folder: string) =>
      run(() => stoppable((onWrite) => unpack(kinds, file, folder, onWrite))),
    );

  addEdit(cli);

  type ExportFlags = Partial<ExportOptions> & { format: FormatName; output: string; watch?: boolean };

  program
    .command('export <PATH> [ADDRESS]')
    .description('write a project, or one item with what it uses, for another engine')
    .addOption(
      new Option('--format <name>', 'what to write').choices(Object.keys(exporters)).makeOptionMandatory(),
    )
    .requiredOption('-o, --output <OUT>', 'the file to write, or for assets the folder')
    .option('--size <WxH>', "the field to fit paths to (default: the project's)", sizeFrom)
    .addOption(
      new Option('--y-axis <way>', 'for baked: which way y grows (default: down)').choices(['down', 'up']),
    )
    .option(
      '--seeds <A..B>',
      `the dungeons to generate: for baked a range (default: ${DEFAULT_SEEDS.first}..${DEFAULT_SEEDS.last}), for tiled one`,
      seedsFrom,
    )
    .option('--watch', WATCH_HELP)
    .addHelpText(
      'after',
      `
tiled and bulletml need an ADDRESS; with none, the others write all that they
can hold. For csv and tsv, ADDRESS may also be a kind. --size is for baked,
godot, phaser and svg. An option or an address that the format does not take is
bad usage.
--json gives file, format, and bytes or files.`,
    )
    .action((path: string, address: string | undefined, flags: ExportFlags, command: Command) => {
      const options = { address, size: flags.size, yAxis: flags.yAxis, seeds: flags.seeds };
      // Only the project can tell whether another name is one of its own kinds.
      const { kind } = splitAddress(address ?? '');
      const fault = requestFault(flags.format, options, isKindName(kinds, kind) ? [] : [kind]);
      if (fault) command.error(`error: ${fault}`);
      return runOrWatch(path, flags, () => exportAs(kinds, path, flags.format, flags.output, options));
    });

  addDiff(cli);
  addImport(cli);
  addShip(cli);
  addSolve(cli);
  addReplay(cli);
  addSimulate(cli);
  addTune(cli);
  addMigrate(cli);
  addOdds(cli);
  addSources(cli);
  return program;
}
