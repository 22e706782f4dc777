import { expect, test } from 'vitest';
import { packWith, walledRoom } from '../../tests/packs.ts';
import { checkRoom } from './room.ts';

const tiles = { rubble: { symbol: '?', solid: true, chance: 50 } };
const LEFT_DOOR = { side: 'left', x: 0, y: 1, width: 3 };

/** The checks of one room, for a ball whose radius is this many cells of 40 px. */
function check(room, radius = 0.375) {
  const dungeons = { d: { testRoom: 'r', player: { radius: radius * 40 } } };
  return checkRoom(packWith({ tiles, dungeons, rooms: { r: { doors: [LEFT_DOOR], ...room } } }), 'r');
}
const messages = (room, radius?) => check(room, radius).map(({ message }) => message);

/** Two chambers, with these three cells between them and a chest in the far one. */
const chambers = (between) => ({
  rows: ['#########', ...between.split('').map((symbol) => `#...${symbol}...#`), '#########'],
  markers: [{ type: 'chest', x: 6, y: 2 }],
});

test('a walled-off chest is found, at its cell', () => {
  expect(check(chambers('#.#'))).toEqual([]);
  expect(check(chambers('###'))).toMatchObject([
    {
      check: 'unreachable',
      path: 'markers[0]',
      message: 'no way leads from a door to this chest',
      at: { x: 6.5, y: 2.5 },
    },
  ]);
});

test('the worst roll of the chance cells counts', () => {
  expect(messages(chambers('#?#'))).toEqual([
    'no way leads from a door to this chest when the chance cells are there',
  ]);
  expect(messages(chambers('.?#'))).toEqual([]);
});

test("the ball's size counts", () => {
  expect(messages(chambers('#.#'), 0.45)).toEqual([]);
  expect(messages(chambers('#.#'), 0.55)).toEqual([
    'no way leads from a door to this chest that is wide enough for the ball',
  ]);
  expect(messages(chambers('..#'), 0.9)).toEqual([]);
  expect(messages({ ...chambers('...'), doors: [{ ...LEFT_DOOR, width: 1 }] }, 0.6)).toContain(
    'this door is too narrow for the ball',
  );
});

test('walls that touch at a corner let nothing through', () => {
  const rows = ['#######', '#..#..#', '#...#.#', '#...#.#', '#######'];
  expect(messages({ rows, markers: [{ x: 5, y: 1 }] })).toEqual(['no way leads from a door to this enemy']);
});

test('a door that is cut off, or not in the outer wall, is found', () => {
  const room = { ...chambers('###'), markers: [] };
  expect(messages({ ...room, doors: [LEFT_DOOR, { side: 'right', x: 8, y: 1, width: 3 }] })).toEqual([
    'no way leads to this door',
  ]);
  expect(check({ ...room, doors: [LEFT_DOOR, { side: 'right', x: 4, y: 1, width: 3 }] })).toMatchObject([
    { check: 'blind-door', path: 'doors[1]' },
  ]);
});

test('a marker in a wall is found, also when the wall is there by chance; own types may stand anywhere', () => {
  const markers = [
    { x: 4, y: 1 },
    { type: 'start', x: 4, y: 3 },
    { type: 'torch', x: 0, y: 0 },
  ];
  expect(messages({ ...chambers('#.?'), markers })).toEqual([
    'this enemy is in a wall',
    'this start is in a wall when the chance cells are there',
  ]);
});

test('a leak is found at the edge and beside the outside, and its fix closes it', () => {
  const room = { rows: ['##.##  ', '#....  ', '#...###', '#.....#', '###?###'] };
  const [leak] = check(room);
  expect(leak).toMatchObject({
    check: 'leak',
    at: { x: 2.5, y: 0.5 },
    message: expect.stringContaining('at 3 cells'),
  });
  expect(leak.fix.apply().rows).toEqual(['#####  ', '#...#  ', '#...###', '#.....#', '#######']);
});

test.each([
  [{ tags: ['cave'] }, undefined],
  [{ tags: ['cvae'] }, 'no zone asks for any of its tags'],
  [{ tags: [] }, 'it has no tag'],
  [{ tags: ['cave'], doors: [] }, 'it has no door'],
  [{ tags: ['cave'], markers: [{ type: 'boss', x: 3, y: 3 }] }, 'its zones have no boss'],
  [{ tags: ['cvae'], weight: 0 }, undefined],
])('a template that no dungeon can use says why: %j', (change, reason) => {
  const rooms = {
    r: walledRoom(9, 9, undefined, change),
    other: walledRoom(9, 9, undefined, { tags: ['cave'] }),
  };
  const found = checkRoom(
    packWith({ rooms, dungeons: { d: { zones: [{ tags: ['cave'], chests: 0 }] } } }),
    'r',
  );
  expect(found.map(({ message }) => message)).toEqual(reason ? [expect.stringContaining(reason)] : []);
});
