import { clamp } from '../../content/math/vector.ts';
import type { Ask } from '../../runtime/balance/pool.ts';
import { startWorker } from '../background/start-worker.ts';

/** Beyond two cores, one is left for the editor. */
export const usualWorkers = (): number => clamp(navigator.hardwareConcurrency - 1, 2, 16);

/** Once they are stopped, what they were asked is never answered. */
export function startWorkers(count: number): { asks: Ask[]; stop: () => void } {
  const workers = Array.from({ length: count }, startWorker);
  return {
    asks: workers.map((worker) => (order) => worker.run('playOrder', order)),
    stop: () => workers.forEach((worker) => worker.stop()),
  };
}
