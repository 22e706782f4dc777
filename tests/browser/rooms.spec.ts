import { expect, placesOfColor, stopClock, test, watchTexts } from './designer.ts';

/** The middle of a cell, on the room's canvas. */
const cell = (x, y) => [x * 40 + 20, y * 40 + 20];
const playTest = (page) => page.getByRole('region', { name: 'Play-test' });
const BUMPER = '#d95f9c';

test('a designer paints a new room, adds it to a zone, finds it on the map and plays it', async ({
  page,
  designer,
}) => {
  const texts = await watchTexts(page);
  await designer.open();
  await designer.command('New room');
  const address = 'rooms/new-room';
  await expect(page.getByText('No dungeon can use this room')).toBeVisible();

  await designer.command('Symmetry: all four quarters');
  await designer.button('Wall').click();
  await designer.inOneStep(address, () => designer.drag(cell(3, 5), cell(5, 5)));
  await designer.button('Bumper').click();
  await designer.click(cell(7, 7));
  await designer.button('chest').click();
  await designer.click(cell(7, 4));
  const { rows, markers } = await designer.stored(address);
  expect([rows[5], rows[7], rows[9]]).toEqual(['#..###...###..#', '#......o......#', '#..###...###..#']);
  expect(markers.filter(({ type }) => type === 'chest').map(({ y }) => y)).toEqual([1, 10, 4]);

  await page.getByRole('group', { name: 'Zones' }).getByRole('button', { name: 'SOLAR' }).click();
  await expect(designer.field('Tags')).toHaveValue('solar');
  await expect(page.getByText('No dungeon can use this room')).toBeHidden();
  // Two of eight templates of the same weight.
  await page.getByRole('button', { name: /^in 2\d% of Descent$/ }).click();

  await expect(designer.heading()).toHaveText('Descent');
  await expect(page.getByText('100% of 1,000 seeds give a dungeon')).toBeVisible();
  const label = page.locator('.map-label', { hasText: 'New room' });
  await label.hover();
  await label.getByRole('button', { name: /^Play from room [45]$/ }).click();
  await expect.poll(texts).toContain('SOLAR');

  // It is that very room: a tile painted in the template shows in the running game.
  await label.hover();
  await label.getByRole('button', { name: /New room$/ }).click();
  const game = playTest(page).getByRole('application');
  const bumperPixels = async () => (await placesOfColor(game, BUMPER)).length;
  await expect.poll(bumperPixels).toBeGreaterThan(0);
  await designer.press('e');
  await designer.click(cell(7, 7));
  await expect.poll(bumperPixels).toBe(0);
});

test('a check is drawn where it is, and its fix is one step', async ({ page, designer }) => {
  await designer.openOnly('rooms/crossroads');
  await designer.press('l');
  await designer.drag(cell(1, 2), cell(2, 1));
  await expect(page.getByRole('note')).toContainText('No way leads from a door to this chest');
  await designer.press('ControlOrMeta+z');
  await designer.button('Floor').click();
  await designer.click(cell(3, 0));
  await designer.inOneStep('rooms/crossroads', () =>
    page.getByRole('note').getByRole('button', { name: 'Close the wall' }).click(),
  );
  await expect(page.getByRole('note')).toBeHidden();
});

test(
  'cells and markers are copied from one tab into another room in another',
  { tag: '@soak' },
  async ({ context, designer }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await designer.openOnly('rooms/crossroads');
    await designer.drag(cell(7, 4), cell(3, 3));
    await designer.press('ControlOrMeta+c');

    const other = new designer.constructor(await context.newPage());
    await other.open();
    await other.button('Edit here instead').click();
    await expect(other.button('Edit here instead')).toBeHidden();
    await other.command('New room');
    await other.page.mouse.move(...(await other.at(cell(2, 8))));
    await other.inOneStep('rooms/new-room', () => other.press('ControlOrMeta+v'));
    const { rows, markers } = await other.stored('rooms/new-room');
    expect(rows.slice(8, 10)).toEqual(['#.##..........#', '#.#...........#']);
    expect(markers.at(-1)).toMatchObject({ type: 'enemy', x: 6, y: 8 });
  },
);

