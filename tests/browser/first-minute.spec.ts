import { builtInKinds } from '../../content/kinds/kinds.ts';
import { kindNames } from '../../content/pack/content.ts';
import { expect, test } from './designer.ts';

test.use({ viewport: { width: 1280, height: 720 } });

test(
  'a first visit: templates, recent projects, keys, a large game and the theme',
  { tag: '@soak' },
  async ({ page, designer }) => {
    const start = page.getByRole('dialog', { name: 'Start' });
    const recent = start.getByRole('region', { name: 'Recent projects' }).getByRole('button');
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const [DARK, LIGHT] = ['rgb(20, 22, 27)', 'rgb(238, 240, 244)'];

    await page.goto('./');
    await start.getByRole('button', { name: /^Snake .* 2 boards/ }).click();
    await expect(designer.heading()).toHaveText('Garden');
    await designer.saved();
    await designer.button('Setpiece').click();
    await expect(recent).toHaveText([/^Snake/]);
    await start.getByRole('button', { name: /^Empty/ }).click();
    await designer.saved();
    await designer.command('Start screen');
    await expect(recent).toHaveText([/^My game/, /^Snake/]);
    await recent.last().click();
    await expect(designer.heading()).toHaveText('Garden');

    // The field is 3 by 4, so its height decides how large it shows.
    const game = page.getByRole('region', { name: 'Play-test' }).getByRole('application');
    const gameHeight = async () => (await game.boundingBox()).height;
    await designer.press('t');
    await expect.poll(gameHeight).toBeGreaterThan(360);
    await designer.press('Shift+F');
    await expect.poll(gameHeight).toBeGreaterThan(520);

    const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
    const line = (text) => sheet.getByRole('listitem').filter({ hasText: text });
    await designer.press('?');
    await expect(line('Take over from here')).toHaveText(/Enter$/);
    await sheet.getByRole('tab', { name: 'Rooms' }).click();
    await expect(line(/^Door/)).toHaveText('Door D');
    await designer.press('Escape');
    await expect(game).toBeFocused();
    await designer.press('t');
    await designer.button('Export').hover();
    await expect(page.getByRole('tooltip')).toHaveText(/(Ctrl|⌘) E$/);

    expect(await background()).toBe(DARK);
    await page.emulateMedia({ colorScheme: 'light' });
    expect(await background()).toBe(LIGHT);
    await designer.choose('Theme', 'Theme: dark');
    expect(await background()).toBe(DARK);

    // A second visit goes straight to work, and has its theme before the editor's code has run.
    await page.goto('./');
    await expect(designer.button('Project: Snake')).toBeVisible();
    await expect(start).toBeHidden();
    await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await page.reload();
    expect([await page.locator('#editor').innerHTML(), await background()]).toEqual(['', DARK]);
  },
);

/** What a play-test of a new item plays, where that is not the item itself. */
const PLAYED_IN = {
  ships: 'Test round',
  tiles: 'Test room',
  tilesets: 'Test room',
  flows: 'New flow dungeon',
  loot: 'Test chest',
  pickups: 'Test board',
  menus: 'First round',
  languages: 'Test round',
  sprites: 'Test round',
  sounds: 'Test round',
};

/** Where the project then names the new item, or what it needed. */
const PROOFS = {
  patterns: ['patterns/new-pattern', { lanes: [{ path: { length: 3 } }] }],
  rounds: ['rounds/new-bonus-round', { waves: [{ pattern: 'swoop' }] }],
  ships: ['rounds/test-round', { ship: 'new-ship' }],
  tiles: ['rooms/test-room', { rows: expect.arrayContaining(['#....aaaaa....#']) }],
  loot: ['tables/test-chest', { entries: [{ item: 'loot/new-loot' }] }],
  pickups: ['boards/test-board', { rules: [{ pickup: 'new-pickup' }] }],
  sprites: ['rounds/test-round', { waves: [{ sprite: 'new-sprite' }] }],
  sounds: ['rounds/test-round', { sounds: { hit: 'new-sound' } }],
};

test('in an empty project, a new item of every kind plays at once', async ({ page, designer }) => {
  test.slow();
  const panel = page.getByRole('region', { name: 'Play-test' });
  await page.goto('./');
  await page.getByRole('button', { name: /^Empty/ }).click();
  // A declaration is no item to play.
  for (const kind of kindNames(builtInKinds).filter((each) => each !== 'kinds')) {
    const label = `New ${builtInKinds[kind].singular}`;
    const name = kind === 'languages' ? 'Deutsch' : label;
    await page.locator('details').getByText(label, { exact: true }).dispatchEvent('click');
    await designer.name();
    await expect(designer.heading()).toHaveText(name);
    await designer.press('t');
    await expect(panel.getByRole('heading')).toHaveText(PLAYED_IN[kind] ?? name);
    await expect(panel.getByRole('timer')).not.toHaveText('0.00 s');
    await designer.press('t');
    const [address, fields] = PROOFS[kind] ?? [];
    if (address) await expect.poll(() => designer.stored(address)).toMatchObject(fields);
    await designer.press('ControlOrMeta+z');
    await designer.press('ControlOrMeta+z');
    await expect(page.getByText('No items yet.')).toBeVisible();
  }
});
