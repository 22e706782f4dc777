// The page's side: starting workers, and running tasks in them.

import { wrap } from 'comlink';
import { type Task } from '../../content/project/kind.ts';
import { type Catalogue } from '../../runtime/core/catalogue.ts';
import type { GameCode } from '../../runtime/core/game.ts';
import type { SharedTasks } from './tasks.ts';

/** The name of a shared task, or a function that a kind or a game lists among its `tasks`. */
export type AnyTask = keyof SharedTasks | Task;

type FunctionOf<T extends AnyTask> = T extends keyof SharedTasks ? SharedTasks[T] : Extract<T, Task>;
export type ArgumentsOf<T extends AnyTask> =
  Parameters<FunctionOf<T>> extends [Catalogue, ...infer Rest] ? Rest : Parameters<FunctionOf<T>>;
export type ResultOf<T extends AnyTask> = Awaited<ReturnType<FunctionOf<T>>>;

interface TaskWorker {
  /** Of the user's game that it plays. */
  code: GameCode | undefined;
  /** Run one task at a time. It rejects if the task throws or the worker cannot be loaded. */
  run: <T extends AnyTask>(task: T, ...args: ArgumentsOf<T>) => Promise<ResultOf<T>>;
  /** A task that is under way never settles. */
  stop: () => void;
}

/** A task that is no longer wanted may finish within this long, which spares starting another worker. */
const GRACE_MS = 300;
const MOST_IDLE = 2;
const UNLOADED = 'a worker could not be loaded';

/** `spawn` starts a worker that serves the same catalogue. */
export function createWorkers(catalogue: Catalogue, spawn: () => Worker, notify: (message: string) => void) {
  const idle: TaskWorker[] = [];
  let code: GameCode | undefined;
  const keyOf = (task: AnyTask) =>
    typeof task === 'string' ? task : ownTasks(catalogue).findIndex((each) => each.task === task);

  function start(): TaskWorker {
    const worker = spawn();
    const remote = wrap<Record<string, (...args: unknown[]) => unknown>>(worker);
    // Messages are taken in order, so it has the game before any task.
    if (code) void remote.adopt!(code);
    return {
      code,
      run: (task, ...args) =>
        new Promise((resolve, reject) => {
          worker.onerror = ({ message }) => reject(new Error(message || UNLOADED));
          remote[keyOf(task)]!(...args).then((result) => resolve(result as ResultOf<typeof task>), reject);
        }),
      stop: () => worker.terminate(),
    };
  }

  /** Runs a task in any worker. Gives a function that cancels it. */
  function run<T extends AnyTask>(
    task: T,
    args: ArgumentsOf<T>,
    onResult: (result: ResultOf<T>) => void,
    onFailure?: () => void,
  ): () => void {
    const worker = idle.pop() ?? start();
    let status: 'running' | 'cancelled' | 'done' = 'running';
    worker.run(task, ...args).then(
      (result) => {
        const isWanted = status === 'running';
        status = 'done';
        if (idle.length < MOST_IDLE && worker.code === code) idle.push(worker);
        else worker.stop();
        if (isWanted) onResult(result);
      },
      (error: Error) => {
        worker.stop();
        // A worker that cannot be loaded means that the server is away, which is no fault in a task.
        if (error.message !== UNLOADED) console.error(error);
        if (status !== 'running') return;
        notify('Some work in the background failed. Reload the page if this stays so.');
        onFailure?.();
      },
    );
    return () => {
      if (status !== 'running') return;
      status = 'cancelled';
      setTimeout(() => status === 'cancelled' && worker.stop(), GRACE_MS);
    };
  }

  /** Workers that start from now on play this game. */
  function adopt(next: GameCode): void {
    code = next;
    for (const worker of idle.splice(0)) worker.stop();
  }

  return { start, run, adopt };
}

export type Workers = ReturnType<typeof createWorkers>;

/** Those that kinds and games bring. They go by their place in this list, which is the same on both sides. */
export const ownTasks = ({ kinds, games }: Catalogue) => [
  ...Object.values(kinds).flatMap(({ tasks = [] }) => tasks.map((task) => ({ task, takesCatalogue: false }))),
  ...games.flatMap(({ tasks = [] }) => tasks.map((task) => ({ task, takesCatalogue: true }))),
];
