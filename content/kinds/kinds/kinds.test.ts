import { describe, expect, test } from 'vitest';
import { imported } from '../../../tests/imports.ts';
import { filesOf, SHOPS, shopFiles, shopProject } from '../../../tests/own-kinds.ts';
import { packWith, rawPack, refusal, textOf } from '../../../tests/packs.ts';
import { diffContent } from '../../diff/diff.ts';
import { exportContent } from '../../formats/formats.ts';
import { createRng, loadPack, mergePacks, rollTable } from '../../index.ts';
import { buildPack } from '../../project/build.ts';
import { projectFiles, readProject } from '../../project/folder.ts';
import { jsonSchemas } from '../../project/json-schema.ts';
import { projectOfPack } from '../../project/kept-files.ts';
import { contentOf, formatProblems } from '../../project/project.ts';
import { builtInKinds } from '../kinds.ts';

const inWords = (problems) => problems.map(({ item, path, message }) => `${item} ${path} ${message}`);
const problemsWith = (more) => inWords(formatProblems(shopProject(more)));
const packOf = (more) => buildPack(shopProject(more)).pack;
const withFields = (fields, item = {}) => ({ 'kinds/things': { fields }, 'things/a': item });

describe('an own kind', () => {
  test('is read from its files, with its defaults, and comes back from a pack as the same pack', () => {
    const { pack, bytes } = buildPack(shopProject());
    expect(pack.own.shops).toEqual({
      smith: { name: 'Smith', markUp: 1.5, stock: [{ item: 'railgun', price: 300 }] },
    });
    expect([pack.shops, loadPack(bytes), loadPack(pack)]).toEqual([undefined, pack, pack]);
    const unpacked = projectFiles(projectOfPack(builtInKinds, bytes));
    expect(textOf(buildPack(readProject(builtInKinds, unpacked)).bytes)).toBe(textOf(bytes));
    expect(projectFiles(shopProject())).toEqual(shopFiles());
  });

  test('has a default of each type, in lists and groups too', () => {
    const fields = [
      ...['number', 'text', 'flag', 'color', 'point', 'curve', 'reference'].map((type) => ({
        key: type,
        type,
      })),
      { key: 'range', type: 'range', min: 2, max: 9 },
      { key: 'choice', type: 'choice', options: ['low', 'high'] },
      { key: 'spots', type: 'point', isList: true, default: [{ x: 3 }] },
      {
        key: 'a',
        type: 'group',
        fields: [{ key: 'b', type: 'group', isList: true, fields: [{ key: 'c', default: 4 }] }],
      },
    ];
    expect(packOf(withFields(fields, { a: { b: [{}, { c: 1 }] } })).own.things.a).toEqual({
      name: '',
      number: 0,
      text: '',
      flag: false,
      color: '#ffffff',
      point: { x: 0, y: 0 },
      curve: [
        { x: 0, y: 0 },
        { x: 1, y: 1 },
      ],
      range: { min: 2, max: 2 },
      choice: 'low',
      spots: [{ x: 3, y: 0 }],
      a: { b: [{ c: 4 }, { c: 1 }] },
    });
  });

  test.each([
    [{ markUp: 9 }, 'markUp must be a number from 1 to 5, not 9'],
    [{ markUp: null }, 'markUp must be a number from 1 to 5, not null'],
    [{ stock: {} }, 'stock must be a list, not {}'],
    [{ stock: [7] }, 'stock[0] must be an object, not 7'],
    [{ stock: [{ price: '3' }] }, 'stock[0].price must be a number from 0 to 9999, not "3"'],
    [{ stock: [{ item: 'bow' }] }, 'stock[0].item refers to weapons/bow, which does not exist'],
  ])('keeps %j in a project as an error, and no pack holds it', (inn, words) => {
    const project = shopProject({ 'shops/inn': inn });
    expect(project.items.shops.inn).toMatchObject(inn);
    expect(inWords(formatProblems(project))).toEqual([`shops/inn ${words}`]);
    const pack = packOf();
    expect(inWords(refusal(() => loadPack({ ...pack, own: { ...pack.own, shops: { inn } } })))).toEqual([
      `shops/inn ${words}`,
    ]);
  });

  test('is given by tables and markers, and counts in the hash only once it has items', () => {
    const pack = packOf({
      'tables/chest': { entries: [{ item: 'weapons/railgun' }] },
      'rooms/hall': { rows: ['.'], markers: [{ type: 'shop', item: 'shops/smith' }] },
    });
    expect(rollTable(pack, 'chest', createRng(1))).toEqual([{ item: 'weapons/railgun', count: 1 }]);
    expect(packOf({ 'kinds/quests': { fields: [] } }).hash).toBe(packOf().hash);
    expect(packOf({ 'kinds/quests': { fields: [] }, 'quests/a': {} }).hash).not.toBe(packOf().hash);
  });

  test('is baked for other engines, and a door keeps its custom fields through Tiled', () => {
    const door = { side: 'top', x: 1, y: 0, width: 1, custom: { toll: 3 } };
    const project = shopProject({
      'rooms/hall': { rows: ['#.#', '#.#'], doors: [door] },
      'dungeons/keep': { zones: [{ rooms: 1, chests: 0 }] },
    });
    const exported = (format, address?) =>
      textOf(exportContent(builtInKinds, contentOf(project), format, { address }));
    expect(JSON.parse(exported('baked')).own).toEqual(packOf().own);
    expect(imported({ 'hall.tmj': exported('tiled', 'rooms/hall') }).rooms.hall.doors).toEqual([door]);
  });

  test('may be named like a field of the manifest, and keeps its name from a kind of a later release', () => {
    const pack = packOf({ 'kinds/field': { fields: [{ key: 'crop' }] }, 'field/width': { crop: 2 } });
    expect([pack.field, pack.own.field.width.crop]).toEqual([{ width: 600, height: 800 }, 2]);
    const later = buildPack(readProject({ ...builtInKinds, shops: builtInKinds.loot }, shopFiles())).pack;
    expect([later.shops, later.own, later.hash]).toEqual([{}, packOf().own, packOf().hash]);
  });

  test('has a JSON Schema, and diffs in its own words', () => {
    expect(jsonSchemas(shopProject().kinds).shops.properties).toMatchObject({
      markUp: { type: 'number', minimum: 1, maximum: 5, default: 1.5, title: 'Mark up' },
      stock: { type: 'array', items: { properties: { price: { maximum: 9999 }, item: { type: 'string' } } } },
    });
    const { changes, version } = diffContent(
      builtInKinds,
      packOf(),
      packOf({
        'kinds/shops': { ...SHOPS, fields: [SHOPS.fields[1]] },
        'shops/smith': { name: 'Smith', stock: [{ item: 'railgun', price: 250 }] },
        'shops/inn': {},
      }),
    );
    expect(changes.map(({ item, text }) => `${item}: ${text}`)).toEqual([
      'shops/inn: Added the shop “inn”',
      'shops/smith: Stock 1: Price 300 → 250',
      'shops/smith: markUp 1.5 → none',
      'kinds/shops: Field markUp removed',
    ]);
    expect(version.bump).toBe('major');
  });
});

