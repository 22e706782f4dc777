import { isError } from '../content/data/problem.ts';
import { buildPack } from '../content/project/build.ts';
import type { Kinds } from '../content/project/kind.ts';
import type { Cli, Report } from './report.ts';
import { inspect, writeOutput } from './server/disk.ts';
import { runOrWatch, WATCH_HELP } from './watch.ts';

export function build(kinds: Kinds, folder: string, file: string): Report {
  const { project, problems } = inspect(kinds, folder);
  if (problems.some(isError)) return { problems, summary: 'No pack was written.' };
  const { pack, bytes } = buildPack(project);
  writeOutput(project.kinds, file, bytes, 'a pack', /"format"\s*:\s*"setpiece"/);
  const { id, version, hash } = pack;
  return { problems, file, id, version, hash, summary: `Wrote ${file}: ${id} ${version}, hash ${hash}.` };
}

export function addBuild(cli: Cli): void {
  cli.program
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
      runOrWatch(cli, folder, options, () => build(cli.catalogue.kinds, folder, options.output)),
    );
}
