// Dungeons at the format's limits are made, or refused by name.

import { expect, test } from 'vitest';
import { fixed, packWith, refusal, walledRoom, warningsAbout } from '../../../tests/packs.ts';
import { generateDungeon } from '../../index.ts';
import { checkDungeon } from './checks.ts';
import { dungeonOdds } from './odds.ts';

const zonesOf = (count, rest = {}) =>
  Array.from({ length: count }, (_, index) => ({ id: `z${index}`, rooms: 100, chests: 0, ...rest }));
const slots = (length) =>
  Array.from({ length }, (_, at) => ({ x: 1 + (at % 38), y: 1 + Math.floor(at / 38), item: 'tables/t' }));

test('3,200 rooms are laid out in a chain, and checked', () => {
  const pack = packWith({ rooms: { a: walledRoom(12, 12) }, dungeons: { d: { zones: zonesOf(32) } } });
  const { rooms } = generateDungeon(pack, 'd', 1);
  expect(new Set(rooms.map(({ x, y }) => `${x} ${y}`)).size).toBe(3200);
  expect(rooms.slice(1).every(({ doors }, before) => doors[0].to === before)).toBe(true);
  expect(checkDungeon(pack, 'd')).toEqual([]);
});

test("a room holds 2,000 enemies however many markers give them, and loot takes no enemy's place", () => {
  const entries = ['loot/l', 'enemies/e'].map((item) => ({ item, guaranteed: true, quantity: fixed(1500) }));
  const pack = packWith({
    enemies: { e: {} },
    loot: { l: {} },
    tables: { t: { entries } },
    rooms: { a: walledRoom(40, 40, undefined, { markers: slots(50) }) },
    dungeons: { d: { zones: zonesOf(1, { rooms: 2 }) } },
  });
  for (const { markers } of generateDungeon(pack, 'd', 1).rooms) {
    const enemies = markers.filter(({ item }) => item === 'enemies/e');
    expect([1, 2, 3].map((column) => enemies.filter(({ x }) => x === column).length)).toEqual([1500, 500, 0]);
  }
});

const crowd = { entries: [{ item: 'enemies/e', quantity: fixed(2000) }] };
const nest = { rolls: fixed(90), entries: [{ item: 'tables/wide' }] };
const wide = { rolls: fixed(100), entries: Array.from({ length: 1000 }, () => ({ weight: 1 })) };
const rubble = {
  ...walledRoom(256, 256),
  rows: walledRoom(256, 256).rows.map((row) => row.replaceAll('.', '?')),
};

test.each([
  ['rooms times enemies', { t: crowd }, walledRoom(40, 40, undefined, { markers: slots(1) }), 32],
  [
    'markers times picks times rows',
    { t: nest, wide },
    walledRoom(40, 40, undefined, { markers: slots(1000) }),
    1,
  ],
  ['rooms times chance cells', {}, rubble, 4],
])('%s is refused by its limit, in the generator, the check and the odds', (_, tables, a, zones) => {
  const tiles = { moss: { symbol: '?', chance: 50 } };
  const pack = packWith({
    enemies: { e: {} },
    tiles,
    tables,
    rooms: { a },
    dungeons: { d: { zones: zonesOf(zones) } },
  });
  const limit = expect.stringContaining('the limit of 400,000,000 steps');
  expect(refusal(() => generateDungeon(pack, 'd', 1))).toMatchObject([
    { item: 'dungeons/d', message: limit },
  ]);
  expect(checkDungeon(pack, 'd')).toMatchObject([{ check: 'cannot-generate', message: limit }]);
  expect(dungeonOdds(pack, pack.dungeons.d.zones, 0.375, 2).failures).toBe(2);
  expect(warningsAbout(pack, 'rooms/a').map(({ check }) => check)).toEqual(
    'wide' in tables ? ['too-large'] : [],
  );
});
