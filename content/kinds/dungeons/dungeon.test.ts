import { describe, expect, test } from 'vitest';
import { packWith, refusal, walledRoom } from '../../../tests/packs.ts';
import { seeds, survey } from '../../../tests/survey.ts';
import { generateDungeon } from '../../index.ts';
import { orientLayout } from '../rooms/shape.ts';
import { dungeonOdds } from './odds.ts';

const packOf = (rooms, ...zones) =>
  packWith({ rooms, dungeons: { d: { zones: zones.map((zone) => ({ chests: 0, ...zone })) } } });
const templatesOf = (pack, seed) => generateDungeon(pack, 'd', seed).rooms.map(({ template }) => template);

test('a seed always gives the same dungeon, whatever the order of the rooms in the pack, and seeds differ', () => {
  const rooms = [7, 8, 9, 10, 11, 12].map((side) => [`r${side}`, walledRoom(side, 9)]);
  const [pack, reversed] = [rooms, rooms.toReversed()].map((each) => ({
    ...packOf({}, { rooms: 12 }),
    rooms: Object.fromEntries(each.map(([id, room]) => [id, packOf({ room }, {}).rooms.room])),
  }));
  expect(generateDungeon(reversed, 'd', 5)).toEqual(generateDungeon(pack, 'd', 5));
  expect(new Set(seeds(200).map((seed) => JSON.stringify(generateDungeon(pack, 'd', seed)))).size).toBe(200);
});

test('two rooms meet door to door, as wide as the narrower door, and the other doors are wall', () => {
  const a = {
    rows: ['#####', '#....', '#....', '#....', '##.##'],
    doors: [
      { side: 'right', x: 4, y: 1, width: 3 },
      { side: 'bottom', x: 2, y: 4, width: 1 },
    ],
    markers: [{ type: 'start' }],
  };
  const b = { rows: ['####', '#..#', '####'], doors: [{ side: 'left', x: 0, y: 1, width: 1 }] };
  expect(generateDungeon(packOf({ a, b }, { rooms: 2 }), 'd', 1)).toMatchObject({
    width: 9,
    height: 5,
    rooms: [
      {
        template: 'a',
        x: 0,
        y: 0,
        rows: ['#####', '#...#', '#....', '#...#', '#####'],
        doors: [{ side: 'right', x: 4, y: 2, width: 1, to: 1 }],
      },
      {
        template: 'b',
        x: 5,
        y: 1,
        rows: ['####', '...#', '####'],
        doors: [{ side: 'left', x: 0, y: 1, to: 0 }],
      },
    ],
  });
});

test('mirroring and turning carry cells, markers and doors along', () => {
  const layout = {
    rows: ['abc', 'def'],
    markers: [{ x: 2, y: 0 }],
    doors: [{ side: 'top', x: 0, y: 0, width: 2 }],
  };
  expect(orientLayout(layout, { mirrored: false, turns: 1 })).toEqual({
    rows: ['da', 'eb', 'fc'],
    markers: [{ x: 1, y: 2 }],
    doors: [{ side: 'right', x: 1, y: 0, width: 2 }],
  });
  expect(orientLayout(layout, { mirrored: true, turns: 3 })).toEqual({
    rows: ['ad', 'be', 'cf'],
    markers: [{ x: 0, y: 2 }],
    doors: [{ side: 'left', x: 0, y: 0, width: 2 }],
  });
});

describe('zones', () => {
  const room = (rest) => walledRoom(9, 9, undefined, rest);

  test('weights 3, 1 and 0 give three quarters, one quarter and none', () => {
    const pack = packOf({ a: room({ weight: 3 }), b: room({}), c: room({ weight: 0 }) }, { rooms: 1 });
    const { appearances, failures } = dungeonOdds(pack, pack.dungeons.d.zones, 0.375, 4000);
    expect(appearances.a / 4000).toBeCloseTo(0.75, 1.4);
    expect([appearances.a + appearances.b, appearances.c, failures]).toEqual([4000, undefined, 0]);
  });

  test('no template repeats until all have been used', () => {
    const pack = packOf({ a: room({ weight: 100 }), b: room({}), c: room({}) }, { rooms: 6 });
    for (const seed of seeds(50)) expect(templatesOf(pack, seed).sort().join('')).toBe('aabbcc');
  });

  test('a room is mirrored or turned only where it may be', () => {
    const waysOf = (mayBe) => {
      const pack = packOf({ a: room({ mayBe }) }, {});
      return new Set(
        seeds(60).flatMap((seed) =>
          generateDungeon(pack, 'd', seed).rooms.map(({ mirrored, turns }) => `${mirrored}${turns}`),
        ),
      ).size;
    };
    expect(['fixed', 'mirrored', 'turned'].map(waysOf)).toEqual([1, 2, 8]);
  });

  test('a shop appears exactly once, and side branches leave the way and end', () => {
    const rooms = {
      a: room({ tags: ['cave'] }),
      shop: room({ tags: ['cave', 'shop'] }),
      den: walledRoom(7, 7, ['top'], { tags: ['den'], mayBe: 'turned' }),
    };
    const pack = packOf(rooms, {
      rooms: 5,
      tags: ['cave'],
      mustHave: ['shop'],
      branches: { count: { min: 2, max: 2 }, tags: ['den'] },
    });
    for (const seed of seeds(200)) {
      const dungeon = generateDungeon(pack, 'd', seed);
      const kinds = dungeon.rooms.map(({ template, isSide, doors }) =>
        isSide ? `${template} with ${doors.length}` : template,
      );
      expect(kinds.sort().join()).toBe('a,a,a,a,den with 1,den with 1,shop');
      expect(dungeon.rooms.at(-1).isSide).toBe(false);
      const { overlaps, leaks, crossings } = survey(dungeon, {});
      expect([overlaps, leaks, crossings.split(' ').length]).toEqual([0, 0, 6]);
    }
  });

  test('a marker with a chance of 25% is there a quarter of the time, and own types pass through', () => {
    const pack = packOf({ a: room({ markers: [{ type: 'torch', x: 2, y: 3, chance: 25 }] }) }, { rooms: 1 });
    const torches = seeds(4000).flatMap((seed) => generateDungeon(pack, 'd', seed).rooms[0].markers);
    expect(torches.length / 4000).toBeCloseTo(0.25, 1.4);
    expect(torches[0]).toMatchObject({ type: 'torch', x: 2, y: 3 });
  });

  test('300 rooms are laid out', () => {
    const dungeon = generateDungeon(
      packOf({ a: room({}) }, { rooms: 100 }, { rooms: 100 }, { rooms: 100 }),
      'd',
      1,
    );
    expect([dungeon.rooms.length, survey(dungeon, {}).overlaps]).toEqual([300, 0]);
  });
});

