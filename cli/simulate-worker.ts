// Built into a file of its own, beside the command line.
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { createServer } from '../runtime/balance/serve.ts';

expose(createServer(), nodeEndpoint(parentPort!));
