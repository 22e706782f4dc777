// Builds what the npm package ships: the library, one module per file so that it tree-shakes, the command line, the Vite plug-in and the editor.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ensureSite, isCurrent } from './ensure-built.js';
import { root, runCommand } from './run.js';

const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

// The command line is written last, so it is current only when the library is too.
if (!isCurrent('dist/cli/setpiece.js') || !isCurrent('dist/lib/content/index.js')) {
  rmSync(join(root, 'dist/cli'), { recursive: true, force: true });
  rmSync(join(root, 'dist/lib'), { recursive: true, force: true });
  runCommand('typescript', 'tsc', ['-p', 'tsconfig.lib.json']);

  // The link is one file, so that a page with no bundler can take a copy of it.
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      outDir: 'dist/lib',
      emptyOutDir: false,
      lib: { entry: 'runtime/link/index.ts', formats: ['es'], fileName: 'link' },
    },
  });

  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    // All that is not installed beside the package goes into the bundle.
    ssr: { noExternal: true, external: Object.keys(dependencies) },
    build: {
      ssr: true,
      outDir: 'dist/cli',
      target: 'node20',
      rolldownOptions: {
        input: {
          setpiece: 'cli/setpiece.ts',
          'simulate-worker': 'cli/simulate-worker.ts',
          vite: 'cli/server/vite.ts',
        },
        output: { banner: ({ name }) => (name === 'setpiece' ? '#!/usr/bin/env node' : '') },
      },
    },
  });
}

ensureSite();
