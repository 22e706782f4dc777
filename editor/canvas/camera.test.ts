import { expect, test } from 'vitest';
import { toWorld, wheeled } from './camera.ts';

const camera = { zoom: 2, x: 100, y: 50 };
const pointer = { x: 300, y: 250 };
const wheel = (event) => wheeled(camera, { deltaX: 0, deltaY: 0, deltaMode: 0, ...event }, pointer);

test('at zoom 2 and pan (100, 50), a click at (300, 250) is the point (100, 100)', () => {
  expect(toWorld(camera, pointer)).toEqual({ x: 100, y: 100 });
});

test('two fingers pan, and a pinch zooms with the same point under the pointer', () => {
  expect(wheel({ deltaX: 7, deltaY: -4 })).toEqual({ zoom: 2, x: 93, y: 54 });
  const pinched = wheel({ deltaY: -10, ctrlKey: true });
  expect(pinched.zoom).toBeGreaterThan(2);
  expect(toWorld(pinched, pointer)).toEqual({ x: expect.closeTo(100), y: expect.closeTo(100) });
});
