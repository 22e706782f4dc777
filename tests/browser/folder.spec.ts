// The editor on a project folder, through the server of `setpiece edit`.

import { execSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { ServedFolder } from '../../cli/server/served-folder.ts';
import { startServer } from '../../cli/server/server.ts';
import setpiece from '../../cli/server/vite.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { Designer, expect, placesOfColor, test as base } from './designer.ts';

const GLIDE = 'patterns/glide';

const test = base.extend({
  /** A copy of the Phaser example, with the editor serving its content. */
  disk: async ({ page, complaints }, provide) => {
    const root = mkdtempSync(join(tmpdir(), 'setpiece-folder-'));
    cpSync('examples/phaser', root, {
      recursive: true,
      filter: (path) => !/node_modules|\.setpiece/.test(path),
    });
    const folder = join(root, 'content');
    const start = (port) =>
      startServer(new ServedFolder(builtInKinds, folder), process.env.SETPIECE_SITE_FOLDER, port);
    let server = await start(0);
    const disk = {
      root,
      file: (address) => join(folder, `${address}.json`),
      read: (address) => JSON.parse(readFileSync(disk.file(address), 'utf8')),
      change: (address, from, to) =>
        writeFileSync(disk.file(address), readFileSync(disk.file(address), 'utf8').replace(from, to)),
      git: (command) =>
        execSync(`git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false ${command}`, {
          cwd: folder,
          encoding: 'utf8',
          stdio: 'pipe',
        }),
      stop: () => server.close(),
      restart: async () => (server = await start(Number(new URL(server.url).port))),
      async open(address, tab = page) {
        await tab.goto(`${server.url}#${address}`);
        await expect(tab.getByRole('complementary', { name: 'Inspector' })).toBeVisible();
      },
    };
    await provide(disk);
    await page.close();
    await server.close();
    rmSync(root, { recursive: true });
    // The browser logs each request that fails, which these tests bring about on purpose.
    complaints.splice(
      0,
      Infinity,
      ...complaints.filter((text) => !text.startsWith('Failed to load resource')),
    );
  },
});

const banner = (page) => page.locator('.save-banner');

test('an edit changes only its own files, a checkout reloads, and two new rooms merge with no conflict', async ({
  page,
  designer,
  disk,
}) => {
  for (const command of ['init -qb main', 'add -A', 'commit -qm Start', 'checkout -qb ann'])
    disk.git(command);
  await disk.open(GLIDE);
  expect(page.url()).not.toContain('token');
  await designer.press('ControlOrMeta+s');
  await designer.saved();
  expect(disk.git('status --porcelain')).toBe('');

  await designer.type('Flight time', '9');
  await expect.poll(() => disk.git('diff --numstat')).toBe('1\t1\tpatterns/glide.json\n');
  async function addRoom(name) {
    await designer.command('New room');
    await designer.press('F2');
    await page.getByLabel('Name', { exact: true }).fill(name);
    await designer.press('Enter');
    await expect
      .poll(() => [name.toLowerCase(), 'new-room'].map((id) => existsSync(disk.file(`rooms/${id}`))))
      .toEqual([true, false]);
    await designer.saved();
    for (const command of ['add -A', `commit -qm ${name}`]) disk.git(command);
  }
  await addRoom('Attic');
  disk.git('checkout -q main');
  await expect(designer.field('Flight time')).toHaveValue('6.00');
  await expect(designer.libraryItem('Attic')).toBeHidden();
  await addRoom('Cellar');
  disk.git('merge -q --no-edit ann');
  await expect(designer.libraryItem('Attic')).toBeVisible();
  await designer.saved();
  expect(disk.git('status --porcelain')).toBe('');
});

test('a file that gets conflict markers is named and left untouched, and comes back when it is mended', async ({
  page,
  designer,
  disk,
}) => {
  await disk.open(GLIDE);
  const clean = readFileSync(disk.file('loot/star'), 'utf8');
  const marked = clean.replace('  "points"', '<<<<<<< HEAD\n  "points"');
  writeFileSync(disk.file('loot/star'), marked);
  await page.getByRole('tab', { name: /^Problems/ }).click();
  await expect(page.getByRole('tabpanel')).toContainText(/merge-conflict markers at line 5/i);
  await designer.type('Flight time', '9');
  await expect.poll(() => disk.read(GLIDE).flightSeconds).toBe(9);
  expect(readFileSync(disk.file('loot/star'), 'utf8')).toBe(marked);
  writeFileSync(disk.file('loot/star'), clean);
  await expect(page.getByRole('tab', { name: 'Problems', exact: true })).toBeVisible();
});

test('edits made while the server is down outlast the tab, and one that clashes is asked about with both shown', async ({
  context,
  page,
  designer,
  disk,
}) => {
  await disk.open(GLIDE);
  await disk.stop();
  await expect(banner(page)).toContainText('The server is not running');
  await designer.type('Flight time', '9');
  await designer.libraryItem('Loop').click();
  await designer.type('Flight time', '8');
  await designer.press('ControlOrMeta+s');
  await expect(banner(page)).toContainText('Your edits are kept in this browser');
  const keptCount = () =>
    page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('setpiece'));
      return (
        await result(
          database
            .transaction('notes')
            .objectStore('notes')
            .get([new URLSearchParams(location.search).get('project'), 'unsaved']),
        )
      ).length;
    });
  await expect.poll(keptCount).toBe(2);
  await page.close();

  disk.change(GLIDE, '"flightSeconds": 6', '"flightSeconds": 4');
  await disk.restart();
  const later = new Designer(await context.newPage());
  await disk.open(GLIDE, later.page);
  await expect.poll(() => disk.read('patterns/loop').flightSeconds).toBe(8);
  await later.button('Compare and choose…').click();
  await expect(later.page.getByRole('region', { name: 'Your edit' }).locator('mark')).toHaveText(
    '"flightSeconds": 9,',
  );
  await expect(later.page.getByRole('region', { name: 'Changed outside' }).locator('mark')).toHaveText(
    '"flightSeconds": 4,',
  );
  expect(disk.read(GLIDE).flightSeconds).toBe(4);
  await later.button('Keep mine').click();
  await later.saved();
  await expect.poll(() => disk.read(GLIDE).flightSeconds).toBe(9);
  await later.press('ControlOrMeta+z');
  await expect.poll(() => disk.read(GLIDE).flightSeconds).toBe(4);
});

