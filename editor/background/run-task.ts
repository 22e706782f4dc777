import { useEffect, useState } from 'react';
import { notify } from '../ui/notices.tsx';
import type { Tasks } from './tasks.ts';

/** A task that is no longer wanted may finish within this long, which spares starting another worker. */
const GRACE_MS = 300;
const MOST_IDLE = 2;

const idle: Worker[] = [];

/** Runs a task in a worker. Gives a function that cancels it. */
export function runTask<Name extends keyof Tasks>(
  task: Name,
  args: Parameters<Tasks[Name]>,
  onResult: (result: ReturnType<Tasks[Name]>) => void,
  onFailure?: () => void,
): () => void {
  const worker = idle.pop() ?? new Worker(new URL('worker.ts', import.meta.url), { type: 'module' });
  let status: 'running' | 'cancelled' | 'done' = 'running';
  worker.onerror = () => {
    worker.terminate();
    if (status !== 'running') return;
    notify('Some work in the background failed. Reload the page if this stays so.');
    onFailure?.();
  };
  worker.onmessage = ({ data }: MessageEvent<ReturnType<Tasks[Name]>>) => {
    const isWanted = status === 'running';
    status = 'done';
    if (idle.length < MOST_IDLE) idle.push(worker);
    else worker.terminate();
    if (isWanted) onResult(data);
  };
  worker.postMessage({ task, args });
  return () => {
    if (status !== 'running') return;
    status = 'cancelled';
    setTimeout(() => status === 'cancelled' && worker.terminate(), GRACE_MS);
  };
}

/**
 * The latest result of a task, and whether a newer one is on its way. `args` must keep its identity while it is
 * unchanged. One run is under way at a time, so during a drag the figures follow as fast as they can.
 */
export function useTask<Name extends keyof Tasks>(task: Name, args: Parameters<Tasks[Name]>) {
  const [done, setDone] = useState<{ args: typeof args; result?: ReturnType<Tasks[Name]> }>();
  const [running, setRunning] = useState(args);
  if (running !== args && done?.args === running) setRunning(args);
  useEffect(() => {
    // A failure leaves no result, and the next edit tries again.
    const finish = (result?: ReturnType<Tasks[Name]>) => setDone({ args: running, result });
    return runTask(task, running, finish, finish);
  }, [task, running]);
  return { result: done?.result, isStale: done?.args !== args };
}
