// Runs the command line from its source.
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { root } from './run.js';

// npm moves to the checkout; paths are meant from where the person typed the command.
process.chdir(process.env.INIT_CWD ?? '.');
await runnerImport(join(root, 'editor/cli/setpiece.ts'), { root, configFile: false, logLevel: 'error' });
