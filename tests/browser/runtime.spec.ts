import { generateDungeon } from '../../content/kinds/dungeons/dungeon.ts';
import { createGame } from '../../runtime/index.ts';
import { expect, frozenPack as pack, placesOfColor, playFor, stopClock, test } from './designer.ts';

const HULL = '#eef2fb';
const BOLT = '#7fe3ff';

/** Mounts set A in a box 300 px wide, with the clock stopped. */
async function mount(page) {
  await page.clock.install();
  await page.goto('bare.html');
  await stopClock(page);
  await page.evaluate(async (content) => {
    const { mountGame } = await import('./lib/runtime.js');
    window.heard = [];
    window.game = mountGame(document.getElementById('game'), content, { play: 'rounds/set-a', seed: 1 });
    for (const type of ['score', 'pause', 'end']) window.game.on(type, (event) => window.heard.push(event));
  }, pack);
  await page.clock.runFor(50);
  const canvas = page.getByRole('application');
  const shipX = async () => {
    const xs = (await placesOfColor(canvas, HULL)).map(({ x }) => x);
    return (Math.min(...xs) + Math.max(...xs)) / 2;
  };
  return { canvas, shipX, bolts: async () => (await placesOfColor(canvas, BOLT)).length };
}

test('the same inputs give the same state hashes in Node and in Chromium', async ({ page }) => {
  function hashes(create, content) {
    const playable = ['rounds', 'campaigns', 'enemies', 'rooms', 'dungeons', 'boards'].flatMap((kind) =>
      Object.keys(content[kind] ?? {}).map((id) => `${kind}/${id}`),
    );
    const arenas = Object.values(content.boards).map(({ room }) => `rooms/${room}`);
    return playable
      .filter((play) => !arenas.includes(play))
      .map((play) => {
        const game = create(content, { play, seed: 9 });
        const seen = [];
        while (!game.outcome && game.tick < 6000) {
          game.step({
            pointerX: (game.tick * 7) % 600,
            pointerY: (game.tick * 11) % 800,
            pointerDown: game.tick % 37 < 25,
            fire: game.tick % 90 < 3,
          });
          if (game.tick % 50 === 0) seen.push(game.hash());
        }
        return { play, seen, score: game.score };
      });
  }
  await page.goto('bare.html');
  const inChromium = await page.evaluate(
    `import('./lib/runtime.js').then(({ createGame }) => (${hashes.toString()})(createGame, ${JSON.stringify(pack)}))`,
  );
  expect(inChromium).toEqual(hashes(createGame, pack));
  expect(
    new Set(inChromium.filter(({ score }) => score > 0).map(({ play }) => play.split('/')[0])).size,
  ).toBe(6);
});

test('the same seed gives the same dungeon in Node and in Chromium', async ({ page }) => {
  const dungeons = (generate, content) =>
    Array.from({ length: 200 }, (_, seed) => JSON.stringify(generate(content, 'descent', seed)));
  await page.goto('bare.html');
  const inChromium = await page.evaluate(
    `import('./lib/setpiece.js').then(({ generateDungeon }) => (${dungeons.toString()})(generateDungeon, ${JSON.stringify(pack)}))`,
  );
  expect(inChromium).toEqual(dungeons(generateDungeon, pack));
});

test('a key tapped between two ticks counts', async ({ page }) => {
  const { bolts } = await mount(page);
  expect(await bolts()).toBe(0);
  await page.keyboard.press('Space');
  await page.clock.runFor(100);
  expect(await bolts()).toBeGreaterThan(0);
});

test('a key that is held while the player clicks elsewhere is released', async ({ page }) => {
  const { shipX } = await mount(page);
  await page.keyboard.down('ArrowRight');
  await page.clock.runFor(200);
  await page.getByRole('textbox').click();
  await page.keyboard.up('ArrowRight');
  await page.clock.runFor(1000);
  expect(Math.abs((await shipX()) - 390)).toBeLessThan(12);
});

test('movement keys go by position: Q on AZERTY and Ф on a Russian keyboard are left', async ({ page }) => {
  const { canvas, shipX } = await mount(page);
  for (const key of ['q', 'ф']) {
    const before = await shipX();
    await canvas.dispatchEvent('keydown', { key, code: 'KeyA' });
    await page.clock.runFor(200);
    expect(await shipX()).toBeLessThan(before - 60);
    await canvas.dispatchEvent('keyup', { key, code: 'KeyA' });
  }
});

test('a hidden tab pauses the game, and there is no catching up afterwards', async ({ page }) => {
  await mount(page);
  const tick = () => page.evaluate(() => window.game.tick);
  const before = await tick();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await page.clock.fastForward(60_000);
  expect(await tick()).toBe(before);
  await page.keyboard.press('Escape');
  await page.clock.runFor(100);
  expect((await tick()) - before).toBeGreaterThan(3);
  expect((await tick()) - before).toBeLessThan(8);
  expect(await page.evaluate(() => window.heard)).toEqual([{ paused: true }, { paused: false }]);
});

