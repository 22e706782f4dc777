// Takes the manual's pictures from the built editor.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { serveSite } from '../tests/browser/serve.js';
import { ensureChromium, launchOptions } from './chromium.js';
import { root } from './run.js';

ensureChromium();
const site = await serveSite();
const browser = await chromium.launch(launchOptions());

async function shoot(name, address, arrange) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' });
  await page.clock.install();
  await page.goto(`${site.url}#${address}`);
  await page.getByText('Saved', { exact: true }).waitFor();
  await arrange(page);
  await page.screenshot({ path: join(root, 'docs/images', `${name}.png`) });
  await page.close();
}

/** Starts the play-test and stops the clock, so that every run gives the same picture. */
async function play(page, start = () => page.keyboard.press('t')) {
  await start();
  await page.getByRole('region', { name: 'Play-test' }).waitFor();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.keyboard.press('r');
}

await shoot('editor', 'patterns/spiral', async (page) => {
  for (let point = 0; point < 5; point++) await page.keyboard.press(']');
  await play(page);
  await page.clock.runFor(1350);
  await page.keyboard.down('Space');
  await page.clock.runFor(450);
});

await shoot('campaign', 'campaigns/arcade', async (page) => {
  await page.getByRole('button', { name: 'Spread shot' }).click();
  await play(page, () => page.getByRole('button', { name: 'Play from level 5' }).click());
  await page.clock.runFor(4000);
  await page.keyboard.down('Space');
  await page.clock.runFor(900);
});

await shoot('enemy', 'enemies/clod', async (page) => {
  await page.getByRole('button', { name: 'Quake', exact: true }).click();
  await page.getByLabel('Quake cooldown').fill('14');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Fit weights' }).waitFor();
  await play(page);
  await page.clock.runFor(2900);
  await page.mouse.move(950, 450);
  await page.mouse.down();
  await page.mouse.move(975, 530);
  await page.clock.runFor(200);
});

await shoot('table', 'tables/solar-chest', async (page) => {
  await page.getByRole('heading', { name: 'Exact odds' }).waitFor();
  await page.getByText('×10–20').click();
});

await shoot('room', 'rooms/root-cellar', (page) => page.getByText(/^in \d+% of runs/).waitFor());

await shoot('dungeon', 'dungeons/descent', async (page) => {
  await page.getByRole('button', { name: /^seed 3/ }).click();
  await page.getByText('seeds give a dungeon').waitFor();
  await page.locator('.map-label').nth(7).hover();
  await play(page, () => page.getByRole('button', { name: 'Play from room 8' }).click());
  await page.clock.runFor(2600);
});

await shoot('board', 'boards/garden', async (page) => {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.getByRole('button', { name: 'Restart the preview' }).click();
  await page.getByRole('listitem', { name: 'Rule 2' }).click({ position: { x: 5, y: 5 } });
  await page.clock.runFor(14_000);
});

await shoot('menu', 'menus/descent', (page) => page.getByRole('button', { name: 'How to play' }).hover());

await shoot('rewind', 'patterns/spiral', async (page) => {
  await page.getByRole('button', { name: 'Watch' }).click();
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  await page.getByRole('button', { name: 'Overlays' }).click();
  await page.getByText('Show hit boxes').click();
  await page.getByRole('slider', { name: 'Moment of the run' }).fill('590');
  await page.getByRole('tab', { name: 'Events' }).click();
  await page.getByRole('textbox', { name: 'Flight time' }).fill('2.2');
  await page.keyboard.press('Enter');
  await page.getByRole('status', { name: 'Outcome' }).getByText('40 / 40 →').waitFor();
  await page.getByRole('img', { name: 'searching' }).waitFor({ state: 'hidden' });
});

await shoot('balance', 'dungeons/descent', async (page) => {
  await page.getByRole('button', { name: 'Balance', exact: true }).click();
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await page.getByText('Seeds 1 to 100').waitFor({ timeout: 120_000 });
  await page.getByRole('slider', { name: /^Runs by score/ }).hover({ position: { x: 60, y: 84 } });
});

await browser.close();
await site.close();
