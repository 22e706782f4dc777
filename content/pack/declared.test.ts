import { describe, expect, test } from 'vitest';
import { applyChanges, changesFor } from '../../editor/document/change.ts';
import { declareField } from '../../editor/document/declaration-edits.ts';
import { draftOf } from '../../editor/document/field-drafts.ts';
import { deleteItem, renameItem } from '../../editor/document/item-edits.ts';
import { declareStat } from '../../editor/kinds/upgrades/CustomStats.tsx';
import { packWith, rawPack, refusal } from '../../tests/packs.ts';
import { createRng, createSchedule, generateDungeon, mergePacks, rollTable, upgradedStat } from '../index.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { buildPack } from '../project/build.ts';
import { projectOfPack } from '../project/kept-files.ts';

const customFields = [
  { on: 'enemies', key: 'armour', min: 0, max: 10, whole: true },
  { on: 'enemies', key: 'motto', type: 'text' },
  { on: 'enemies', key: 'flies', type: 'flag' },
  { on: 'enemies', key: 'rank', type: 'choice', options: ['low', 'high'] },
  { on: 'enemies', key: 'tint', type: 'color' },
  { on: 'enemies', key: 'carries', type: 'reference', kind: 'loot', isList: true },
  { on: 'markers', marker: 'sign', key: 'about', type: 'reference' },
];
const GOOD = {
  armour: 3,
  motto: '</script>',
  flies: true,
  rank: 'low',
  tint: '#112233',
  carries: ['key', 'gem'],
  other: [{ any: 1 }],
};
const content = (custom = GOOD) => ({
  customFields,
  customStats: [{ key: 'luck', base: 2 }],
  loot: { key: {}, gem: {} },
  enemies: { imp: { custom }, plain: {} },
  upgrades: { clover: { changes: [{ stat: 'luck', operation: 'add', amount: 3 }, {}] } },
  rooms: {
    r: {
      rows: ['.'],
      markers: [
        { type: 'sign', custom: { about: 'loot/key' } },
        { type: 'torch', custom: { about: 7 } },
      ],
    },
  },
});
const edited = (edit) => {
  const project = projectOfPack(builtInKinds, rawPack(content()));
  return buildPack(applyChanges(project, changesFor(project, edit(project)))).pack;
};
const inWords = (call) => refusal(call).map(({ item, path, message }) => `${item} ${path} ${message}`);

describe('custom fields', () => {
  test('reach the game as they were written, with undeclared ones beside them', () => {
    const pack = edited(() => ({}));
    expect([pack.enemies.imp.custom, upgradedStat(pack, 'luck', 2, { clover: 2 })]).toEqual([GOOD, 8]);
  });

  test.each([
    [{ armour: 11 }, 'custom.armour must be a whole number from 0 to 10, not 11'],
    [{ armour: 1.5 }, 'custom.armour must be a whole number from 0 to 10, not 1.5'],
    [{ motto: null }, 'custom.motto must be text of up to 2000 characters, not null'],
    [{ flies: 'yes' }, 'custom.flies must be true or false, not "yes"'],
    [{ rank: 'mid' }, 'custom.rank must be one of "low", "high", not "mid"'],
    [{ tint: 'red' }, 'custom.tint must be a colour such as "#ffc94d", not "red"'],
    [{ carries: 'key' }, 'custom.carries must be a list, not "key"'],
    [{ carries: ['key', 4] }, 'custom.carries[1] must be the id of one of the loot, not 4'],
    [{ carries: ['map'] }, 'custom.carries[0] refers to loot/map, which does not exist'],
  ])('%j is refused at its place', (custom, words) => {
    expect(inWords(() => packWith(content(custom)))).toEqual([`enemies/imp ${words}`]);
  });

  test('a stat must be declared, and a declaration must be new and name real kinds', () => {
    expect(inWords(() => packWith({ ...content(), customStats: [] }))).toEqual([
      expect.stringMatching(/^upgrades\/clover changes\[0\].stat must be one of .*not "luck"$/),
    ]);
    expect(
      inWords(() =>
        buildPack(
          projectOfPack(
            builtInKinds,
            rawPack({
              customStats: [{ key: 'mass' }],
              customFields: [{ key: 'a' }, { key: 'a' }, { key: 'b', on: 'enemy', kind: 'x' }],
            }),
          ),
        ),
      ),
    ).toEqual([
      'project customFields[1].key is taken',
      'project customFields[2].on must be a kind, or "waves" or "markers" or "doors" or "zones" or "entries"',
      'project customFields[2].kind must be a kind, or ""',
      'project customStats[0].key is taken',
    ]);
  });

  test('their references follow a rename, and go with a deletion', () => {
    const renamed = edited((project) => renameItem(project, 'loot/key', 'Pass', 'pass').edits);
    expect([renamed.enemies.imp.custom.carries, renamed.rooms.r.markers[0].custom]).toEqual([
      ['pass', 'gem'],
      { about: 'loot/pass' },
    ]);
    const deleted = edited((project) => deleteItem(project, 'loot/key', 'remove'));
    expect([deleted.enemies.imp.custom.carries, deleted.rooms.r.markers[0].custom]).toEqual([['gem'], {}]);
  });

  test('values follow a new key, become a list, and go with their field; upgrades do the same for a stat', () => {
    const change = (index, fields) =>
      edited(
        (project) =>
          declareField(
            project,
            index,
            fields && { ...draftOf(project.manifest.customFields[index]), ...fields },
          ).edits,
      );
    expect(change(0, { key: 'shell', isList: true }).enemies.imp.custom).toEqual({
      ...GOOD,
      armour: undefined,
      shell: [3],
    });
    expect(change(6, undefined).rooms.r.markers.map(({ custom }) => custom)).toEqual([
      undefined,
      { about: 7 },
    ]);
    const statsAfter = (stat) =>
      edited((project) => declareStat(project, 0, stat)).upgrades.clover.changes.map((each) => each.stat);
    expect([statsAfter({ key: 'fortune', label: '', base: 2 }), statsAfter(undefined)]).toEqual([
      ['fortune', 'damage'],
      ['damage'],
    ]);
  });
});

