import { openEditor } from '../editor.js';
import { rounded } from '../measure.js';

const GAMES = ['patterns/spiral', 'campaigns/arcade', 'dungeons/descent', 'boards/classic'];
const STARTS = 200;

/** In the page: starts a play-test, lets it draw, and stops it, so many times. */
async function startAndStop(times) {
  const frame = () => new Promise(requestAnimationFrame);
  const canvases = () => document.querySelectorAll('canvas[role=application]').length;
  for (let time = 0; time < times; time++)
    for (const wanted of [1, 0]) {
      document.querySelector('.top-bar .play').click();
      do await frame();
      while (canvases() !== wanted);
      if (wanted) await frame();
    }
}

export async function* measure(lab) {
  const editor = await openEditor(lab, { isStill: true });
  const { page, meter } = editor;
  async function play(starts) {
    for (const game of GAMES) {
      await editor.show(game);
      await page.evaluate(startAndStop, starts / GAMES.length);
    }
    return {
      data: await meter.dataMb(),
      heap: await meter.heapMb(),
      nodes: await meter.nodes(),
      listeners: await meter.listeners(),
    };
  }
  // The first starts load and optimise code, which stays.
  const before = await play(STARTS / 5);
  const after = await play(STARTS);
  await page.close();
  yield {
    work: `The heap's data, over ${STARTS} starts and stops of a play-test`,
    unit: 'MB',
    figures: { before: before.data, after: after.data },
    ratio: after.data / before.data,
    target: { atMost: 1.05 },
    note: Object.entries({ heap: 'MB with compiled code', nodes: 'nodes', listeners: 'listeners' })
      .map(([key, what]) => `${rounded(before[key])} ${what}, then ${rounded(after[key])}.`)
      .join(' '),
  };
}
