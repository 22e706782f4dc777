// Own art and sound in the editor, and the files that it ships, opened from disk.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { ship } from '../../cli/ship.ts';
import { png, wav } from '../media.ts';
import { catalogue } from '../play.ts';
import { expect, placesOfColor, playFor, stopClock, test, watchTexts } from './designer.ts';

const MARKUP = '</script><b>Зал 一</b><!--';

/** The starter, with each game made quick to lose. */
async function shipped(testInfo, play) {
  const [folder, file] = [testInfo.outputPath('project'), testInfo.outputPath('game.html')];
  cpSync('content/starter', folder, { recursive: true });
  const change = (path, from, to) =>
    writeFileSync(`${folder}/${path}`, readFileSync(`${folder}/${path}`, 'utf8').replace(from, to));
  change('campaigns/arcade.json', /"lives": \d+/, '"lives": 1');
  change('boards/classic.json', /"lives": \d+/, '"lives": 1');
  change('dungeons/descent.json', /"hearts": \d+/, '"hearts": 1');
  change('dungeons/descent.json', /"damageTaken": \d+/, '"damageTaken": 4');
  for (const path of ['boards/classic.json', 'dungeons/descent.json'])
    change(path, /"endingSeconds": [\d.]+/, '"endingSeconds": 0.2');
  change('menus/snake.json', 'EIGHTH FRUIT', MARKUP);
  await ship(catalogue, folder, play, file, process.env.SETPIECE_SITE_FOLDER);
  return file;
}

/** Gives a function that lists every request but for the file itself. The game's seed is fixed. */
async function openFile(page, file) {
  const requests = [];
  page.on('request', (request) => !/^(file|data):/.test(request.url()) && requests.push(request.url()));
  await page.addInitScript(() => (Math.random = () => 3e-9));
  await page.clock.install();
  await page.goto(pathToFileURL(file).href);
  return () => requests;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page) => page.getByRole('heading');

test.describe('on a small screen', () => {
  test.use({ viewport: { width: 300, height: 400 } });

  for (const [play, title] of [
    ['campaigns/arcade', 'MOTH PATROL'],
    ['dungeons/descent', 'DESCENT'],
    ['boards/classic', MARKUP],
  ])
    test(`${play} goes from its title through the intro, play, pause and settings to a high score that lasts`, async ({
      page,
    }, testInfo) => {
      const requests = await openFile(page, await shipped(testInfo, play));
      const press = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
      };
      await expect(heading(page)).toHaveText(title);
      expect(await page.title()).toBe(title);
      await stopClock(page);
      await press('Enter');
      await page.clock.runFor(500);
      await expect(page.locator('[data-name=intro]')).toBeVisible();
      await press('Enter');
      await expect(page.locator('.coach')).toBeVisible();

      await press('Escape');
      await expect(heading(page)).toHaveText('PAUSED');
      await press('ArrowDown', 'Enter', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Space');
      await expect(page.getByLabel('FPS counter')).toBeChecked();
      await press('Escape', 'Escape', 'Space');
      await page.clock.runFor(1100);
      await expect(page.locator('output')).toHaveText(/^6\d FPS$/);
      while (!(await button(page, 'Quit').isVisible())) await playFor(page, 1000);
      await expect(heading(page)).toHaveText('GAME OVER');
      const entry = await page.locator('li[aria-current=true]').textContent();

      await page.clock.resume();
      await page.reload();
      await button(page, 'High scores').click();
      await expect(page.getByRole('listitem').first()).toHaveText(entry);
      await button(page, 'Back').click();
      await button(page, 'Settings').click();
      await expect(page.getByLabel('Volume')).toHaveValue('0.9');
      expect(requests()).toEqual([]);
    });
});

