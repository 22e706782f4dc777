import assert from 'node:assert/strict';
import { loopFrom, openEditor } from '../editor.js';
import { importLibrary } from '../lab.js';
import { median } from '../measure.js';

const ROUNDS = 5;

/** Drags a point of a pattern in loops, and gives a frame's CPU time and the frames shown in a second. */
async function dragPoint(editor, pack, id, index, frames) {
  const { x, y } = pack.patterns[id].lanes[0].path[index];
  const from = [x * pack.field.width, y * pack.field.height];
  const [start, ...places] = await editor.onScreen([from, ...loopFrom(from, frames)]);
  const rounds = [];
  await editor.press(start);
  for (let round = 0; round <= ROUNDS; round++) {
    let gaps;
    const ms = await editor.meter.cpuMs(async () => (gaps = await editor.move(places)));
    if (round > 0)
      rounds.push({ ms: ms / frames, rate: (1000 * frames) / gaps.reduce((sum, gap) => sum + gap) });
  }
  await editor.release();
  assert.equal(await editor.steps(/^Move/), 1);
  await editor.page.close();
  return { ms: median(rounds.map(({ ms }) => ms)), rate: Math.round(median(rounds.map(({ rate }) => rate))) };
}

/** A smooth spiral that comes in from off screen, in pixels. */
const spiralOf = (count) =>
  Array.from({ length: count }, (_, index) => {
    const [step, radius] = [(20 * Math.PI) / count, 40 + 500 * (1 - index / count)];
    const [cos, sin] = [Math.cos(index * step), Math.sin(index * step)];
    const out = [(-sin * radius * step) / 3, (cos * radius * step) / 3];
    return [300 + radius * cos, 400 + radius * sin, out.map((part) => -part), out];
  });

export async function* measure(lab) {
  const { pathOf, starterPack } = await importLibrary();
  const starter = await openEditor(lab);
  await starter.show('patterns/spiral');
  await starter.page.keyboard.press('t');
  await starter.page.getByRole('button', { name: 'Stop', exact: true }).waitFor();
  const played = await dragPoint(starter, starterPack(), 'spiral', 2, 60);
  const work = 'Dragging a point with a play-test running';
  yield { work, unit: 'fps', figures: { Setpiece: played.rate }, target: { atLeast: 60 } };
  yield {
    work: 'A frame of that',
    unit: 'ms',
    figures: { Setpiece: played.ms },
    target: { atMost: 1000 / 60 },
  };

  const pack = starterPack(({ patterns }) => {
    patterns.long = { flightSeconds: 30, lanes: [{ ships: 8, path: pathOf(spiralOf(2000)) }] };
  });
  const editor = await openEditor(lab, { pack });
  await editor.show('patterns/long');
  const long = await dragPoint(editor, pack, 'long', 1400, 12);
  yield {
    work: 'A frame of dragging a point of a 2,000-point path',
    unit: 'ms',
    figures: { Setpiece: long.ms },
    target: { atMost: 50 },
  };
}
