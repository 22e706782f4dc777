import type { Address } from './address.ts';

/** Something that is wrong with content. `PackError` and every command report a list of them. */
export interface Problem {
  /** Errors stop a pack from being built or loaded. Warnings do not. */
  severity: 'error' | 'warning';
  /** The item's address; "project" for the manifest; empty when it is about a whole file. */
  item: Address;
  /** The field inside the item, such as `lanes[0].ships`; empty when it is about the whole item. */
  path: string;
  message: string;
  /** The file it was found in, when it was read from one. */
  file?: string;
}

export const errorAt = (item: Address, path: string, message: string): Problem => ({
  severity: 'error',
  item,
  path,
  message,
});

export const isError = (problem: Problem): boolean => problem.severity === 'error';

/** One line that names the file, the item and the field. */
export function describeProblem({ file, item, path, message }: Problem): string {
  const repeatsFile = file?.endsWith(`${item}.json`);
  return [file, repeatsFile ? '' : item, path, message].filter(Boolean).join(': ');
}

/** Content that cannot be used. `problems` has everything that was found, warnings included. */
export class PackError extends Error {
  override name = 'PackError';
  declare readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const lines = problems.filter(isError).map(describeProblem);
    super(
      [...lines.slice(0, 10), ...(lines.length > 10 ? [`and ${lines.length - 10} more`] : [])].join('\n'),
    );
    this.problems = problems;
  }
}

/** Stops the work because of one fault: in a whole file, unless a field or an item is named. */
export function refuse(message: string, path = '', item: Address = ''): never {
  throw new PackError([errorAt(item, path, message)]);
}

/** The problems behind a refusal. Any other exception is a bug, and goes on its way. */
export function problemsOf(thrown: unknown): Problem[] {
  if (thrown instanceof PackError) return thrown.problems;
  throw thrown;
}

export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (thrown) {
    return void problemsOf(thrown);
  }
}

/** A refusal's first message in place of the result. For a worker, through which no exception can pass. */
export function orFault<Result>(work: () => Result): Result | { fault: string } {
  try {
    return work();
  } catch (thrown) {
    return { fault: problemsOf(thrown)[0]!.message };
  }
}

export const inFile = (file: string, problems: Problem[]): Problem[] =>
  problems.map((problem) => ({ ...problem, file }));

export const warningIn = (file: string, message: string): Problem => ({
  severity: 'warning',
  item: '',
  path: '',
  message,
  file,
});