test('a shipped game has sprites for buttons, fills the screen, obeys its volume, and starts at level 1 whatever its address says', async ({
  page,
}, testInfo) => {
  const texts = await watchTexts(page);
  await page.addInitScript(() => {
    window.gains = [];
    window.GainNode = class extends GainNode {
      constructor(context, options) {
        super(context, options);
        window.gains.push(options.gain);
      }
    };
  });
  await page.goto(
    `${pathToFileURL(await shipped(testInfo, 'campaigns/arcade')).href}?play=rounds/set-b&level=8`,
  );
  await expect(button(page, 'Settings')).toHaveCSS('border-image-source', /^url\("data:image\/png/);
  await button(page, 'Settings').click();
  await page.getByLabel('Full screen').check();
  await expect(page.locator('.game-shell:fullscreen')).toBeVisible();
  await page.getByLabel('Full screen').uncheck();
  await expect(page.locator(':fullscreen')).toHaveCount(0);
  await page.getByLabel('Volume').fill('0.5');
  for (const name of ['Back', 'Play', 'Skip']) await button(page, name).click();
  await page.keyboard.press('ArrowLeft');
  await expect.poll(texts).toContain('LEVEL 1');
  await page.evaluate(() => (window.gains.length = 0));
  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => [...new Set(window.gains)])).toEqual([0.5]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true });

  test('a finger and a gamepad work the menus with storage blocked, and a damaged file says so', async ({
    page,
    complaints,
  }, testInfo) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', {
        get: () => {
          throw new Error('Blocked');
        },
      });
      window.pad = { axes: [], buttons: [] };
      navigator.getGamepads = () => [window.pad];
    });
    const file = await shipped(testInfo, 'boards/classic');
    await openFile(page, file);
    for (const name of ['Play', 'Skip', 'PAUSED']) await button(page, name).tap();
    await stopClock(page);
    async function push(index) {
      for (const pressed of [true, false]) {
        await page.evaluate((state) => (window.pad.buttons[state.index] = state), { index, pressed });
        await page.clock.runFor(40);
      }
    }
    for (const index of [13, 0]) await push(index);
    await expect(heading(page)).toHaveText('Settings');
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]),
    ).toEqual([390, 760]);
    for (const index of [1, 9]) await push(index);
    await expect(heading(page)).toBeHidden();

    const text = readFileSync(file, 'utf8');
    for (const [damaged, words] of [
      [text.replace('{"play"', '{play'), 'Its file is damaged'],
      [text.replace('"bots":[', '"bots":null,"x":['), 'cannot be played'],
      [text.slice(0, -20_000), 'cut short'],
    ]) {
      writeFileSync(file, damaged);
      await page.reload();
      await expect(page.locator('#loading')).toContainText(words);
    }
    // The browser reports the script that is cut short.
    complaints.length = 0;
  });
});

test('a dropped sheet and sound replace the old ones during play, and in the shipped game', async ({
  context,
  page,
  designer,
}, testInfo) => {
  await designer.open('sprites/apple');
  await designer.drop('notes.png', 'not an image', 'image/png');
  await expect(page.getByRole('dialog')).toContainText('notes.png: is not a PNG, WebP or JPEG image');
  await designer.button('OK').click();

  await designer.command('Classic');
  await designer.press('t');
  await designer.command('Apple');
  await designer.inOneStep('sprites/apple', () =>
    designer.drop(
      'berry.png',
      png(16, 8, (x) => (x < 8 ? '#ff00ff' : '#00ffff')),
      'image/png',
    ),
  );
  expect(await designer.stored('sprites/apple')).toMatchObject({
    scale: 3,
    image: { file: 'apple.png', width: 8, height: 8, count: 2 },
  });
  const shows = (canvas, color) =>
    expect
      .poll(async () => (await placesOfColor(canvas, color)).length, { intervals: [70] })
      .toBeGreaterThan(20);
  await shows(page.getByRole('region', { name: 'Play-test' }).getByRole('application'), '#00ffff');
  await designer.press('t');

  await designer.type('Frame height', '4');
  await designer.type('Frame width', '4');
  await expect
    .poll(() => designer.stored('sprites/apple'))
    .toMatchObject({ scale: 6, image: { columns: 4, count: 8 } });
  const sheet = { frames: [{ frame: { x: 0, y: 0, w: 8, h: 8 }, duration: 250 }], meta: {} };
  await designer.drop('berry.json', JSON.stringify(sheet));
  await expect(page.getByText('1 frame, as Aseprite gave them')).toBeVisible();
  await designer.command('Chime');
  await designer.drop('ding.wav', wav(0.25));
  await expect(page.getByText('0.25 s', { exact: true })).toBeVisible();

  await designer.button('Export game').click();
  await page.getByRole('dialog').getByRole('combobox').selectOption('boards/garden');
  const { name, bytes } = await designer.download(() => designer.button('One HTML file').click());
  writeFileSync(testInfo.outputPath(name), bytes);
  expect(String(bytes)).toContain(`data:audio/wav;base64,${Buffer.from(wav(0.25)).toString('base64')}`);
  const game = await context.newPage();
  await game.goto(pathToFileURL(testInfo.outputPath(name)).href);
  await button(game, 'Play').click();
  await shows(game.getByRole('application'), '#ff00ff');
});

