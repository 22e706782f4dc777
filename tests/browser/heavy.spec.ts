import { expect, test } from './designer.ts';

test('a wide table opens in pages with its odds, beside an item that cannot be drawn', async ({
  page,
  designer,
  complaints,
}) => {
  await designer.openOnly();
  const entries = Array.from({ length: 1000 }, (_, at) => ({
    item: `loot/i${at}`,
    weight: at + 1,
    pity: 50,
  }));
  const pack = {
    format: 'setpiece',
    formatVersion: 1,
    name: 'Wide',
    loot: Object.fromEntries(entries.map((_, at) => [`i${at}`, {}])),
    tables: { wide: { rolls: { min: 100, max: 100 }, noRepeats: true, entries } },
    sounds: { bad: {} },
  };
  await designer.drop('x.json', JSON.stringify(pack));
  await expect(designer.button('Project: Wide')).toBeVisible({ timeout: 60_000 });
  await page.evaluate(() => {
    // A waveform reads its samples this way, in a sound's thumbnail and in its view.
    Float32Array.prototype.subarray = () => {
      throw new Error('Broken on purpose');
    };
    location.hash = 'sounds/bad';
  });
  await expect(page.getByRole('alert')).toContainText('The view stopped working');
  await expect(designer.heading()).toHaveText('bad');
  await expect(designer.libraryItem('bad')).toBeVisible();

  await page.evaluate(() => (location.hash = 'tables/wide'));
  await expect(page.getByText('Rows 1 to 19 of 1,000')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
  await designer.button('Later rows').click();
  await expect(designer.field('Row 20 weight')).toHaveValue('20');
  await expect(page.getByRole('heading', { name: /^Sampled odds/ })).toBeVisible({ timeout: 60_000 });
  complaints.splice(0, Infinity, ...complaints.filter((text) => !text.includes('Broken on purpose')));
});
