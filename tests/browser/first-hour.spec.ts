// Whole jobs, each from a first visit and on the smallest screen.
import { tmjOf } from '../foreign-files.ts';
import { expect, openOwnGame, test } from './designer.ts';
import { firstGame, firstWave } from './walk-throughs.ts';

test.use({ viewport: { width: 1280, height: 720 } });

const cell = (x, y) => [x * 40 + 20, y * 40 + 20];
const select = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });

async function startWith(template, page, designer) {
  await page.goto('./');
  await page.getByRole('dialog', { name: 'Start' }).getByRole('button', { name: template }).click();
  await designer.saved();
}

test("the manual's first wave", ({ page, designer, context }, testInfo) =>
  firstWave({ page, designer, context }, testInfo.outputPath('game.html')));

test("the manual's first game", { tag: '@soak' }, async ({ page, designer }) => {
  test.slow();
  await firstGame({ page, designer });
});

test('one who only looks sees the kinds, and what can be imported', async ({ page, designer }) => {
  const library = page.getByRole('navigation', { name: 'Library' });
  await startWith(/^Starter/, page, designer);
  await expect(library.getByRole('button', { name: /^Dungeons \d/ })).toBeInViewport();
  await expect(designer.libraryItem('Braid')).toBeHidden();
  await designer.libraryItem('Top split').press('ArrowDown');
  await expect(designer.libraryItem('Braid')).toBeAttached();

  const chooser = page.waitForEvent('filechooser');
  await designer.choose(/^Import$/, 'Spreadsheets, as CSV or TSV…');
  await (
    await chooser
  ).setFiles({ name: 'foes.csv', mimeType: 'text/csv', buffer: Buffer.from('name,hit points\nImp,3') });
  await expect(page.getByRole('dialog')).toContainText('Imp');
});

