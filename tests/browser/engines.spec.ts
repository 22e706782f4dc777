import { readFileSync } from 'node:fs';
import { createFlights, createSchedule, loadPack } from '../../content/index.ts';
import { expect, test } from './designer.ts';

const PHASER = 'node_modules/phaser/dist/phaser.min.js';
const VECTORS = 'public/vectors/pack.json';
const STEPS = 200;
const atSteps = (place) => Array.from({ length: STEPS + 1 }, (_, step) => place(step / STEPS));

const worstGap = (ours, theirs) =>
  ours
    .flat()
    .reduce(
      (worst, { x, y }, index) => Math.max(worst, Math.hypot(x - theirs[index].x, y - theirs[index].y)),
      0,
    );

async function downloaded(designer, button = 'Download') {
  const { name, bytes } = await designer.download(() => designer.button(button).click());
  return { name, text: String(bytes) };
}

/** Has Phaser's own loader read a file, and gives each ship's places at even steps of length and of time. */
const placesInPhaser = (page, text) =>
  page
    .evaluate(
      async ([url, steps]) => {
        const json = await new Promise((resolve) => {
          const scene = {
            preload() {
              this.load.json('wave', url);
            },
            create() {
              resolve(this.cache.json.get('wave'));
              this.game.destroy(true);
            },
          };
          new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, scene });
        });
        const along = (data, fractionAt = (part) => part) => {
          const path = new Phaser.Curves.Path(data);
          return Array.from({ length: steps + 1 }, (_, step) => {
            const { x, y } = path.getPoint(fractionAt(step / steps));
            return { x, y };
          });
        };
        const paths = json.ships.map((ship) => json.paths[ship.path]);
        // As text, which Playwright carries far faster than thousands of objects.
        return JSON.stringify({
          first: along(json),
          byLength: paths.flatMap((path) => along(path)),
          byTime: paths.flatMap((path) =>
            along(path, (time) => Phaser.Math.Interpolation.Linear(path.progress, time)),
          ),
        });
      },
      [`data:application/json;base64,${Buffer.from(text).toString('base64')}`, STEPS],
    )
    .then(JSON.parse);

const byLength = (flights) => flights.map((flight) => atSteps((part) => flight.pointAt(part)));

test(
  'Phaser loads the export, and its paths are within half a pixel of the flights',
  { tag: '@soak' },
  async ({ page, designer, context }) => {
    const game = await context.newPage();
    await game.goto('bare.html');
    await game.addScriptTag({ path: PHASER });
    await page.bringToFront();

    await designer.open('rounds/set-d');
    await designer.button('Export').click();
    const starter = loadPack((await downloaded(designer, 'Download the pack')).text);
    await designer.button('Other engines…').click();
    await page.getByRole('radio', { name: 'Phaser paths' }).check();

    const round = await downloaded(designer);
    expect(round.name).toBe('set-d.phaser.json');
    const flights = createSchedule(starter, 'set-d').waves.flatMap((wave) => wave.flights);
    const places = await placesInPhaser(game, round.text);
    expect(worstGap(byLength([flights[0]]), places.first)).toBeLessThan(0.5);
    const byTime = flights.map((flight) =>
      atSteps((part) => flight.poseAt(flight.startSeconds + part * flight.durationSeconds)),
    );
    expect(worstGap(byTime, places.byTime)).toBeLessThan(0.5);

    // Every pattern on a huge field, where errors are largest; then cusps, corners and a path of one point.
    const size = { width: 7680, height: 4320 };
    async function expectAllToAgree(pack) {
      await page.getByRole('combobox', { name: 'Item' }).selectOption('The whole project');
      await designer.type('Field width', String(size.width));
      await designer.type('Field height', String(size.height));
      const all = Object.keys(pack.patterns)
        .sort()
        .flatMap((id) => createFlights(pack, id, size));
      const theirs = await placesInPhaser(game, (await downloaded(designer)).text);
      expect(worstGap(byLength(all), theirs.byLength)).toBeLessThan(0.5);
    }
    await expectAllToAgree(starter);
    await designer.button('Done').click();

    await designer.drop('pack.json', readFileSync(VECTORS));
    await expect(designer.button('Project: vectors')).toBeVisible();
    await designer.command('Export for another engine');
    await page.getByRole('radio', { name: 'Phaser paths' }).check();
    await expectAllToAgree(loadPack(readFileSync(VECTORS)));
  },
);

test('the dialog bakes a dungeon with its options, refuses too many seeds, and writes an SVG that parses', async ({
  page,
  designer,
}) => {
  await designer.open('dungeons/descent');
  await designer.command('Export for another engine');
  await designer.type('Last seed', '5000');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'Cannot export: the limit is 1000 seeds an export.',
  );
  await expect(designer.button('Download')).toBeDisabled();
  await designer.type('Last seed', '2');
  await page.getByRole('radio', { name: 'Up', exact: true }).click();
  expect(JSON.parse((await downloaded(designer)).text)).toMatchObject({
    yAxis: 'up',
    dungeons: { descent: { layouts: [{ seed: 1 }, { seed: 2 }] } },
  });
  await expect(page.getByRole('status', { name: 'Export state' })).toContainText(
    'Downloaded descent.baked.json',
  );

  await page.getByRole('radio', { name: 'SVG paths' }).check();
  await page.getByRole('combobox', { name: 'Item' }).selectOption('patterns/spiral');
  const { text } = await downloaded(designer);
  const length = await page.evaluate(
    (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').querySelector('path').getTotalLength(),
    text,
  );
  await designer.button('Done').click();
  await designer.button('Export').click();
  const starter = loadPack((await downloaded(designer, 'Download the pack')).text);
  expect(length).toBeCloseTo(createFlights(starter, 'spiral')[0].length, 0);
});
