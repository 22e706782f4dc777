import { expect, test } from './designer.ts';

test('an add-on loads its base, play-tests an item of it, and replaces that', async ({ designer, page }) => {
  const base = {
    format: 'setpiece',
    formatVersion: 2,
    id: 'main',
    version: '1.2.0',
    enemies: { imp: { name: 'Imp' } },
  };
  await designer.openOnly('loot/gold');
  await designer.command('Project settings');
  const chooser = page.waitForEvent('filechooser');
  await designer.button('Load a base pack…').click();
  await (
    await chooser
  ).setFiles({ name: 'main.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(base)) });
  await expect(page.getByRole('region', { name: 'Base packs' })).toContainText('main 1.2.0');
  await designer.saved();

  await designer.open('enemies/imp');
  await page.reload();
  await expect(designer.libraryItem('Imp base')).toBeVisible();
  await designer.press('t');
  await expect(page.getByRole('region', { name: 'Play-test' })).toBeVisible();
  await designer.button('Replace in this add-on').click();
  expect(await designer.stored('enemies/imp')).toMatchObject({ name: 'Imp' });
});