test('an open dialog never writes over an outside change, and a folder that is made again is still watched', async ({
  page,
  designer,
  disk,
}) => {
  await disk.open(GLIDE);
  await designer.press('F2');
  disk.change(GLIDE, '"flightSeconds": 6', '"flightSeconds": 4');
  await expect(page.getByText('changed from outside while the dialog was open')).toBeVisible();
  rmSync(join(disk.root, 'content'), { recursive: true });
  await expect(banner(page)).toContainText('does not exist');
  cpSync('examples/phaser/content', join(disk.root, 'content'), { recursive: true });
  await expect(banner(page)).toBeHidden();
  disk.change(GLIDE, '"flightSeconds": 6', '"flightSeconds": 3');
  await designer.command('Glide');
  await expect(designer.field('Flight time')).toHaveValue('3.00');
});

test(
  'a tab that outlives its server saves once the new address has been opened',
  { tag: '@soak' },
  async ({ context, page, designer, disk }) => {
    await disk.open(GLIDE);
    await disk.stop();
    await designer.type('Flight time', '9');
    await disk.restart();
    await expect(banner(page)).toContainText('open the address that it printed');
    const other = new Designer(await context.newPage());
    await disk.open(GLIDE, other.page);
    await expect(other.field('Flight time')).toHaveValue('9.00');
    await designer.saved();
  },
);

test('a disk that refuses a write is named, and the outside version of a clash can be taken and undone', async ({
  page,
  designer,
  disk,
}) => {
  await disk.open(GLIDE);
  const obstacle = disk.file('patterns/.glide') + '.setpiece-draft';
  mkdirSync(join(obstacle, 'inside'), { recursive: true });
  await designer.type('Flight time', '9');
  await expect(banner(page)).toContainText('Not saved: patterns/glide.json');
  disk.change(GLIDE, '"flightSeconds": 6', '"flightSeconds": 4');
  await designer.button('Compare and choose…').click();
  rmSync(obstacle, { recursive: true });
  await designer.button('Take the outside one').click();
  await expect(designer.field('Flight time')).toHaveValue('4.00');
  await designer.saved();
  await designer.press('ControlOrMeta+z');
  await expect.poll(() => disk.read(GLIDE).flightSeconds).toBe(9);
});

