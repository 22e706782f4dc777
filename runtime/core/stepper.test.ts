import { expect, test } from 'vitest';
import { packWith, pathOf } from '../../tests/packs.ts';
import { sweep } from '../../tests/play.ts';
import { createGame } from '../index.ts';
import { createStepper } from './session.ts';

test('the same inputs at 30, 60, 144 and 240 Hz give the same state at each tick', () => {
  const pack = packWith({
    patterns: {
      p: {
        flightSeconds: 10,
        lanes: [
          {
            path: pathOf([
              [-40, 100],
              [640, 500],
            ]),
          },
        ],
      },
    },
    rounds: { r: { waves: [{ pattern: 'p' }] } },
  });
  const [first, ...others] = [30, 60, 144, 240].map((rate) => {
    const game = createGame(pack, { play: 'rounds/r' });
    const hashes = [];
    const stepper = createStepper(() => {
      game.step(sweep(game));
      hashes.push(game.hash());
    });
    for (let frame = 0; frame < rate * 10; frame++) stepper.advance(1000 / rate);
    return hashes;
  });
  expect(first).toHaveLength(600);
  for (const hashes of others) expect(hashes).toEqual(first);
});

test('a minute without frames brings no burst of catching up', () => {
  let ticks = 0;
  const stepper = createStepper(() => ticks++);
  stepper.advance(60_000);
  expect(ticks).toBe(6);
  expect(stepper.advance(1000 / 240)).toBeCloseTo(0.25);
});
