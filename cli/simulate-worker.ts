// Built into a file of its own, beside the command line.

import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { createRunner } from '../runtime/balance/trial.ts';
import { builtInGames } from '../runtime/games/games.ts';

expose(createRunner(builtInGames), nodeEndpoint(parentPort!));
