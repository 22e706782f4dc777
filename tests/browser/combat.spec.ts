import { expect, placesOfColor, playFor, stopClock, test, watchTexts } from './designer.ts';

const CLOD = 'enemies/clod';
const [BALL_BLUE, CLOD_BROWN, CHEST_WOOD] = ['#5cc8ff', '#a97c50', '#a8682f'];

const gameOn = (page) => page.getByRole('region', { name: 'Play-test' }).getByRole('application');
const verdict = (page) => page.getByRole('status', { name: 'Verdict' });
const middleOf = (places) => ({
  x: places.reduce((sum, { x }) => sum + x, 0) / places.length,
  y: places.reduce((sum, { y }) => sum + y, 0) / places.length,
});
const ballIn = async (page) => middleOf(await placesOfColor(gameOn(page), BALL_BLUE));

/** The place on the screen of a point of the game's field. */
async function onGame(page, x, y) {
  const box = await gameOn(page).boundingBox();
  const scale = Math.min(box.width / 600, box.height / 800);
  return [box.x + box.width / 2 + (x - 300) * scale, box.y + box.height / 2 + (y - 400) * scale];
}

/** Starts the open item's play-test afresh, with the clock stopped. */
async function playStopped(page, designer) {
  await designer.button('Play-test').click();
  await expect(gameOn(page)).toBeFocused();
  await stopClock(page);
  await designer.press('r');
  await page.clock.runFor(100);
}

test(
  'drag a weight during a fight, win the fight and open a chest',
  { tag: '@soak' },
  async ({ page, designer }) => {
    test.slow();
    await page.clock.install();
    const written = await watchTexts(page);
    // Enough hearts that the outcome does not hang on how well this test plays.
    await designer.open('dungeons/descent');
    await designer.button('Player').click();
    await designer.type('Hearts', '40');
    await designer.command('Clod');
    await playStopped(page, designer);
    await playFor(page, 1500);

    await designer.dragElement(page.getByRole('slider', { name: 'Between Pebble and Boulder' }), -340, 0);
    const [pebble, boulder] = (await designer.stored(CLOD)).attacks;
    expect([pebble.written < 35, pebble.written + boulder.written, boulder.weight > pebble.weight]).toEqual([
      true,
      90,
      true,
    ]);
    await page.clock.runFor(50);
    expect(parseFloat(await page.getByRole('timer', { name: 'Time played' }).textContent())).toBeGreaterThan(
      1.5,
    );

    for (let turn = 0; !(await written()).includes('ROOM CLEAR'); turn++) {
      expect(turn).toBeLessThan(200);
      // A click where "open" would be is no drag, so it does nothing unless the chest is asking.
      await page.mouse.click(...(await onGame(page, 192, 456)));
      await page.clock.runFor(50);
      const ball = await ballIn(page);
      const enemies = await placesOfColor(gameOn(page), CLOD_BROWN);
      const targets = enemies.length > 0 ? enemies : await placesOfColor(gameOn(page), CHEST_WOOD);
      const [target] = targets.toSorted(
        (a, b) => Math.hypot(a.x - ball.x, a.y - ball.y) - Math.hypot(b.x - ball.x, b.y - ball.y),
      );
      if (target && ball.x) {
        const angle = Math.atan2(target.y - ball.y, target.x - ball.x) + 0.12 * Math.sin(turn * 2);
        await page.mouse.move(...(await onGame(page, 300, 300)));
        await page.mouse.down();
        await page.mouse.move(
          ...(await onGame(page, 300 - 140 * Math.cos(angle), 300 - 140 * Math.sin(angle))),
        );
        await page.mouse.up();
      }
      await playFor(page, 550);
    }
    const texts = (await written()).join('\n');
    for (const text of [/^Open the chest\?$/m, /^It has to do with: \w+$/m, /^[▲▼] \w+/m, /^Gold ×\d+$/m])
      expect(texts).toMatch(text);
  },
);

test('the ball is flung by keyboard, by gamepad and by touch', async ({ page, designer }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [null, window.pad];
  });
  await designer.openOnly(CLOD);
  await playStopped(page, designer);
  const home = await ballIn(page);
  const hold = async (down, up) => {
    await down();
    await page.clock.runFor(400);
    await up();
  };
  const flungBy = async (act) => {
    await designer.button('Restart the play-test').click();
    await page.clock.runFor(50);
    await act();
    await page.clock.runFor(150);
    const { x, y } = await ballIn(page);
    return [x - home.x, y - home.y].map((gone) => (Math.abs(gone) < 20 ? 0 : Math.sign(gone)));
  };
  const key = (name) =>
    hold(
      () => page.keyboard.down(name),
      () => page.keyboard.up(name),
    );
  const setPad = (axes, pressed) =>
    page.evaluate((pad) => Object.assign(window.pad, pad), { axes, buttons: [{ pressed }] });
  const session = await page.context().newCDPSession(page);
  const touch = async (type, ...place) => {
    const [x, y] = await onGame(page, ...place);
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: place.length > 0 ? [{ x, y }] : [] });
    await page.clock.runFor(50);
  };

  expect(await flungBy(() => key('ArrowLeft').then(() => key('Space')))).toEqual([-1, 0]);
  expect(
    await flungBy(() =>
      hold(
        () => setPad([0.9, 0], true),
        () => setPad([0, 0], false),
      ),
    ),
  ).toEqual([1, 0]);
  expect(
    await flungBy(() =>
      touch('touchStart', 300, 300)
        .then(() => touch('touchMove', 300, 450))
        .then(() => touch('touchEnd')),
    ),
  ).toEqual([0, -1]);
});

