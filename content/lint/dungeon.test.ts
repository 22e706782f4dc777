import { expect, test } from 'vitest';
import { packWith, walledRoom } from '../../tests/packs.ts';
import { checkDungeon } from './dungeon.ts';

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
