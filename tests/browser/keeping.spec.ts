// What keeps a designer's work safe in the browser, and what a project declares for its own game.
import { Designer, expect, test } from './designer.ts';

const SPLIT = 'patterns/top-split';

test('one tab writes and the other follows, until it takes over or the first is closed', async ({
  context,
  page,
  designer,
}) => {
  await designer.openOnly(SPLIT);
  const other = new Designer(await context.newPage());
  await other.open(SPLIT);
  await designer.type('Flight time', '7');
  await expect(other.field('Flight time')).toHaveValue('7.00');
  await other.type('Flight time', '2');
  await expect(other.page.getByText('Another tab is editing this project')).toBeVisible();
  await other.press('ControlOrMeta+z');
  await expect(other.field('Flight time')).toHaveValue('7.00');

  await other.button('Edit here instead').click();
  await expect(designer.button('Edit here instead')).toBeVisible();
  await expect(other.button('Edit here instead')).toBeHidden();
  await other.type('Stagger', '0.5');
  await expect(designer.field('Stagger')).toHaveValue('0.50');
  await other.page.close();
  await expect(page.locator('.save-banner')).toBeHidden();
  await designer.type('Flight time', '8');
  await expect.poll(() => designer.stored(SPLIT)).toMatchObject({ flightSeconds: 8, staggerSeconds: 0.5 });
});

test('a project that another tab deletes is stored again, whole, by an edit here', async ({
  context,
  designer,
}) => {
  await designer.openOnly(SPLIT, 'rounds/set-a');
  const other = new Designer(await context.newPage());
  await other.open(SPLIT);
  await designer.command('Delete the project');
  await designer.button('Delete for good').click();
  await expect(other.page.getByRole('alert')).toContainText('another tab deleted this project');
  await other.type('Stagger', '0.6');
  expect((await other.stored('rounds/set-a')).name).toBe('Set A');
});

test('with site data blocked, the editor opens and says that nothing is saved', async ({
  page,
  designer,
}) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    navigator.locks.request = navigator.storage.persist = async () => deny();
    indexedDB.open = deny;
    Object.defineProperty(window, 'localStorage', { get: deny });
  });
  await page.goto(`./#${SPLIT}`);
  await designer.type('Flight time', '7');
  await expect(designer.field('Flight time')).toHaveValue('7.00');
  await expect(page.getByRole('alert')).toContainText('Your edits are only in this tab');
});

test('a snapshot is named and restored, and the state that it replaces is kept; the first edit asks for lasting storage', async ({
  page,
  designer,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.hasAsked = true)));
  await designer.openOnly(SPLIT);
  await designer.type('Flight time', '7');
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  await designer.command('Snapshots');
  await designer.type('Snapshot name', 'Seven <b>');
  const restore = (name) =>
    page.getByRole('listitem', { name, exact: true }).getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByRole('listitem', { name: 'Seven <b>' })).toBeVisible();
  await designer.press('Escape');
  await designer.type('Flight time', '9');
  await designer.saved();

  await page.reload();
  await designer.saved();
  await designer.command('Snapshots');
  await restore('Seven <b>');
  await expect(designer.field('Flight time')).toHaveValue('7.00');
  await designer.command('Snapshots');
  await restore('Before restoring “Seven <b>”');
  await expect(designer.field('Flight time')).toHaveValue('9.00');
});

test('a crash in one view leaves the rest working, and it can be tried again', async ({
  page,
  designer,
  complaints,
}) => {
  await designer.openOnly(SPLIT, 'rooms/accretion-disc');
  await page.evaluate(() => {
    const real = Object.getOwnPropertyDescriptor(CanvasRenderingContext2D.prototype, 'reset');
    window.mend = () => Object.defineProperty(CanvasRenderingContext2D.prototype, 'reset', real);
    CanvasRenderingContext2D.prototype.reset = () => {
      throw new Error('Broken on purpose');
    };
    location.hash = 'tiles/ice';
  });
  await expect(page.getByRole('alert')).toContainText('The view stopped working');
  await designer.inOneStep('tiles/ice', () => designer.type('Friction', '0.5'));
  await page.evaluate(() => window.mend());
  await designer.button('Try again').click();
  await expect(page.getByText(/^Painted in/)).toBeVisible();
  complaints.splice(0, Infinity, ...complaints.filter((text) => !text.includes('Broken on purpose')));
});

