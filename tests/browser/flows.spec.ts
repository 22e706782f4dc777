import { expect, test } from './designer.ts';

test('a flow from an empty project: a key and its lock, a soft-lock, the map and a play-test', async ({
  page,
  designer,
}) => {
  const verdict = page.getByRole('status', { name: 'Verdict' });
  const drawn = (id) => page.locator('.flow-room', { hasText: id });
  const onMap = (id) => page.getByRole('group', { name: 'Map', exact: true }).getByText(id, { exact: true });
  await page.goto('./');
  await page
    .getByRole('dialog', { name: 'Start' })
    .getByRole('button', { name: /^Empty/ })
    .click();
  await designer.command('New flow');

  // The start is at 0, 0 and 120 px wide, and the goal 110 px under it.
  await designer.drag([0, -17], [0, -110]);
  await designer.press('F2');
  await designer.type('New id', 'cellar');
  await designer.press('k');
  await designer.click([0, 55]);
  await expect(verdict).toHaveText('It cannot be finished');
  await designer.button('Export').click();
  await expect(page.getByRole('dialog', { name: 'Export' })).toContainText('Mend 1 error');
  await expect(designer.button('Download the pack')).toBeDisabled();
  await designer.press('Escape');
  await designer.click([0, 0]);
  await expect(verdict).toHaveText('Nobody can get stuck');

  await page.getByRole('combobox', { name: 'Key to use' }).selectOption({ label: 'Gold key' });
  await designer.click([0, -60]);
  await page.getByRole('checkbox', { name: 'Spends it' }).check();
  await expect(page.getByRole('note')).toContainText(
    'take Gold key in "start", open "cellar", and "goal" stays shut',
  );
  await expect(drawn('cellar').locator('.steps')).toHaveText('2');
  expect((await designer.stored('flows/new-flow')).links).toMatchObject([
    { from: 'start', to: 'goal', needs: 'loot/gold-key', spends: false },
    { from: 'start', to: 'cellar', needs: 'loot/gold-key', spends: true },
  ]);

  await onMap('cellar').hover({ force: true });
  await expect(drawn('cellar')).toHaveAttribute('data-lit');
  await page.mouse.move(...(await designer.at([0, 110])));
  await expect(onMap('goal')).toHaveAttribute('data-lit');

  await designer.button('Select').click();
  await designer.doubleClick([110, 60]);
  await designer.type('New id', 'vault');
  await expect(drawn('vault')).toBeVisible();

  await designer.button('Play-test').click();
  await expect(page.getByRole('region', { name: 'Play-test' })).toContainText('New flow dungeon');
});
