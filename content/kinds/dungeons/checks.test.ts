import { expect, test } from 'vitest';
import { packWith, projectWith, walledRoom, warningsAbout } from '../../../tests/packs.ts';
import { withValueAt } from '../../data/path.ts';
import { checkDungeon } from './checks.ts';

function checksOf(zone, { enemies = { slime: {} }, item } = {}) {
  const markers = [
    { type: 'start', x: 2, y: 2 },
    { type: 'chest', x: 6, y: 2 },
    { type: 'enemy', x: 4, y: 6, item },
  ];
  const pack = packWith({
    enemies,
    rooms: { hall: walledRoom(9, 9, undefined, { markers }) },
    tables: { any: { entries: [{ weight: 1 }] } },
    dungeons: { d: { zones: [{ chestTable: 'any', enemyTable: 'any', ...zone }] } },
  });
  return checkDungeon(pack, 'd').map(({ check }) => check);
}

test('a zone whose chests have no table is pointed out', () => {
  expect(checksOf({})).toEqual([]);
  expect(checksOf({ chestTable: undefined })).toEqual(['empty-chests']);
  expect(checksOf({ chestTable: undefined, chests: 0 })).toEqual([]);
});

test('so is one that leaves its slots to the built-in enemy, once the project has its own', () => {
  const zone = { enemyTable: undefined };
  expect(checksOf(zone)).toEqual(['built-in-enemies']);
  expect(checksOf(zone, { enemies: {} })).toEqual([]);
  expect(checksOf(zone, { item: 'enemies/slime' })).toEqual([]);
});

test('a table that gives what its place cannot use is pointed out, also through a nested table', () => {
  const found = (zone) =>
    checkDungeon(
      packWith({
        enemies: { slime: {} },
        loot: { gold: {} },
        tables: {
          foes: { entries: [{ item: 'enemies/slime' }, { item: 'loot/gold', when: { zone: 'other' } }] },
          gold: { entries: [{ item: 'loot/gold' }] },
          both: { entries: [{ item: 'enemies/slime' }, { item: 'tables/gold' }] },
        },
        rooms: {
          hall: walledRoom(9, 9),
          lair: walledRoom(9, 9, undefined, { markers: [{ type: 'boss', x: 4, y: 4 }] }),
        },
        dungeons: {
          d: { zones: [{ chests: 0, chestTable: 'gold', enemyTable: 'foes', boss: 'tables/foes', ...zone }] },
        },
      }),
      'd',
    ).map(({ path, message }) => `${path} ${message.split(',')[0]}`);
  expect(found({})).toEqual([]);
  expect(found({ enemyTable: 'both', boss: 'tables/gold', chestTable: 'both' })).toEqual([
    'zones[0].enemyTable can give loot/gold',
    'zones[0].boss can give loot/gold',
    'zones[0].chestTable can give enemies/slime',
  ]);
});

test('a chest that can make the ball too large for the doors is pointed out', () => {
  const found = (amount) =>
    checkDungeon(
      packWith({
        upgrades: { giant: { maxStacks: 1, changes: [{ stat: 'radius', operation: 'add', amount }] } },
        tables: { chest: { entries: [{ item: 'upgrades/giant' }] } },
        rooms: { hall: walledRoom(9, 9, undefined, { markers: [{ type: 'chest', x: 4, y: 4 }] }) },
        dungeons: { d: { zones: [{ chestTable: 'chest' }] } },
      }),
      'd',
    ).map(({ check }) => check);
  // The ball has a radius of 15 px, and the doors are 120 px wide.
  expect([found(40), found(50)]).toEqual([[], ['outgrown']]);
});

test('a large room past the cells that are walked says so, and so does a dungeon of it', () => {
  const filler = { rows: Array.from({ length: 256 }, () => '#'.repeat(256)) };
  const rooms = Object.fromEntries(Array.from({ length: 16 }, (_, at) => [`a${at}`, filler]));
  const { items, manifest } = projectWith({
    rooms: { ...rooms, large: walledRoom(65, 65, undefined, { tags: ['t'] }), small: walledRoom(9, 9) },
    dungeons: { d: { zones: [{ rooms: 2, chests: 0, tags: ['t'] }] } },
  });
  const content = { ...manifest, ...items };
  const isUnwalked = (warnings) => warnings.some(({ check }) => check === 'not-walked');
  expect(isUnwalked(warningsAbout(content, 'rooms/large'))).toBe(true);
  expect(isUnwalked(warningsAbout(content, 'rooms/small'))).toBe(false);
  expect(isUnwalked(checkDungeon(content, 'd'))).toBe(true);
});

test('a stroke that walls a room across is seen, though the layout stays the same, and so is its undoing', () => {
  const hall = walledRoom(11, 9, ['left', 'right'], { markers: [{ type: 'start', x: 2, y: 4 }] });
  const open = packWith({ rooms: { hall }, dungeons: { d: { zones: [{ rooms: 3, chests: 0 }] } } });
  const rows = hall.rows.map((row) => `${row.slice(0, 5)}#${row.slice(6)}`);
  const walled = withValueAt(open, ['rooms', 'hall', 'rows'], rows);
  const isStuck = (content) => checkDungeon(content, 'd').some(({ check }) => check === 'cannot-finish');
  expect([open, walled, open].map(isStuck)).toEqual([false, true, false]);
});