describe('a dungeon that cannot be made', () => {
  const first = walledRoom(9, 9, ['right'], { tags: ['cave'] });
  const zones = [
    { id: 'cave', rooms: 1, tags: ['cave'] },
    { name: 'Crypt', rooms: 1, tags: ['crypt'] },
  ];

  test('names the zone, the room, the door and what would mend it; and that does mend it', () => {
    const rooms = { first, wrong: walledRoom(9, 9, ['top'], { tags: ['crypt'] }) };
    expect(refusal(() => generateDungeon(packOf(rooms, ...zones), 'd', 1))).toEqual([
      {
        severity: 'error',
        item: 'dungeons/d',
        path: 'zones[1]',
        message:
          'in zone Crypt, nothing joins the right door of rooms/first. Add a room tagged "crypt" with a left door',
      },
    ]);
    expect(
      templatesOf(packOf({ ...rooms, mend: walledRoom(9, 9, ['left'], { tags: ['crypt'] }) }, ...zones), 1),
    ).toEqual(['first', 'mend']);
  });

  test.each([
    [{ boss: 'enemies/e' }, 'there is no boss room. Add a room tagged "cave" with a boss marker, a door'],
    [{ mustHave: ['shop'] }, 'there is no room tagged "shop" to use. Add a room tagged "shop" with a door'],
    [
      { chests: 1 },
      'no room tagged "cave" has a chest marker and a door. Add a room tagged "cave" with a chest marker, a door',
    ],
  ])('blames no door when the room itself is missing: %j', (wish, message) => {
    const pack = packWith({
      enemies: { e: {} },
      rooms: { hall: walledRoom(9, 9, undefined, { tags: ['cave'] }) },
      dungeons: { d: { zones: [{ name: 'Cave', rooms: 2, tags: ['cave'], chests: 0, ...wish }] } },
    });
    expect(refusal(() => generateDungeon(pack, 'd', 1))[0].message).toBe(`in zone Cave, ${message}`);
  });

  test('gives up, though the search could go on for ever', () => {
    const rooms = {
      maze: walledRoom(9, 9, ['left', 'right', 'bottom'], { tags: ['cave'] }),
      end: walledRoom(9, 9, ['top'], { tags: ['crypt'] }),
    };
    rooms.end.doors[0].side = 'bottom';
    rooms.end.doors[0].y = 8;
    const pack = packOf({ ...rooms, other: rooms.maze }, { ...zones[0], rooms: 100 }, zones[1]);
    expect(refusal(() => generateDungeon(pack, 'd', 1))[0].path).toBe('zones[1]');
  });

  test('a door in the void is never used, and one that is walled in counts against the seeds that use it', () => {
    const cut = walledRoom(9, 9, ['right'], { tags: ['cave'] });
    cut.rows = cut.rows.map((row) => `${row.slice(0, 6)}#  `);
    const next = walledRoom(9, 9, ['left'], { tags: ['crypt'] });
    expect(refusal(() => generateDungeon(packOf({ cut, next }, ...zones), 'd', 1))).toHaveLength(1);

    const walled = {
      ...walledRoom(9, 9, ['top', 'right'], { tags: ['cave'] }),
      rows: first.rows.map((row, y) => (y > 1 ? `${row.slice(0, 7)}##` : row)),
    };
    const pack = packOf({ first, walled, next }, ...zones);
    const odds = dungeonOdds(pack, pack.dungeons.d.zones, 0.375, 200);
    expect([odds.blocked, odds.firstBlocked.template]).toEqual([odds.appearances.walled, 'walled']);
    expect(odds.blocked).toBeGreaterThan(70);
  });

  test('the odds say how often, and at which seed first', () => {
    const pack = packOf({ first }, ...zones);
    expect(dungeonOdds(pack, pack.dungeons.d.zones, 0.375, 50)).toMatchObject({
      seeds: 50,
      failures: 50,
      firstFailure: { seed: 1, zoneIndex: 1 },
    });
  });
});
