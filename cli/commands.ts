import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isError, type Problem } from '../content/data/problem.ts';
import type { ExportOptions } from '../content/formats/exporter.ts';
import { exportContent, exporters, filesOfExport, type FormatName } from '../content/formats/formats.ts';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { allItems } from '../content/pack/content.ts';
import { buildPack } from '../content/project/build.ts';
import { projectFiles } from '../content/project/folder.ts';
import { schemaFiles } from '../content/project/json-schema.ts';
import { contentOf, type Project } from '../content/project/project.ts';
import { pinPaths } from '../content/recording/recording.ts';
import { createProject, type TemplateName } from '../content/starter/templates.ts';
import { counted } from '../editor/ui/words.ts';
import { checkPin, openPin } from '../runtime/games/modes.ts';
import { pinProblems } from '../runtime/replay/pin-check.ts';
import { type OnWrite, writeNewFolder } from './batch.ts';
import type { Report } from './report.ts';
import { inspect, replaceFile, writeOutput } from './server/disk.ts';

function writeProject(folder: string, project: Project, verb: string, onWrite?: OnWrite): Report {
  writeNewFolder(folder, new Map([...projectFiles(project), ...schemaFiles(builtInKinds)]), onWrite);
  const items = allItems(builtInKinds, project.items).length;
  return { problems: [], folder, items, summary: `${verb} ${folder} with ${counted(items, 'item')}.` };
}

export const init = (folder: string, template: TemplateName, onWrite?: OnWrite): Report =>
  writeProject(folder, createProject(builtInKinds, template, basename(resolve(folder))), 'Created', onWrite);

export function unpack(file: string, folder: string, onWrite?: OnWrite): Report {
  const { project, problems } = inspect(file);
  return { ...writeProject(folder, project, 'Unpacked into', onWrite), problems };
}

export function check(path: string, { strict }: { strict?: boolean } = {}): Report {
  const { project, problems: own } = inspect(path);
  const pins = pinPaths(project).map((file) => {
    const pin = openPin(project, file);
    return 'status' in pin ? pin : checkPin(contentOf(project), file, pin);
  });
  const problems = [...own, ...pinProblems(pins)].map((problem): Problem =>
    strict ? { ...problem, severity: 'error' } : problem,
  );
  const errors = problems.filter(isError).length;
  const found = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  const recordings = pins.length > 0 ? ` and ${counted(pins.length, 'recording')}` : '';
  return {
    problems,
    summary: `Checked ${counted(allItems(builtInKinds, project.items).length, 'item')}${recordings}: ${found}.`,
  };
}

export function build(folder: string, file: string): Report {
  const { project, problems } = inspect(folder);
  if (problems.some(isError)) return { problems, summary: 'No pack was written.' };
  const { pack, bytes } = buildPack(project);
  writeOutput(file, bytes, 'a pack', /"format"\s*:\s*"setpiece"/);
  const { id, version, hash } = pack;
  return { problems, file, id, version, hash, summary: `Wrote ${file}: ${id} ${version}, hash ${hash}.` };
}

export function exportAs(
  path: string,
  format: FormatName,
  file: string,
  options: Partial<ExportOptions>,
): Report {
  const { project, problems } = inspect(path);
  if (problems.some(isError)) return { problems, summary: 'Nothing was written.' };
  const { label, signature } = exporters[format];
  const { bytes, beside } = filesOfExport(
    format,
    exportContent(builtInKinds, contentOf(project), format, options),
  );
  writeOutput(file, bytes, 'an earlier export', signature);
  for (const [name, image] of beside)
    if (!existsSync(join(dirname(file), name))) replaceFile(join(dirname(file), name), image);
  const summary = `Wrote ${file}: ${label}, ${Math.ceil(bytes.length / 1000)} kB.`;
  return { problems, file, format, bytes: bytes.length, summary };
}