test(
  'the Phaser example follows a drag in the editor with no reload, and shows an error in Vite’s overlay',
  { tag: '@soak' },
  async ({ context, designer, disk }) => {
    const vite = await createServer({
      root: disk.root,
      configFile: false,
      logLevel: 'silent',
      plugins: [setpiece()],
      resolve: {
        alias: {
          'setpiece/link': resolve('runtime/link/index.ts'),
          setpiece: resolve('content/index.ts'),
          phaser: resolve('node_modules/phaser/dist/phaser.esm.min.js'),
        },
      },
      optimizeDeps: { entries: [], noDiscovery: true },
      server: { host: '127.0.0.1', port: 0, fs: { strict: false } },
    });
    await vite.listen();
    try {
      const game = await context.newPage();
      await game.goto(vite.resolvedUrls.local[0]);
      // placesOfColor takes a canvas for a 600 × 800 field; this one is 500 px high.
      const lowestPlane = async () =>
        Math.max(
          0,
          ...(await placesOfColor(game.locator('canvas'), '#ff7ab6')).map(({ y }) => (y * 500) / 800),
        );
      await expect.poll(lowestPlane, { intervals: [100], timeout: 30_000 }).toBeGreaterThan(240);
      expect(await lowestPlane()).toBeLessThan(300);
      await game.evaluate(() => (window.isSamePage = true));

      await disk.open(GLIDE);
      await designer.grab([400, 260], [400, 350], [400, 440]);
      await expect.poll(lowestPlane, { intervals: [100], timeout: 30_000 }).toBeGreaterThan(400);
      await designer.page.mouse.up();
      await designer.saved();

      disk.change(GLIDE, '"wingspan": 40', '"wingspan": 400');
      await expect(game.locator('vite-error-overlay')).toContainText(
        'patterns/glide.json: custom.wingspan: must be a number from 10 to 120',
      );
      await designer.button('Clear Wingspan').click();
      await expect(game.locator('vite-error-overlay')).toHaveCount(0);
      expect(await game.evaluate(() => window.isSamePage)).toBe(true);
      await game.close();

      await designer.command('New room');
      await designer.command('Link your own game…');
      await designer.type('Your game’s address', vite.resolvedUrls.local[0]);
      const canvas = designer.page.frameLocator('iframe').locator('canvas');
      await expect.poll(async () => (await placesOfColor(canvas, '#1b2f52')).length).toBeGreaterThan(10_000);
      await designer.page.close();
    } finally {
      await vite.close();
    }
  },
);

test('the bare address opens the folder, and a project in the browser says so and leads back', async ({
  page,
  designer,
  disk,
}) => {
  await disk.open(GLIDE);
  await designer.command('New project');
  await expect(page.getByRole('dialog')).toContainText('kept in this browser, not in the folder');
  await designer.button('Create').click();
  await designer.saved();
  await page.reload();
  await expect(page.getByRole('contentinfo')).toContainText('In this browser');
  await designer.button('Back to the folder').click();
  await expect(designer.libraryItem('Glide')).toBeVisible();
  await page.goto(new URL('/', page.url()).href);
  await expect(page.getByRole('contentinfo')).toContainText('In the folder “content”');
});

test('a reload during a save keeps the last edit, and a file that turns unreadable is named and stays', async ({
  page,
  designer,
  disk,
}) => {
  await disk.open(GLIDE);
  // The write arrives, and its answer does not.
  await page.route('**/api/write', (route) => void route.fetch(), { times: 1 });
  await designer.type('Flight time', '9');
  await expect.poll(() => disk.read(GLIDE).flightSeconds).toBe(9);
  await designer.type('Flight time', '8');
  page.on('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await expect.poll(() => disk.read(GLIDE).flightSeconds).toBe(8);
  await designer.saved();

  symlinkSync('nowhere', disk.file('link'));
  renameSync(disk.file('link'), disk.file(GLIDE));
  await expect(banner(page)).toContainText('patterns/glide.json: is a link');
  await expect(designer.field('Flight time')).toHaveValue('8.00');
});

test('export remembers the last pack of a folder, and tells of what was changed on disk since', async ({
  page,
  designer,
  disk,
}) => {
  await disk.open(GLIDE);
  await designer.button('Export').click();
  await designer.download(() => designer.button('Download the pack').click());
  await designer.press('Escape');
  const { flightSeconds } = disk.read(GLIDE);
  disk.change(GLIDE, /"flightSeconds": [\d.]+/, `"flightSeconds": ${2 * flightSeconds}`);
  await designer.button('Export').click();
  await expect(page.getByRole('listitem', { name: GLIDE })).toContainText('Flies 50% slower');
});