test('pixels are drawn, a preset is chosen, and decoration is painted and played', async ({
  page,
  designer,
}) => {
  const pixel = (x, y) => [x * 4 + 2, y * 4 + 2];
  await designer.open('sprites/flora');
  await designer.button('Add a colour').click();
  await designer.inOneStep('sprites/flora', () => designer.drag(pixel(0, 0), pixel(3, 0)));
  await designer.press('f');
  await designer.click(pixel(7, 7));
  const { frames, palette } = await designer.stored('sprites/flora');
  expect([frames[0].rows[0], frames[1].rows[0]]).toEqual(['aaaaaaaa', '........']);

  await designer.command('Proving ground');
  await designer.choose('Add a layer from a sheet', 'Flora');
  await designer.inOneStep('rooms/proving-ground', () =>
    designer.drag([2.5 * 40, 2.5 * 40], [4.5 * 40, 2.5 * 40]),
  );
  expect((await designer.stored('rooms/proving-ground')).decor[0].rows).toEqual(['', '', '. . 0 0 0']);
  await designer.press('t');
  const game = page.getByRole('region', { name: 'Play-test' }).getByRole('application');
  await expect
    .poll(async () => (await placesOfColor(game, palette.at(-1).color)).length)
    .toBeGreaterThan(500);
  await designer.press('t');

  await designer.command('Clink');
  await designer.inOneStep('sounds/clink', () => designer.button('Explosion').click());
  expect(await designer.stored('sounds/clink')).toMatchObject({ name: 'Clink', wave: 'noise' });
});

test('a reload keeps the running score, and another game from the same template does not show it', async ({
  page,
  context,
  designer,
}, testInfo) => {
  async function exported(file) {
    await designer.button('Export game').click();
    await page.getByRole('dialog').getByRole('combobox').selectOption('rounds/set-a');
    const { bytes } = await designer.download(() => designer.button('One HTML file').click());
    writeFileSync(testInfo.outputPath(file), bytes);
    return pathToFileURL(testInfo.outputPath(file)).href;
  }
  await designer.open('rounds/set-a');
  const first = await exported('first.html');
  // This takes back its own id, which leaves the project as the template made it.
  await designer.press('Control+z');
  const second = await exported('second.html');

  const game = await context.newPage();
  await game.clock.install();
  await game.goto(first);
  await expect(heading(game)).toBeVisible();
  await stopClock(game);
  await button(game, 'Play').click();
  await game.keyboard.down('Space');
  await playFor(game, 7000);
  await game.keyboard.up('Space');
  await game.clock.resume();
  for (const [url, count] of [
    [first, 1],
    [second, 0],
  ]) {
    await game.goto(url);
    await button(game, 'High scores').click();
    await expect(button(game, 'Back')).toBeVisible();
    await expect(game.getByRole('listitem').filter({ hasNotText: '–' })).toHaveCount(count);
  }
});
