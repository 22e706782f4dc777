import { paintedPng } from '../../content/formats/png.ts';
import { expect, placesOfColor, stopClock, test, watchTexts } from './designer.ts';

const ARCADE = 'campaigns/arcade';
const SPREAD_CAPSULE = '#05453c';
const level = (page, number) => page.getByRole('button', { name: new RegExp(`^Level ${number}:`) });

test('the campaign view shows what each level plays, and follows edits', async ({ page, designer }) => {
  await designer.openOnly(ARCADE);
  for (const [number, title] of [
    [1, '30 aliens'],
    [4, 'Set A'],
    [5, '35 aliens'],
    [16, 'Set D'],
    [20, 'Set A, cycle 2'],
  ]) {
    await expect(level(page, number)).toHaveAccessibleName(`Level ${number}: ${title}`);
  }
  await designer.inOneStep(ARCADE, () => designer.type('Every', '5'));
  await page.getByRole('combobox', { name: 'Round 1' }).selectOption('Set C');
  await expect(level(page, 5)).toHaveAccessibleName('Level 5: Set C');
  await designer.button('Open the round of level 5').click();
  await expect(designer.heading()).toHaveText('Set C');
});

test(
  'a level’s picture shows a sprite whose image is decoded after it is first drawn',
  { tag: '@soak' },
  async ({ page, designer }) => {
    await designer.openOnly('sprites/watcher', ARCADE);
    const choosing = page.waitForEvent('filechooser');
    await designer.button('Choose a file…').click();
    const buffer = Buffer.from(paintedPng({ width: 16, height: 16 }, () => '#12ff34'));
    await (await choosing).setFiles({ name: 'watcher.png', mimeType: 'image/png', buffer });
    await expect(designer.button('watcher.png')).toBeVisible();
    await designer.open(ARCADE);
    await page.reload();
    await expect.poll(() => placesOfColor(level(page, 1).locator('canvas'), '#12ff34')).not.toEqual([]);
  },
);

test('a play-test starts at any level, with any power-up', async ({ page, designer }) => {
  await page.clock.install();
  const written = await watchTexts(page);
  await designer.openOnly(ARCADE);
  await designer.button('Spread shot').click();
  await designer.button('Play from level 7').click();
  await expect.poll(written).toContain('LEVEL 7');

  await level(page, 8).click();
  await stopClock(page);
  await designer.button('Restart the play-test').click();
  await page.clock.runFor(1000);
  expect(await written()).toContain('BONUS ROUND');
  const game = page.getByRole('region', { name: 'Play-test' }).getByRole('application');
  expect((await placesOfColor(game, SPREAD_CAPSULE)).length).toBeGreaterThan(0);
});

test('a table shows true chances beside its weights, offers a "nothing" row, and reports weights of 0', async ({
  page,
  designer,
}) => {
  const DROPS = 'tables/power-ups';
  const chances = () => page.getByRole('region', { name: 'Rows' }).getByRole('cell', { name: /%$/ });
  await designer.openOnly(DROPS);
  await designer.inOneStep(DROPS, () => designer.button('Remove row 3').click());
  await designer.type('Row 1 weight', '10');
  await designer.type('Row 2 weight', '1');
  await expect(chances()).toHaveText(['90.9%', '9.1%']);
  await designer.button('Add “nothing”, up to 100').click();
  await expect(chances()).toHaveText(['10.0%', '1.0%', '89.0%']);
  for (const row of [1, 2, 3]) await designer.type(`Row ${row} weight`, '0');
  await expect(designer.button('1 error')).toBeVisible();
});
