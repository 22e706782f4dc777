// The manual's two walk-throughs, one function for each numbered step. The tests and the pictures both follow them.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installedGame, shell } from '../../scripts/installed.js';
import { expect, placesOfColor, playFor, stopClock } from './designer.ts';

const select = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });
const isPlaying = (page) => expect(page.getByRole('timer').first()).not.toHaveText('0.00 s');

/** Each step is handed what it quotes and its command. Every control that it names in bold must be one that it uses. */
async function follow(guide, steps) {
  const texts = readFileSync(`docs/${guide}.md`, 'utf8')
    .split(/^\d+\. /m)
    .slice(1);
  expect(texts).toHaveLength(steps.length);
  for (const [at, text] of texts.entries()) {
    for (const [, control] of text.matchAll(/\*\*(.+?)\*\*/g)) expect(String(steps[at])).toContain(control);
    const command = /setpiece (.*)/.exec(text.replaceAll('\\\n', ''))?.[1];
    await steps[at](
      [...text.matchAll(/"(.+?)"/g)].map(([, words]) => words),
      command,
    );
  }
}

export const firstWave = ({ page, designer, context }, file, picture = async (_name) => {}) =>
  follow('first-wave', [
    async () => {
      await page.goto('./');
      await page.getByRole('button', { name: /^Empty/ }).click();
    },
    async ([name]) => {
      await page.getByRole('button', { name: /^A wave of ships/ }).click();
      await designer.name(name);
    },
    async () => {
      await designer.click([100, -50]);
      await designer.drag([300, 400], [380, 400]);
      await designer.click([400, -50]);
      await designer.press('Enter');
    },
    async ([mirror]) => {
      await select(page, 'Mirror', mirror);
      await expect
        .poll(() => designer.stored('patterns/swoop'))
        .toMatchObject({ lanes: [{ ships: 4, mirror: 'left-right' }] });
      await picture('first-wave');
    },
    async () => {
      await designer.button('Play-test').click();
      await isPlaying(page);
      await designer.type('Flight time', '4');
    },
    async ([item, name]) => {
      await designer.button('Stop').click();
      await designer.button('New item').click();
      await page.getByRole('menuitem', { name: item }).click();
      await designer.name(name);
    },
    async ([wave, verdict]) => {
      for (const _ of [1, 2]) await select(page, 'Add a wave', wave);
      await expect(page.getByRole('status', { name: 'Best play' })).toContainText(verdict);
    },
    async () => {
      await designer.button('Watch').click();
      await expect(page.getByRole('status', { name: 'Outcome' })).toContainText('16 / 16');
      await picture('first-round');
    },
    async () => {
      await designer.button('Export game').click();
      writeFileSync(file, (await designer.download(() => designer.button('One HTML file').click())).bytes);
      await expect(page.getByRole('region', { name: 'First steps', includeHidden: true })).toContainText(
        'All done',
      );
      const game = await context.newPage();
      await page.close();
      await game.clock.install();
      await game.goto(pathToFileURL(file).href);
      await expect(game.getByRole('heading')).toHaveText('Bonus');
      await stopClock(game);
      await game.getByRole('button', { name: 'Play', exact: true }).click();
      await playFor(game, 4000);
      expect((await placesOfColor(game.getByRole('application'), '#d8f3ff')).length).toBeGreaterThan(0);
    },
  ]);

/** It runs the project's own `edit` script, since the folders above have the package and there is nothing to install. */
export async function firstGame({ page, designer }, picture = async (_name) => {}) {
  const { folder, program } = installedGame();
  const wick = join(folder, 'wick');
  const hitPoints = () =>
    JSON.parse(readFileSync(join(wick, 'content/enemies/moth-queen.json'), 'utf8')).hitPoints;
  /** A sprite may have the same name. */
  async function goTo(kind, name) {
    await designer.press('ControlOrMeta+k');
    await page.getByRole('combobox', { name: 'Commands' }).fill(name);
    await page
      .getByRole('option')
      .filter({ hasText: `${kind}/` })
      .first()
      .click();
    await expect(designer.heading()).toHaveText(name);
  }
  let server;
  try {
    await follow('first-game', [
      async (_, command) => {
        shell(`node "${program}" ${command}`, folder);
        const { edit } = JSON.parse(readFileSync(join(wick, 'package.json'), 'utf8')).scripts;
        server = spawn(
          process.execPath,
          [program, ...edit.split(' ').slice(1), '--port=0', '--no-open', '--json'],
          { cwd: wick },
        );
        await page.goto(JSON.parse(await once(server.stdout, 'data')).url);
        await designer.saved();
      },
      async ([room]) => {
        await goTo('rooms', room);
        await designer.button('Play-test').click();
        await isPlaying(page);
      },
      async ([weapon]) => {
        await goTo('weapons', weapon);
        await designer.type('Shots', '3');
        await picture('own-game');
      },
      async ([flow]) => {
        await designer.button('Stop').click();
        await goTo('flows', flow);
        await expect(page.locator('.trail')).toHaveText(`Flows / ${flow}`);
        await designer.saved();
        await picture('own-flow');
      },
      (_, command) => {
        const before = hitPoints();
        const said = JSON.parse(shell(`node "${program}" ${command} --json`, wick));
        expect(said.before['health@cellar'].value).toBeCloseTo(4, 0);
        expect(said.after['health@cellar'].value).toBeLessThanOrEqual(3);
        expect(hitPoints()).toBeGreaterThan(before);
      },
      async ([boss]) => {
        await goTo('enemies', boss);
        await expect
          .poll(async () => Number(await designer.field('Hit points').inputValue()))
          .toBe(hitPoints());
      },
    ]);
    await page.close();
  } finally {
    if (server?.kill()) await once(server, 'exit');
    rmSync(folder, { recursive: true });
  }
}
