import { png } from '../media.ts';
import { expect, placesOfColor, test } from './designer.ts';

const [STONE, TORCH] = ['#ff00ff', '#00ffff'];

test('a tileset from an empty project: a dropped sheet, a case, a rule, and the game', async ({
  page,
  designer,
}) => {
  const address = 'tilesets/new-tileset';
  await designer.openOnly();
  await designer.command('New tileset');
  await expect(page.getByRole('button', { name: /no frame$/ })).toHaveCount(15);
  // A dual grid, with one more row under it.
  const sheet = png(32, 40, (_x, y) => (y < 32 ? STONE : TORCH));
  await designer.inOneStep(address, () => designer.drop('stone.png', sheet, 'image/png'));
  expect((await designer.stored('sprites/stone')).image).toMatchObject({ width: 8, columns: 4, count: 20 });
  await expect(page.getByRole('button', { name: /no frame$/ })).toHaveCount(0);

  const frames = page.getByRole('application', { name: 'Frames of the sheet' });
  await frames.dragTo(page.getByRole('button', { name: 'None of its cells' }), {
    sourcePosition: { x: 60, y: 170 },
  });
  await expect
    .poll(async () => (await designer.stored(address)).cases?.filter((each) => each.case === 0))
    .toMatchObject([{ frame: 17 }]);
  await designer.press('Delete');

  await designer.inOneStep(address, () => designer.choose('Add a rule', 'At the foot of walls'));
  await designer.button('1 down: anything').click();
  await designer.button('1 down: Wall').click();
  await expect
    .poll(async () => (await designer.stored(address)).groups[0].rules[0])
    .toMatchObject({
      when: [{ y: -1, cells: '#' }, { cells: '.' }, { y: 1, isNot: true }],
      variants: [{ rows: ['17'] }],
    });
  await page.mouse.move(...(await designer.at([60, 70])));
  await expect(page.getByRole('list', { name: 'Drawn by' })).toContainText('At the foot of walls');

  // A wall painted below that cell stops the rule there.
  await designer.click([60, 100]);
  await page.mouse.move(...(await designer.at([60, 70])));
  await expect(page.getByRole('list', { name: 'Drawn by' })).not.toContainText('At the foot of walls');

  await designer.press('t');
  const game = page.getByRole('region', { name: 'Play-test' }).getByRole('application');
  for (const color of [STONE, TORCH])
    await expect.poll(async () => (await placesOfColor(game, color)).length).toBeGreaterThan(200);
});

test(
  'the import dialog brings terrains, and a zone takes one and turns on its optional rules',
  { tag: '@soak' },
  async ({ page, designer }) => {
    const tiles = '<wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>';
    await designer.openOnly();
    await designer.drop(
      'rock.tsx',
      `<tileset name="rock" tilewidth="8" tileheight="8"><image source="rock.png"/><wangsets><wangset><wangcolor name="Cliff"/>${tiles}</wangset></wangsets></tileset>`,
    );
    await page.getByRole('checkbox', { name: /^Bring the rules/ }).check();
    await designer.drop(
      'rock.png',
      png(8, 8, () => STONE),
      'image/png',
    );
    await designer.button('Import 2 items').click();
    await designer.command('Cliff');
    await designer.command('Add a group of rules');
    await page.getByRole('checkbox', { name: 'Optional' }).check();
    await designer.command('New dungeon');
    await designer.choose('Add a tileset', 'Cliff');
    await designer.button('Group 1').click();
    await expect
      .poll(async () => (await designer.stored('dungeons/new-dungeon')).zones[0])
      .toMatchObject({ tilesets: [{ tileset: 'cliff' }], ruleGroups: ['Group 1'] });
  },
);
