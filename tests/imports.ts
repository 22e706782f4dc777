import { readFiles } from '../content/formats/import/importers.ts';
import { planImport } from '../content/formats/import/plan.ts';
import { sourcesAmong } from '../content/formats/import/sources.ts';
import { projectWith } from './packs.ts';

export * from './foreign-files.ts';

const empty = projectWith({});

const bytesIn = (value) =>
  value instanceof Uint8Array
    ? value
    : new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value));

/** `files` is text, bytes or JSON by path. */
export function imported(files, choices = {}, project = empty) {
  const sources = Object.entries(files).map(([path, value]) => ({ path, bytes: bytesIn(value) }));
  const plan = planImport(project, readFiles(sources, sourcesAmong(sources)), choices);
  const said = (wanted) =>
    plan.problems
      .filter(({ severity }) => severity === wanted)
      .map(({ message }) => message)
      .join('\n');
  return { ...plan, ...plan.project.items, errors: said('error'), warnings: said('warning') };
}
