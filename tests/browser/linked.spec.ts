// A designer's own page as the play-test, with the package as it is installed.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'vite';
import { installedGame } from '../../scripts/installed.js';
import { LINKED_SCRIPT, pageWith, servePages } from '../linked-page.js';
import { expect, test as base } from './designer.ts';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  installed: async ({}, provide) => {
    const { folder, program } = installedGame();
    const link = readFileSync(createRequire(join(folder, 'game.js')).resolve('setpiece/link'), 'utf8');
    await provide({ folder, program, pages: { '/': pageWith(LINKED_SCRIPT), '/link.js': link } });
    rmSync(folder, { recursive: true });
  },
});

const inPane = (page) => page.frameLocator('iframe').locator('html');

/** Waits until the game has had just these calls since it was last asked. */
async function expectCalls(game, ...calls) {
  await expect.poll(() => game.evaluate(() => window.calls)).toEqual(calls);
  await game.evaluate(() => (window.calls = []));
}

test('`edit --game URL` plays the page, in the pane and in a window, through drags and reloads', async ({
  page,
  designer,
  installed: { folder, program, pages },
}) => {
  cpSync('examples/phaser/content', join(folder, 'content'), { recursive: true });
  const site = await servePages(pages);
  const words = ['edit', 'content', '--game', site.url, '--port', '0', '--no-open', '--json'];
  const server = spawn(process.execPath, [program, ...words], { cwd: folder });
  try {
    await page.goto(`${JSON.parse(await once(server.stdout, 'data')).url}#patterns/glide`);
    await designer.button('Play-test').click();
    const game = inPane(page);
    const start = { play: 'patterns/glide', seed: 1, from: {} };
    await expectCalls(game, start);

    await designer.grab([400, 260], [400, 350], [400, 440]);
    const heldY = () => game.evaluate(() => 500 * window.pack.patterns.glide.lanes[0].path[1].y);
    await expect.poll(heldY).toBeGreaterThan(430);
    await page.mouse.up();
    await designer.saved();
    await game.evaluate(() => (window.calls = []));
    await designer.button('Pause').click();
    await designer.type('Seed', '7');
    start.seed = 7;
    await expectCalls(game, 'pause', 'resume', start);
    await game.evaluate(() => location.reload());
    await expectCalls(game, start);

    const [own] = await Promise.all([
      page.waitForEvent('popup'),
      designer.button('Play in a window of its own').click(),
    ]);
    await expectCalls(own, start);
    await page.reload();
    await expectCalls(own, 'pack');
    await own.evaluate(() => window.link.end({ outcome: 'won', score: 1500 }));
    await expect(page.getByRole('status', { name: 'Outcome' })).toHaveText('Won · score 1,500');
    await own.close();
    await expectCalls(game, start);
    await designer.button('Balance').click();
    await expect(page.getByRole('note')).toContainText('not those of your linked game');
  } finally {
    await page.close();
    site.close();
    server.kill();
    await once(server, 'exit');
  }
});

test('on the static site, a production build is ignored with the five lines, and a linked game maps its damage', async ({
  page,
  designer,
  installed: { folder, pages },
}) => {
  const input = join(folder, 'game.js');
  writeFileSync(input, LINKED_SCRIPT);
  const { output } = await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  expect(output[0].code).not.toContain('_zod');
  const site = await servePages({ ...pages, '/shipped': pageWith(output[0].code) });
  try {
    await designer.openOnly('rooms/open-field');
    await designer.button('Play-test').click();
    await designer.type('Your game’s address', `${site.url}shipped`);
    const reason = page.getByRole('status', { name: 'Link' });
    await expect(reason).toContainText(
      /has not answered.*import \{ linkGame \}.*A production build ignores/s,
    );
    const game = inPane(page);
    await expectCalls(game);

    await designer.type('Your game’s address', site.url.replace('http://', ''));
    await expectCalls(game, { play: 'rooms/open-field', seed: 1, from: {} });
    await game.evaluate(() =>
      window.link.emit({ type: 'damage', amount: 2, by: '<b>Rat', in: 'rooms/open-field', x: 4.5, y: 3 }),
    );
    await page.getByRole('tab', { name: 'Events' }).click();
    await expect(page.getByRole('list', { name: 'Events' })).toContainText('Took 2 damage: <b>Rat');
    await expect(page.getByRole('img', { name: 'The worst place is column 4, row 3' })).toBeVisible();

    await designer.type('Your game’s address', '');
    await expect(page.locator('[data-game] canvas')).toBeVisible();
  } finally {
    site.close();
  }
});