test('the game runs before any click, and sound begins at the first gesture', async ({ page }) => {
  await page.addInitScript(() => {
    // A test's own scripts count as a gesture, so the browser's answer is stood in for until a real key comes.
    const userActivation = { hasBeenActive: false };
    Object.defineProperty(navigator, 'userActivation', { value: userActivation });
    addEventListener('keydown', () => (userActivation.hasBeenActive = true), true);
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
  });
  await mount(page);
  expect(await page.evaluate(() => [window.game.tick > 0, window.sounds])).toEqual([true, 0]);
  await page.keyboard.press('Space');
  await page.clock.runFor(50);
  expect(await page.evaluate(() => window.sounds)).toBe(1);
});

test('the mouse steers and fires; events tell the score and the end; destroy removes it', async ({
  page,
}) => {
  const { canvas, shipX } = await mount(page);
  await page.mouse.move(45, 300);
  await page.mouse.down();
  await playFor(page, 18_000);
  expect(await shipX()).toBeCloseTo(90, -1);
  const heard = await page.evaluate(() => window.heard);
  expect([heard[0], heard.at(-1)]).toEqual([{ score: 150 }, { outcome: 'won', score: heard.at(-2).score }]);
  await page.evaluate(() => window.game.destroy());
  await expect(canvas).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, deviceScaleFactor: 3, viewport: { width: 390, height: 844 } });

  test('the canvas has a pixel for each of the screen’s, and a touch steers and fires', async ({ page }) => {
    const { canvas, shipX, bolts } = await mount(page);
    expect(await canvas.evaluate(({ width, height }) => [width, height])).toEqual([900, 1200]);
    await page.touchscreen.tap(250, 350);
    await page.clock.runFor(520);
    expect(await shipX()).toBeCloseTo(500, -1);
    expect(await bolts()).toBeGreaterThan(0);
  });
});

test('the player page plays a pack from a URL, with text as text and no React or Konva', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await page.route('**/my.json', (route) => route.fulfill({ json: { ...pack, name: '</script><b>Зал 一' } }));
  await page.goto('player.html?pack=my.json&play=rounds/set-c');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('</script><b>Зал 一 1.0.0');
  await expect(page.getByRole('combobox')).toHaveValue('rounds/set-c');
  await expect
    .poll(async () => (await placesOfColor(page.getByRole('application'), HULL)).length)
    .toBeGreaterThan(0);
  expect((await Promise.all(scripts)).join()).not.toMatch(/react\.|konva/i);
});

test('the player page says what is wrong with a pack', async ({ page, designer }) => {
  await page.goto('player.html');
  await designer.drop('bad.json', JSON.stringify({ ...pack, ships: {} }));
  await expect(page.getByRole('alert')).toContainText(
    'bad.json: rounds/set-a: ship: refers to ships/interceptor, which does not exist',
  );
});

test('the plain-canvas example plays its pack', async ({ page }) => {
  await page.goto('examples/plain-canvas/');
  // The net rests in the middle, which the whole first wave flies through.
  await expect(page.getByRole('status')).toHaveText('Caught 8 of 16 · 80');
});

test('a crowd of glows and sprites looks like the same drawn one by one', async ({ page }) => {
  await page.goto('bare.html');
  const { lit, green, gap } = await page.evaluate(async (content) => {
    const { mountGame } = await import('./lib/runtime.js');
    const { promise, resolve } = Promise.withResolvers();
    const palette = [{ symbol: 'g', color: '#00ff00' }];
    const arrow = {
      ...Object.values(content.sprites)[0],
      palette,
      frames: [{ rows: ['gggg', 'g...', 'g...', 'gg..'] }],
    };
    function pixelsOf(screen, count) {
      screen.fill('#204060');
      // Some overlap, and some hang over each edge.
      screen.within(-10, -10, 1, (inside) =>
        inside.crowd(count, (crowd) => {
          for (let at = 0; at < 3000; at++)
            crowd.glow((at * 137.3) % 620, (at * 61.7) % 820, 8, at % 2 ? '#ff5577' : '#55ccff');
          for (let at = 0; at < 40; at++)
            crowd.sprite(arrow, 30 + 14 * at, 30 + 18 * at, 0, (at * Math.PI) / 2, 16);
        }),
      );
      return screen.context.getImageData(0, 0, 300, 400).data;
    }
    function draw(screen) {
      const [alone, together] = [pixelsOf(screen, 0), pixelsOf(screen, 3000)];
      const gap = alone.reduce((most, value, at) => Math.max(most, Math.abs(value - together[at])), 0);
      resolve({
        gap,
        green: together.filter((value, at) => at % 4 === 0 && value === 0).length,
        lit: together.filter((value, at) => at % 4 === 0 && value > 200).length,
      });
    }
    const game = {
      id: 'glows',
      rulesVersion: 1,
      plays: ['rounds'],
      start: () => ({ score: 0 }),
      step() {},
      draw,
    };
    mountGame(document.getElementById('game'), content, { play: 'rounds/set-a', game });
    return promise;
  }, pack);
  expect(green).toBeGreaterThan(1000);
  expect(lit).toBeGreaterThan(10_000);
  expect(gap).toBeLessThan(8);
});
