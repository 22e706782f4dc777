// The command line. It exits with 0 when all is well, 1 for bad content and 2 for bad usage.

import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { exporters, type FormatName } from '../../content/formats/formats.ts';
import { describeProblem, errorAt, isError, problemsOf } from '../../content/pack/problem.ts';
import { type TemplateName, templates } from '../../content/starter/templates.ts';
import { version } from '../../package.json';
import { USUAL_PORT } from '../server/server.ts';
import { parseNumber } from '../ui/parse-number.ts';
import { build, check, exportAs, init, type Report, unpack } from './commands.ts';
import { edit } from './edit.ts';
import { migrate } from './migrate.ts';
import { odds, type OddsOptions } from './odds.ts';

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

const printJson = (value: object) => console.log(JSON.stringify(value, null, 2));

/** A file's text may hold control characters, which a terminal would obey. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, ' ');

async function run(command: () => Report | Promise<Report>): Promise<void> {
  let report: Report;
  try {
    report = await command();
  } catch (thrown) {
    report = { problems: problemsOf(thrown) };
  }
  const { summary, ...facts } = report;
  process.exitCode = facts.problems.some(isError) ? 1 : 0;
  if (program.opts().json) return printJson(facts);
  for (const problem of facts.problems)
    console.error(printable(`${problem.severity}: ${describeProblem(problem)}`));
  if (summary) console.log(summary);
}

program
  .command('init <DIR>')
  .description('start a project in a new or empty folder')
  .addOption(
    new Option('--template <name>', 'what it starts with').choices(Object.keys(templates)).default('starter'),
  )
  .action((folder: string, options: { template: TemplateName }) => run(() => init(folder, options.template)));

program
  .command('check <PATH>')
  .description('list errors and design warnings')
  .action((path: string) => run(() => check(path)));

program
  .command('build <DIR>')
  .description('build a project into a pack')
  .requiredOption('-o, --output <PACK>', 'the file to write')
  .action((folder: string, options: { output: string }) => run(() => build(folder, options.output)));

program
  .command('unpack <PACK> <DIR>')
  .description('turn a pack back into a project, in a new or empty folder')
  .action((file: string, folder: string) => run(() => unpack(file, folder)));

program
  .command('edit [DIR]')
  .description('serve the editor on a project folder (default: this one)')
  .option('--port <number>', `default: the first free one from ${USUAL_PORT}`, portFrom)
  .option('--no-open', 'only print the address')
  .action((folder: string | undefined, options: { port?: number; open: boolean }) =>
    run(() => edit(folder ?? '.', options)),
  );

program
  .command('export <PATH>')
  .description('write a project in another format')
  .addOption(
    new Option('--format <name>', 'what to write').choices(Object.keys(exporters)).makeOptionMandatory(),
  )
  .requiredOption('-o, --output <OUT>', 'the file to write')
  .action((path: string, options: { format: FormatName; output: string }) =>
    run(() => exportAs(path, options.format, options.output)),
  );

program
  .command('migrate <PATH>')
  .description('rewrite a project or a pack in the newest format, keeping the original')
  .action((path: string) => run(() => migrate(path)));

function portFrom(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

function numberFrom(least: number, most: number) {
  return (text: string): number => {
    const parsed = parseNumber(text);
    if ('value' in parsed && parsed.value >= least && parsed.value <= most) return parsed.value;
    throw new InvalidArgumentError('fault' in parsed ? parsed.fault : `It must be from ${least} to ${most}.`);
  };
}

/** Collects repeated `name=number`; a name alone is 1. */
function named(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [name = '', value = '1'] = text.split('=');
  return { ...earlier, [name]: numberFrom(-1e9, 1e9)(value) };
}

function tableOrEnemy(address: string): string {
  if (/^(tables|enemies)\/./.test(address)) return address;
  throw new InvalidArgumentError('Give a table or an enemy, such as tables/earth-chest or enemies/clod.');
}

program
  .command('odds')
  .description("a table's odds, or an enemy's attacks as they fall in play")
  .argument('<PATH>')
  .argument('<ADDRESS>', 'a table or an enemy', tableOrEnemy)
  .option('--zone <id>', 'for a table: the zone')
  .option('--holding <id[=count]>', 'for a table: an upgrade that is held; may be repeated', named)
  .option('--variable <name=number>', 'for a table: a variable of your game; may be repeated', named)
  .option(
    '--health <percent>',
    "for an enemy: its health, which chooses a boss's phase",
    numberFrom(0, 100),
    100,
  )
  .option(
    '--distance <px>',
    'for an enemy: how far the target is (default: in range of every attack)',
    numberFrom(0, 1e6),
  )
  .action(
    (
      path: string,
      address: string,
      options: OddsOptions & Record<'holding' | 'variable', Record<string, number>>,
    ) =>
      run(() => odds(path, address, { ...options, upgrades: options.holding, variables: options.variable })),
  );

try {
  await program.parseAsync();
} catch (thrown) {
  if (!(thrown instanceof CommanderError)) throw thrown;
  process.exitCode = thrown.exitCode === 0 ? 0 : 2;
  if (process.exitCode && process.argv.includes('--json')) {
    printJson({ problems: [errorAt('', '', thrown.message.replace(/^error: /, ''))] });
  }
}
