import { type Tasks, tasks } from './tasks.ts';

addEventListener(
  'message',
  ({ data: { task, args } }: MessageEvent<{ task: keyof Tasks; args: unknown[] }>) => {
    postMessage((tasks[task] as (...given: unknown[]) => unknown)(...args));
  },
);
