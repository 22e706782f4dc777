// Built into a file of its own, beside the command line.

import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { createRunner } from '../runtime/balance/trial.ts';
import type { GameCode } from '../runtime/core/game.ts';
import { builtInGames } from '../runtime/games/games.ts';
import { loadInNode } from './game/named-game.ts';

const code = workerData as GameCode | undefined;

expose(createRunner(code ? [loadInNode(code)] : builtInGames), nodeEndpoint(parentPort!));
