// Built into a file of its own, beside the command line.
import { parentPort } from 'node:worker_threads';
import type { Order } from '../../runtime/balance/pool.ts';
import { createServer } from '../../runtime/balance/serve.ts';

const answer = createServer();

parentPort!.on('message', (order: Order) => parentPort!.postMessage(answer(order)));
