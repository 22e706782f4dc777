import { expect, test } from 'vitest';
import { checkAttack } from '../../../content/kinds/enemies/attack-checks.ts';
import { fixed, packWith, walledRoom } from '../../../tests/packs.ts';
import { startSession, stepTimes } from '../../../tests/play.ts';
import { addBody, noBodies } from './bodies.ts';
import { findMeetings } from './meetings.ts';

const packOf = (attack, wells = 0) =>
  packWith({
    attacks: {
      a: { shape: 'ring', count: 200, lifeSeconds: 60, speed: 1, windUpSeconds: 0, damage: 0, ...attack },
    },
    enemies: { e: { speed: fixed(0), attackEvery: fixed(0.05), attacks: [{ attack: 'a' }] } },
    rooms: {
      a: walledRoom(64, 64, [], {
        markers: [
          ...Array.from({ length: 30 }, (_, at) => ({ x: 2 + 2 * at, y: 5, item: 'enemies/e' })),
          ...Array.from({ length: wells }, () => ({ type: 'well', pull: 0 })),
        ],
      }),
    },
  });

test.each([
  [0, 20_000],
  [500, 1000],
])('with %i wells, shots stop gathering at %i', (wells, most) => {
  const game = stepTimes(startSession(packOf({}, wells), { play: 'rooms/a' }), 80);
  expect(game.state.projectiles).toHaveLength(most);
});

test('an attack that would fill a room is warned of, by the limit', () => {
  // 200 shots each twentieth of a second, for a minute.
  expect(checkAttack(packOf({}), 'a')[0].message).toMatch(/keep 240000 .* the limit is 20000/);
  expect(checkAttack(packOf({ cooldownSeconds: 30 }), 'a')).toEqual([]);
});

test('past the most meetings, the ball still meets all that it touches, once each', () => {
  const bodies = noBodies();
  for (let body = 0; body < 100; body++) addBody(bodies, { x: 50, y: 50 });
  bodies.radius.fill(10);
  const meetings = findMeetings(bodies, { width: 100, height: 100 }, 1, 10, 200);
  expect(meetings.length).toBeLessThan(400);
  expect(meetings.filter(({ a }) => a === 0)).toHaveLength(99);
});
