import { useEffect, useState } from 'react';
import type { Tasks } from '../background/tasks.ts';
import { type ResultOf, startWorker, type TaskWorker } from '../background/workers.ts';
import { notify } from './notices.tsx';

/** A task that is no longer wanted may finish within this long, which spares starting another worker. */
const GRACE_MS = 300;
const MOST_IDLE = 2;

const idle: TaskWorker[] = [];

/** Runs a task in a worker. Gives a function that cancels it. */
export function runTask<Name extends keyof Tasks>(
  task: Name,
  args: Parameters<Tasks[Name]>,
  onResult: (result: ResultOf<Name>) => void,
  onFailure?: () => void,
): () => void {
  const worker = idle.pop() ?? startWorker();
  let status: 'running' | 'cancelled' | 'done' = 'running';
  worker.run(task, ...args).then(
    (result) => {
      const isWanted = status === 'running';
      status = 'done';
      if (idle.length < MOST_IDLE) idle.push(worker);
      else worker.stop();
      if (isWanted) onResult(result);
    },
    (error) => {
      worker.stop();
      console.error(error);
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

/**
 * The latest result of a task, and whether a newer one is on its way. `args` must keep its identity while it is
 * unchanged. One run is under way at a time, so during a drag the figures follow as fast as they can.
 */
export function useTask<Name extends keyof Tasks>(task: Name, args: Parameters<Tasks[Name]>) {
  const [done, setDone] = useState<{ args: typeof args; result?: ResultOf<Name> }>();
  const [running, setRunning] = useState(args);
  if (running !== args && done?.args === running) setRunning(args);
  useEffect(() => {
    // A failure leaves no result, and the next edit tries again.
    const finish = (result?: ResultOf<Name>) => setDone({ args: running, result });
    return runTask(task, running, finish, finish);
  }, [task, running]);
  return { result: done?.result, isStale: done?.args !== args };
}
