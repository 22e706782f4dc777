import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Command, Option } from 'commander';
import { splitAddress } from '../content/data/address.ts';
import { isError } from '../content/data/problem.ts';
import { counted } from '../content/data/words.ts';
import { DEFAULT_SEEDS, type ExportOptions } from '../content/formats/exporter.ts';
import {
  exporters,
  filesOfExport,
  type FormatName,
  requestFault,
  writeExport,
} from '../content/formats/formats.ts';
import { isKindName } from '../content/pack/content.ts';
import type { Kinds } from '../content/project/kind.ts';
import { contentOf } from '../content/project/project.ts';
import { seedsFrom, sizeFrom } from './arguments.ts';
import { writeExportFolder } from './export-folder.ts';
import type { Cli, Report } from './report.ts';
import { inspect, replaceFile, writeOutput } from './server/disk.ts';
import { runOrWatch, WATCH_HELP } from './watch.ts';

export function exportAs(
  kinds: Kinds,
  path: string,
  format: FormatName,
  file: string,
  options: Partial<ExportOptions>,
): Report {
  const { project, problems } = inspect(kinds, path);
  if (problems.some(isError)) return { problems, summary: 'Nothing was written.' };
  const { label, signature } = exporters[format];
  const written = writeExport(kinds, contentOf(project), format, options);
  if (written instanceof Map) {
    writeExportFolder(project.kinds, file, written);
    const summary = `Wrote ${counted(written.size, 'file')} to ${file}: ${label}.`;
    return { problems, file, format, files: [...written.keys()], summary };
  }
  const { bytes, beside } = filesOfExport(format, written);
  writeOutput(project.kinds, file, bytes, 'an earlier export', signature);
  for (const [name, image] of beside)
    if (!existsSync(join(dirname(file), name))) replaceFile(join(dirname(file), name), image);
  const summary = `Wrote ${file}: ${label}, ${Math.ceil(bytes.length / 1000)} kB.`;
  return { problems, file, format, bytes: bytes.length, summary };
}

type ExportFlags = Partial<ExportOptions> & { format: FormatName; output: string; watch?: boolean };

export function addExport(cli: Cli): void {
  const { kinds } = cli.catalogue;
  cli.program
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
      return runOrWatch(cli, path, flags, () => exportAs(kinds, path, flags.format, flags.output, options));
    });
}
