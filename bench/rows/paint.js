import assert from 'node:assert/strict';
import { join } from 'node:path';
import { root } from '../../scripts/run.js';
import { importBundled, sideBySide } from '../lab.js';

const SIDE = 256;
const ROUNDS = 6;
const STROKE = 30;
/** Strokes run rightward from here, each round on the next row. */
const FROM = { x: 113, y: 124 };

/** Walls, with pillars and chance cells all over. */
const symbolAt = (x, y) => {
  if (x % (SIDE - 1) === 0 || y % (SIDE - 1) === 0) return '#';
  return x % 6 < 2 && y % 12 < 2 ? '#?'[(x >> 3) % 2] : '.';
};
const rows = Array.from({ length: SIDE }, (_, y) =>
  Array.from({ length: SIDE }, (_each, x) => symbolAt(x, y)).join(''),
);

/**
 * In the page: moves the held pointer over cells. Each time runs from the event to the pixels, with the page's layout
 * and the canvases' rasterising, and without the wait for the screen.
 */
async function timeStroke({ places, pointerId }) {
  const nextFrame = window.requestAnimationFrame.bind(window);
  const times = [];
  for (const [clientX, clientY] of places) {
    await new Promise((resolve) => nextFrame(() => setTimeout(resolve)));
    const due = [];
    window.requestAnimationFrame = (callback) => due.push(callback);
    const start = performance.now();
    dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, pointerId, buttons: 1 }));
    for (let turn = 0; turn < 5; turn++) await Promise.resolve();
    window.requestAnimationFrame = nextFrame;
    for (const callback of due) callback(start);
    for (const canvas of document.querySelectorAll('.surface canvas'))
      canvas.getContext('2d').getImageData(0, 0, 1, 1);
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    if (due.length === 0) throw new Error('The stroke drew nothing.');
  }
  return times;
}

async function openEditor(lab, zoomSteps) {
  const { starterPack } = await importBundled('bench/library.js');
  const pack = starterPack(
    ({ rooms }) =>
      (rooms.vast = {
        ...rooms.crossroads,
        name: 'Vast',
        rows,
        tags: [],
        weight: 0,
        doors: rooms.crossroads.doors.slice(0, 2),
      }),
  );
  const page = await lab.open('./');
  await page.getByText('Saved', { exact: true }).waitFor();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'vast.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, JSON.stringify(pack));
  await page.getByText('as a new project').waitFor();
  await page.evaluate(() => (location.hash = 'rooms/vast'));
  await page.getByText('in 0% of runs').waitFor();
  for (const key of ['b', ...Array(zoomSteps).fill('+')]) await page.keyboard.press(key);
  const surface = page.getByRole('application');
  const box = await surface.boundingBox();
  const [x, y, zoom] = (await surface.getAttribute('data-camera')).split(' ').map(Number);
  return { page, box, cell: 40 * zoom, origin: { x, y } };
}

/** The same view of the same room, with a Konva node for each cell. */
async function openPeer(lab, { box, cell, origin }) {
  const page = await lab.open('bare.html');
  await page.addScriptTag({ path: join(root, 'node_modules/konva/konva.min.js') });
  await page.evaluate(
    ([view, side, at, lines]) => {
      const container = Object.assign(document.getElementById('game'), { className: 'surface' });
      const stage = new Konva.Stage({
        container,
        width: view.width,
        height: view.height,
        ...at,
        scaleX: side,
        scaleY: side,
      });
      const layer = new Konva.Layer({ listening: false });
      const fills = { '#': '#66573f', '?': '#4c412f', '.': '#1e2a20' };
      const nodes = lines.map((line, y) =>
        Array.from(
          line,
          (symbol, x) =>
            new Konva.Rect({
              x,
              y,
              width: 1,
              height: 1,
              fill: fills[symbol],
              listening: false,
              perfectDrawEnabled: false,
            }),
        ),
      );
      for (const node of nodes.flat()) layer.add(node);
      stage.add(layer);
      addEventListener('pointermove', ({ clientX, clientY }) => nodes[clientY][clientX].fill(fills['#']));
    },
    [box, cell, origin, rows],
  );
  return page;
}

async function measureAt(lab, work, zoomSteps) {
  const editor = await openEditor(lab, zoomSteps);
  const { page, box, cell, origin } = editor;
  const peer = await openPeer(lab, editor);
  const cellsOf = (round, count) =>
    Array.from({ length: count }, (_, step) => [FROM.x + step, FROM.y + round]);
  const onScreen = ([x, y]) => [box.x + origin.x + (x + 0.5) * cell, box.y + origin.y + (y + 0.5) * cell];
  const times = await sideBySide(
    ROUNDS,
    async (round) => {
      // The first move is a long one, so that the press counts as a drag.
      const [first, , , ...rest] = cellsOf(round, STROKE).map(onScreen);
      await page.mouse.move(...first);
      await page.mouse.down();
      const stroke = await page.evaluate(timeStroke, { places: rest, pointerId: 1 });
      await page.mouse.up();
      return stroke;
    },
    (round) => peer.evaluate(timeStroke, { places: cellsOf(round, 3), pointerId: 1 }),
  );
  await page.getByRole('tab', { name: 'History' }).click();
  assert.equal(await page.getByRole('tabpanel').getByText('Paint', { exact: true }).count(), ROUNDS + 1);
  await Promise.all([page.close(), peer.close()]);
  return { work: `${work}, ${cell.toFixed(0)} px to a cell`, peer: 'a Konva node per cell', ...times };
}

export async function measure(lab) {
  const work = `Painting a cell of a ${SIDE} × ${SIDE} room in the editor`;
  return [await measureAt(lab, work, 0), await measureAt(lab, work, 9)];
}
