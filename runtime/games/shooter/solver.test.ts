import { expect, test } from 'vitest';
import { packWith, pathOf, refusal } from '../../../tests/packs.ts';
import { catalogue, replayed } from '../../../tests/play.ts';
import { solve } from './solver.ts';

/** Each lane is one straight line from a point to a point, flown in the same time. */
const roundOf = (lines, { ship = {}, flightSeconds = 1, ships = 1, staggerSeconds = 0, opening = 2 } = {}) =>
  packWith({
    ships: { s: ship },
    pickups: {
      rapid: { effect: { seconds: 30, fireRateFactor: 8 } },
      spread: { effect: { seconds: 30, extraBullets: 2, spreadDegrees: 20 } },
    },
    patterns: Object.fromEntries(
      lines.map((line, at) => [
        `p${at}`,
        { flightSeconds, staggerSeconds, lanes: [{ ships, path: pathOf(line) }] },
      ]),
    ),
    rounds: {
      r: {
        ship: 's',
        timing: { openingSeconds: opening },
        waves: lines.map((_, at) => ({ pattern: `p${at}` })),
      },
    },
  });
const downAt = (x) => [
  [x, -100],
  [x, 900],
];

test('two ships that fall at once, too far apart for a slow ship, are not both hit', () => {
  // They are 452 px apart at the nearest, which takes 4.5 s. A bullet flies for 0.7 s at most, and they for 1 s.
  const lines = [downAt(50), downAt(550)];
  const { missed, ...found } = solve(
    catalogue,
    roundOf(lines, { ship: { speed: 100 }, opening: 5 }),
    'rounds/r',
  );
  expect(found).toMatchObject({ hits: 1, of: 2, score: 300, perfect: false });
  // From y = 0 to the muzzle at 729, and half of both boxes past it, at 1,000 px/s.
  expect(missed).toEqual([expect.objectContaining({ ship: 0, reachSeconds: expect.closeTo(0.755, 1) })]);
  expect(solve(catalogue, roundOf(lines, { ship: { speed: 600 }, opening: 5 }), 'rounds/r').hits).toBe(2);
});

test('a ship that stays off screen, or below the gun, is never in reach', () => {
  const { hits, missed } = solve(
    catalogue,
    roundOf([
      downAt(300),
      downAt(-60),
      [
        [-50, 790],
        [650, 790],
      ],
    ]),
    'rounds/r',
  );
  expect(hits).toBe(1);
  expect(missed).toEqual([1, 2].map((wave) => ({ wave, ship: 0, reachSeconds: 0, spans: [] })));
});

test('the fire rate limits the hits, and a power-up lifts the limit', () => {
  // Shots can be fired from 0.57 s before the wave to 1.21 s into it: at one a second, two.
  const pack = roundOf([downAt(300)], {
    ships: 8,
    staggerSeconds: 0.05,
    ship: { gun: { shotsPerSecond: 1 } },
  });
  expect(solve(catalogue, pack, 'rounds/r').hits).toBe(2);
  const { hits, recording } = solve(catalogue, pack, 'rounds/r', ['rapid']);
  expect([hits, replayed(pack, recording)[0]]).toEqual([8, 8 * 150 + 10_000]);
});

test('so does the number of bullets in the air', () => {
  // The bullet takes over 6 s to climb to the ships, which pass in 1 s.
  const hitsWith = (maxBullets) =>
    solve(
      catalogue,
      roundOf(
        [
          [
            [-50, 50],
            [650, 50],
          ],
        ],
        { ships: 5, staggerSeconds: 0.2, opening: 9, ship: { gun: { bulletSpeed: 100, maxBullets } } },
      ),
      'rounds/r',
    ).hits;
  expect([1, 3, 12].map(hitsWith)).toEqual([1, 3, 5]);
});

test('a spread shot reaches ships that a ship which can hardly move does not', () => {
  const pack = roundOf([downAt(150), downAt(450)], { ship: { speed: 1 } });
  expect([
    solve(catalogue, pack, 'rounds/r').hits,
    solve(catalogue, pack, 'rounds/r', ['spread']).hits,
  ]).toEqual([0, 2]);
});

test('a round with no ships is not perfect, and one past the limit is refused', () => {
  expect(solve(catalogue, roundOf([]), 'rounds/r')).toMatchObject({ hits: 0, of: 0, perfect: false });
  const crowd = roundOf(
    Array.from({ length: 8 }, () => downAt(300)),
    { ships: 256 },
  );
  expect(refusal(() => solve(catalogue, crowd, 'rounds/r'))[0].message).toMatch(/limit of 2,000 ships/);
});
