import type { Order } from '../../runtime/balance/pool.ts';
import { createServer } from '../../runtime/balance/serve.ts';

const answer = createServer();

addEventListener('message', ({ data }: MessageEvent<Order>) => postMessage(answer(data)));
