import { createFlights, loadPack } from '../../content/index.ts';
import { Designer, expect, near, test } from './designer.ts';

const SPLIT = 'patterns/top-split';
const ZIGZAG = 'patterns/top-zigzag';
const NEW = 'patterns/new-pattern';

const places = (path) => path.map(({ at }) => at);

async function startPattern(designer) {
  await designer.openOnly();
  await designer.choose('New item', 'New pattern');
}

test('pen: a click is a corner, a drag is smooth, Shift snaps to 15°, and each point is one step', async ({
  designer,
}) => {
  await startPattern(designer);
  await designer.inOneStep(NEW, () => designer.click([-50, 100]));
  await designer.inOneStep(NEW, () => designer.drag([200, 200], [260, 280]));
  await designer.inOneStep(NEW, () => designer.click([410, 390], 'Shift'));
  await designer.doubleClick([650, 500]);
  await expect(designer.button('Select')).toHaveAttribute('aria-pressed', 'true');
  const path = await designer.path(NEW);
  expect(path).toMatchObject([
    { at: near(-50, 100), handles: 'corner' },
    { at: near(200, 200), in: near(-60, -80), out: near(60, 80), handles: 'mirrored' },
    { at: near(400, 400) },
    { at: near(650, 500) },
  ]);
  expect(path[2].at[0] - path[1].at[0]).toBeCloseTo(path[2].at[1] - path[1].at[1], 0);
});

test('select: points and handles drag; Alt breaks; Escape cancels; a click leaves no step', async ({
  page,
  designer,
}) => {
  await designer.openOnly(SPLIT);
  await designer.click([90, 380]);
  await designer.grab([90, 530], [200, 600]);
  await designer.press('Escape');
  await page.mouse.up();
  await expect(designer.button('Undo')).toBeDisabled();

  await designer.inOneStep(SPLIT, () => designer.drag([90, 380], [150, 330]));
  await designer.inOneStep(SPLIT, () => designer.drag([150, 480], [250, 330]));
  expect((await designer.path(SPLIT))[1]).toEqual({
    at: near(150, 330),
    in: [expect.closeTo(-195, 0), expect.closeTo(0, -1)],
    out: near(100, 0),
    handles: 'aligned',
  });
  await designer.inOneStep(SPLIT, () => designer.drag([250, 330], [150, 430], 'Alt'));
  expect((await designer.path(SPLIT))[1]).toMatchObject({
    in: [expect.closeTo(-195, 0), expect.anything()],
    out: near(0, 100),
    handles: 'corner',
  });
});

test('select: a click and then a quick drag moves the point, and is no double-click', async ({
  page,
  designer,
}) => {
  await designer.openOnly(SPLIT);
  await page.mouse.move(...(await designer.at([90, 380])));
  const [x, y] = await designer.at([150, 330]);
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.down();
  await page.mouse.move(x, y);
  await page.mouse.up();
  expect((await designer.path(SPLIT))[1]).toMatchObject({ at: near(150, 330), handles: 'aligned' });
});

test('select: the four kinds of point, inserting and bending', async ({ page, designer }) => {
  await designer.openOnly(ZIGZAG);
  await designer.click([110, 270]);
  for (const mode of ['Aligned', 'Mirrored', 'Auto', 'Corner']) {
    await designer.inOneStep(ZIGZAG, () => page.getByRole('radio', { name: mode }).click());
    expect((await designer.path(ZIGZAG))[2].handles).toBe(mode.toLowerCase());
  }
  await designer.inOneStep(ZIGZAG, () => designer.doubleClick([345, 500]));
  expect((await designer.path(ZIGZAG))[4].at).toEqual(near(345, 500));
  await designer.inOneStep(ZIGZAG, () => designer.press('Delete'));
  await designer.inOneStep(ZIGZAG, () => designer.drag([255, 200], [255, 260]));
  const [, from, to] = await designer.path(ZIGZAG);
  // The middle of a cubic is its ends' mean plus three eighths of its handles.
  expect(
    [0, 1].map((axis) => (from.at[axis] + to.at[axis]) / 2 + (3 * (from.out[axis] + to.in[axis])) / 8),
  ).toEqual(near(255, 260));
});

