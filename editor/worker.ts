// The editor's one worker. `startWorker` starts it.

import { expose } from 'comlink';
import { tasks } from './background/tasks.ts';

expose(tasks);