test(
  'a cooldown shows in the share in play; Fit weights mends it, or says why it cannot',
  { tag: '@soak' },
  async ({ page, designer }) => {
    await designer.openOnly(CLOD);
    await expect(verdict(page)).toHaveText('Play matches what is written');
    await designer.type('Quake cooldown', '14');
    await expect(verdict(page)).toHaveText(/Quake is written as 10.0% but happens 7.\d% of the time/);
    await designer.inOneStep(CLOD, () => designer.button('Fit weights').click());
    await expect(verdict(page)).toHaveText('Play matches what is written');
    await expect(page.getByRole('row', { name: /^Quake/ })).toContainText(/10.0%[\d.]+(9|10)\.\d% ± 0.\d/);

    await designer.type('Quake cooldown', '40');
    await designer.button('Fit weights').click();
    await expect(verdict(page)).toHaveText(
      /No weight gives Quake 10.0%: its cooldown of 40 s allows 4.\d% at most/,
    );
    await designer.type('Quake weight', '-5');
    await expect(designer.field('Quake weight')).toHaveAttribute('aria-invalid', 'true');
    await expect(designer.field('Quake weight')).toHaveValue('10');
    for (const name of ['Pebble', 'Boulder', 'Quake']) await designer.type(`${name} weight`, '0');
    await expect(page.getByRole('tabpanel')).toContainText('Needs an attack with a weight above 0');
  },
);

test('the arena’s target and handles drag, and a blast that cannot be escaped is mended', async ({
  page,
  designer,
}) => {
  await designer.openOnly(CLOD, 'attacks/rock-spray');
  await designer.drag([300, 540], [540, 540]);
  await page.getByLabel('Odds against').selectOption('target');
  await expect(page.getByLabel('Odds against')).toContainText(/(399|40\d) px away/);
  await expect(page.getByRole('row', { name: /^Quake/ })).toContainText('0.0% ± 0.0');

  await designer.button('Quake').click();
  await expect(page.getByText(/Can be escaped with 0.1\d s to spare/)).toBeVisible();
  await designer.inOneStep('attacks/quake', () => designer.drag([425, 220], [580, 220]));
  expect((await designer.stored('attacks/quake')).radius).toBeCloseTo(280, -0.7);
  await page.getByRole('button', { name: /^Wind up for/ }).click();
  await expect(page.getByText(/Can be escaped/)).toBeVisible();

  await designer.command('Rock spray');
  await designer.drag([540, 540], [300, 540]);
  await designer.inOneStep('attacks/rock-spray', () => designer.drag([225, 350], [150, 220]));
  expect((await designer.stored('attacks/rock-spray')).spreadDegrees).toBeCloseTo(180, -0.8);
});

test('an enemy is built from nothing, with an attack and a phase, and plays', async ({ page, designer }) => {
  await designer.openOnly();
  await designer.choose('New item', 'New enemy');
  await designer.choose('Add attack', 'A new attack');
  await page.getByRole('combobox', { name: 'Shape' }).selectOption('Ring');
  await designer.inOneStep('enemies/new-enemy', () => designer.button('Add a phase').click());
  await page.getByRole('combobox', { name: 'Movement' }).selectOption('Chase');
  await expect(designer.field('Health to try')).toHaveValue('50');
  expect(await designer.stored('enemies/new-enemy')).toMatchObject({
    movement: 'wander',
    phases: [{ movement: 'chase', attacks: [{ attack: 'new-attack' }] }],
  });
  await designer.button('Play-test').click();
  await expect.poll(async () => (await placesOfColor(gameOn(page), '#ff7ab6')).length).toBeGreaterThan(0);
});

test('a table shows exact odds, hints and a sample, and follows its options', async ({ page, designer }) => {
  const RARE = 'tables/rare-find';
  const outcome = (name) =>
    page.getByRole('table', { name: 'Outcomes' }).getByRole('row', { name }).getByRole('cell');
  await designer.openOnly('tables/earth-chest', 'tables/solar-chest', RARE);
  await expect(page.getByRole('table', { name: 'Hints' }).getByRole('row', { name: 'Power' })).toContainText(
    '70.0%30.0%',
  );
  await designer.button('Open a sample chest').click();
  await expect(page.getByRole('status', { name: 'Sample chest' })).toHaveText(
    /hint “\w+”: Gold ×([5-9]|10), .* \((de)?buff\)/,
  );

  await designer.command('Rare find');
  await expect(outcome('Star shard')).toHaveText(['Star shard', '10.0%', '0.1', '27.1%']);
  await designer.inOneStep(RARE, () =>
    page.getByRole('slider', { name: 'Between Star shard and Nothing' }).press('Shift+ArrowRight'),
  );
  await designer.field('Row 1 weight').click();
  await designer.type('Pity after', '2');
  // 0.2 / (1 − 0.8³), and certain within three.
  await expect(outcome('Star shard')).toHaveText(['Star shard', '41.0%', '0.41', '100.0%']);
  await expect(page.getByRole('heading', { name: 'Exact odds' })).toBeVisible();
  await designer.type('Variable', 'luck');
  await expect(outcome('Nothing')).toContainText(['100.0%']);
  await designer.type('Odds with luck', '1');
  await expect(outcome('Star shard')).toContainText(['41.0%']);

  await designer.command('Solar chest');
  await expect(page.getByRole('heading', { name: 'Exact odds' })).toBeVisible();
  await designer.command('Rare find');
  await page.getByLabel('Row 2 gives').selectOption('tables/solar-chest');
  await designer.button('1 error').click();
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
    'makes a loop of tables: rare-find → solar-chest → rare-find',
  );
});
