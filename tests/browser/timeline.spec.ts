import { expect, placesOfColor, stopClock, test } from './designer.ts';

const SET_A = 'rounds/set-a';
const playhead = (page) => page.getByRole('timer', { name: 'Playhead' });
const seconds = async (page) => parseFloat(await playhead(page).textContent());
const ruler = (page) => page.getByRole('slider', { name: 'Time' });
const shipsLayer = (page) => page.locator('.surface canvas').nth(1);
const inkOn = (canvas) =>
  canvas.evaluate((element) =>
    element
      .getContext('2d')
      .getImageData(0, 0, element.width, element.height)
      .data.some((value) => value > 0),
  );

/** Set A's timeline is 12 s wide. */
const pixelsPerSecond = async (page) => (await ruler(page).boundingBox()).width / 12;

test('waves drag to retime and to reorder, by mouse or by keys', async ({ page, designer }) => {
  await designer.openOnly(SET_A);
  const bar = (number) => page.getByRole('button', { name: new RegExp(`^Wave ${number},`) });
  const waves = async () =>
    (await designer.stored(SET_A)).waves.map((wave) => `${wave.pattern} ${wave.startSeconds}`);
  await designer.inOneStep(SET_A, async () =>
    designer.dragElement(bar(2), 0.75 * (await pixelsPerSecond(page)), 0),
  );
  await designer.inOneStep(SET_A, () => designer.dragElement(bar(1), 0, 54));
  expect(await waves()).toEqual(['right-s-curve 0', 'x-cross 2.75', 'top-split 4', 'spiral 6', 'braid 8']);
  await designer.inOneStep(SET_A, () => bar(5).press('Shift+ArrowRight'));
  await expect(playhead(page)).toContainText('/ 11.95 s');
  await designer.inOneStep(SET_A, () => designer.press('Delete'));
  expect(await waves()).toHaveLength(4);
  await bar(4).dblclick();
  await expect(designer.heading()).toHaveText('Spiral');
});

test('scrubbing and stepping move the ships, and returning gives the same picture', async ({
  page,
  designer,
}) => {
  await designer.openOnly('patterns/top-split', SET_A);
  const width = await pixelsPerSecond(page);
  const picture = () => placesOfColor(shipsLayer(page), '#d8f3ff');
  await ruler(page).click({ position: { x: 2 * width, y: 8 } });
  await expect.poll(() => seconds(page)).toBeCloseTo(2, 1);
  await designer.press('Home');
  await expect.poll(picture).toEqual([]);
  for (let tick = 0; tick < 30; tick++) await designer.press('.');
  await expect(playhead(page)).toHaveText('0.50 / 11.45 s');
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  const before = await picture();
  expect(before.length).toBeGreaterThan(0);
  await designer.button('One tick back').click();
  await expect.poll(picture).not.toEqual(before);
  await designer.button('One tick forward').click();
  await expect.poll(picture).toEqual(before);
});

test('a marked range loops, in slow motion too', async ({ page, designer }) => {
  await page.clock.install();
  await designer.openOnly(SET_A);
  const width = await pixelsPerSecond(page);
  await designer.holding('Shift', () => designer.dragElement(ruler(page), width, 0, { x: 0.5, y: 0.5 }));
  await expect(page.getByRole('group', { name: /^Loop from 6.0\d to 7.0\d s$/ })).toBeVisible();
  await page.getByLabel('Preview speed').selectOption('0.25×');
  await stopClock(page);
  await designer.button('Play the preview').click();
  await page.clock.runFor(2000);
  await expect.poll(() => seconds(page)).toBeCloseTo(6.5, 1);
  await page.clock.runFor(3000);
  await expect.poll(async () => Math.abs((await seconds(page)) - 6.25)).toBeLessThan(0.06);
});

test('the round’s other waves show as ghosts until they are turned off', async ({ page, designer }) => {
  await designer.openOnly('patterns/top-split', SET_A);
  await expect(page.getByText('On screen')).toHaveText('On screen up to 16');
  await ruler(page).click({ position: { x: 8 * (await pixelsPerSecond(page)), y: 8 } });
  await expect.poll(() => seconds(page)).toBeCloseTo(8, 1);
  await expect.poll(() => inkOn(shipsLayer(page))).toBe(true);
  await designer.button("Show the round's other waves").click();
  await expect.poll(() => inkOn(shipsLayer(page))).toBe(false);
  await page.getByLabel('Shown in').selectOption('Shown alone');
  await expect(playhead(page)).toContainText('/ 4.05 s');
});
