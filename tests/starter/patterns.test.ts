// The starter's twenty bonus patterns fly as their names say, on a field of 600 × 800.

import { expect, test } from 'vitest';
import { createFlights } from '../../content/index.ts';
import { starterPack } from '../packs.ts';

const pack = starterPack();
const CENTRE = { x: 300, y: 400 };
const STEPS = 360;

/** Each ship's poses at even steps of time. */
const shipsOf = (id) =>
  createFlights(pack, id).map((flight) =>
    Array.from({ length: STEPS + 1 }, (_, step) => flight.poseAt(flight.startSeconds + (3 * step) / STEPS)),
  );

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const along = (ship, axis) => ship.map((pose) => pose[axis]);
const span = (values) => Math.max(...values) - Math.min(...values);
const steps = (values) => values.slice(1).map((value, index) => value - values[index]);
const rises = (values) => steps(values).every((step) => step > 0);
const nearestToCentre = (ship) => Math.min(...ship.map((pose) => gap(pose, CENTRE)));
const mirrored = (ship) => ship.map(({ x, y }) => ({ x: 600 - x, y }));
const isSameWay = (ship, other) => ship.every((pose, step) => gap(pose, other[step]) < 0.1);

/** Which ninth of the field a place is in, or lies beyond. */
const regionOf = ({ x, y }) =>
  `${y < 267 ? 'top' : y > 533 ? 'bottom' : 'middle'} ${x < 200 ? 'left' : x > 400 ? 'right' : 'centre'}`;
const routeOf = (ship) => `${regionOf(ship[0])} → ${regionOf(ship.at(-1))}`;

/** How often a value changes between rising and falling. */
function reversals(values) {
  const signs = steps(values)
    .filter((step) => Math.abs(step) > 0.01)
    .map(Math.sign);
  return steps(signs).filter(Boolean).length;
}

/** Full turns, clockwise on screen. */
const turnsOf = (angles) =>
  steps(angles).reduce((sum, step) => sum + Math.atan2(Math.sin(step), Math.cos(step)), 0) / (2 * Math.PI);
const turnsAboutCentre = (ship) => turnsOf(ship.map(({ x, y }) => Math.atan2(y - CENTRE.y, x - CENTRE.x)));

/** Two groups of four that fly each other's mirror image. Gives the first ship. */
function twoGroups(ships) {
  const groups = [ships[0], mirrored(ships[0])].map((way) => ships.filter((ship) => isSameWay(ship, way)));
  expect(groups.map(({ length }) => length)).toEqual([4, 4]);
  return ships[0];
}

/** All eight on one path. Gives the first ship. */
function singleFile(ships) {
  expect(ships.filter((ship) => isSameWay(ship, ships[0]))).toHaveLength(8);
  return ships[0];
}

