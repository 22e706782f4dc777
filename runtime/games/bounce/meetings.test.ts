import { expect, test } from 'vitest';
import { createRng, randomBetween } from '../../../content/math/rng.ts';
import { addBody, noBodies } from './bodies.ts';
import { findMeetings } from './meetings.ts';

const ROOM = { width: 500, height: 300 };
const SECONDS = 1 / 60;

/** The least distance between two bodies' edges during the step. */
function nearest({ x, y, speedX, speedY, radius }, a, b) {
  const [gapX, gapY] = [x[a] - x[b], y[a] - y[b]];
  const [dx, dy] = [(speedX[a] - speedX[b]) * SECONDS, (speedY[a] - speedY[b]) * SECONDS];
  const time = Math.min(1, Math.max(0, -(gapX * dx + gapY * dy) / (dx * dx + dy * dy)));
  return Math.hypot(gapX + dx * time, gapY + dy * time) - radius[a] - radius[b];
}

test.each([40, 400])('among %i bodies, the bins miss no pair that touches and give none twice', (count) => {
  const rng = createRng(count);
  const between = (min, max) => randomBetween(rng, min, max);
  const bodies = noBodies();
  for (let body = 0; body < count; body++)
    addBody(bodies, {
      x: between(0, ROOM.width),
      y: between(0, ROOM.height),
      speedX: between(-600, 600),
      speedY: between(-600, 600),
      radius: between(2, 16),
    });
  const touching = bodies.x.flatMap((_, b) =>
    Array.from({ length: b }, (_each, a) => (nearest(bodies, a, b) <= 0 ? [`${a} ${b}`] : [])).flat(),
  );
  const found = findMeetings(bodies, ROOM, SECONDS, 16 + 850 * SECONDS);
  const times = found.map(({ time }) => time);
  expect(touching.length).toBeGreaterThan(5);
  expect(found.map(({ a, b }) => `${a} ${b}`).sort()).toEqual(touching.sort());
  expect(times).toEqual(times.toSorted((a, b) => a - b));
});