describe('a declaration', () => {
  const nested = (depth) =>
    depth === 0 ? [{ key: 'n' }] : [{ key: 'g', type: 'group', fields: nested(depth - 1) }];
  const numbered = (length) => Array.from({ length }, (_, at) => ({ key: `n${at}` }));

  test.each([
    [[{ key: '__proto__' }], /fields\[0].key must be a letter.*not "__proto__"/],
    [[{ key: 'toString' }], /no reserved word/],
    [[{ key: 'name' }], /every item already has "name"/],
    [[{ key: 'a' }, { key: 'a' }], /fields\[1].key is taken/],
    [[{ key: 'a', type: 'date' }], /type must be one of "number"/],
    [[{ key: 'a', min: 3, max: 2 }], /min is above/],
    [[{ key: 'a', type: 'choice' }], /needs at least one option/],
    [[{ key: 'a', max: 2, default: 3 }], /default must be a number from 0 to 2, not 3/],
    [[{ key: 'a', type: 'reference', kind: 'wepons' }], /"wepons", which is not a kind/],
    [[{ key: 'a', type: 'reference', kind: 'weapons', default: 'bow' }], /default refers to weapons\/bow/],
    [[{ key: 'a', type: 'curve', default: [{ x: 1 }, { x: 0 }] }], /default\[1].x must not be below/],
    [[{ key: 'a', type: 'point', isList: true, default: Array(400).fill({}) }], /limit of 1000 values/],
    [nested(5), /deeper than the limit of 4/],
    [numbered(257), /the limit is 256/],
    [[{ key: 'g', type: 'group', fields: numbered(256) }], /257 fields.*the limit is 256/],
  ])('%# is refused by name', (fields, message) => {
    expect(problemsWith({ 'kinds/things': { fields } })[0]).toMatch(message);
  });

  test('is accepted at the limits, and refused past that on kinds', () => {
    expect(problemsWith({ ...withFields(nested(4)), 'kinds/wide': { fields: numbered(256) } })).toEqual([]);
    const kinds = (length) => Object.fromEntries(numbered(length).map(({ key }) => [key, { fields: [] }]));
    expect(Object.keys(packWith({ kinds: kinds(100) }).own)).toHaveLength(100);
    expect(refusal(() => packWith({ kinds: kinds(101) }))[0].message).toMatch(/the limit is 100/);
  });

  test('that asks for a large default many times over is refused before any is filled in', () => {
    const spots = { key: 'spots', type: 'number', isList: true, default: Array(900).fill(1) };
    const rows = (fields) => [{ key: 'rows', type: 'group', isList: true, fields }];
    const item = { rows: Array(100).fill({ rows: Array(1000).fill({}) }) };
    expect(problemsWith(withFields(rows(rows([spots])), item))[0]).toMatch(/limit of 6,000,000 values/);
  });

  test.each([
    ['enemies', /built-in kind/],
    ['recordings', /a project needs that folder/],
    ['kinds', /a project needs that folder/],
    ['project', /reserved/],
    ['__proto__', /must be an id/],
  ])('cannot be named %s', (name, message) => {
    expect(problemsWith({ [`kinds/${name}`]: { fields: [] } })).toEqual([expect.stringMatching(message)]);
  });

  test('that cannot be read leaves its items as they are, and says why', () => {
    const files = shopFiles({ 'kinds/shops': { fields: 3 } });
    const project = readProject(builtInKinds, files);
    expect(formatProblems(project).map(({ file, message }) => `${file} ${message}`)).toEqual([
      'kinds/shops.json must be a list, not 3',
      'shops/smith.json is left out of the pack, because kinds/shops.json cannot be read',
    ]);
    expect(projectFiles(project)).toEqual(files);
  });

  test('is not what format 1 kept under those names', () => {
    const pack = loadPack(rawPack({ kinds: ['fire'], own: { a: 1 } }));
    expect([pack.custom, pack.own, mergePacks(pack)]).toEqual([{ kinds: ['fire'] }, { a: 1 }, pack]);
    const files = filesOf({ setpiece: {}, 'kinds/fire': { formatVersion: 1, heat: 3 } });
    expect(formatProblems(readProject(builtInKinds, files))).toMatchObject([{ severity: 'warning' }]);
  });
});

