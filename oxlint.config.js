// The linter's rules: the directions in which imports may run, and what deterministic code may not use.

import { defineConfig } from 'oxlint';

const ban = (message, ...group) => ({ group, message });

const UI = {
  group: ['react', 'react/*', 'react-*', 'react-dom/*', 'konva', 'konva/**', 'zustand', 'zustand/*'],
  message: 'Only the editor uses React, Konva and zustand.',
};
const NODE = ban('Only the command line and the server use Node.', 'node:*');
const above = (layer) => ban('Imports run editor → runtime → content.', `**/${layer}/**`);
const SCHEMAS = {
  group: ['zod', 'zod/*', '**/schema.ts', '**/kind.ts', '**/kinds.ts', '**/pack/load.ts', '**/kinds/load.ts'],
  message: 'Games hold no schemas: import only their types.',
  allowTypeImports: true,
};
const PAGE = ban('The simulation runs without a page.', '**/browser/**');

const RUNTIME = [UI, NODE, above('editor')];
const CONTENT = [...RUNTIME, above('runtime')];
const SIMULATION = [...RUNTIME, SCHEMAS, PAGE];

/** What each folder may not import. For a file that several rows match, only the last one counts. */
const BANNED_IMPORTS = {
  'content/**': CONTENT,
  'content/{math,data}/**': [...CONTENT, SCHEMAS],
  'runtime/**': [...RUNTIME, SCHEMAS],
  'runtime/core/**': [...SIMULATION, ban('The core names no mode.', '**/games/**')],
  'runtime/games/*/**': [...SIMULATION, ban('Modes never import each other.', '../*/**', '!../../**')],
  'runtime/player/**': RUNTIME,
  'editor/**': [NODE],
  'editor/document/**': [NODE, ban('The document knows nothing of React.', 'react', 'react-*')],
  'cli/**': [UI],
  'examples/**': [
    ban('Examples use the public entries.', '**/content/**', '**/editor/**', '../**/runtime/**'),
  ],
};

const CLOCKS_AND_HOSTS = [
  'Date',
  'performance',
  'Intl',
  'window',
  'document',
  'navigator',
  'process',
  'crypto',
];

const DETERMINISM = {
  files: ['content/**', 'runtime/{core,games,replay,balance}/**'],
  rules: {
    'setpiece/no-exponent': 'error',
    'no-restricted-globals': ['error', ...CLOCKS_AND_HOSTS],
    'no-restricted-properties': [
      'error',
      {
        object: 'Math',
        allowProperties: [
          'PI',
          'abs',
          'ceil',
          'floor',
          'imul',
          'max',
          'min',
          'round',
          'sign',
          'sqrt',
          'trunc',
        ],
        message: 'It differs between engines. See content/math.',
      },
      { property: 'localeCompare' },
      { property: 'toLocaleString' },
    ],
  },
};

export default defineConfig({
  plugins: ['typescript', 'import', 'react', 'oxc', 'unicorn'],
  jsPlugins: ['./scripts/lint-plugin.js'],
  categories: { correctness: 'error' },
  rules: {
    'import/no-cycle': 'error',
    'typescript/no-explicit-any': 'error',
    'typescript/ban-ts-comment': 'error',
    'react/rules-of-hooks': 'error',
    eqeqeq: 'error',
    'prefer-const': 'error',
    'setpiece/head-comment': 'error',
  },
  overrides: [
    ...Object.entries(BANNED_IMPORTS).map(([folder, patterns]) => ({
      files: [folder],
      rules: { 'no-restricted-imports': ['error', { patterns }] },
    })),
    DETERMINISM,
    {
      files: ['**/*.test.ts'],
      rules: {
        'no-restricted-imports': 'off',
        'no-restricted-properties': 'off',
        'setpiece/no-exponent': 'off',
      },
    },
  ],
});
