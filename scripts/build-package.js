// Builds what the npm package ships: the library, one module per file so that it tree-shakes, and the command line.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root, runCommand } from './run.js';

const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

rmSync(join(root, 'dist/lib'), { recursive: true, force: true });
runCommand('typescript', 'tsc', ['-p', 'tsconfig.lib.json']);

await build({
  root,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  // All that is not installed beside the package goes into the bundle.
  ssr: { noExternal: true, external: Object.keys(dependencies) },
  build: {
    ssr: 'editor/cli/setpiece.ts',
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: { output: { banner: '#!/usr/bin/env node' } },
  },
});
