import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isZip } from '../content/data/decode.ts';
import { isSame } from '../content/data/path.ts';
import { refuse } from '../content/data/problem.ts';
import { counted } from '../content/data/words.ts';
import { FORMAT_VERSION, type Migration } from '../content/pack/migrate.ts';
import { type Files, OWN_FOLDER } from '../content/project/folder.ts';
import { schemaFiles } from '../content/project/json-schema.ts';
import type { Kinds } from '../content/project/kind.ts';
import { upgradedFile, upgradedFiles } from '../content/project/upgrade-files.ts';
import { writeNewFolder } from './batch.ts';
import type { Cli, Report } from './report.ts';
import {
  about,
  folderAt,
  freePath,
  openPath,
  readBytes,
  readFolder,
  refuseReadOnly,
  replaceFile,
} from './server/disk.ts';

type Migrated = { migrated: string[]; original?: string };

function migrateFolder(kinds: Kinds, folder: string, migrations?: readonly Migration[]): Migrated {
  const files = readFolder(kinds, folder);
  const upgraded = upgradedFiles(kinds, files, migrations);
  for (const [path, bytes] of schemaFiles(kinds)) {
    const file = join(folder, path);
    if (!existsSync(file) || !isSame(bytes, readBytes(file))) replaceFile(file, bytes);
  }
  if (upgraded.size === 0) return { migrated: [] };
  for (const path of upgraded.keys()) about(path, () => refuseReadOnly(join(folder, path)));
  const original = freePath(join(folder, OWN_FOLDER, 'before-migration'));
  const originals: Files = new Map([...upgraded.keys()].map((path) => [path, files.get(path)!]));
  writeNewFolder(original, originals);
  for (const [path, bytes] of upgraded) replaceFile(join(folder, path), bytes);
  return { migrated: [...upgraded.keys()], original };
}

function migratePack(kinds: Kinds, file: string, migrations?: readonly Migration[]): Migrated {
  const bytes = readBytes(file);
  if (isZip(bytes)) refuse('is a zip; unpack it, and migrate the folder');
  const upgraded = upgradedFile(kinds, bytes, undefined, migrations);
  if (!upgraded) return { migrated: [] };
  refuseReadOnly(file);
  const original = freePath(`${file}.before-migration`);
  replaceFile(original, bytes);
  replaceFile(file, upgraded);
  return { migrated: [file], original };
}

/** Rewrites what is in an older format, and keeps the originals. */
export function migrate(kinds: Kinds, path: string, migrations?: readonly Migration[]): Report {
  const { project } = openPath(kinds, path);
  const folder = folderAt(path);
  const { migrated, original } = about(path, () =>
    folder ? migrateFolder(project.kinds, folder, migrations) : migratePack(kinds, path, migrations),
  );
  const summary = original
    ? `Rewrote ${counted(migrated.length, 'file')} in format ${FORMAT_VERSION}. The original is in ${original}.`
    : `${path} is already in format ${FORMAT_VERSION}.`;
  return { problems: [], migrated, original, formatVersion: FORMAT_VERSION, summary };
}

export function addMigrate({ program, run, catalogue: { kinds } }: Cli): void {
  program
    .command('migrate <PATH>')
    .description('rewrite a project or a pack in the newest format, keeping the original')
    .addHelpText(
      'after',
      `
The originals go to .setpiece/before-migration, or beside a pack.
--json gives migrated, original and formatVersion.`,
    )
    .action((path: string) => run(() => migrate(kinds, path)));
}
