import { expect, test } from 'vitest';
import { packWith, walledRoom, warningsAbout } from '../../../tests/packs.ts';

const tiles = { rubble: { symbol: '?', solid: true, chance: 50 } };
const LEFT_DOOR = { side: 'left', x: 0, y: 1, width: 3 };

/** The checks of one room, for a ball whose radius is this many cells of 40 px. */
function check(room, radius = 0.375) {
  const dungeons = { d: { testRoom: 'r', player: { radius: radius * 40 } } };
  return warningsAbout(
    packWith({ tiles, dungeons, rooms: { r: { doors: [LEFT_DOOR], ...room } } }),
    'rooms/r',
  );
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
  const found = warningsAbout(
    packWith({ rooms, dungeons: { d: { zones: [{ tags: ['cave'], chests: 0 }] } } }),
    'rooms/r',
  );
  expect(found.map(({ message }) => message)).toEqual(reason ? [expect.stringContaining(reason)] : []);
});

test('an only door that is walled off is blamed, and not the markers beyond it', () => {
  const rows = ['#########', '#.#.....#', '#.#.....#', '#.#.....#', '#########'];
  const markers = [
    { x: 4, y: 1 },
    { type: 'chest', x: 6, y: 2 },
  ];
  for (const room of [{ rows, markers }, { rows }])
    expect(check(room)).toMatchObject([{ path: 'doors[0]', message: 'no way leads to this door' }]);
});

test('a second start and markers on one cell are found, and each fix removes one', () => {
  const markers = [
    { type: 'start', x: 1, y: 1 },
    { type: 'start', x: 2, y: 1 },
    { type: 'enemy', x: 3, y: 3 },
    { type: 'chest', x: 3, y: 3 },
    { type: 'well', x: 3, y: 3 },
  ];
  const found = check({ ...chambers('...'), markers });
  expect(found).toMatchObject([
    { check: 'second-start', path: 'markers[1]' },
    { check: 'stacked-markers', path: 'markers[3]', message: 'this chest shares its cell with the enemy' },
  ]);
  expect(found[1].fix.apply().markers.map(({ type }) => type)).toEqual(['start', 'start', 'enemy', 'well']);
  expect(check({ ...chambers('...'), markers: [{ ...markers[0], chance: 50 }, markers[1]] })).toEqual([]);
});

test('a room is checked with the largest ball of the dungeons that take it', () => {
  const dungeon = (radius, tags) => ({ player: { radius }, zones: [{ tags, chests: 0 }] });
  const found = (tags) =>
    warningsAbout(
      packWith({
        rooms: { r: walledRoom(9, 9, ['left', 'right'], { tags: ['cave'] }) },
        dungeons: { a: dungeon(15, ['cave']), b: dungeon(70, tags) },
      }),
      'rooms/r',
    ).map(({ message }) => message);
  expect(found(['cave'])).toEqual(Array(2).fill('in b, this door is too narrow for the ball'));
  expect(found(['crypt'])).toEqual([]);
});

test("a marker's own table is checked for what it gives", () => {
  const pack = packWith({
    loot: { gold: {} },
    tables: { t: { entries: [{ item: 'loot/gold' }] } },
    rooms: {
      r: walledRoom(9, 9, [], {
        markers: ['enemy', 'chest'].map((type, x) => ({ type, x: x + 2, item: 'tables/t' })),
      }),
    },
  });
  expect(warningsAbout(pack, 'rooms/r')).toMatchObject([{ check: 'wrong-source', path: 'markers[0].item' }]);
});