test('select: box and Shift selection, then nudge, move, scale, rotate, flip and reverse', async ({
  page,
  designer,
}) => {
  await designer.openOnly(ZIGZAG);
  const pair = async () => places(await designer.path(ZIGZAG)).slice(2, 4);
  await designer.drag([40, 230], [560, 620]);
  await expect(page.getByRole('heading', { name: '3 points' })).toBeVisible();
  await designer.click([200, 570], 'Shift');
  await designer.inOneStep(ZIGZAG, () => designer.press('Shift+ArrowLeft'));
  expect(await pair()).toEqual([
    [100, 270],
    [480, 430],
  ]);
  await designer.inOneStep(ZIGZAG, () => designer.drag([150, 400], [170, 430]));
  expect(await pair()).toEqual([near(120, 300), near(500, 460)]);

  const pixel = 1 / (await designer.camera()).zoom;
  await designer.inOneStep(ZIGZAG, () => designer.drag([500 + 16 * pixel, 380], [320 + 16 * pixel, 380]));
  expect(await pair()).toEqual([near(120, 300), near(320, 460)]);
  await designer.inOneStep(ZIGZAG, () => designer.drag([320 + 40 * pixel, 380], [226, 600], 'Shift'));
  expect(await pair()).toEqual([near(300, 280), near(140, 480)]);
  await designer.inOneStep(ZIGZAG, () => designer.button('Flip left to right').click());
  expect(await pair()).toEqual([near(140, 280), near(300, 480)]);

  await designer.inOneStep(ZIGZAG, async () => {
    await page.mouse.click(...(await designer.at([550, 60])), { button: 'right' });
    await page.getByRole('menuitem', { name: 'Reverse the lane' }).click();
    await expect(page.getByRole('menu')).toBeHidden();
  });
  expect(places(await designer.path(ZIGZAG))[0]).toEqual([650, 820]);
});

test('points snap to the centre, to other points and to the grid', async ({ designer }) => {
  await designer.openOnly(ZIGZAG);
  await designer.drag([110, 270], [296, 134]);
  expect((await designer.path(ZIGZAG))[2].at).toEqual([300, 130]);
  await designer.choose('Snapping', 'Snap to the grid');
  await designer.drag([300, 130], [84, 335]);
  expect((await designer.path(ZIGZAG))[2].at).toEqual([80, 340]);
});

test('freehand turns a stroke into a few curves', async ({ page, designer }) => {
  await startPattern(designer);
  await designer.press('f');
  await designer.inOneStep(NEW, async () => {
    await designer.grab(
      ...Array.from({ length: 51 }, (_, step) => [
        -50 + step * 14,
        400 + 150 * Math.sin((step / 25) * Math.PI),
      ]),
    );
    await page.mouse.up();
  });
  const path = await designer.path(NEW);
  expect(path.length).toBeLessThanOrEqual(7);
  expect([path[0].at, path.at(-1).at]).toEqual([near(-50, 400), near(650, 400)]);
});

test('each shape is drawn, tuned, and ends as ordinary points', { tag: '@soak' }, async ({ designer }) => {
  test.slow();
  await startPattern(designer);
  for (const [shape, parameter, value] of [
    ['Sine', 'Waves', '3'],
    ['Spiral', 'Turns', '3'],
    ['Loop', 'Loops', '2'],
    ['Figure eight', 'Laps', '1.5'],
    ['Zigzag', 'Corners', '7'],
    ['Arc', 'Sweep', '300'],
  ]) {
    await test.step(shape, async () => {
      await designer.choose('Shapes', shape);
      await designer.inOneStep(NEW, () => designer.drag([200, 300], [420, 340]));
      const before = await designer.path(NEW);
      await designer.inOneStep(NEW, () => designer.type(parameter, value));
      expect((await designer.path(NEW)).length).toBeGreaterThan(before.length);
      await designer.inOneStep(NEW, () => designer.drag([420, 340], [470, 390]));
      await expect(designer.field(parameter)).toBeHidden();
      await designer.command('Delete the lane');
      await expect.poll(() => designer.path(NEW)).toEqual([]);
    });
  }
});

