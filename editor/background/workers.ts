import { wrap } from 'comlink';
import type { Tasks } from './tasks.ts';

export type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

export interface TaskWorker {
  /** Run one task at a time. It rejects if the task throws or the worker cannot be loaded. */
  run: <Name extends keyof Tasks>(task: Name, ...args: Parameters<Tasks[Name]>) => Promise<ResultOf<Name>>;
  /** A task that is under way never settles. */
  stop: () => void;
}

export function startWorker(): TaskWorker {
  const worker = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Record<keyof Tasks, (...args: unknown[]) => unknown>>(worker);
  return {
    run: (task, ...args) =>
      new Promise((resolve, reject) => {
        worker.onerror = ({ message }) => reject(new Error(message || 'a worker could not be loaded'));
        remote[task](...args).then((result) => resolve(result as ResultOf<typeof task>), reject);
      }),
    stop: () => worker.terminate(),
  };
}
