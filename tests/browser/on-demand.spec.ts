// The parts of the editor that load after its first script, on a network that is slow or fails.

import { gzipSync } from 'node:zlib';
import { test } from '@playwright/test';
import { Designer, expect } from './designer.ts';

/** Passes every request for the script that holds the rooms' editor to `answer`. */
const interceptRooms = (page, answer) =>
  page.route('**/assets/editor-*.js', async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes('roomEditor')) await answer(route);
    else await route.fulfill({ response });
  });

async function askForRoom(page) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('option', { name: 'New room', exact: true }).click();
}

/** Opens a stored project again, with only the scripts that the page itself names. The others wait for `release`. */
async function reopenBare(page, url) {
  await new Designer(page).openOnly('patterns/spiral');
  await page.goto('bare.html');
  const html = await (await page.request.get('./')).text();
  const named = html.match(/assets\/[^"]+\.js/g);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(
    ({ pathname }) => pathname.endsWith('.js') && !named.some((each) => pathname.endsWith(each)),
    (route) => released.then(() => route.continue()),
  );
  await page.goto(url);
  await expect(page.getByText('Loading…')).toBeVisible();
  return { named, release };
}

test('the shell shows with 400 kB of script, gzipped, and a play-test that is asked for then waits for the games', async ({
  page,
}) => {
  const { named, release } = await reopenBare(page, './#patterns/spiral');
  await expect(new Designer(page).libraryItem('Spiral')).toBeVisible();
  let bytes = 0;
  for (const file of named) bytes += gzipSync(await (await page.request.get(file)).body()).length;
  expect(bytes).toBeLessThanOrEqual(400_000);

  await page.getByRole('button', { name: 'Play-test', exact: true }).click();
  release();
  await expect(page.locator('.playtest [data-game] canvas')).toBeVisible();
  await expect(page.getByText('nothing to play')).toBeHidden();
});

test('a link to a play-test, and the lab, wait for the games too', { tag: '@soak' }, async ({ page }) => {
  const { release } = await reopenBare(page, './?play=patterns/spiral&seed=7');
  await page.getByRole('button', { name: 'Balance', exact: true }).click();
  await expect(page.getByText('Loading the lab…')).toBeVisible();
  release();
  await expect(page.locator('.playtest [data-game] canvas')).toBeVisible();
  await expect(page.getByText('Loading the lab…')).toBeHidden();
  await expect(page.getByText(/nothing to play|cannot be played/)).toBeHidden();
});

test(
  'a command for a kind that is still loading waits for it, and its keys work once it shows',
  { tag: '@soak' },
  async ({ page }) => {
    const designer = new Designer(page);
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await interceptRooms(page, (route) => released.then(() => route.continue()));
    await page.goto('./#patterns/spiral');
    await expect(designer.heading()).toHaveText('Spiral');
    await askForRoom(page);
    await page.evaluate(() => (location.hash = 'rooms/pinball-hall'));
    await expect(page.getByText('Loading…')).toBeVisible();
    await expect(designer.heading()).toBeHidden();
    release();
    await designer.name();
    await expect(designer.heading()).toHaveText('New room');
    await expect(page.getByRole('tab', { name: 'Variations' })).toBeVisible();
    await page.getByRole('application').press('e');
    await expect(
      page.getByRole('toolbar').locator('[aria-checked=true], [aria-pressed=true]').first(),
    ).toHaveAccessibleName(/^Erase/);
  },
);

test('a kind that cannot be loaded says so, and the others go on', async ({ page }) => {
  const designer = new Designer(page);
  await interceptRooms(page, (route) => route.abort());
  await page.goto('./#rooms/pinball-hall');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await askForRoom(page);
  await expect(page.getByText('could not be loaded')).toHaveCount(2);
  await designer.command('New pattern');
  await expect(page.getByRole('application', { name: /canvas$/ })).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});
