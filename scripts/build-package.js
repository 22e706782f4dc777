// Builds what the npm package ships: the library, one module per file so that it tree-shakes, the command line, the Vite plug-in and the editor.
import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'vite';
import { ensureSite, isCurrent } from './ensure-built.js';
import { root, runCommand } from './run.js';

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
    // One file loads far sooner than a library's many. The bundler is native code, which stays where it is installed.
    ssr: { noExternal: true, external: ['rolldown', 'rolldown/utils'] },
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
        // Each part finds the worker and the site from its own place, so all lie side by side.
        output: {
          chunkFileNames: '[name]-[hash].js',
          // What every command needs is one file, since each file costs a millisecond or two to load.
          codeSplitting: {
            groups: [
              {
                name: 'core',
                tags: ['$initial'],
                test: (id) => /^(content|runtime)\b/.test(relative(root, id)),
              },
            ],
          },
          comments: { legal: true, annotation: false, jsdoc: false },
          banner: ({ name }) => (name === 'setpiece' ? '#!/usr/bin/env node' : ''),
        },
      },
    },
  });
}

ensureSite();
