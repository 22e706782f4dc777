import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, near, test } from './designer.ts';

const SPLIT = 'patterns/top-split';

test('search, duplicate and the palette lead to items, and a reload returns to the same one', async ({
  page,
  designer,
}) => {
  await designer.openOnly(
    'patterns/spiral',
    'patterns/left-s-curve',
    'patterns/right-s-curve',
    'ships/interceptor',
  );
  await page.getByRole('searchbox').fill('s-cur');
  await expect(page.getByRole('navigation').getByRole('button', { name: /S-curve|Spiral/ })).toHaveText([
    'Left S-curve',
    'Right S-curve',
  ]);
  await designer.libraryItem('Right S-curve').click();
  await designer.inOneStep('patterns/right-s-curve-copy', () => designer.press('ControlOrMeta+d'));
  await expect(designer.heading()).toHaveText('Right S-curve copy');
  await designer.command('Interceptor');
  await expect(page).toHaveURL(/#ships\/interceptor$/);
  await page.reload();
  await expect(designer.heading()).toHaveText('Interceptor');
});

test('a rename rewrites references, fires no shortcut while typing, and undoes whole', async ({
  page,
  designer,
}) => {
  await designer.openOnly('patterns/spiral', 'rounds/set-a');
  const name = 'Top pft </script><b>=1+1 Зал 一';
  await designer.inOneStep('rounds/set-a', async () => {
    await designer.press('F2');
    await page.getByLabel('Name', { exact: true }).pressSequentially(name);
    await designer.press('Delete');
    await page.getByLabel('Id', { exact: true }).fill('braid');
    await expect(page.getByRole('alert')).toHaveText('There is already a patterns/braid.');
    await page.getByLabel('Id', { exact: true }).fill('whirl');
    await designer.press('Enter');
  });
  await expect(designer.heading()).toHaveText(name);
  await expect(designer.button('Select')).toHaveAttribute('aria-pressed', 'true');
  expect((await designer.stored('rounds/set-a')).waves[3].pattern).toBe('whirl');
  expect(await designer.stored('patterns/spiral')).toBeUndefined();
});

test('delete shows where an item is used; the error leads to its place, and blocks the pack but not the zip', async ({
  page,
  designer,
}) => {
  await designer.openOnly('patterns/orbit', 'rounds/set-d');
  await designer.choose('Item actions', 'Delete…');
  await expect(page.getByRole('dialog')).toContainText('Set D rounds/set-d · Wave 2 › Pattern');
  await designer.button('Delete, and leave errors there').click();

  await designer.button('Export').click();
  await expect(designer.button('Download the pack')).toBeDisabled();
  const { bytes } = await designer.download(() => designer.button('Project as a zip').click());
  await page.getByRole('button', { name: /refers to patterns\/orbit/ }).click();
  await expect(designer.heading()).toHaveText('Set D');
  await expect(page.getByRole('region', { name: 'Wave 2 of 5' })).toContainText(
    'Refers to patterns/orbit, which does not exist',
  );

  await designer.press('ControlOrMeta+z');
  await expect(designer.button('1 error')).toBeHidden();
  await designer.drop('small.zip', bytes);
  await expect(designer.button('1 error')).toBeVisible();
});

test(
  'a file with conflict markers is kept, named, and can be mended',
  { tag: '@soak' },
  async ({ page, designer }) => {
    await designer.openOnly('patterns/rain');
    const files = unzipSync(
      (await designer.download(() => designer.command('Download the project as a zip'))).bytes,
    );
    const clean = JSON.stringify(JSON.parse(strFromU8(files['patterns/rain.json'])), null, 2);
    const conflict = clean.replace(
      '  "name": "Rain",\n',
      '<<<<<<< HEAD\n  "name": "Rain",\n=======\n  "name": "Hail",\n>>>>>>> b\n',
    );
    await designer.drop('merged.zip', zipSync({ ...files, 'patterns/rain.json': strToU8(conflict) }));
    await designer.button('1 error').click();
    await designer.saved();
    await page.reload();
    const again = unzipSync(
      (
        await designer.download(
          async () => (await designer.saved(), designer.command('Download the project as a zip')),
        )
      ).bytes,
    );
    expect(strFromU8(again['patterns/rain.json'])).toBe(conflict);

    await designer.button('1 error').click();
    await page
      .getByRole('button', { name: /patterns\/rain.json has merge-conflict markers at line 3/ })
      .click();
    await designer.field('File text').fill(clean.replace('Rain', 'Hail'));
    await designer.button('Use this text').click();
    await expect(designer.heading()).toHaveText('Hail');
    await expect(designer.button('1 error')).toBeHidden();
  },
);

test('a dropped pack opens as another project; a bad one changes nothing', async ({ page, designer }) => {
  await designer.openOnly(SPLIT);
  const url = page.url();
  const pack = { format: 'setpiece', formatVersion: 1, name: 'Mine', ships: { a: { speed: 'fast' } } };
  for (const [text, message] of [
    ['{ nope', 'x.json: is not JSON'],
    ['{}', 'x.json: is not a Setpiece pack'],
    [JSON.stringify({ ...pack, formatVersion: 3 }), 'format 3 is newer'],
    [JSON.stringify(pack), 'x.json: ships/a: speed: must be a number'],
  ]) {
    await designer.drop('x.json', text);
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(message);
    await designer.button('OK').click();
  }
  expect(page.url()).toBe(url);

  await designer.drop('x.json', JSON.stringify({ ...pack, ships: { a: {} } }));
  await expect(designer.heading()).toHaveText('a');
  await designer.saved();
  await page.reload();
  await designer.choose('Project: Mine', 'Small');
  await designer.choose('Project: Small', 'Delete the project…');
  await designer.button('Delete for good').click();
  await designer.button('Project: Mine').click();
  await expect(page.getByRole('menuitemcheckbox')).toHaveText([/^Mine/]);
});

test('a number field takes 0,5, keeps its value when emptied, and drags by its label', async ({
  page,
  designer,
}) => {
  await designer.openOnly(SPLIT);
  await designer.inOneStep(SPLIT, () => designer.type('Stagger', '0,5'));
  await designer.type('Stagger', '');
  await designer.type('Stagger', 'soon');
  await expect(page.getByText('Stagger: "soon" is not a number.')).toBeVisible();
  await expect(designer.field('Stagger')).toHaveValue('0.50');
  await designer.inOneStep(SPLIT, () => designer.dragElement(page.getByText('Flight time'), 100, 0));
  expect(await designer.stored(SPLIT)).toMatchObject({ staggerSeconds: 0.5, flightSeconds: 3.5 });
});

test('a number that is still being typed lands in its own item when another is clicked', async ({
  designer,
}) => {
  await designer.openOnly(SPLIT, 'patterns/braid');
  await designer.field('Flight time').fill('5');
  await designer.libraryItem('Braid').click();
  expect([
    (await designer.stored(SPLIT)).flightSeconds,
    (await designer.stored('patterns/braid')).flightSeconds,
  ]).toEqual([5, 3]);
});

test('a write that fails half way stores nothing of it, says so, and is made good', async ({
  page,
  designer,
}) => {
  await designer.openOnly('patterns/spiral', 'rounds/set-a');
  await page.evaluate(() => {
    const real = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put');
    window.mendStorage = () => Object.defineProperty(IDBObjectStore.prototype, 'put', real);
    IDBObjectStore.prototype.put = function (value, key) {
      if (key?.[1] === 'rounds/set-a.json') throw new DOMException('Full', 'QuotaExceededError');
      return real.value.call(this, value, key);
    };
  });
  await designer.press('F2');
  await page.getByLabel('Name', { exact: true }).fill('Whirl');
  await designer.press('Enter');
  await expect(designer.button('Not saved')).toBeVisible();

  const other = await page.context().newPage();
  await other.goto(page.url().replace('whirl', 'spiral'));
  await expect(other.getByRole('heading', { name: 'Spiral' })).toBeVisible();
  await other.close();

  await page.evaluate(() => window.mendStorage());
  await designer.press('ControlOrMeta+s');
  expect((await designer.stored('rounds/set-a')).waves[3].pattern).toBe('whirl');
});

test('two fingers pan, and a pinch zooms at the pointer', async ({ page, designer }) => {
  await designer.openOnly(SPLIT);
  const [x, y] = await designer.at([90, 380]);
  await page.mouse.move(x, y);
  await page.mouse.wheel(-30, 50);
  await expect.poll(() => designer.at([90, 380])).toEqual(near(x + 30, y - 50));
  const { zoom } = await designer.camera();
  await page.mouse.move(x + 30, y - 50);
  await designer.holding('Control', () => page.mouse.wheel(0, -20));
  await expect.poll(async () => (await designer.camera()).zoom).toBeGreaterThan(zoom * 1.2);
  expect(await designer.at([90, 380])).toEqual(near(x + 30, y - 50));
  await designer.holding('Space', () => designer.drag([90, 380], [190, 380]));
  expect((await designer.at([90, 380]))[0]).toBeGreaterThan(x + 90);
  await expect(designer.button('Undo')).toBeDisabled();
  await designer.press('Shift+Digit1');
  await expect.poll(() => designer.at([90, 380])).toEqual([x, y]);
});

test(
  'a round’s waves, scoring and texts are edited, and the history travels through them',
  { tag: '@soak' },
  async ({ page, designer }) => {
    await designer.openOnly('rounds/set-a', 'patterns/orbit');
    await page.getByLabel('Add a wave').selectOption('Orbit');
    await designer.type('Perfect bonus', '20,000');
    await designer.field('Title').fill('');
    await designer.field('Title').pressSequentially('STOP prt');
    await designer.press('Enter');
    const round = await designer.stored('rounds/set-a');
    expect([round.waves[5], round.scoring.perfectBonus, round.texts.title]).toEqual([
      { pattern: 'orbit', startSeconds: 10, sprite: 'jelly' },
      20_000,
      'STOP prt',
    ]);
    await expect(page.getByText('Top score')).toHaveText('Top score 27,200');

    await page.getByRole('tab', { name: 'History' }).click();
    await expect(page.getByRole('list', { name: 'History' }).getByRole('listitem')).toHaveCount(4);
    await designer.button('As opened').click();
    await expect.poll(async () => (await designer.stored('rounds/set-a')).waves.length).toBe(5);
  },
);

test('the play-test pauses, restarts, and keeps the last good content only while its own items have errors', async ({
  page,
  designer,
}) => {
  await designer.openOnly('rounds/set-a', 'patterns/orbit');
  await designer.press('t');
  const panel = page.getByRole('region', { name: 'Play-test' });
  const seconds = async () => parseFloat(await panel.getByRole('timer').textContent());
  await expect.poll(seconds).toBeGreaterThan(0.3);
  await designer.button('Pause').click();
  await expect(designer.button('Resume')).toBeVisible();
  await designer.type('Seed', '77');
  await expect(designer.button('Pause')).toBeVisible();

  for (const [name, isUsed] of [
    ['Orbit', false],
    ['Braid', true],
  ]) {
    await designer.command(name);
    await designer.type('Ships', '200');
    await page.getByRole('combobox', { name: 'Mirror' }).selectOption('Both');
    await designer.type('Ships', '200');
    await expect(page.getByRole('complementary')).toContainText('the limit is 256');
    await expect(panel.getByRole('alert')).toHaveCount(isUsed ? 1 : 0);
  }
  const before = await seconds();
  await expect.poll(seconds).not.toBe(before);
  await designer.type('Ships', '2');
  await expect(panel.getByRole('alert')).toBeHidden();
  await designer.button('Stop').click();
  await expect(panel).toBeHidden();
});

test(
  'every kind can be made in an empty project, and the result exports',
  { tag: '@soak' },
  async ({ page, designer }) => {
    await designer.openOnly();
    await designer.button('New item').click();
    const labels = await page.getByRole('menuitem', { name: /^New [^…]+$/ }).allTextContents();
    await designer.press('Escape');
    for (const label of labels) {
      await designer.choose('New item', label);
      await expect(designer.heading()).toHaveText(label === 'New language' ? 'Deutsch' : label);
    }
    await designer.button('Export').click();
    // The board brings its fruit, and the dungeon an enemy with an attack, some gold, and a table of each.
    await expect(page.getByRole('dialog')).toContainText(`${labels.length + 6} items`);
  },
);

test('Enter hands the keys back to the editor, and keys in the game edit nothing', async ({
  page,
  designer,
}) => {
  await designer.openOnly(SPLIT, 'rounds/set-a');
  await designer.click([90, 380]);
  await designer.type('Flight time', '4');
  const before = await designer.stored(SPLIT);
  await designer.press('t');
  await expect(page.getByRole('application', { name: 'Small' })).toBeFocused();
  for (const key of ['ArrowDown', 'Backspace', 'm']) await designer.press(key);
  expect(await designer.stored(SPLIT)).toEqual(before);
  await designer.command('Delete…');
  await designer.button('Delete with its uses').click();
  await expect(page.getByRole('region', { name: 'Play-test' })).toBeHidden();
});

test(
  'export tells what changed since the last one, and offers the next version',
  { tag: '@soak' },
  async ({ page, designer }) => {
    const changes = page.getByRole('region', { name: 'What changed' });
    await designer.openOnly(SPLIT, 'rounds/set-a');
    await designer.button('Export').click();
    const first = await designer.download(() => designer.button('Download the pack').click());
    await designer.press('Escape');
    await designer.type('Flight time', '2');
    await designer.saved();
    await page.reload();
    await designer.button('Export').click();
    await expect(changes.getByRole('listitem', { name: 'rounds/set-a' })).toContainText(
      'Wave 1 is 50% faster',
    );
    await designer.button('Use 1.0.1').click();
    await expect(designer.field('Version')).toHaveValue('1.0.1');
    await expect(changes).toContainText('1.0.1 covers it');

    async function compareWith(name, text) {
      const chooser = page.waitForEvent('filechooser');
      await designer.button('Compare with a pack…').click();
      await (await chooser).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
    }
    await compareWith('notes.json', '{}');
    await expect(changes.getByRole('alert')).toContainText('notes.json: is not a Setpiece pack');
    const older = JSON.parse(first.bytes);
    await compareWith('older.json', JSON.stringify({ ...older, loot: { ...older.loot, key: {} } }));
    await expect(changes).toContainText('Major: 1.0.0 → 2.0.0. 1 id removed');

    await changes.getByRole('listitem', { name: 'rounds/set-a' }).getByRole('button').click();
    await expect(page).toHaveURL(/#rounds\/set-a$/);
    await designer.press('ControlOrMeta+z');
    await expect.poll(async () => (await designer.stored('setpiece')).version).toBe('1.0.0');
  },
);

test('a version that is not one blocks the download', async ({ page, designer }) => {
  await designer.openOnly(SPLIT);
  await designer.button('Export').click();
  await designer.field('Version').fill('2.0');
  await designer.button('Download the pack').click();
  await expect(page.getByRole('alert')).toHaveText('This must be a version such as "1.0.0".');
  await designer.field('Version').fill('2.0.0');
  expect((await designer.download(() => designer.button('Download the pack').click())).name).toBe(
    'small-2.0.0.json',
  );
});
