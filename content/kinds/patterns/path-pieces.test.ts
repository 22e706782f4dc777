import { expect, test } from 'vitest';
import { packWith, refusal } from '../../../tests/packs.ts';
import { exportContent } from '../../formats/formats.ts';
import { createFlights, createRng, createSchedule, nextRandom } from '../../index.ts';
import { builtInKinds } from '../kinds.ts';
import { checkPattern, checkRound } from '../rounds/checks.ts';
import { QuickCutter } from './curve-cutter.ts';
import { LeanTrack, Track } from './track.ts';

/** With cusps, corners, repeated points and specks among them. */
function randomPath(seed) {
  const rng = createRng(seed, 'path');
  const size = [1e-7, 5, 600][seed % 3];
  const point = () => ({
    x: Math.round(nextRandom(rng) * 4) * size,
    y: Math.round(nextRandom(rng) * 2) * size,
  });
  const handle = () => (nextRandom(rng) < 0.3 ? undefined : point());
  return Array.from({ length: 1 + (seed % 7) }, () => ({ ...point(), in: handle(), out: handle() }));
}

const FRACTIONS = [NaN, -1, 2, ...Array.from({ length: 41 }, (_, step) => step / 40)];
const posesOn = (track) =>
  FRACTIONS.map((at) => ({ ...track.pointAt(at, {}), heading: track.headingAt(at) }));

test('a lean track gives the same bits as a whole one, and a quick one the same places within 0.001 px', () => {
  for (let seed = 0; seed < 60; seed++) {
    const path = randomPath(seed);
    const whole = posesOn(new Track(path));
    expect(posesOn(new LeanTrack(path))).toEqual(whole);
    const gaps = posesOn(new LeanTrack(path, new QuickCutter())).map(({ x, y }, at) =>
      Math.hypot(x - whole[at].x, y - whole[at].y),
    );
    expect(Math.max(...gaps)).toBeLessThan(0.001);
  }
});

const fanned = (points, ships) => ({
  lanes: [
    {
      ships,
      fanDegrees: 40,
      path: Array.from({ length: points }, (_, at) => ({
        x: 0.5 + 0.4 * Math.sin(at),
        y: at / points,
        in: { x: -0.05, y: -0.02 },
        out: { x: 0.05, y: 0.02 },
      })),
    },
  ],
});

test('256 fanned ships fly 2,000 points, each as far as a ship alone', () => {
  const pack = packWith({ patterns: { many: fanned(2000, 256), one: fanned(2000, 1) } });
  const [flights, [alone]] = [createFlights(pack, 'many'), createFlights(pack, 'one')];
  expect(flights).toHaveLength(256);
  for (const ship of [0, 255]) expect(flights[ship].length).toBeCloseTo(alone.length, 2);
  expect(checkPattern(pack, 'many').at(-1)).toMatchObject({
    check: 'partly-checked',
    message: expect.stringMatching(/only \d+ of its 256 ships/),
  });
});

test('a round past the limit on paths is refused by name, and its patterns still fly alone', () => {
  const pack = packWith({
    patterns: { a: fanned(2000, 256), b: fanned(2000, 256) },
    rounds: {
      r: { waves: [{ pattern: 'a' }, { pattern: 'b' }] },
      twice: { waves: [{ pattern: 'a' }, { pattern: 'a' }] },
    },
  });
  const named = [{ message: expect.stringContaining('the limit is 20 million') }];
  expect(refusal(() => createSchedule(pack, 'r'))).toMatchObject(named);
  expect(refusal(() => exportContent(builtInKinds, pack, 'baked'))).toMatchObject(named);
  expect(checkRound(pack, 'r')[0]).toMatchObject(named[0]);
  expect(createSchedule(pack, 'twice').ships).toBe(512);
});