describe('mergePacks', () => {
  const base = (version = '1.4.0') => packWith({ ...content(), id: 'base', version });
  const addOn = (rest = {}, requirement = {}) =>
    packWith({
      id: 'more',
      requires: [{ id: 'base', atLeast: '1.2.0', ...requirement }],
      tables: { t: { entries: [{ item: 'loot/key' }] } },
      ...rest,
    });

  test("an add-on's items join and replace the base's, and may use its items, fields and stats", () => {
    const first = base();
    const merged = mergePacks(
      first,
      addOn({ loot: { gem: { points: 5 } }, upgrades: { hat: { changes: [{ stat: 'luck' }] } } }),
      packWith({ loot: { gem: { points: 9 } } }),
    );
    expect(merged).toMatchObject({
      id: 'base',
      version: '1.4.0',
      requires: [],
      loot: { key: {}, gem: { points: 9 } },
      tables: { t: {} },
      upgrades: { clover: {}, hat: {} },
    });
    expect([first, merged.hash === first.hash, mergePacks(first)]).toEqual([base(), false, first]);
  });

  test.each([
    ['1.2.0', {}, true],
    ['1.10.0', {}, true],
    ['1.1.9', {}, false],
    ['2.0.0', {}, false],
    ['2.0.0', { below: '3.0.0' }, true],
    ['1.3.0', { below: '1.3.0' }, false],
  ])('version %s against %j', (version, requirement, isMet) => {
    const merge = () => mergePacks(base(version), addOn({}, requirement));
    if (isMet) expect(merge().tables).toHaveProperty('t');
    else
      expect(refusal(merge)[0].message).toBe(
        `more needs base from 1.2.0 and below ${requirement.below ?? '2.0.0'}, but it is ${version}`,
      );
  });

  test('a merged pack remembers what it holds, so merging in steps gives what merging at once does', () => {
    const last = packWith({ id: 'last', requires: [{ id: 'more', atLeast: '2.1.0' }] });
    const more = addOn({ version: '2.1.0' });
    const chained = mergePacks(packWith(JSON.parse(JSON.stringify(mergePacks(base(), more)))), last);
    expect(chained).toEqual(mergePacks(base(), more, last));
    expect(chained.mergedWith).toEqual([
      { id: 'more', version: '2.1.0' },
      { id: 'last', version: '0.1.0' },
    ]);
    expect(mergePacks(base(), addOn({ version: '2.0.0' })).hash).toBe(mergePacks(base(), more).hash);
    expect(inWords(() => mergePacks(mergePacks(base(), addOn({ version: '2.0.0' })), last))).toEqual([
      'project requires[0] last needs more from 2.1.0 and below 3.0.0, but it is 2.0.0',
    ]);
  });

  test('kinds and fields that it does not know are merged too', () => {
    const merged = mergePacks(
      packWith({ quests: { a: { kills: 1 }, b: { kills: 2 } }, author: 'Ann', credits: ['Ann'] }),
      packWith({ quests: { b: { kills: 3 } }, shops: { inn: {} }, author: 'Bo', credits: ['Bo'] }),
    );
    expect([merged.quests, merged.shops, merged.author, merged.credits]).toEqual([
      { a: { kills: 1 }, b: { kills: 3 } },
      { inn: {} },
      'Ann',
      ['Ann', 'Bo'],
    ]);
  });

  test('what an add-on leaves unchecked is checked in the merge', () => {
    expect(inWords(() => mergePacks(addOn(), base()))).toEqual([
      expect.stringContaining('no pack before it has that id'),
    ]);
    expect(
      inWords(() =>
        mergePacks(base(), addOn({ enemies: { ogre: { sprite: 'none', custom: { armour: 99 } } } })),
      ),
    ).toEqual([
      'enemies/ogre custom.armour must be a whole number from 0 to 10, not 99',
      'enemies/ogre sprite refers to sprites/none, which does not exist',
    ]);
  });
});

