// The manual's links and data. package.test.ts compiles its scripts and runs its commands; browser/manual.spec.ts runs the scripts.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { blocksOf, PAGES } from './manual.ts';

const textOf = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

const anchorsIn = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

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

test('every script is one of those that a test runs', () => {
  expect(blocksOf('js').map(({ name }) => name)).toEqual([
    'README.md 1',
    'README.md 2',
    'docs/engines.md 1',
    'docs/library.md 1',
    'docs/your-game.md 1',
    'docs/your-game.md 2',
    'docs/your-game.md 3',
  ]);
});
