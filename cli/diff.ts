import { join } from 'node:path';
import { isError, type Problem, problemsOf } from '../content/data/problem.ts';
import { counted } from '../content/data/words.ts';
import { byItem } from '../content/diff/change.ts';
import { type Diff, diffContent } from '../content/diff/diff.ts';
import { fileOf } from '../content/project/folder.ts';
import type { Kinds } from '../content/project/kind.ts';
import { contentOf, formatProblems, type Project } from '../content/project/project.ts';
import { type Cli, printable, type Report } from './report.ts';
import { folderAt, openPath } from './server/disk.ts';

/** With two projects at hand, an error names its file by the whole path. */
function open(kinds: Kinds, path: string): { project?: Project; errors: Problem[] } {
  try {
    const { project } = openPath(kinds, path);
    const folder = folderAt(path);
    const errors = formatProblems(project)
      .filter(isError)
      .map((error) => ({ ...error, file: folder ? join(folder, error.file ?? fileOf(error.item)) : path }));
    return { project, errors };
  } catch (thrown) {
    return { errors: problemsOf(thrown).filter(isError) };
  }
}

function summaryOf({ changes, version: { from, to, proposed, bump, reason, isEnough } }: Diff): string {
  if (bump === 'none') return `No changes${from === to ? '' : ` but the version, ${from} → ${to}`}.`;
  const items = byItem(changes);
  return [
    ...items.flatMap(([address, ofItem]) => [address, ...ofItem.map(({ text }) => `  ${text}`)]),
    '',
    `${counted(items.length, 'item differs', 'items differ')}.`,
    `Next version: ${from} → ${proposed} (${bump}: ${reason}).`,
    ...(to === from ? [] : [`The newer one is ${to}, which is ${isEnough ? 'enough' : 'not enough'}.`]),
  ]
    .map(printable)
    .join('\n');
}

export function diff(kinds: Kinds, olderPath: string, newerPath: string): Report {
  const [older, newer] = [open(kinds, olderPath), open(kinds, newerPath)];
  const problems = [...older.errors, ...newer.errors];
  if (problems.length > 0) return { problems, summary: 'Nothing was compared.' };
  const result = diffContent(kinds, contentOf(older.project!), contentOf(newer.project!));
  return { problems, ...result, summary: summaryOf(result) };
}

export function addDiff({ program, run, catalogue: { kinds } }: Cli): void {
  program
    .command('diff')
    .description('say what changed in design terms, and propose the next version')
    .argument('<OLD>', 'the PATH of the older content')
    .argument('<NEW>', 'the PATH of the newer')
    .addHelpText(
      'after',
      `
It exits with 0 whether or not anything differs, and with 1 if a side has
errors.
--json gives version { from, to, proposed, bump, reason, isEnough } and changes:
  item  its address, or "project"; a renamed item also has from
  type  added, removed, renamed, changed, or effect for a result in play
  path  the field, such as waves[2].startSeconds; empty for the whole item
  text  the sentence
  bump  the step of version that it calls for`,
    )
    .action((older: string, newer: string) => run(() => diff(kinds, older, newer)));
}
