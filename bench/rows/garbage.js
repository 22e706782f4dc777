import assert from 'node:assert/strict';
import { importLibrary } from '../lab.js';
import { rounded } from '../measure.js';
import { meterOf } from '../meter.js';

const GAMES = ['campaigns/arcade', 'dungeons/descent', 'boards/garden'];
const FRAMES = 900;

/** In the page: holds the arrows in turn, and fires. Gives the ticks that were played. */
async function playFrames(frames) {
  const canvas = document.querySelector('canvas');
  const send = (type, code) => canvas.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  const arrows = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
  let ticks = 0;
  for (let frame = 0; frame < frames; frame++) {
    const keys = [arrows[Math.floor(frame / 30) % 4], 'Space'];
    if (frame % 30 === 0) for (const key of keys) send('keydown', key);
    if (frame % 30 === 25) for (const key of keys) send('keyup', key);
    const { tick } = window.game;
    await new Promise(requestAnimationFrame);
    ticks += window.game.tick - tick;
    if (window.game.outcome) window.game.restart();
  }
  return ticks;
}

export async function* measure(lab) {
  const pack = (await importLibrary()).starterPack();
  for (const play of GAMES) {
    const page = await lab.openBare();
    await page.evaluate(
      (given) => {
        const element = Object.assign(document.getElementById('game'), { style: 'width:600px' });
        window.game = setpiece.mountGame(element, given.pack, {
          play: given.play,
          seed: 1,
          from: { autopilot: true },
        });
      },
      { pack, play },
    );
    await page.evaluate(playFrames, 180);
    const browser = page.context().browser();
    const meter = await meterOf(page);
    // Only a few collections fall in the frames, so they begin with no garbage, and what is left after them counts.
    await meter.heapMb();
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    const ms = await meter.cpuMs(async () =>
      assert.ok((await page.evaluate(playFrames, FRAMES)) > FRAMES / 2),
    );
    const { usedSize } = await meter.session.send('Runtime.getHeapUsage');
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const left = usedSize - (await meter.heapMb()) * 1e6;
    await page.close();

    const collections = traceEvents.filter(({ name }) => name === 'MinorGC' || name === 'MajorGC');
    const freed = collections.reduce(
      (sum, { args }) => sum + args.usedHeapSizeBefore - args.usedHeapSizeAfter,
      0,
    );
    const longest = Math.max(0, ...collections.map(({ tdur, dur }) => (tdur ?? dur) / 1000));
    yield {
      work: `A frame of ${play} with the longest garbage collection in it`,
      unit: 'ms',
      figures: { Setpiece: ms / FRAMES + longest },
      target: { atMost: 1000 / 60 },
      note: `${collections.length} collections in ${FRAMES} frames, the longest ${rounded(longest)} ms.`,
    };
    yield {
      work: 'The garbage in a frame of that',
      unit: 'kB',
      figures: { Setpiece: (freed + left) / FRAMES / 1000 },
      target: { atMost: 20 },
    };
  }
}
