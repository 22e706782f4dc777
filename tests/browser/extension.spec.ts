// The editor of tests/extension, which has one more kind and one more game.

import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { expect, test } from './designer.ts';

test(
  'a kind and a game from another folder get an inspector, problems, rewind and a lab report',
  { tag: '@soak' },
  async ({ page, designer }) => {
    await build({
      root: 'tests/extension',
      base: './',
      publicDir: '../../public',
      configFile: false,
      logLevel: 'error',
      plugins: [react()],
      build: { outDir: join(process.env.SETPIECE_SITE_FOLDER, 'extension'), minify: false },
    });
    await page.goto('extension/#project');
    await designer.saved();
    await designer.command('New storm');
    await designer.type('Bolts', '4');
    await page.getByRole('combobox', { name: 'Prize' }).selectOption({ label: 'A new loot' });
    await expect(page.getByRole('complementary', { name: 'Inspector' })).toContainText(/is worth no points/i);
    expect(await designer.stored('storms/new-storm')).toMatchObject({ bolts: 4, prize: 'new-loot' });

    await designer.command('Start or stop the play-test');
    await page.getByRole('tab', { name: 'Events' }).click();
    await page.getByRole('button', { name: 'Took 1 damage: New storm' }).first().click();
    await expect(page.getByRole('region', { name: 'Play-test' }).getByRole('timer')).toHaveText('1.00 s');

    await designer.button('Balance').click();
    await designer.type('Seeds', '5');
    const lab = page.getByRole('region', { name: 'Balance lab' });
    for (const [bot, won] of [
      ['Idle', '0 of 5'],
      ['Runner', '5 of 5'],
    ]) {
      await lab.getByRole('radio', { name: bot }).click();
      await designer.button('Run').click();
      await expect(lab.getByRole('group', { name: 'Win rate' })).toContainText(won);
    }
  },
);
