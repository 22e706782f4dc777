import { basename, resolve } from 'node:path';
import { findProblems } from '../../content/lint/lint.ts';
import { buildPack } from '../../content/pack/build.ts';
import { fileOf, projectFiles } from '../../content/pack/folder.ts';
import { allItems } from '../../content/pack/items.ts';
import { isError, type Problem } from '../../content/pack/problem.ts';
import type { Project } from '../../content/pack/project.ts';
import { createProject, type TemplateName } from '../../content/starter/templates.ts';
import { counted } from '../ui/words.ts';
import { openPath, writeNewFolder, writePack } from './disk.ts';

/** `summary` is for people; all the rest is what `--json` prints. */
export interface Report {
  problems: Problem[];
  summary?: string;
  [fact: string]: unknown;
}

export function inspect(path: string): { project: Project; problems: Problem[] } {
  const { project, isFolder } = openPath(path);
  const problems = findProblems(project).map(({ at: _at, fix: _fix, ...problem }) => ({
    ...problem,
    file: problem.file ?? (isFolder ? fileOf(problem.item) : path),
  }));
  return { project, problems };
}

function writeProject(folder: string, project: Project, verb: string): Report {
  writeNewFolder(folder, projectFiles(project));
  const items = allItems(project.items).length;
  return { problems: [], folder, items, summary: `${verb} ${folder} with ${counted(items, 'item')}.` };
}

export const init = (folder: string, template: TemplateName): Report =>
  writeProject(folder, createProject(template, basename(resolve(folder))), 'Created');

export function unpack(file: string, folder: string): Report {
  const { project, problems } = inspect(file);
  return { ...writeProject(folder, project, 'Unpacked into'), problems };
}

export function check(path: string): Report {
  const { project, problems } = inspect(path);
  const errors = problems.filter(isError).length;
  const found = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  return { problems, summary: `Checked ${counted(allItems(project.items).length, 'item')}: ${found}.` };
}

export function build(folder: string, file: string): Report {
  const { project, problems } = inspect(folder);
  if (problems.some(isError)) return { problems, summary: 'No pack was written.' };
  const { pack, bytes } = buildPack(project);
  writePack(file, bytes);
  const { id, version, hash } = pack;
  return { problems, file, id, version, hash, summary: `Wrote ${file}: ${id} ${version}, hash ${hash}.` };
}
