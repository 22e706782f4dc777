import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { boundImports } from './scripts/bound-imports.js';
import { manualPlugin } from './scripts/manual-plugin.js';
import { openingChunks } from './scripts/opening-chunks.js';
import { shipPlugin } from './scripts/ship-plugin.js';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const PAGES = {
  editor: here('index.html'),
  player: here('player.html'),
  example: here('examples/plain-canvas/index.html'),
};

/** What is fetched on demand, but with nearly every item that shows first. */
const FIRST_PARTS = {
  games: here('runtime/games/games.ts'),
  inspector: here('editor/shell/panels/Inspector.tsx'),
  canvas: here('editor/canvas/Canvas.tsx'),
};

/** Tests that build or start a program. The others need nothing but their imports. */
const PROGRAM_TESTS = [
  'cli/**/*.test.ts',
  'tests/{heavy,manual,package}.test.ts',
  'tests/starter/win-rates.test.ts',
];
const TESTED = '{content,runtime,editor,cli,tests}/**';

export default defineConfig({
  // Relative addresses let the built site live under any sub-path.
  base: './',
  plugins: [react(), shipPlugin(), manualPlugin(), boundImports()],
  resolve: {
    alias: [
      { find: /^setpiece$/, replacement: here('content/index.ts') },
      { find: /^setpiece\/runtime$/, replacement: here('runtime/index.ts') },
      { find: /^fs$/, replacement: here('content/formats/import/no-fs.ts') },
      // Konva without the shapes and filters that the editor never uses.
      { find: /^react-konva$/, replacement: 'react-konva/lib/ReactKonvaCore' },
      { find: /^zlib$/, replacement: here('content/formats/import/zlib.ts') },
      { find: /^setpiece\/link$/, replacement: here('runtime/link/index.ts') },
      { find: /^setpiece\/game$/, replacement: here('runtime/game.ts') },
    ],
  },
  // As a module, the worker can load the importers late.
  worker: { format: 'es' },
  build: {
    outDir: 'dist/site',
    chunkSizeWarningLimit: 1200,
    rolldownOptions: {
      input: Object.values(PAGES),
      output: {
        codeSplitting: {
          groups: openingChunks(PAGES, FIRST_PARTS),
        },
      },
    },
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // Files share their modules, which are then loaded and compiled once. A test puts back any store that it sets.
    isolate: false,
    tags: [{ name: 'soak', description: 'Has a long version, which `npm run test:soak` runs.' }],
    projects: (process.env.SETPIECE_SOAK
      ? [{ name: 'soaks', include: [`${TESTED}/*.{test,soak}.ts`], testTimeout: 600_000 }]
      : [
          { name: 'unit', include: [`${TESTED}/*.test.ts`], exclude: PROGRAM_TESTS },
          { name: 'programs', include: PROGRAM_TESTS, testTimeout: 300_000 },
        ]
    ).map((test) => ({ extends: true, test })),
  },
});
