import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { type Command, Option } from 'commander';
import { attempt } from 'es-toolkit';
import { LIMITS } from '../content/data/limits.ts';
import { errorAt, isError, type Problem, refuse } from '../content/data/problem.ts';
import { counted } from '../content/data/words.ts';
import { type Given, readFiles } from '../content/formats/import/importers.ts';
import { reportLines, reportOf } from '../content/formats/import/mapping-report.ts';
import { type Choices, type Plan, planImport, sheetsIn } from '../content/formats/import/plan.ts';
import { reportSheets } from '../content/formats/import/sheet-report.ts';
import type { Sources } from '../content/formats/import/sources.ts';
import { SHEET_KINDS, sheetKindsOf } from '../content/formats/sheet-layout.ts';
import { itemAt } from '../content/pack/content.ts';
import { findProblems } from '../content/project/checks.ts';
import { fileOf, hasComments, itemBytes, MANIFEST_FILE } from '../content/project/folder.ts';
import type { Kinds } from '../content/project/kind.ts';
import type { Project } from '../content/project/project.ts';
import { oneMore, wholeFrom } from './arguments.ts';
import { type Batch, type OnWrite, stoppable, takeBackUnfinished, writeBatch } from './batch.ts';
import { columnOption, encodingOption, sheetLine, type SheetOptions } from './import-sheets.ts';
import { type Cli, printable, type Report } from './report.ts';
import { about, folderAt, isFile, kindsIn, openPath, readBytes } from './server/disk.ts';

const FOLDER_DEPTH = 16;

const forward = (path: string): string => path.replaceAll(sep, '/');

function filesIn(folder: string, depth: number): string[] {
  const [, entries] = attempt(() => readdirSync(folder || '.', { withFileTypes: true }));
  return (entries ?? [])
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) =>
      !entry.isDirectory()
        ? folder + entry.name
        : depth > 0
          ? filesIn(`${folder}${entry.name}/`, depth - 1)
          : [],
    );
}

const disk: Sources = {
  read: (path) => (isFile(path) ? { path, bytes: readBytes(path) } : undefined),
  within: filesIn,
};

function givenBy(argument: string): Given[] {
  // One spelling for each file, so that a level is known when its project leads to it as well.
  const path = forward(relative('.', resolve(argument)));
  return about(argument, () => {
    if (!statSync(argument).isDirectory()) return [{ path }];
    const paths = filesIn(path && `${path}/`, FOLDER_DEPTH);
    if (paths.length > LIMITS.items) refuse('holds more than the limit of 20,000 files');
    return paths.map((each) => ({ path: each, isIncidental: true }));
  });
}

function write(
  kinds: Kinds,
  batch: Batch,
  before: Project,
  { project, files, created, updated }: Plan,
): void {
  const fileIn = ({ items }: Project, address: string) =>
    [fileOf(address), itemBytes(kinds, address, itemAt(items, address)!)] as const;
  writeBatch(
    batch,
    new Map([
      ...files.map((path) => [path, project.kept[path]!.bytes] as const),
      ...[...created, ...updated].map((address) => fileIn(project, address)),
    ]),
    new Map([
      ...files.flatMap((path) => (before.kept[path] ? [[path, before.kept[path].bytes] as const] : [])),
      ...updated.map((address) => fileIn(before, address)),
    ]),
  );
}

type ImportOptions = Choices & SheetOptions & { dryRun?: boolean };

