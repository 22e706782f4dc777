import assert from 'node:assert/strict';
import { openEditor } from '../editor.js';
import { importLibrary } from '../lab.js';
import { sideBySide } from '../measure.js';
import { meterOf } from '../meter.js';

const SIDE = 128;
const VIEW = 768;
const ROUNDS = 7;
const STROKE = 24;

/** Walls, with pillars and chance cells all over. */
export const vastRows = (side) =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_each, x) => {
      if (x % (side - 1) === 0 || y % (side - 1) === 0) return '#';
      return x % 6 < 2 && y % 12 < 2 ? '#?'[(x >> 3) % 2] : '.';
    }).join(''),
  );

/** Floor near the middle, each round on the next row. */
const strokeOf = (round, count) => Array.from({ length: count }, (_, step) => [52 + step, 62 + round]);

/** In the page: two Konva stages that show the room's middle, each with a way to paint a cell of it. */
function setUp({ pack, view, cell }) {
  const { drawCellLayer, EditorDocument, Konva, loneScene, lookOfRoom, projectOfPack, withSymbols } =
    setpiece;
  Konva.autoDrawEnabled = false;
  const corner = (view - cell * pack.rooms.vast.rows.length) / 2;
  const newLayer = () => {
    const container = document.body.appendChild(document.createElement('div'));
    const place = { x: corner, y: corner, scaleX: cell, scaleY: cell };
    const layer = new Konva.Layer({ listening: false });
    new Konva.Stage({ container, width: view, height: view, ...place }).add(layer);
    return layer;
  };

  const look = lookOfRoom(pack, 'vast');
  const project = new EditorDocument(projectOfPack(pack), reportError);
  const items = () => project.state.project.items;
  const ours = newLayer().add(
    new Konva.Shape({
      sceneFunc: ({ _context }) =>
        drawCellLayer(_context, { content: items(), scene: loneScene(items().rooms.vast.rows, look), look }),
    }),
  );
  project.store.subscribe((next, previous) => next.project === previous.project || ours.draw());

  const theirs = newLayer();
  const fills = { '#': look.wallColor, '?': '#4c412f', '.': look.floorColor };
  const nodes = pack.rooms.vast.rows.map((line, y) =>
    Array.from(line, (symbol, x) => {
      const plain = { listening: false, perfectDrawEnabled: false };
      return new Konva.Rect({ x, y, width: 1, height: 1, fill: fills[symbol], ...plain });
    }),
  );
  for (const node of nodes.flat()) theirs.add(node);

  const painters = {
    ours(x, y) {
      const room = items().rooms.vast;
      project.commit('Paint', {
        'rooms/vast': { ...room, rows: withSymbols(room.rows, [{ x, y }], () => '#') },
      });
    },
    theirs(x, y) {
      nodes[y][x].fill(fills['#']);
      theirs.draw();
    },
  };
  const layers = { ours: ours.draw(), theirs: theirs.draw() };
  /** Reading the cell's pixel makes the canvas rasterise, and shows that the cell has changed. */
  window.paintCells = (side, cells) => {
    const context = layers[side].getNativeCanvasElement().getContext('2d');
    const pixelAt = (x, y) =>
      context.getImageData(corner + (x + 0.5) * cell, corner + (y + 0.5) * cell, 1, 1).data.join();
    return cells.every(([x, y]) => {
      const before = pixelAt(x, y);
      painters[side](x, y);
      return pixelAt(x, y) !== before;
    });
  };
}

async function storeToPixels(lab, pack, cell) {
  const page = await lab.openBare();
  await page.evaluate(setUp, { pack, view: VIEW, cell });
  const meter = await meterOf(page);
  const side = (name, count) => async (round) => {
    const paint = () => page.evaluate((given) => window.paintCells(...given), [name, strokeOf(round, count)]);
    return (await meter.cpuMs(async () => assert.ok(await paint()))) / count;
  };
  const figures = await sideBySide(ROUNDS, {
    Setpiece: side('ours', STROKE),
    'a Konva node per cell': side('theirs', 4),
  });
  await page.close();
  const [ours, theirs] = Object.values(figures);
  return {
    work: `Painting a cell of a ${SIDE} × ${SIDE} room, from store to pixels, at ${cell} px to a cell`,
    unit: 'ms',
    figures,
    ratio: theirs / ours,
    target: { atLeast: 30 },
  };
}

/** With `cell`, zoomed in until a cell has that many pixels, since smaller cells are drawn flat. */
export async function inEditor(lab, pack, cell = 0) {
  const editor = await openEditor(lab, { pack });
  await editor.show('rooms/vast');
  const canvas = editor.page.getByRole('application', { name: 'Room canvas' });
  while (40 * (await canvas.getAttribute('data-camera')).split(' ')[2] < cell)
    await editor.page.keyboard.press('=');
  await editor.page.keyboard.press('b');
  const figures = await sideBySide(ROUNDS, {
    async Setpiece(round) {
      const [first, ...rest] = await editor.onScreen(
        strokeOf(round, STROKE).map((cell) => cell.map((at) => (at + 0.5) * 40)),
      );
      await editor.press(first);
      const ms = await editor.meter.cpuMs(() => editor.move(rest));
      await editor.release();
      return ms / rest.length;
    },
  });
  assert.equal(await editor.steps('Paint'), ROUNDS + 1);
  await editor.page.close();
  return {
    work: 'A frame of that stroke in the whole editor, with its checks and autosave',
    unit: 'ms',
    figures,
  };
}

export async function* measure(lab) {
  const { starterPack } = await importLibrary();
  const pack = starterPack(({ rooms, dungeons }) => {
    // The peer has flat colours. The `tilesets` row paints with art.
    for (const zone of Object.values(dungeons).flatMap(({ zones }) => zones)) delete zone.tilesets;
    const { crossroads } = rooms;
    rooms.vast = {
      ...crossroads,
      name: 'Vast',
      rows: vastRows(SIDE),
      tags: [],
      weight: 0,
      doors: crossroads.doors.slice(0, 2),
    };
  });
  yield storeToPixels(lab, pack, VIEW / SIDE);
  yield storeToPixels(lab, pack, 16);
  yield inEditor(lab, pack);
}
