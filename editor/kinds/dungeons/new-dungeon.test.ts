import { expect, test } from 'vitest';
import { builtInKinds } from '../../../content/kinds/kinds.ts';
import { projectOfPack } from '../../../content/project/kept-files.ts';
import { packWith } from '../../../tests/packs.ts';
import { newDungeon } from './new-dungeon.ts';

const tableOf = (...items) => ({ entries: items.map((item) => ({ item })) });

test("a new dungeon takes a zone's enemies and chests, and not the bosses' table", () => {
  const [enemyTable, chestTable] = ['vermin', 'treasure'];
  const pack = packWith({
    enemies: { king: {}, rat: {} },
    loot: { gold: {} },
    tables: {
      bosses: tableOf('enemies/king'),
      treasure: tableOf('loot/gold'),
      vermin: tableOf('enemies/rat'),
    },
    dungeons: { old: { zones: [{ boss: 'tables/bosses', enemyTable, chestTable }] } },
  });
  expect(newDungeon(projectOfPack(builtInKinds, pack))).toMatchObject({
    fields: { zones: [{ enemyTable, chestTable }] },
    edits: {},
  });
});

test('with only tables of bosses, or of mixed things, it makes its own', () => {
  const pack = packWith({
    enemies: { king: {}, rat: {} },
    loot: { gold: {} },
    tables: { bosses: tableOf('enemies/king'), mimic: tableOf('loot/gold', 'enemies/rat') },
    dungeons: { old: { zones: [{ boss: 'tables/bosses' }] } },
  });
  expect(newDungeon(projectOfPack(builtInKinds, pack)).edits).toMatchObject({
    'tables/enemies': tableOf('enemies/rat'),
    'tables/chest': tableOf('loot/gold'),
  });
});