test('custom fields on rows, waves, zones and doors reach a game, with their defaults', () => {
  const customFields = ['entries', 'waves', 'zones', 'doors'].map((on) => ({ on, key: 'tier', default: 1 }));
  const row = (custom?) => ({ item: 'loot/gold', guaranteed: true, custom });
  const rows = ['##.##', '#...#', '#...#', '##.##'];
  const items = {
    loot: { gold: {} },
    tables: { chest: { entries: [row(), row({ tier: 2 }), row({ tier: 1 })] } },
    patterns: {
      dive: {
        lanes: [
          {
            path: [
              { x: 0, y: 0 },
              { x: 1, y: 1 },
            ],
          },
        ],
      },
    },
    rounds: { one: { waves: [{ pattern: 'dive' }, { pattern: 'dive', custom: { tier: 3 } }] } },
    rooms: {
      hall: {
        rows,
        doors: [
          { side: 'top', x: 2, y: 0, width: 1, custom: { tier: 4 } },
          { side: 'bottom', x: 2, y: 3, width: 1 },
        ],
      },
    },
    dungeons: { keep: { zones: [{ rooms: 2, chests: 0 }] } },
  };
  const pack = packWith({ customFields, ...items });
  expect(rollTable(pack, 'chest', createRng(1))).toEqual([
    { item: 'loot/gold', count: 2, custom: { tier: 1 } },
    { item: 'loot/gold', count: 1, custom: { tier: 2 } },
  ]);
  expect(createSchedule(pack, 'one').waves.map(({ custom }) => custom)).toEqual([{ tier: 1 }, { tier: 3 }]);
  expect(pack.dungeons.keep.zones[0].custom).toEqual({ tier: 1 });
  const doors = generateDungeon(pack, 'keep', 1).rooms.flatMap((room) => room.doors);
  expect(new Set(doors.map(({ custom }) => custom.tier))).toEqual(new Set([1, 4]));
  // Format 1 kept such keys, and its samplers did not pass them on.
  expect(rollTable(packWith(items), 'chest', createRng(1))).toEqual([{ item: 'loot/gold', count: 3 }]);
});

test("a marker's custom points lead to the same cell, however its room is mirrored and turned", () => {
  const route = { key: 'route', type: 'group', isList: true, fields: [{ key: 'to', type: 'point' }] };
  const markers = [
    { type: 'guard', x: 1, y: 1, custom: { route: [{ to: { x: 2, y: 1 } }] } },
    { type: 'post', x: 3, y: 2 },
  ];
  const doors = [
    { side: 'top', x: 2, y: 0, width: 1 },
    { side: 'bottom', x: 2, y: 3, width: 1 },
  ];
  const pack = packWith({
    customFields: [{ on: 'markers', marker: 'guard', ...route }],
    rooms: { hall: { rows: ['##.##', '#...#', '#...#', '##.##'], markers, doors, mayBe: 'turned' } },
    dungeons: { keep: { zones: [{ rooms: 1, chests: 0 }] } },
  });
  const offsets = Array.from({ length: 60 }, (_, seed) => {
    const [guard, post] = generateDungeon(pack, 'keep', seed).rooms[0].markers;
    expect(guard.custom.route).toEqual([{ to: { x: post.x - guard.x, y: post.y - guard.y } }]);
    return JSON.stringify(guard.custom);
  });
  expect(new Set(offsets).size).toBe(8);
});
