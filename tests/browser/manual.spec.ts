// The manual's scripts, run as they are printed.

import { exportContent } from '../../content/formats/formats.ts';
import { createFlights } from '../../content/index.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { script } from '../manual.ts';
import { expect, openOwnGame, starterOnDisk, test } from './designer.ts';

const pack = starterOnDisk();

test('the README’s game draws the wave where the samplers put it, and a click takes a ship', async ({
  page,
}) => {
  await openOwnGame(page, script('README.md 1'), { 'pack.json': pack });
  const canvas = page.locator('canvas');
  await canvas.waitFor();
  const nowMs = await page.evaluate(() => performance.now());
  await page.clock.runFor(5000 - (nowMs % 5000) + 1500);
  const { x, y } = createFlights(pack, 'spiral')[0].poseAt(1.5);
  const isShipThere = () =>
    canvas.evaluate((element, at) => element.getContext('2d').getImageData(...at, 1, 1).data[3] > 0, [x, y]);
  expect(await isShipThere()).toBe(true);
  await canvas.click({ position: { x, y } });
  await page.clock.runFor(20);
  expect(await isShipThere()).toBe(false);
});

test('the scripts that mount a game, step one and merge two packs do so', async ({ page }) => {
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  const addOn = { format: 'setpiece', formatVersion: 1, loot: { key: { name: 'Skeleton key' } } };
  const files = { 'pack.json': pack, 'add-on.json': addOn };
  await openOwnGame(page, script('README.md 2'), files);
  await expect(page.getByRole('application', { name: 'Starter pack' })).toBeFocused();
  await openOwnGame(page, script('docs/library.md 1'), files);
  await expect.poll(() => logged).toEqual([expect.stringMatching(/^[1-9]\d+ [\da-f]{16}$/)]);
  await openOwnGame(page, `${script('docs/add-ons.md 1')}; console.log(pack.id, pack.loot.key.name)`, files);
  await expect.poll(() => logged[1]).toBe('starter Skeleton key');
});

test('the Phaser script flies each ship to the end of its path', async ({ page }) => {
  const wave = new TextDecoder().decode(
    exportContent(builtInKinds, pack, 'phaser', { address: 'patterns/top-split' }),
  );
  await page.goto('bare.html');
  await page.addScriptTag({ path: 'node_modules/phaser/dist/phaser.min.js' });
  const ends = await page.evaluate(`new Promise((resolve) => new Phaser.Game({
    type: Phaser.CANVAS, banner: false, audio: { noAudio: true },
    scene: {
      create() {
        this.cache.json.add('wave', ${wave});
        this.tweens.timeScale = 10;
        ${script('docs/exports.md 1')}
      },
      update() {
        const ships = this.children.list;
        // A follower takes its last place on the frame after its tween has finished.
        if (this.isOver) resolve(ships.map(({ x, y }) => ({ x, y })));
        this.isOver = ships.every((ship) => ship.pathTween.isFinished());
      },
    },
  }))`);
  expect(ends).toEqual(
    createFlights(pack, 'top-split').map((flight) => ({
      x: expect.closeTo(flight.pointAt(1).x, 0),
      y: expect.closeTo(flight.pointAt(1).y, 0),
    })),
  );
});
