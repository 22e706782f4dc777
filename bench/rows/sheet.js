import assert from 'node:assert/strict';
import { openEditor } from '../editor.js';
import { median, percentile, sideBySide } from '../measure.js';

const SIZES = [5000, 500];
const ROUNDS = 7;
const FRAMES = 60;
/** A brisk turn of the wheel: three new rows in every frame. */
const SCROLL_PX = 84;

/** With its name, its id and "Used in", a weapon has 30 columns. */
function armoury(count) {
  const numbers = Array.from({ length: 24 }, (_, at) => `stat${at + 1}`);
  const fields = [
    { key: 'element', type: 'choice', options: ['fire', 'ice', 'earth'] },
    { key: 'rare', type: 'flag' },
    ...numbers.map((key) => ({ key, type: 'number', max: 1e6 })),
    { key: 'note', type: 'text' },
  ];
  const weapon = (row) => ({
    name: `Weapon ${row + 1}`,
    element: fields[0].options[row % 3],
    rare: row % 7 === 0,
    ...Object.fromEntries(numbers.map((key, at) => [key, (row * 31 + at * 17) % 997])),
    note: `Found on floor ${row % 40}`,
  });
  return {
    format: 'setpiece',
    formatVersion: 2,
    id: 'armoury',
    version: '1.0.0',
    kinds: { weapons: { name: 'Weapons', fields } },
    own: { weapons: Object.fromEntries(Array.from({ length: count }, (_, row) => [`w${row}`, weapon(row)])) },
  };
}

/** In the page. Gives the time between each two frames. */
async function scroll([frames, px]) {
  const times = [await new Promise(requestAnimationFrame)];
  for (let frame = 0; frame < frames; frame++) {
    document.querySelector('[role=grid]').scrollBy(0, px);
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, at) => time - times[at]);
}

/** In the page: the time from Enter to the end of the frame that shows what it did. */
async function timeEnter() {
  const start = performance.now();
  document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/** Adds 5 to a block of the first rows, from the first number on, and leaves the project as it was. */
async function timeEdit({ page, saved }, rows, columns) {
  const cell = (row, column) =>
    page.locator(`[aria-rowindex="${row + 2}"] > [aria-colindex="${column + 5}"]`);
  const scrollTo = (row) => page.getByRole('grid').evaluate((grid, top) => grid.scrollTo(0, top), row * 28);
  await scrollTo(0);
  await cell(0, 0).click();
  await scrollTo(rows - 5);
  await cell(rows - 1, columns - 1).click({ modifiers: ['Shift'] });
  await page.keyboard.type('+5');
  await page.getByText(`the first of ${rows * columns} cells`).waitFor();
  const ms = await page.evaluate(timeEnter);
  assert.equal(await cell(0, 0).textContent(), '5');
  await saved();
  await page.keyboard.press('ControlOrMeta+z');
  await cell(0, 0).getByText('0', { exact: true }).waitFor();
  await saved();
  return ms;
}

export async function* measure(lab) {
  const editors = [];
  for (const size of SIZES) {
    const editor = await openEditor(lab, { pack: armoury(size), isStill: true });
    await editor.show('weapons/w0');
    await editor.page.getByRole('button', { name: 'Sheet', exact: true }).click();
    assert.equal(await editor.page.getByRole('grid').getAttribute('aria-colcount'), '30');
    editors.push(editor);
  }
  async function bySize(work, side) {
    const sides = editors.map((editor, at) => [`${SIZES[at]} rows`, (round) => side(editor, round)]);
    const figures = await sideBySide(ROUNDS, Object.fromEntries(sides));
    const [large, small] = Object.values(figures);
    return { work, unit: 'ms', figures, ratio: large / small, target: { atMost: 1.5 } };
  }

  const gaps = [];
  yield bySize('CPU time of a frame of scrolling a sheet of 30 columns', async ({ page, meter }, round) => {
    const ms = await meter.cpuMs(async () => {
      const times = await page.evaluate(scroll, [FRAMES, round % 2 ? -SCROLL_PX : SCROLL_PX]);
      if (round > 0 && page === editors[0].page) gaps.push(...times);
    });
    return ms / FRAMES;
  });
  yield {
    work: 'Scrolling 5,000 rows of 30 columns',
    unit: 'fps',
    figures: { median: 1000 / median(gaps), '95th percentile': 1000 / percentile(gaps, 0.95) },
    target: { atLeast: 59 },
  };

  yield bySize('An edit of 1,000 cells in 100 rows', (editor) => timeEdit(editor, 100, 10));
  const figures = await sideBySide(ROUNDS, {
    '1,000 rows': () => timeEdit(editors[0], 1000, 1),
    '4,000 rows': () => timeEdit(editors[0], 4000, 1),
  });
  yield { work: 'An edit of one column, among 5,000 rows', unit: 'ms', figures, target: { atMost: 200 } };
  for (const { page } of editors) await page.close();
}
