// Runs the command line from its source.
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { ensureSite } from './build-site.js';
import { root } from './run.js';

if (['edit', 'ship'].some((name) => process.argv.slice(2, 4).includes(name))) ensureSite();
// npm moves to the checkout; paths are meant from where the person typed the command.
process.chdir(process.env.INIT_CWD ?? '.');
await runnerImport(join(root, 'editor/cli/setpiece.ts'), { root, configFile: false, logLevel: 'error' });