test(
  'custom fields and a stat are declared, set, renamed and exported',
  { tag: '@soak' },
  async ({ page, designer }) => {
    const dialog = page.getByRole('dialog');
    async function declare(button, key, choices = {}) {
      await designer.button(button).click();
      await dialog.getByLabel('Key').fill(key);
      for (const [label, value] of Object.entries(choices))
        await (value === true
          ? dialog.getByLabel(label).check()
          : dialog.getByLabel(label, { exact: true }).selectOption(value));
      await dialog.getByRole('button', { name: 'Add', exact: true }).click();
    }
    await designer.open('enemies/clod');
    await declare('New custom field on enemies', '2 armour');
    await expect(dialog.getByRole('alert')).toContainText('the key must be a letter');
    await designer.press('Escape');
    await declare('New custom field on enemies', 'armour');
    await declare('New custom field on enemies', 'carries', {
      Type: 'Reference',
      'Refers to': 'Loot',
      'A list': true,
    });
    await designer.button('Set armour').click();
    await designer.inOneStep('enemies/clod', () => designer.type('armour', '12,5'));
    await designer.button('Set carries').click();
    await designer.button('Add to carries').click();
    await page.getByRole('combobox', { name: /^carry 1$/ }).selectOption('Gold');
    await page.getByRole('combobox', { name: /^carry 2$/ }).selectOption('Star shard');
    await designer.inOneStep('enemies/clod', async () => {
      await designer.button('Edit the field armour').click();
      await designer.type('Key', 'shell');
    });

    await designer.command('Crossroads');
    await designer.click([7.5 * 40, 3.5 * 40]);
    await declare('New custom field on enemy markers', 'asleep', { Type: 'Yes or no' });
    await designer.button('Set asleep').click();
    await page.getByRole('checkbox', { name: 'asleep' }).check();

    await designer.command('Project settings');
    await declare('New custom stat', 'luck');
    await designer.command('New upgrade');
    await page.getByRole('complementary').getByLabel('Stat').selectOption('luck');
    await expect(page.getByRole('table', { name: 'Stats by stacks' })).toContainText('luck11.25');

    await designer.button('Export').click();
    const pack = JSON.parse(
      (await designer.download(() => designer.button('Download the pack').click())).bytes,
    );
    expect([pack.enemies.clod.custom, pack.rooms.crossroads.markers[1].custom]).toEqual([
      { shell: 12.5, carries: ['gold', 'star-shard'] },
      { asleep: true },
    ]);
    await designer.button('Other engines…').click();
    await page.getByRole('radio', { name: 'TypeScript types' }).check();
    expect(String((await designer.download(() => designer.button('Download').click())).bytes)).toContain(
      'carries?: Array<LootId>;',
    );
  },
);

test(
  'an add-on refers to an item of the pack that it requires, and exports',
  { tag: '@soak' },
  async ({ page, designer }) => {
    await designer.openOnly();
    await designer.button('Add to requires').click();
    await designer.type('Base pack', 'starter');
    await designer.command('New enemy');
    await page.getByRole('combobox', { name: 'Sprite', exact: true }).selectOption('Of a required pack…');
    await designer.type('Id', 'clod');
    await designer.button('Export').click();
    const pack = JSON.parse(
      (await designer.download(() => designer.button('Download the pack').click())).bytes,
    );
    expect([pack.requires, pack.enemies['new-enemy'].sprite]).toEqual([
      [{ id: 'starter', atLeast: '1.0.0' }],
      'clod',
    ]);
  },
);
