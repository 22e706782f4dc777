import assert from 'node:assert/strict';
import { loopFrom, openEditor } from '../editor.js';
import { importLibrary } from '../lab.js';
import { sideBySide } from '../measure.js';
import { packOfSize, SIZES, growth } from '../projects.js';

const FRAMES = 20;
const ROUNDS = 7;

/** In the page: a key, and the frame that shows what it did. */
async function pressKey(key) {
  document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** In the page: ends a drag, and gives the time until the editor says that it is saved. */
async function timeSave([clientX, clientY]) {
  const status = document.querySelector('[aria-label="Save state"]');
  const send = (type) => dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerId: 1 }));
  send('pointermove');
  await new Promise(requestAnimationFrame);
  if (status.textContent.trim() === 'Saved') throw new Error('There was nothing to save.');
  const start = performance.now();
  await new Promise((resolve) => {
    new MutationObserver(
      (_, observer) => status.textContent.trim() === 'Saved' && resolve(observer.disconnect()),
    ).observe(status, { subtree: true, childList: true, characterData: true });
    send('pointerup');
  });
  return performance.now() - start;
}

async function undo({ page, saved }) {
  await page.evaluate(pressKey, {
    key: 'z',
    code: 'KeyZ',
    [process.platform === 'darwin' ? 'metaKey' : 'ctrlKey']: true,
  });
  await saved();
}

export async function* measure(lab) {
  const library = await importLibrary();
  const packs = SIZES.map((size) => packOfSize(library, size));
  const editors = [];
  for (const pack of packs) editors.push(await openEditor(lab, { pack, isStill: true }));
  const compare = (work, unit, atMost, side, rounds = ROUNDS) =>
    sideBySide(
      rounds,
      Object.fromEntries(editors.map((editor, at) => [`${SIZES[at]} items`, () => side(editor)])),
    ).then((figures) => growth(work, unit, figures, atMost));

  const { x, y } = packs[0].patterns.spiral.lanes[0].path[2];
  const point = [x * packs[0].field.width, y * packs[0].field.height];
  const drags = [
    { work: 'dragging a point of a path', address: 'patterns/spiral', tool: 'v', from: point, radius: 20 },
    { work: 'painting a room', address: 'rooms/crossroads', tool: 'b', from: [300, 100], radius: 180 },
  ];
  for (const { work, address, tool, from, radius } of drags) {
    for (const editor of editors) {
      await editor.show(address);
      await editor.page.keyboard.press(tool);
    }
    /** Each leaves the project as it was. */
    const during = (act) => async (editor) => {
      const [start, ...places] = await editor.onScreen([from, ...loopFrom(from, FRAMES, radius)]);
      await editor.press(start);
      const figure = await act(editor, places);
      await editor.release();
      await editor.saved();
      const undoMs = await editor.meter.cpuMs(() => undo(editor));
      assert.ok(await editor.page.getByRole('button', { name: 'Undo' }).isDisabled());
      assert.ok(await editor.page.getByRole('button', { name: 'Redo' }).isEnabled());
      return figure ?? undoMs;
    };
    const frame = async ({ meter, move }, places) => (await meter.cpuMs(() => move(places))) / FRAMES;
    yield compare(`A frame of ${work}`, 'ms', 1.5, during(frame));
    yield compare(
      `An undo of ${work}`,
      'ms',
      1.5,
      during(({ move }, places) => move(places.slice(-1)).then(() => {})),
    );
    yield compare(
      `An autosave after ${work}`,
      'ms',
      1.5,
      during(({ page }, places) => page.evaluate(timeSave, places.at(-1))),
    );
  }

  const open = async ({ page, saved }) => {
    await page.reload();
    await saved();
    const ms = await page.evaluate(() => performance.now());
    // Its checks would otherwise go on during the other editor's turn.
    await page.getByText('Checking…').waitFor({ state: 'hidden' });
    return ms;
  };
  yield compare('Opening the editor', 'ms', 12, open, 3);
  yield compare("The open editor's heap", 'MB', 12, ({ meter }) => meter.heapMb(), 1);
  for (const { page } of editors) await page.close();
}
