// Figures are worked out when a cell asks for them, in a worker, and again only when what they follow from changes.

import { cached } from '../../content/data/memo.ts';
import { isSame } from '../../content/data/path.ts';
import type { Task } from '../../content/project/kind.ts';
import { contentOf, type Project } from '../../content/project/project.ts';
import type { Workers } from '../background/workers.ts';
import type { InWorker } from '../ui/kind-editor.ts';
import type { Source } from './cells.ts';

interface Job {
  task: Task;
  /** The latest that were asked about, and those that `result` is for. */
  wanted: never[];
  done?: never[];
  result?: unknown;
}

/** Results are shown in batches, so that many quick ones do not draw the sheet again for each. */
const BATCH_MS = 120;

export function createFigureWork(workers: Pick<Workers, 'run'>, onResults: () => void) {
  const jobs = new Map<Task, Map<string, Job>>();
  /** The last to be asked for goes first: it is the one in view. */
  let queue: Job[] = [];
  let cancel: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pendingReads = 0;

  function runNext(): void {
    let job = queue.pop();
    while (job && job.done === job.wanted) job = queue.pop();
    cancel = undefined;
    if (!job) return;
    const [running, { task, wanted }] = [job, job];
    function finish(result?: unknown): void {
      Object.assign(running, { done: wanted, result });
      runNext();
      timer ??= setTimeout(() => {
        timer = undefined;
        // Whatever is still wanted asks again as it is drawn.
        queue = [];
        onResults();
      }, BATCH_MS);
    }
    cancel = workers.run(task, wanted as never, finish, finish);
  }

  const inWorker = ((key: string, task: Task, ...args: never[]) => {
    const job = cached(
      cached(jobs, task, () => new Map()),
      key,
      (): Job => ({ task, wanted: args }),
    );
    if (!isSame(job.wanted, args)) job.wanted = args;
    if (job.done !== job.wanted) {
      pendingReads++;
      if (queue.at(-1) !== job) queue.push(job);
      if (!cancel) runNext();
    }
    return job.result;
  }) as InWorker;

  /** Tells whether any figure that `read` looked at is still being worked out. */
  function watch<Value>(read: () => Value): { value: Value; isPending: boolean } {
    const before = pendingReads;
    return { value: read(), isPending: pendingReads > before };
  }

  return {
    watch,
    sourceOf: (project: Project): Source => ({
      project,
      figure: (figure, { id, path }) => watch(() => figure.of(contentOf(project), id, inWorker, path)),
    }),
    stop(): void {
      cancel?.();
      clearTimeout(timer);
      [cancel, timer, queue] = [undefined, undefined, []];
    },
  };
}

export type FigureWork = ReturnType<typeof createFigureWork>;