test('the hand pans and edits nothing', async ({ designer }) => {
  await designer.openOnly(SPLIT);
  await designer.press('h');
  const expected = await designer.at([190, 430]);
  await designer.drag([90, 380], [190, 430]);
  expect(await designer.at([90, 380])).toEqual(near(...expected));
  await expect(designer.button('Undo')).toBeDisabled();
});

test('points copied in one tab paste into another pattern in another tab, and cut is one step', async ({
  context,
  designer,
}) => {
  await designer.openOnly(ZIGZAG, SPLIT);
  await designer.drag([40, 230], [560, 620]);
  await designer.inOneStep(ZIGZAG, () => designer.press('ControlOrMeta+x'));
  const other = new Designer(await context.newPage());
  await other.open(SPLIT);
  await other.button('Edit here instead').click();
  await expect(other.button('Edit here instead')).toBeHidden();
  await other.inOneStep(SPLIT, () => other.press('ControlOrMeta+v'));
  expect(places(await other.path(SPLIT, 1))).toEqual([
    [110, 270],
    [490, 430],
    [200, 570],
  ]);
});

test('a second lane, symmetry that keeps the count, offsets by their handle, and a speed curve', async ({
  page,
  designer,
}) => {
  await designer.openOnly('patterns/boomerang');
  const BOOMERANG = 'patterns/boomerang';
  const lane = async (index = 0) => (await designer.stored(BOOMERANG)).lanes[index];
  await designer.inOneStep(BOOMERANG, () => designer.type('Radial copies', '4'));
  expect(await lane()).toMatchObject({ ships: 2, radialCopies: 4 });
  await designer.type('Radial copies', '3');
  await designer.type('Radial copies', '1');
  expect((await lane()).ships).toBe(8);

  const pixel = 1 / (await designer.camera()).zoom;
  await designer.inOneStep(BOOMERANG, () => designer.drag([650, 510 + 24 * pixel], [650, 650]));
  expect((await lane()).exitOffset).toEqual({ x: 0, y: 40 / 800 });

  await designer.inOneStep(BOOMERANG, () => designer.choose('Speed presets', 'Hold in the middle'));
  await expect(designer.button('Speed presets')).toHaveText(/^0 – \d+ px\/s$/);
  await designer.inOneStep(BOOMERANG, () =>
    designer.dragElement(page.getByRole('button', { name: /^Speed key 1:/ }), 0, 40),
  );
  expect((await lane()).speed[0]).toEqual({ time: 0, speed: 0 });
  await designer.inOneStep(BOOMERANG, () =>
    page.getByRole('group', { name: 'Speed curve' }).dblclick({ position: { x: 40, y: 3 } }),
  );
  expect((await lane()).speed).toHaveLength(7);

  await designer.button('Add a lane').click();
  await designer.click([100, -50]);
  await designer.click([100, 850]);
  await page.getByRole('radio', { name: 'With it' }).click();
  expect(await lane(1)).toMatchObject({ ships: 8, start: 'with-previous', path: [{}, {}] });
});

