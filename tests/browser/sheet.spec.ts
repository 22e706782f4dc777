import { expect, frozenPack, test } from './designer.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a sheet is sorted, scaled, copied and pasted; picked items are edited together; a field is hidden', async ({
  page,
  designer,
}) => {
  const { ember, sprig } = frozenPack.enemies;
  const names = page.getByRole('rowheader').locator('.grow');
  const column = page.getByRole('columnheader', { name: 'Hit points' });
  const hitPoints = async () => [
    (await designer.stored('enemies/ember')).hitPoints,
    (await designer.stored('enemies/sprig')).hitPoints,
  ];
  await designer.openOnly('enemies/ember', 'enemies/sprig');
  await designer.button('Sheet').click();
  await designer.button('Sort by Name').click({ clickCount: 2 });
  await expect(names).toHaveText(['Sprig', 'Ember', 'Name a new enemy…']);

  await column.getByText('Hit points').click();
  await page.keyboard.type('*2\n');
  await expect.poll(hitPoints).toEqual([2 * ember.hitPoints, 2 * sprig.hitPoints]);
  await designer.press('ControlOrMeta+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${2 * sprig.hitPoints}\n${2 * ember.hitPoints}`,
  );
  await designer.press('ControlOrMeta+z');
  await expect.poll(hitPoints).toEqual([ember.hitPoints, sprig.hitPoints]);

  await page.evaluate(() => navigator.clipboard.writeText('Name\tHit points\r\nEmber\t7,5\r\n<b>Imp\t4\r\n'));
  await designer.press('ControlOrMeta+v');
  await expect(names).toHaveText(['Sprig', 'Ember', '<b>Imp', 'Name a new enemy…']);
  await designer.button('Close the sheet').click();

  await designer.libraryItem('Ember').click();
  await designer.libraryItem('Sprig').click({ modifiers: ['ControlOrMeta'] });
  await expect(designer.heading()).toHaveText('2 enemies');
  await designer.type('Hit points', '+5');
  await expect.poll(hitPoints).toEqual([12.5, sprig.hitPoints + 5]);

  await designer.libraryItem('Ember').click();
  await designer.choose('Item actions', 'Hide or show kinds and fields…');
  await page.getByRole('checkbox', { name: 'Hit points' }).uncheck();
  await designer.button('Save').click();
  await expect(designer.button('1 hidden field…')).toBeVisible();
  await expect(designer.field('Hit points')).toBeHidden();
  expect((await designer.stored('setpiece')).hidden).toEqual(['enemies.hitPoints']);
});