test('a newcomer types names, goes back and forth, deletes, asks for help and comes again', async ({
  page,
  designer,
}) => {
  const create = async (kind, name) => {
    await designer.button('New item').click();
    await page.getByRole('menuitem', { name: `New ${kind}` }).click();
    await designer.name(name);
  };
  await startWith(/^For my own game/, page, designer);
  await create('dungeon', 'Große Höhle');
  await expect(page).toHaveURL(/#dungeons\/grosse-hohle$/);
  await expect(page.getByText('No effect while there are no branches').first()).toBeAttached();
  await designer.button('Add a zone').click();
  await expect.poll(() => designer.stored('rooms/zone-2-room')).toMatchObject({ tags: ['zone-2'] });
  await create('room', 'Tomb');
  await designer.press('b');
  await designer.click(cell(7, 0));
  await expect(page.getByText('Door 1 lies over this cell')).toBeVisible();

  await page.goBack();
  await expect(designer.heading()).toHaveText('Große Höhle');
  await page.goForward();
  await designer.command('Delete…');
  await expect(page.getByRole('list', { name: 'Uses' })).toContainText('Große Höhle');
  await designer.button('Delete').click();
  await expect(designer.heading()).toHaveText('Zone 2 room');

  await designer.press('F1');
  await expect(page.frameLocator('iframe').getByRole('heading', { level: 1 })).toHaveText('Rooms');
  await designer.press('Escape');
  const steps = page.getByRole('region', { name: 'First steps' });
  await designer.saved();
  await page.goto('./');
  await expect(designer.heading()).toHaveText('Zone 2 room');
  await expect(steps.getByRole('img', { name: 'Done' })).toHaveCount(1);
  await designer.button('Dismiss the first steps').click();
  await expect(steps).toBeHidden();
});

test(
  'a tile, four rooms, an enemy, a chest table and two zones are balanced, exported and loaded in a game',
  { tag: '@soak' },
  async ({ page, designer }) => {
    await startWith(/^Empty/, page, designer);
    await designer.choose('New item', 'New tile');
    await designer.press('F2');
    await page.getByRole('dialog').getByLabel('Name').fill('Spring');
    await designer.press('Enter');
    await designer.type('Bounce', '1.5');
    for (let room = 0; room < 4; room++) {
      await designer.choose('New item', 'New room');
      await designer.type('Tags', room < 2 ? 'cave' : 'deep');
      await page.getByRole('complementary').getByRole('button', { name: 'Spring', exact: true }).click();
      await designer.drag(cell(3, 6 + room), cell(5, 6 + room));
    }

    await designer.choose('New item', 'New enemy');
    for (const shape of ['Aimed', 'Fan', 'Area']) {
      await designer.choose('Add attack', 'A new attack');
      await select(page, 'Shape', shape);
    }
    await page.getByRole('button', { name: /^Wind up for/ }).click();
    await designer.choose('New item', 'New table');
    await select(page, 'Row 1 gives', 'A new upgrade');
    await designer.button('Add a row').click();
    await select(page, 'Row 2 gives', 'A new loot');
    await designer.type('Row 2 weight', '3');
    await expect(
      page.getByRole('table', { name: 'Outcomes' }).getByRole('row', { name: /^New loot/ }),
    ).toContainText('75.0%');

    await designer.choose('New item', 'New dungeon');
    await designer.type('Rooms', '2');
    await designer.type('Room tags', 'cave');
    await designer.button('Add a zone').click();
    await designer.type('Room tags', 'deep');
    await designer.command('Zone 2 room');
    await designer.command('Delete…');
    await designer.libraryItem('New dungeon').click();
    await expect(page.getByText('100% of 1,000 seeds give a dungeon')).toBeVisible();

    const lab = page.getByRole('region', { name: 'Balance lab' });
    async function wins() {
      await designer.button('Run').click();
      await expect(lab.getByRole('status', { name: 'Progress' })).toHaveText('Seeds 1 to 12');
      return Number(/(\d+) of 12/.exec(await lab.getByRole('group', { name: 'Win rate' }).textContent())[1]);
    }
    await designer.button('Balance').click();
    await designer.type('Seeds', '12');
    const atFirst = await wins();
    await expect(lab).toContainText('New enemy');
    await designer.libraryItem('New enemy').click();
    await designer.type('Hit points', '40');
    expect(await wins()).toBeLessThan(atFirst);

    await designer.button('Export').click();
    const { bytes } = await designer.download(() => designer.button('Download the pack').click());
    const code = `
    import { generateDungeon, loadPack } from 'setpiece';
    const pack = loadPack(await (await fetch('pack.json')).text());
    const { rooms } = generateDungeon(pack, 'new-dungeon', 5);
    const has = (item) => rooms.flatMap(({ markers }) => markers).filter((marker) => marker.item === item).length;
    document.title = [...rooms.map(({ template, rows }) => pack.rooms[template].tags + rows.join('').match(/a/g).length), has('enemies/new-enemy'), has('tables/new-table')].join(' ');`;
    await openOwnGame(page, code, { 'pack.json': JSON.parse(bytes) });
    await expect(page).toHaveTitle('cave3 cave3 deep3 deep3 8 2');
  },
);

test(
  'a map and a sheet are imported, three breaks are mended from the problems list, and a snapshot is restored',
  { tag: '@soak' },
  async ({ page, designer }) => {
    await startWith(/^Starter/, page, designer);
    await designer.command('Snapshots');
    await designer.type('Snapshot name', 'Untouched');
    await expect(page.getByRole('listitem', { name: 'Untouched' })).toBeVisible();
    await designer.press('Escape');

    await designer.drop(
      'vault.tmj',
      JSON.stringify(
        tmjOf(['#########', ...Array(5).fill('#.......#'), '#########'], [{ type: 'Player', x: 72, y: 88 }]),
      ),
    );
    await designer.button('Import 1 item').click();
    await expect(designer.heading()).toHaveText(/vault/i);
    await designer.drop('enemies.csv', 'Name;HP\r\nClod;4,5\r\n');
    await designer.button('Import 1 item').click();
    expect((await designer.stored('enemies/clod')).hitPoints).toBe(4.5);

    await designer.command('Orbit');
    await designer.command('Delete…');
    await designer.button('Delete, and leave errors there').click();
    await designer.command('Boomerang');
    await designer.type('Flight time', '0.5');
    await designer.command('Crossroads');
    await designer.button('Floor').click();
    await designer.click(cell(3, 0));

    await designer.button('1 error').click();
    const problems = page.getByRole('list', { name: 'Problems' }).getByRole('listitem');
    await problems
      .filter({ hasText: 'Set D' })
      .getByRole('button', { name: /Wave 2 › Pattern/ })
      .click();
    await select(page, 'Pattern', 'Ribbon');
    await problems.getByRole('button', { name: /^Fly for/ }).click();
    await problems.getByRole('button', { name: 'Close the wall' }).click();
    await expect(problems.filter({ hasNotText: /vault/i })).toHaveCount(0);

    await designer.command('Snapshots');
    await page.getByRole('listitem', { name: 'Untouched' }).getByRole('button', { name: 'Restore' }).click();
    await expect.poll(() => designer.stored('rooms/vault')).toBeUndefined();
    expect([
      (await designer.stored('enemies/clod')).hitPoints,
      (await designer.stored('rounds/set-d')).waves[1].pattern,
    ]).toEqual([3, 'orbit']);
    await expect(page.getByText('No problems.')).toBeVisible();
  },
);
