// `npm start` serves the editor from its source, and `npm start -- DIR` serves the built one on a project folder.
import { join } from 'node:path';
import { root, run, runCommand } from './run.js';

const args = process.argv.slice(2);
const hasFolder = args.some(
  (arg, at) => !arg.startsWith('-') && !/^--(port|host|mode|base)$/.test(args[at - 1] ?? ''),
);
if (hasFolder) run(process.execPath, [join(root, 'scripts/cli.js'), 'edit', ...args]);
else runCommand('vite', 'vite', args);
