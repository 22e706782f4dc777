import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { encode } from 'fast-png';
import { pageWith, servePages } from '../../tests/linked-page.js';
import { openEditor } from '../editor.js';
import { bundled, importLibrary } from '../lab.js';
import { median, percentile, rounded } from '../measure.js';
import { packOfSize } from '../projects.js';

const ROUNDS = 4;
const MOVES = 40;
const STEP_PIXELS = 4;
const TWO_FRAMES_MS = 2000 / 60;
const IMAGE_SIDE = 512;

/** On each of its frames the game notes when it was, and where its pack has the dragged point. */
const GAME = `import { linkGame } from 'setpiece/link';
const take = (pack) => (window.pack = pack);
linkGame({ onPlay: ({ pack }) => take(pack), onPack: take });
window.drawn = [];
requestAnimationFrame(function frame() {
  if (window.pack) drawn.push({ ms: Date.now(), x: pack.patterns.spiral.lanes[0].path[2].x * pack.field.width });
  requestAnimationFrame(frame);
});`;

/** In the editor's page: moves the held pointer once a frame, and gives the time of each move and the longest message. */
async function moveAndNote(places) {
  const { value: postMessage } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'postMessage');
  const [times, sizes] = [[], []];
  MessagePort.prototype.postMessage = function (data) {
    if (typeof data === 'string') sizes.push(data.length);
    postMessage.call(this, data);
  };
  for (const [clientX, clientY] of places) {
    await new Promise(requestAnimationFrame);
    times.push(Date.now());
    // Ctrl turns snapping off, so each move has a place of its own.
    dispatchEvent(
      new PointerEvent('pointermove', { clientX, clientY, pointerId: 1, buttons: 1, ctrlKey: true }),
    );
  }
  await new Promise((resolve) => setTimeout(resolve, 500));
  MessagePort.prototype.postMessage = postMessage;
  return { times, longest: Math.max(...sizes) };
}

/** From each move of a drag to the first frame of the game that has it. */
async function delaysIn(lab, pack, gameUrl) {
  const editor = await openEditor(lab, { pack, isStill: true });
  const { page } = editor;
  await editor.show('patterns/spiral');
  await page.keyboard.press('t');
  await page.getByRole('textbox', { name: 'Your game’s address' }).fill(gameUrl);
  await page.keyboard.press('Enter');
  await page.getByText('Linked', { exact: true }).waitFor();
  const game = page.frames().find((frame) => frame.url() === gameUrl);
  await game.waitForFunction(() => window.pack);

  const { x, y } = pack.patterns.spiral.lanes[0].path[2];
  const xs = Array.from(
    { length: MOVES + 1 },
    (_, step) => x * pack.field.width - (step ? step + 4 : 0) * STEP_PIXELS,
  );
  const [start, ...places] = await editor.onScreen(xs.map((each) => [each, y * pack.field.height]));
  const delays = [];
  let longest;
  await editor.press(start);
  for (let round = 0; round <= ROUNDS; round++) {
    await page.evaluate(moveAndNote, [places.at(-1), start]);
    await game.evaluate(() => (window.drawn = []));
    const moves = await page.evaluate(moveAndNote, places);
    const drawn = await game.evaluate(() => window.drawn);
    longest = moves.longest;
    moves.times.forEach((ms, move) => {
      const frame = drawn.find((each) => each.x < xs[move + 1] + STEP_PIXELS / 2);
      assert(frame.ms >= ms);
      if (round > 0) delays.push(frame.ms - ms);
    });
  }
  await editor.release();
  await page.close();
  return { delays, longest };
}

function withImages(pack, count) {
  for (let index = 0; index < count; index++) {
    const png = encode({
      width: IMAGE_SIDE,
      height: IMAGE_SIDE,
      data: randomBytes(4 * IMAGE_SIDE * IMAGE_SIDE),
    });
    const data = `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
    pack.sprites[`noise-${index}`] = { image: { file: `noise-${index}.png`, data } };
  }
  return pack;
}

export async function* measure(lab) {
  const library = await importLibrary();
  // The benchmarks' bundles are production builds, which link only to an editor that they name.
  const bare = await lab.open('bare.html');
  const script = GAME.replace('linkGame({', `linkGame({ origins: ['${bare.url()}'],`);
  await bare.close();
  const site = await servePages({
    '/': pageWith(script),
    '/link.js': await bundled('runtime/link/index.ts'),
  });
  try {
    for (const [project, pack] of [
      ['the starter', library.starterPack()],
      ['5,000 items and 8 images of 1 MB', withImages(packOfSize(library, 5000), 8)],
    ]) {
      const { delays, longest } = await delaysIn(lab, pack, site.url);
      yield {
        work: `From a move of a drag to a linked game's frame, in ${project}`,
        unit: 'ms',
        figures: { median: median(delays), '95th percentile': percentile(delays, 0.95) },
        target: { atMost: TWO_FRAMES_MS },
        note: `Each move sends at most ${longest} bytes, of a pack of ${rounded(JSON.stringify(pack).length / 1e6)} MB.`,
      };
    }
  } finally {
    site.close();
  }
}
