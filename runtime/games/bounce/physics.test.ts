import { describe, expect, test } from 'vitest';
import { createRng, nextRandom } from '../../../content/index.ts';
import { rollCells } from '../../../content/kinds/rooms/roll.ts';
import { packWith } from '../../../tests/packs.ts';
import { clearOfWalls, gridOf, isSolid } from '../../rooms/grid.ts';
import { addBody, noBodies } from './bodies.ts';
import { stepBodies } from './physics.ts';

const OPEN = Array(40).fill('.'.repeat(40));

function world(rows, bodiesToAdd, tiles = {}) {
  const grid = gridOf(rows, packWith({ tiles }).tiles, 16);
  const bodies = noBodies();
  for (const body of bodiesToAdd) addBody(bodies, { radius: 8, mass: 1, bounce: 1, ...body });
  const step = (ticks = 1) => {
    for (let tick = 0; tick < ticks; tick++) stepBodies(bodies, grid, 1 / 60);
    return bodies;
  };
  return { grid, bodies, step };
}

const withCell = (column, row, symbol = '#') =>
  OPEN.with(row, `${'.'.repeat(column)}${symbol}${'.'.repeat(39 - column)}`);
const near = (...values) => values.map((value) => expect.closeTo(value, 3));

describe('radius 8 at 3,000 px/s bounces', () => {
  test.each([0, 7, 19, 33, 41])('from a 16 px wall, starting %i px further back', (back) => {
    const { x, speedX } = world(
      OPEN.map(() => `${'.'.repeat(20)}#${'.'.repeat(19)}`),
      [{ x: 310 - back, y: 100, speedX: 3000 }],
    ).step();
    // It touches at 312, and comes back as far as it would have gone on.
    expect([x[0], speedX[0]]).toEqual(near(312 - (310 - back + 50 - 312), -3000));
  });

  test('from the corner of one cell, straight back', () => {
    const speed = 3000 / Math.SQRT2;
    const { speedX, speedY } = world(withCell(20, 20), [
      { x: 300, y: 300, speedX: speed, speedY: speed },
    ]).step();
    expect([speedX[0], speedY[0]]).toEqual(near(-speed, -speed));
  });

  test('out of the corner of a room', () => {
    const { x, y, speedX, speedY } = world(OPEN, [{ x: 20, y: 20, speedX: -1800, speedY: -2400 }]).step();
    expect([x[0], y[0], speedX[0], speedY[0]]).toEqual(near(26, 36, 1800, 2400));
  });

  test.each([17, 30, 49, 64])('from an enemy %i px ahead', (gap) => {
    const { speedX } = world(OPEN, [
      { x: 100, y: 100, speedX: 3000 },
      { x: 100 + gap, y: 100, mass: 3 },
    ]).step();
    expect(speedX).toEqual(near(-1500, 1500));
  });
});

test('three against one: the heavier rolls on at half speed, and the lighter is thrown at one and a half', () => {
  expect(
    world(OPEN, [
      { x: 100, y: 100, speedX: 100, mass: 3 },
      { x: 120, y: 100 },
    ]).step(10).speedX,
  ).toEqual(near(50, 150));
});

test('restitution, bumpers, friction and ice give their figures', () => {
  const tiles = { bumper: { symbol: 'o', solid: true, bounce: 1.5 }, ice: { symbol: '~', friction: 0 } };
  expect(
    world(withCell(7, 6, 'o'), [{ x: 100, y: 104, speedX: 600, bounce: 0.5 }], tiles).step().speedX,
  ).toEqual(near(-450));
  // A roll is its speed divided by the friction, and the first tick's move.
  expect(world(OPEN, [{ x: 100, y: 100, speedX: 600, friction: 2 }]).step(900).x).toEqual(
    near(100 + 300 + 10),
  );
  expect(
    world(
      OPEN.map((row) => row.replaceAll('.', '~')),
      [{ x: 100, y: 100, speedX: 60, friction: 2 }],
      tiles,
    ).step(60).speedX,
  ).toEqual([60]);
});

test('a ball rolls along a wall with no snag at the seams', () => {
  const { x, speedY } = world(OPEN.with(0, '#'.repeat(40)), [
    { x: 20, y: 24, speedX: 300, speedY: -30, bounce: 0 },
  ]).step(60);
  expect([x[0], speedY[0]]).toEqual(near(320, 0));
});

test('a crowd keeps its energy, and no body enters a wall or leaves the room', () => {
  const rng = createRng(5);
  const between = (min, max) => min + (max - min) * nextRandom(rng);
  const rows = OPEN.map((row) => row.replaceAll('.', () => (nextRandom(rng) < 0.04 ? '#' : '.')));
  const { grid, bodies, step } = world(rows, []);
  for (let body = 0; body < 150; body++) {
    const place = clearOfWalls(grid, { x: between(0, 640), y: between(0, 640) }, 7);
    addBody(bodies, {
      ...place,
      radius: between(3, 7),
      mass: between(1, 6),
      bounce: 1,
      speedX: between(-1000, 1000),
      speedY: between(-1000, 1000),
    });
  }
  const energy = () =>
    bodies.mass.reduce(
      (sum, mass, body) => sum + mass * (bodies.speedX[body] ** 2 + bodies.speedY[body] ** 2),
      0,
    );
  const isInWall = (x, body) =>
    [0, 1, 2, 3, 4, 5, 6, 7].some((eighth) => {
      const reach = bodies.radius[body] - 0.01;
      return isSolid(
        grid,
        Math.floor((x + reach * Math.cos((eighth * Math.PI) / 4)) / 16),
        Math.floor((bodies.y[body] + reach * Math.sin((eighth * Math.PI) / 4)) / 16),
      );
    });
  const before = energy();
  for (let tick = 0; tick < 400; tick++) expect(step().x.findIndex(isInWall)).toBe(-1);
  expect(energy() / before).toBeCloseTo(1, 3);
});

test('a chance cell is there about as often as it says, and differs by seed', () => {
  const { tiles } = packWith({ tiles: { rubble: { symbol: '?', solid: true, chance: 30 } } });
  const [one, other] = [1, 2].map(
    (seed) =>
      gridOf(
        rollCells(
          OPEN.map((row) => row.replaceAll('.', '?')),
          tiles,
          seed,
        ),
        tiles,
        16,
      ).solid,
  );
  expect(one.reduce((sum, solid) => sum + solid) / 1600).toBeCloseTo(0.3, 1);
  expect(one).not.toEqual(other);
});
