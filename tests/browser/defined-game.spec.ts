// A game that the user defines, in the editor and shipped, from the installed package.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installedGame, shell } from '../../scripts/installed.js';
import { OWN_GAME, withLine } from '../own-game.ts';
import { expect, test as base } from './designer.ts';

const test = base.extend({
  /** The walking game, with the editor open on it. */
  walk: async ({ page, designer }, provide) => {
    const { folder, program } = installedGame();
    const write = (path, value) => {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), typeof value === 'string' ? value : JSON.stringify(value));
    };
    for (const [path, value] of Object.entries(OWN_GAME)) write(path, value);
    const flags = 'edit content --game src/game.ts --port 0 --no-open --json'.split(' ');
    const server = spawn(process.execPath, [program, ...flags], { cwd: folder });
    try {
      await page.goto(`${JSON.parse(await once(server.stdout, 'data')).url}#loot/coin`);
      await designer.saved();
      await provide({ folder, write, cli: (line) => shell(`node "${program}" ${line}`, folder) });
      await page.close();
    } finally {
      server.kill();
      await once(server, 'exit');
      rmSync(folder, { recursive: true });
    }
  },
});

test('it is played, stopped by an exception, mended, edited in the past, balanced and shipped', async ({
  page,
  designer,
  walk,
}, testInfo) => {
  const pane = page.getByRole('region', { name: 'Play-test' });
  walk.write('src/game.ts', 'export default {');
  await expect(page.getByRole('alert')).toContainText(
    'Playing the last good version of src/game.ts. src/game.ts:1:',
  );
  walk.write('src/game.ts', withLine('if (state.x === 120) state.nothing.here = 1;'));
  await expect(page.getByRole('alert')).toBeHidden();

  await designer.press('t');
  await expect(pane).toContainText('Arrows or WASD move · Space fire · Shift dash');
  await designer.holding('ArrowRight', () =>
    expect(pane.getByRole('alert')).toContainText('step threw TypeError'),
  );
  await expect(pane.getByRole('alert')).toContainText('state.nothing.here = 1;src/game.ts:12');
  const download = page.waitForEvent('download');
  await designer.button('Save a bug report').click();
  await (await download).saveAs(join(walk.folder, 'bug.json'));
  expect(() => walk.cli('replay content bug.json --game src/game.ts')).toThrow(/step threw TypeError/);

  // At a quicker pace the same keys reach the coin, and the past takes an edit of it.
  walk.write('src/pace.ts', 'export const PACE = 7;');
  const outcome = pane.getByRole('status', { name: 'Outcome' });
  await expect(outcome).toContainText('0 → 57 points');
  await expect(pane.getByRole('alert')).toBeHidden();
  await designer.type('Points', '80');
  await expect(outcome).toContainText('0 → 87 points');
  await page.getByRole('tab', { name: 'Events' }).click();
  await expect(page.getByRole('list', { name: 'Events' })).toContainText('Took 1 damage: A spike');

  await designer.command('Open or close the Balance lab');
  await page.getByRole('radio', { name: 'Walker' }).click();
  await designer.type('Seeds', '4');
  await designer.button('Run').click();
  await expect(page.getByRole('region', { name: 'Balance lab' })).toContainText('A spike');
  walk.write('src/pace.ts', 'export const PACE = 50;');
  await expect(page.getByRole('alert')).toContainText("Out of date: the game's code changed");

  await designer.command('Export game');
  const shipped = page.waitForEvent('download');
  await designer.button('One HTML file').click();
  await (await shipped).saveAs(testInfo.outputPath('game.html'));
  await designer.saved();
  walk.cli('ship content loot/coin --game src/game.ts -o game.html');
  for (const file of [testInfo.outputPath('game.html'), join(walk.folder, 'game.html')]) {
    await page.goto(pathToFileURL(file).href);
    await designer.button('Play').click();
    await designer.holding('KeyD', () => expect(page.locator('.total')).toHaveText('87'));
  }
});