export function importFiles(
  kinds: Kinds,
  paths: string[],
  into: string,
  options: ImportOptions = {},
  onWrite?: OnWrite,
): Report {
  const folder = about(into, () => folderAt(into) || refuse('is not a project folder; unpack it first'));
  const batch = { folder, job: `import ${paths.map((path) => resolve(path)).join(' ')}`, onWrite };
  if (!options.dryRun) takeBackUnfinished(batch);
  const { project } = openPath(kinds, folder);
  const read = readFiles(paths.flatMap(givenBy), disk, options.encoding);
  const choices = { ...options, columns: options.column };
  const plan = planImport(project, read, choices);
  const sheets = reportSheets(project, sheetsIn(read), choices);
  const { created, updated, unchanged } = plan;
  const problems: Problem[] = [
    ...(project.kept[MANIFEST_FILE]?.problems ?? []),
    ...updated
      .filter((address) => hasComments(itemAt(project.items, address)!))
      .map((address) =>
        errorAt(address, '', 'has comments in its file, which an update would lose; remove them first'),
      ),
    ...plan.problems,
  ];
  const mapping = reportOf(plan.mapping ?? { layers: [], classes: [] }, plan.project.items.tiles);
  const mappingLines = reportLines(mapping, !options.walls && !options.floor).map(printable);
  if (problems.some(isError)) {
    const summary = [...mappingLines, 'Nothing was imported.'].join('\n');
    return { created: [], updated: [], unchanged: [], mapping, sheets, problems, summary };
  }

  const written = new Set([...created, ...updated]);
  for (const { at: _at, fix: _fix, ...problem } of findProblems(plan.project))
    if (written.has(problem.item) && !isError(problem))
      problems.push({ ...problem, file: fileOf(problem.item) });
  if (!options.dryRun) write(plan.project.kinds, batch, project, plan);
  const lines = [
    ...mappingLines,
    ...sheets.map(sheetLine),
    ...created.map((address) => `created ${address}`),
    ...updated.map((address) => `updated ${address}`),
    `${options.dryRun ? 'Would import' : 'Imported'} ${counted(written.size, 'item')} into ${into}${unchanged[0] ? `; ${unchanged.length} already had these values` : ''}.`,
  ];
  return { created, updated, unchanged, mapping, sheets, problems, summary: lines.join('\n') };
}

/** The choices are for the help. A project's own kinds will do too, so the command checks it. */
const kindOption = (): Option =>
  Object.assign(
    new Option(
      '--kind <name>',
      'for sheets: what the rows are, by default as the columns say; a kind of your own will do too',
    ),
    { argChoices: [...SHEET_KINDS] },
  );

export function addImport({ program, run, catalogue: { kinds } }: Cli): void {
  program
    .command('import')
    .description(
      'bring in SVG drawings, Tiled, LDtk and Ogmo maps, Aseprite, BulletML and PO files, and CSV or TSV sheets',
    )
    .argument('<FILE...>', 'files, or folders of them')
    .requiredOption('--into <DIR>', 'the project folder')
    .option(
      '--walls <WHAT>',
      'for maps: a LAYER, or LAYER:NAME for one value, class or object in it, whose cells are the walls; may be repeated (default: a guess)',
      oneMore,
    )
    .option('--floor <WHAT>', 'for maps: the same for the floor, and all else is wall', oneMore)
    .option('--rules', "for maps: make tilesets of LDtk's auto-layers and Tiled's terrain sets")
    .option('--without-art', 'for maps: make no decoration and no sprites')
    .option(
      '--skip-missing',
      'for maps: go on without tilesets, templates and level files that are not found',
    )
    .option('--keep-proportions', 'for SVG: fit the page inside the play field, and do not stretch it')
    .option(
      '--ships <number>',
      'for SVG: how many ships fly each lane (default: 1)',
      wholeFrom(1, LIMITS.shipsPerPattern),
    )
    .addOption(kindOption())
    .addOption(
      new Option(
        '--new-kind [name]',
        'for sheets: declare a kind of your own with a field for each column (default name: that of the file)',
      ).conflicts('kind'),
    )
    .addOption(columnOption())
    .addOption(encodingOption())
    .option(
      '--replace',
      'update the pattern, room, sprite or table that has the id of a file, and add none beside it',
    )
    .option('--dry-run', 'say what would happen, and write nothing')
    .addHelpText(
      'after',
      `
A LAYER goes by its name, its path (Indoors/Walls) or its group. A NAME is an
IntGrid value's name or number, a tile's class or id, or an object's class or
name. A level that lacks the layer is a warning, and a name that no level has is
an error.

Without --replace, a taken id gets a number, as in rooms/hall-2. With it, a room
keeps its doors, tags and weight, and a pattern keeps its timing. An item whose
file has comments is not updated.

--json gives created, updated, unchanged, mapping and sheets.`,
    )
    .action((paths: string[], { into, ...options }: ImportOptions & { into: string }, command: Command) => {
      const known = sheetKindsOf(kindsIn(kinds, basename(into) === MANIFEST_FILE ? dirname(into) : into));
      if (options.kind !== undefined && !known.includes(options.kind))
        command.error(`error: --kind must be one of ${known.join(', ')}, not "${options.kind}"`);
      return run(() => stoppable((onWrite) => importFiles(kinds, paths, into, options, onWrite)));
    });
}