describe('an add-on', () => {
  const addOn = (rest) => packWith({ id: 'more', requires: [{ id: 'town', atLeast: '0.1.0' }], ...rest });
  const inn = { inn: { stock: [{ item: 'railgun' }] } };

  test('adds to a kind of its base, whether it declares it again or not', () => {
    const relabelled = {
      fields: SHOPS.fields.toReversed().map((field) => ({ ...field, label: 'X', isList: !!field.isList })),
    };
    for (const kinds of [{}, { shops: relabelled }])
      expect(mergePacks(packOf(), addOn({ kinds, own: { shops: inn } }))).toMatchObject({
        kinds: { shops: SHOPS },
        own: { shops: { smith: {}, inn: { markUp: 1.5, stock: [{ item: 'railgun', price: 0 }] } } },
      });
  });

  test('that declares it differently is told which field', () => {
    const [markUp, stock] = SHOPS.fields;
    const cheap = { ...stock, fields: [stock.fields[0], { key: 'price', max: 99 }] };
    const clash = (...fields) => refusal(() => mergePacks(packOf(), addOn({ kinds: { shops: { fields } } })));
    expect(inWords([...clash(markUp, cheap), ...clash(stock)])).toEqual([
      'kinds/shops fields[1].fields[1].max two packs declare shops differently: the field "stock.price" is declared with max 9999 in town, and with max 99 in more',
      'kinds/shops fields two packs declare shops differently: the field "markUp" is declared in town, and missing in more',
    ]);
  });
});
