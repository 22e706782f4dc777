// The command line. It exits with 0 when all is well, 1 for bad content and 2 for bad usage.
import { Command, CommanderError, Option } from 'commander';
import { describeProblem, errorAt, isError, problemsOf } from '../../content/pack/problem.ts';
import { type TemplateName, templates } from '../../content/starter/templates.ts';
import { version } from '../../package.json';
import { build, check, init, type Report, unpack } from './commands.ts';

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

function run(command: () => Report): void {
  let report: Report;
  try {
    report = command();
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

try {
  program.parse();
} catch (thrown) {
  if (!(thrown instanceof CommanderError)) throw thrown;
  process.exitCode = thrown.exitCode === 0 ? 0 : 2;
  if (process.exitCode && process.argv.includes('--json')) {
    printJson({ problems: [errorAt('', '', thrown.message.replace(/^error: /, ''))] });
  }
}
