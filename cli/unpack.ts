import { counted } from '../content/data/words.ts';
import { allItems } from '../content/pack/content.ts';
import { projectFiles } from '../content/project/folder.ts';
import { schemaFiles } from '../content/project/json-schema.ts';
import type { Kinds } from '../content/project/kind.ts';
import type { Project } from '../content/project/project.ts';
import { type OnWrite, stoppable, writeNewFolder } from './batch.ts';
import type { Cli, Report } from './report.ts';
import { inspect } from './server/disk.ts';

export function writeProject(folder: string, project: Project, verb: string, onWrite?: OnWrite): Report {
  const { kinds } = project;
  writeNewFolder(folder, new Map([...projectFiles(project), ...schemaFiles(kinds)]), onWrite);
  const items = allItems(kinds, project.items).length;
  return { problems: [], folder, items, summary: `${verb} ${folder} with ${counted(items, 'item')}.` };
}

export function unpack(kinds: Kinds, file: string, folder: string, onWrite?: OnWrite): Report {
  const { project, problems } = inspect(kinds, file);
  return { ...writeProject(folder, project, 'Unpacked into', onWrite), problems };
}

export function addUnpack({ program, run, catalogue: { kinds } }: Cli): void {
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
}
