import { svgOf, TILES_PNG, tmjOf } from '../foreign-files.ts';
import { expect, placesOfColor, test } from './designer.ts';

const ROWS = ['#########', ...Array(5).fill('#.......#'), '#########'];
/** The first tile of the image. */
const STONE = '#c04040';

test('a designer drops a map, adds its image, maps a class, plays it and undoes it in one step', async ({
  page,
  designer,
}) => {
  await designer.openOnly();
  const objects = [
    { type: 'Player', x: 72, y: 88 },
    { type: 'Slime', x: 40, y: 24 },
  ];
  await designer.drop('vault.json', JSON.stringify(tmjOf(ROWS, objects)));
  const dialog = page.getByRole('dialog', { name: 'Import vault.json' });
  await expect(dialog.getByText('the image tiles.png was not found')).toBeVisible();
  await designer.drop('tiles.png', TILES_PNG, 'image/png');
  await expect(dialog.getByText('9 × 7 · 2 markers · art')).toBeVisible();
  await dialog.getByRole('combobox', { name: 'Floor', exact: true }).selectOption('All of Walls');
  await expect(dialog.getByLabel('Layer Walls')).toHaveValue('only floor');
  await designer.button('Take Walls out of the floor').click();
  await dialog.getByLabel('Class Slime').selectOption('enemy');
  await designer.button('Import 2 items').click();
  expect(await designer.stored('rooms/vault')).toMatchObject({
    rows: ROWS,
    markers: [
      { type: 'start', x: 4, y: 5 },
      { type: 'enemy', x: 2, y: 1 },
    ],
  });

  await designer.press('t');
  const game = page.getByRole('region', { name: 'Play-test' }).getByRole('application');
  await expect.poll(async () => (await placesOfColor(game, STONE)).length).toBeGreaterThan(0);
  await designer.press('t');
  await designer.press('ControlOrMeta+z');
  await expect.poll(() => designer.stored('rooms/vault')).toBeUndefined();
  expect(await designer.stored('sprites/stone')).toBeUndefined();
});

test('an SVG dropped on a pattern is imported and not traced, and pasted cells update an enemy', async ({
  page,
  designer,
}) => {
  await designer.openOnly('patterns/top-split', 'enemies/sprig');
  await designer.drop('swoop.svg', svgOf('<path d="M0 0L50 100"/>'), 'image/svg+xml');
  await expect(designer.button('Import 1 item')).toBeFocused();
  await designer.press('Enter');
  expect((await designer.path('patterns/swoop')).map(({ at }) => at)).toEqual([
    [0, 0],
    [300, 800],
  ]);

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Name\tHP\nSprig\t7,5\n');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(page.getByText('Hit points 3 → 7.5')).toBeVisible();
  await designer.button('Import 1 item').click();
  expect((await designer.stored('enemies/sprig')).hitPoints).toBe(7.5);

  await designer.drop('guns.csv', 'Name,Damage,Price\nBow,7,120\n');
  await designer.button('Keep every column, as a new kind').click();
  await designer.button('Import 2 items').click();
  expect(await designer.stored('guns/bow')).toMatchObject({ damage: 7, price: 120 });
});
