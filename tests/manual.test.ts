// The manual's links and data. package.test.ts compiles its scripts and runs its commands; browser/manual.spec.ts runs the scripts.

import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { anchorOf } from '../scripts/manual-plugin.js';
import { commandPath } from '../scripts/run.js';
import { blocksOf, GENERATED_PAGES, PAGES } from './manual.ts';

const textOf = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

const anchorsIn = (page) => [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));

const linksIn = (page) =>
  [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    page,
    file: path ? join(dirname(page), path).replaceAll('\\', '/') : page,
    anchor,
  }));

test('every link leads to a file and a heading, and every page and picture is linked', () => {
  const links = PAGES.flatMap(linksIn);
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor))),
  ).toEqual([]);
  const pictures = readdirSync('docs/images').map((name) => `docs/images/${name}`);
  expect(
    [...PAGES.slice(1), ...pictures].filter((file) => !links.some((link) => link.file === file)),
  ).toEqual([]);
});

test('the written pages stay within 23,600 words', () => {
  const words = PAGES.filter((page) => !GENERATED_PAGES.includes(page))
    .flatMap((page) => readFileSync(page, 'utf8').split(/\s/))
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  expect(words.length).toBeLessThanOrEqual(23_600);
});

test('every script is one of those that a test runs', () => {
  expect(blocksOf('js').map(({ name }) => name)).toEqual([
    'README.md 1',
    'README.md 2',
    'docs/add-ons.md 1',
    'docs/exports.md 1',
    'docs/library.md 1',
    'docs/library.md 2',
    'docs/library.md 3',
    'docs/linking.md 1',
  ]);
});

test('the examples of what can be added compile, each at the path in its first line', () => {
  // Inside the checkout, where its packages are found.
  mkdirSync('dist', { recursive: true });
  const folder = mkdtempSync('dist/examples-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const examples = blocksOf('ts').filter(({ name }) => name.startsWith('docs/architecture.md'));
  for (const { code } of examples) {
    const file = join(folder, /^\/\/ (.*)/.exec(code)[1]);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  }
  const config = {
    extends: '../../tsconfig.json',
    compilerOptions: { rootDirs: ['.', '../..'] },
    include: ['.', '../../content/kinds/formats.ts'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const { status, stdout } = spawnSync(process.execPath, [commandPath('typescript', 'tsc'), '-p', folder], {
    encoding: 'utf8',
  });
  expect([examples.length, stdout, status]).toEqual([4, '', 0]);
});
