import { expect, test } from 'vitest';
import { createSchedule, scoreRound } from '../../content/index.ts';
import { starterPack } from '../packs.ts';

const pack = starterPack();

/** For each set, its patterns with the edges by which their first and last ships enter and leave. */
const SETS = {
  'set-a': {
    'top-split': 'top bottom',
    'right-s-curve': 'right left',
    'x-cross': 'bottom top',
    spiral: 'left right',
    braid: 'left right',
  },
  'set-b': {
    'v-dive': 'top bottom',
    'left-s-curve': 'left right',
    'figure-8': 'left right',
    rain: 'top bottom',
    boomerang: 'right right',
  },
  'set-c': {
    diamond: 'top bottom',
    'top-zigzag': 'left right',
    funnel: 'top bottom',
    corkscrew: 'left right',
    pinch: 'top bottom',
  },
  'set-d': {
    cascade: 'right left',
    orbit: 'right right',
    'swoop-low': 'top top',
    ribbon: 'left right',
    starburst: 'top right',
  },
};

function edgeOf({ x, y }) {
  const beyond = { left: -x, right: x - 600, top: -y, bottom: y - 800 };
  return Object.keys(beyond).reduce((best, edge) => (beyond[edge] > beyond[best] ? edge : best));
}

test.each(Object.entries(SETS))(
  '%s has its five waves of eight, 2 s apart, in sprites 1, 2, 3, 4, 1',
  (id, patterns) => {
    const { waves, ships, durationSeconds } = createSchedule(pack, id);
    expect(waves.map((wave) => wave.pattern)).toEqual(Object.keys(patterns));
    expect(waves.map((wave) => wave.startSeconds)).toEqual([0, 2, 4, 6, 8]);
    expect(waves.map((wave) => wave.sprite)).toEqual(['moth', 'jelly', 'beetle', 'watcher', 'moth']);
    expect([ships, durationSeconds]).toEqual([40, id === 'set-a' ? 11.45 : 12.05]);
    for (const { pattern, flights } of waves) {
      const entries =
        pattern === 'braid'
          ? [0, 0, 0.15, 0.15, 0.3, 0.3, 0.45, 0.45]
          : [0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.9, 1.05];
      expect(flights.map((flight) => [flight.startSeconds, flight.durationSeconds])).toEqual(
        entries.map((start) => [start, 3]),
      );
      expect(`${edgeOf(flights[0].pointAt(0))} ${edgeOf(flights[0].pointAt(1))}`, pattern).toBe(
        patterns[pattern],
      );
    }
  },
);

test('the totals for 0, 32, 39 and 40 hits', () => {
  expect([0, 32, 39, 40].map((hits) => scoreRound(pack, 'set-a', hits).total)).toEqual([
    0, 9600, 11_700, 16_000,
  ]);
});