const FLIGHTS = {
  'top-split'(ships) {
    const ship = twoGroups(ships);
    expect(routeOf(ship)).toMatch(/^top centre → bottom (left|right)/);
    // Outward in the first half, and then down.
    expect(Math.abs(ship[STEPS / 2].x - 300)).toBeGreaterThan(150);
    expect(Math.sin(ship.at(-1).heading)).toBeGreaterThan(0.9);
  },
  'right-s-curve'(ships) {
    const ship = singleFile(ships);
    expect(routeOf(ship)).toMatch(/right → \w+ left$/);
    const bends = steps(ship.map(({ heading }) => (heading + 2 * Math.PI) % (2 * Math.PI)));
    expect([Math.min(...bends) < -0.005, Math.max(...bends) > 0.005]).toEqual([true, true]);
  },
  'x-cross'(ships) {
    expect(['bottom left → top right', 'bottom right → top left']).toContain(routeOf(twoGroups(ships)));
    expect(rises(along(ships[0], 'y').reverse())).toBe(true);
  },
  spiral(ships) {
    const ship = singleFile(ships);
    expect(routeOf(ship)).toMatch(/^top left → \w+ right$/);
    const innermost = ship.findIndex((pose) => gap(pose, CENTRE) === nearestToCentre(ship));
    expect(turnsAboutCentre(ship.slice(0, innermost))).toBeGreaterThan(0.75);
    expect(nearestToCentre(ship)).toBeLessThan(100);
  },
  braid(ships) {
    const ship = twoGroups(ships);
    expect(routeOf(ship)).toMatch(/left → \w+ right$/);
    expect(reversals(along(ship, 'y'))).toBeGreaterThan(1);
  },
  'v-dive'(ships) {
    const ship = twoGroups(ships);
    expect(routeOf(ship)).toMatch(/^top centre → bottom (left|right)/);
    expect([reversals(along(ship, 'x')), rises(along(ship, 'y'))]).toEqual([0, true]);
  },
  'left-s-curve'(ships) {
    expect(isSameWay(singleFile(ships), mirrored(shipsOf('right-s-curve')[0]))).toBe(true);
  },
  'figure-8'(ships) {
    const ship = singleFile(ships);
    expect(routeOf(ship)).toMatch(/left → \w+ right$/);
    // Within an alien's width of the centre.
    const passes = steps(ship.map((pose) => Number(gap(pose, CENTRE) < 40))).filter((step) => step > 0);
    expect(passes.length).toBeGreaterThanOrEqual(2);
    expect(reversals(along(ship, 'x'))).toBeGreaterThanOrEqual(2);
  },
  rain(ships) {
    expect(span(ships.map(([start]) => start.x))).toBeGreaterThan(400);
    for (const ship of ships) {
      expect([ship[0].y < 0, rises(along(ship, 'y')), reversals(along(ship, 'x')) > 0]).toEqual([
        true,
        true,
        true,
      ]);
      expect(span(along(ship, 'x'))).toBeLessThan(100);
    }
  },
  boomerang(ships) {
    const ship = singleFile(ships);
    expect(routeOf(ship)).toMatch(/right → \w+ right$/);
    expect([Math.min(...along(ship, 'x')) < 300, reversals(along(ship, 'x'))]).toEqual([true, 1]);
  },
  diamond(ships) {
    expect(ships.map((ship) => routeOf(ship).replace(/ (left|centre|right)/g, ''))).toEqual([
      ...Array(4).fill('top → bottom'),
      ...Array(4).fill('bottom → top'),
    ]);
    for (const ship of ships) expect(gap(ship[STEPS / 2], CENTRE)).toBeLessThan(0.01);
  },
  'top-zigzag'(ships) {
    const ship = singleFile(ships);
    expect([routeOf(ship), rises(along(ship, 'y'))]).toEqual(['top left → bottom right', true]);
    expect(reversals(along(ship, 'x'))).toBeGreaterThan(2);
  },
  funnel(ships) {
    for (const step of [0, STEPS]) expect(span(ships.map((ship) => ship[step].x))).toBeGreaterThan(400);
    for (const ship of ships) {
      expect(routeOf(ship)).toMatch(/^top \w+ → bottom/);
      expect(gap(ship[STEPS / 2], CENTRE)).toBeLessThan(0.01);
    }
  },
  corkscrew(ships) {
    const ship = singleFile(ships);
    expect([ship[0].x < 0, rises(along(ship, 'x'))]).toEqual([true, true]);
    expect(reversals(along(ship, 'y'))).toBeGreaterThanOrEqual(6);
  },
  pinch(ships) {
    expect(ships.map(routeOf)).toEqual([
      ...Array(4).fill('top left → bottom right'),
      ...Array(4).fill('top right → bottom left'),
    ]);
    expect(span(along(twoGroups(ships), 'heading'))).toBeGreaterThan(0.3);
  },
  cascade(ships) {
    expect(routeOf(ships[ships.length / 2])).toBe('top right → bottom left');
    for (const step of [0, STEPS / 2, STEPS]) expect(rises(ships.map((ship) => ship[step].y))).toBe(true);
    // Treads and risers take turns.
    const isRiser = ships[0].map(({ heading }) => Number(Math.abs(Math.sin(heading)) > Math.SQRT1_2));
    expect(reversals(isRiser)).toBeGreaterThan(2);
  },
  orbit(ships) {
    const ship = singleFile(ships);
    expect(routeOf(ship)).toMatch(/right → \w+ right$/);
    expect(Math.abs(turnsAboutCentre(ship))).toBeCloseTo(1, 0);
    const radii = ship.filter(({ x }) => x < 300).map((pose) => gap(pose, CENTRE));
    expect([radii[0] > 180, span(radii) < 5]).toEqual([true, true]);
  },
  'swoop-low'(ships) {
    const ship = singleFile(ships);
    expect(['top left → top right', 'top right → top left']).toContain(routeOf(ship));
    expect([Math.max(...along(ship, 'y')) > 600, reversals(along(ship, 'y'))]).toEqual([true, 1]);
  },
  ribbon(ships) {
    const ship = singleFile(ships);
    const heights = along(ship, 'y');
    expect([routeOf(ship), rises(along(ship, 'x'))]).toEqual(['middle left → middle right', true]);
    expect(Math.min(...heights) + span(heights) / 2).toBeCloseTo(400, -1);
    expect([2, 3, 4]).toContain(reversals(heights));
  },
  starburst(ships) {
    expect(ships.map(([start]) => regionOf(start))).toEqual(Array(8).fill('top centre'));
    const exits = ships.map((ship) => ship.at(-1));
    for (const exit of exits) expect(exits.filter((other) => gap(exit, other) < 100)).toHaveLength(1);
  },
};

test.each(Object.entries(FLIGHTS))('%s', (id, expectShape) => expectShape(shipsOf(id)));

test.each(Object.keys(FLIGHTS))('%s starts and ends off screen, and keeps one speed', (id) => {
  expect(pack.field).toEqual({ width: 600, height: 800 });
  for (const ship of shipsOf(id)) {
    // Half of an alien is 20 px.
    for (const { x, y } of [ship[0], ship.at(-1)])
      expect(Math.max(-x, x - 600, -y, y - 800)).toBeGreaterThanOrEqual(20);
    const strides = ship.slice(1).map((pose, step) => gap(pose, ship[step]));
    const longest = Math.max(...strides);
    // A stride across a corner is a shortcut.
    expect(strides.filter((stride) => stride < 0.98 * longest).length).toBeLessThan(10);
    expect(Math.min(...strides)).toBeGreaterThan(0);
  }
});
