import { expect, test } from 'vitest';
import { bytesOf, packWith, rawPack, refusal } from '../../tests/packs.ts';
import { formatPath, valueAt, withValueAt } from '../data/path.ts';
import { loadPack } from '../index.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { buildPack } from '../project/build.ts';
import { readProject } from '../project/folder.ts';
import { upgradedFile, upgradedFiles } from '../project/upgrade-files.ts';

const upgraded = (content) => upgradedFile(builtInKinds, bytesOf(JSON.stringify(rawPack(content))));

test("a pack's own value under the name of a later kind is not taken for items when the file is rewritten", () => {
  const content = { stages: { count: 3 }, loot: { gem: {} } };
  expect(loadPack(upgraded(content))).toEqual(packWith(content));
  expect(packWith(content).custom).toEqual({ stages: { count: 3 } });
});

const PLAIN = packWith({
  customFields: [{ key: 'tier' }],
  attacks: { a: {} },
  boards: { a: {} },
  campaigns: { a: {} },
  dungeons: { a: { zones: [{}] } },
  enemies: { a: {} },
  menus: { a: {} },
  rooms: { a: { rows: ['.'], decor: [{ sprite: 'a' }] } },
  sprites: { a: {} },
  tiles: { a: { symbol: '~' } },
});

const within = (start, keys) => keys.split(' ').map((key) => [...start, key]);

/** Every field that format 2 added to what format 1 had, but for `custom`, which takes anything. */
const ADDED = [
  ...within([], 'locale hidden mergedWith'),
  ...within(['customFields', 0], 'isCode default help fields'),
  ...within(['attacks', 'a'], 'sprite script'),
  ...within(['boards', 'a', 'look'], 'tilesets ruleGroups'),
  ...within(['campaigns', 'a'], 'order'),
  ...within(['dungeons', 'a', 'zones', 0], 'flow tilesets ruleGroups'),
  ...within(['enemies', 'a'], 'drops'),
  ...within(['menus', 'a'], 'hint'),
  ...within(['menus', 'a', 'texts'], 'saveRuns'),
  ...within(['rooms', 'a'], 'tilesets ruleGroups'),
  ...within(['rooms', 'a', 'decor', 0], 'under opacity cellSize offsetX offsetY pictures'),
  ...within(['sprites', 'a'], 'animations'),
  ...within(['tiles', 'a'], 'sprite variants'),
];

test.each(ADDED.map((path) => [formatPath(path), path]))(
  'what format 1 kept under %s moves under custom, and format 2 refuses it',
  (_name, path) => {
    const item = path[1] === 'a' ? path.slice(0, 2) : [];
    for (const value of [{ mine: 1 }, [7], 1e6, null, 'A long story. '.repeat(200)]) {
      const content = { ...withValueAt(PLAIN, path, value), formatVersion: 1, kinds: undefined };
      const pack = packWith(content);
      expect(valueAt(pack, [...item, 'custom'])).toEqual({ [formatPath(path.slice(item.length))]: value });
      expect(valueAt(pack, path)).toBeUndefined();
      expect(loadPack(upgraded(content))).toEqual(pack);
      expect(refusal(() => packWith({ ...content, formatVersion: 2 }))).not.toEqual([]);
    }
  },
);

test('a value that format 2 can read stays, and one that moves takes the place of no other', () => {
  const { menus } = packWith({ menus: { a: { hint: 'Jump' }, b: { hint: 3, custom: { hint: 4 } } } });
  expect([menus.a.hint, menus.a.custom, menus.b.custom]).toEqual(['Jump', undefined, { hint: 4, hint_: 3 }]);
});

test("a word of format 1's that names no item is the game's own, in a pack and in a folder", () => {
  const enemies = { imp: { drops: 'gold' }, bat: { drops: 'gems' } };
  const content = {
    enemies,
    tables: { gems: { entries: [{ weight: 1 }] } },
    tiles: { lava: { symbol: '~', sprite: 'lava' } },
  };
  const fileOf = (item) => bytesOf(JSON.stringify({ formatVersion: 1, ...item }));
  const files = new Map([
    ['setpiece.json', fileOf({})],
    ...Object.entries(content).flatMap(([kind, byId]) =>
      Object.entries(byId).map(([id, item]) => [`${kind}/${id}.json`, fileOf(item)]),
    ),
  ]);
  const built = (all) => buildPack(readProject(builtInKinds, all)).pack;
  for (const pack of [
    packWith(content),
    loadPack(upgraded(content)),
    built(files),
    built(upgradedFiles(builtInKinds, files)),
  ]) {
    const { imp, bat } = pack.enemies;
    expect([imp.drops, imp.custom, bat.drops, pack.tiles.lava.custom]).toEqual([
      undefined,
      { drops: 'gold' },
      'gems',
      { sprite: 'lava' },
    ]);
  }
});