test('checks stand on the canvas with a fix and a mute, on other screens too', async ({ page, designer }) => {
  await designer.openOnly('patterns/boomerang');
  const BOOMERANG = 'patterns/boomerang';
  const notes = page.getByRole('note');
  await designer.drag([650, 170], [500, 170]);
  await designer.drag([650, 510], [500, 510]);
  await expect(notes).toHaveText([/Every ship appears on screen/, /Every ship vanishes on screen/]);
  await designer.inOneStep(BOOMERANG, () => designer.button('Start off screen').click());
  await designer.inOneStep(BOOMERANG, () => designer.button('Mute').click());
  await expect(notes).toHaveCount(0);
  await designer.button('Unmute').click();
  await designer.button('End off screen').click();

  await designer.click((await designer.path(BOOMERANG))[0].at);
  await designer.type('Position x', '624');
  await expect(notes).toHaveCount(0);
  await designer.choose('Preview on other screens', 'Preview on a phone, 390 × 844');
  await expect(notes).toHaveText([/appears on screen/]);
  await page.getByRole('radio', { name: 'Keep shape' }).click();
  await expect(notes).toHaveCount(0);
});

test(
  'an image to trace shows behind the pattern, survives a reload, and is not part of the project',
  { tag: '@soak' },
  async ({ page, designer }) => {
    await designer.openOnly(SPLIT);
    const redness = async () => {
      const [x, y] = await designer.at([330, 430]);
      return page
        .locator('.surface canvas')
        .first()
        .evaluate(
          (canvas, [left, top]) => {
            const box = canvas.getBoundingClientRect();
            return canvas.getContext('2d').getImageData(left - box.left, top - box.top, 1, 1).data[0];
          },
          [x, y],
        );
    };
    const png = await page.evaluate(async () => {
      const canvas = new OffscreenCanvas(8, 8);
      Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 8, 8);
      return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
    });
    await designer.drop('notes.png', 'not an image', 'image/png');
    await expect(page.getByText('notes.png is not a PNG')).toBeVisible();
    await designer.drop('sketch.png', png, 'image/png');
    await expect.poll(redness).toBeGreaterThan(90);
    await expect(designer.button('Undo')).toBeDisabled();
    await designer.type('Stagger', '0.2');
    await designer.saved();
    await page.reload();
    await expect.poll(redness).toBeGreaterThan(90);
    await designer.button('Remove the image').click();
    await expect.poll(redness).toBeLessThan(60);
  },
);

test.describe('from nothing to eight ships with no warning', () => {
  async function flightsOf(designer) {
    const { formatVersion, ...pattern } = await designer.stored(NEW);
    await expect(designer.page.getByRole('tab', { name: 'Problems', exact: true })).toBeVisible();
    const flights = createFlights(
      loadPack({ format: 'setpiece', formatVersion, patterns: { p: pattern } }),
      'p',
    );
    expect(flights).toHaveLength(8);
    return flights;
  }

  test('Spiral: a key and a drag', async ({ designer }) => {
    await startPattern(designer);
    await designer.press('2');
    await designer.drag([300, 400], [300, 150]);
    const [flight] = await flightsOf(designer);
    expect([flight.pointAt(0).x < 0, flight.pointAt(1).x > 600]).toEqual([true, true]);
    expect(flight.length).toBeGreaterThan(2500);
  });

  test('Braid: a key, a drag and a mirror', { tag: '@soak' }, async ({ designer }) => {
    await startPattern(designer);
    await designer.press('1');
    await designer.drag([-50, 320], [650, 320], 'Shift');
    await designer.press('m');
    const [left, right] = await flightsOf(designer);
    expect([left.startSeconds, right.startSeconds]).toEqual([0, 0]);
    expect(left.pointAt(0.3).x + right.pointAt(0.3).x).toBeCloseTo(600, 3);
  });

  test('Starburst: two clicks and a number', { tag: '@soak' }, async ({ designer }) => {
    await startPattern(designer);
    await designer.click([300, -50]);
    await designer.click([300, 870]);
    await designer.type('Fan per ship', '15');
    expect(new Set((await flightsOf(designer)).map((flight) => Math.round(flight.pointAt(1).x))).size).toBe(
      8,
    );
  });
});
