import { debounce } from 'es-toolkit';
import { useEffect, useState } from 'react';
import type { AnyTask, ArgumentsOf, ResultOf } from '../background/workers.ts';
import { useEditor } from './editor-context.ts';

/**
 * The latest result of a task, and whether a newer one is on its way. `args` must keep its identity while it is
 * unchanged. One run is under way at a time, so during a drag the figures follow as fast as they can. With no
 * `args`, nothing runs.
 */
export function useTask<T extends AnyTask>(task: T, args: ArgumentsOf<T> | undefined) {
  const { workers } = useEditor().catalogue;
  const [done, setDone] = useState<{ args: typeof args; result?: ResultOf<T> }>();
  const [running, setRunning] = useState(args);
  if (running !== args && (!running || done?.args === running)) setRunning(args);
  useEffect(() => {
    // A failure leaves no result, and the next edit tries again.
    const finish = (result?: ResultOf<T>) => setDone({ args: running, result });
    return running && workers.run(task, running, finish, finish);
  }, [workers, task, running]);
  return { result: done?.result, isStale: done?.args !== args };
}

/** Stands for the answer of a search whose worker failed. */
export const SEARCH_FAILED = { fault: 'could not be searched' };

/**
 * Once edits have rested for `quietMs`, runs a quick search, and then the full one if `search` calls `goOn`. Each
 * gives a function that cancels it, and so does this.
 */
export function searchTwice(
  quietMs: number,
  search: (isQuick: boolean, goOn: () => void) => () => void,
): () => void {
  const run = (isQuick: boolean): void => {
    cancel = search(isQuick, () => run(false));
  };
  const start = debounce(() => run(true), quietMs);
  let cancel: () => void = start.cancel;
  start();
  return () => cancel();
}
