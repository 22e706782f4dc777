import { clamp } from '../../content/math/vector.ts';
import type { Ask, Reply } from '../../runtime/balance/pool.ts';

/** Beyond two cores, one is left for the editor. */
export const usualWorkers = (): number => clamp(navigator.hardwareConcurrency - 1, 2, 16);

/** Once they are stopped, what they were asked is never answered. */
export function startWorkers(count: number): { asks: Ask[]; stop: () => void } {
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('balance.worker.ts', import.meta.url), { type: 'module' }),
  );
  const askOf =
    (worker: Worker): Ask =>
    (order) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message || 'a worker could not be loaded'));
        worker.postMessage(order);
      });
  return { asks: workers.map(askOf), stop: () => workers.forEach((worker) => worker.terminate()) };
}