test('a room is resized by an edge and by typing, and painted by keyboard alone', async ({ designer }) => {
  const address = 'rooms/crossroads';
  await designer.openOnly(address, 'rooms/furnace');
  await designer.inOneStep(address, () => designer.drag([-6, 100], [-86, 100]));
  await expect(designer.field('Room width')).toHaveValue('17');
  await designer.type('Room height', '17');
  expect((await designer.stored(address)).doors).toContainEqual({ side: 'bottom', x: 8, y: 16, width: 3 });

  await designer.libraryItem('Furnace').click();
  await designer.libraryItem('Crossroads').click();
  await designer.page.getByRole('application', { name: 'Room canvas' }).focus();
  for (const key of ['u', 'ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'Enter'])
    await designer.press(key);
  await expect.poll(async () => (await designer.stored(address)).rows[8]).toBe('#....###........#');
});

test('a new tile and a new type of marker are made, and used', { tag: '@soak' }, async ({ designer }) => {
  await designer.openOnly('rooms/crossroads');
  await designer.button('New tile').click();
  await designer.type('Chance', '30');
  const { symbol } = await designer.stored('tiles/new-tile');
  await designer.command('Crossroads');
  await designer.click(cell(2, 2));
  await designer.button('New type of marker').click();
  await designer.click(cell(12, 2));
  await designer.type('Type', 'torch');
  await expect(designer.button('torch')).toBeVisible();
  const { rows, markers } = await designer.stored('rooms/crossroads');
  expect([rows[2][2], markers.at(-1)]).toEqual([symbol, { type: 'torch', x: 12, y: 2, chance: 100 }]);
});

test('a variation plays with its own seed', async ({ page, designer }) => {
  await page.clock.install();
  await designer.openOnly('rooms/crossroads');
  await designer.button('Roll again').click();
  await page.getByRole('button', { name: /^seed 9/ }).click();
  await stopClock(page);
  await expect(playTest(page).getByRole('textbox', { name: 'Seed' })).toHaveValue('9');
});

test(
  'a dungeon that cannot be made says what it lacks, and one click mends it',
  { tag: '@soak' },
  async ({ page, designer }) => {
    await designer.open('dungeons/descent');
    await page.getByRole('button', { name: /^SOLAR/ }).click();
    await designer.type('Must have', 'shop');
    await expect(page.getByRole('alert')).toContainText(
      /in zone SOLAR, there is no room tagged "shop" to use. Add a room tagged "shop" with 2 doors/,
    );
    await expect(page.getByText(/^0% of 100 seeds/)).toBeVisible();
    await designer.button('Make this room').click();
    await expect(page.getByText('100% of 1,000 seeds give a dungeon')).toBeVisible();
    await expect(page.getByRole('button', { name: 'SOLAR room 100%' })).toBeVisible();
  },
);

test(
  'zones are added, moved and deleted, and the map follows',
  { tag: '@soak' },
  async ({ page, designer }) => {
    const address = 'dungeons/descent';
    const ids = async () => (await designer.stored(address)).zones.map(({ id }) => id);
    await designer.open(address);
    await designer.inOneStep(address, () => designer.button('Add a zone').click());
    await expect(page.getByRole('button', { name: 'seed 1 · 12 rooms' })).toBeVisible();
    await designer.button('Play the zone later').click();
    await expect.poll(ids).toEqual(['earth', 'solar', 'zone-4', 'gravity']);
    await designer.button('Delete the zone').click();
    await page.getByRole('button', { name: 'seed 3 · 9 rooms' }).click();
    await expect(designer.field('Seed')).toHaveValue('3');

    const { x, y } = await page.locator('.map-label').last().boundingBox();
    await page.mouse.click(x + 40, y + 45);
    await expect(designer.heading()).toHaveText('Event horizon');
  },
);

test("a tile's cells follow its symbol, and deleting it asks first", async ({ page, designer }) => {
  const middle = async () => (await designer.stored('rooms/crossroads')).rows[7];
  await designer.openOnly('tiles/bumper', 'rooms/crossroads');
  await designer.inOneStep('rooms/crossroads', () => designer.type('Symbol', 'Q'));
  expect(await middle()).toBe('#......Q......#');
  await designer.choose('Item actions', 'Delete…');
  await expect(page.getByRole('dialog')).toContainText('Crossroads');
  await designer.button('Delete with its uses').click();
  await expect.poll(middle).toBe('#.............#');
});
