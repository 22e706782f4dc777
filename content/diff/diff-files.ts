import { isError, type Problem, problemsOf } from '../data/problem.ts';
import { type Kinds } from '../project/kind.ts';
import { openFile } from '../project/open-file.ts';
import { contentOf, formatProblems } from '../project/project.ts';
import { type Diff, diffContent } from './diff.ts';

/** Compares a pack or a zipped project with a pack that was just built, or says why the older one cannot be used. */
export function diffFiles(kinds: Kinds, older: Uint8Array, built: Uint8Array): Diff | { errors: Problem[] } {
  let project;
  try {
    project = openFile(kinds, older);
  } catch (thrown) {
    return { errors: problemsOf(thrown).filter(isError) };
  }
  const errors = formatProblems(project).filter(isError);
  return errors.length > 0
    ? { errors }
    : diffContent(kinds, contentOf(project), contentOf(openFile(kinds, built)));
}
