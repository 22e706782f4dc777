import { expect, test } from 'vitest';
import { packWith } from '../../../tests/packs.ts';
import { startFight } from './rules.ts';
import { settingOf } from './setting.ts';

const packOf = (mimicWeight, dungeons = {}) =>
  packWith({
    enemies: { mimic: {} },
    loot: { gold: {} },
    tables: {
      t: {
        entries: [
          { item: 'loot/gold', weight: 10 },
          { item: 'enemies/mimic', weight: mimicWeight },
        ],
      },
    },
    dungeons,
  });
const isChest = (pack) =>
  startFight(pack, { play: 'tables/t', seed: 1 }).chests.some(({ table }) => table === 't');

test('a table is play-tested as what it is used for, or else as what it mostly gives', () => {
  expect([isChest(packOf(1)), isChest(packOf(100))]).toEqual([true, false]);
  expect(isChest(packOf(100, { d: { zones: [{ chestTable: 't' }] } }))).toBe(true);
  expect(isChest(packOf(1, { d: { zones: [{ enemyTable: 't' }] } }))).toBe(false);
});

test('it is played in the zone that uses it, whichever dungeon has that', () => {
  const pack = packOf(1, { a: {}, b: { zones: [{}, { id: 'vault', chestTable: 't' }] } });
  expect(settingOf(startFight(pack, { play: 'tables/t', seed: 1 }), pack).zone.id).toBe('vault');
});
