import { describe, expect, test } from 'vitest';
import { FIELD_TYPES } from '../../../content/fields/declaration.ts';
import { builtInKinds } from '../../../content/kinds/kinds.ts';
import { createRng, nextRandom } from '../../../content/math/rng.ts';
import { projectFiles, readProject } from '../../../content/project/folder.ts';
import { formatProblems } from '../../../content/project/project.ts';
import { EVERY_TYPE, filesOf, SHOPS, shopFiles, shopProject, valuesFor } from '../../../tests/own-kinds.ts';
import { catalogue } from '../../../tests/play.ts';
import { declareField } from '../../document/declaration-edits.ts';
import { EditorDocument } from '../../document/document.ts';
import { blankDraft, draftOf, relabelled, reshaped } from '../../document/field-drafts.ts';
import { deleteItem } from '../../document/item-edits.ts';
import { consequencesOf, deleteKinds, kindDraftOf, kindFault, saveKind, THIS_KIND } from './kind-edits.ts';

/** The project after some edits, which must be one undo step, and open again from its files as it is. */
function after(project, edits) {
  const document = new EditorDocument(project, (refusal) => expect.unreachable(refusal), catalogue);
  document.commit('Edit', edits);
  const edited = document.state.project;
  const reopened = readProject(builtInKinds, projectFiles(edited));
  expect([reopened.manifest, reopened.items]).toEqual([edited.manifest, edited.items]);
  document.undo();
  expect(projectFiles(document.state.project)).toEqual(projectFiles(project));
  return edited;
}

const told = (consequences) =>
  consequences.map(({ field, what, values }) => `${field} ${what} ${values.length}`);
const problemsIn = (project) => formatProblems(project).map(({ item, path }) => `${item} ${path}`);

function redeclared(project, kind, change, resetsDefaults = false) {
  const old = kindDraftOf(project, kind);
  const draft = { ...old, ...change(old.fields) };
  expect(kindFault(project, draft)).toBeUndefined();
  const next = after(project, saveKind(project, draft, resetsDefaults));
  return {
    project: next,
    ...next.items,
    told: told(consequencesOf(project, draft)),
    problems: problemsIn(next),
  };
}

const thing = (field, value) =>
  shopProject({ 'kinds/things': { fields: [{ key: 'v', ...field }] }, 'things/a': { v: value } });

describe('a new kind', () => {
  const quests = (parts = {}) => ({ id: 'quests', name: 'Quests', fields: [], ...parts });
  const labelled = (label) => relabelled(blankDraft(), label, []);

  test('takes its keys from its labels, may refer to itself, and takes in the files that wait in its folder', () => {
    const project = shopProject({ 'quests/ring': { armourClass: 3 } });
    const next = { ...labelled('Дальше'), type: 'reference', kind: THIS_KIND };
    const { items, kept } = after(
      project,
      saveKind(project, quests({ fields: [labelled('Armour class'), next, blankDraft()] })),
    );
    expect(items.kinds.quests.fields).toEqual([
      { key: 'armourClass', label: 'Armour class', type: 'number' },
      { key: 'field1', label: 'Дальше', type: 'reference', kind: 'quests' },
    ]);
    expect([items.quests, kept]).toEqual([{ ring: { name: '', armourClass: 3 } }, {}]);
  });

  test.each([
    [{ name: ' ' }, /Give it a name/],
    [{ id: 'enemies' }, /built-in kind/],
    [{ id: 'flows' }, /built-in kind/],
    [{ id: 'recordings' }, /needs that folder/],
    [{ id: 'shops' }, /already a kind “shops”/],
    [{ id: '__proto__' }, /The id must be/],
    [
      { fields: [{ ...labelled('Cost'), key: '__proto__' }] },
      /^Cost: the key must be a letter.*not "__proto__"/,
    ],
    [{ fields: [labelled('Name')] }, /^Name: the key is taken: every item already has "name"/],
    [
      { fields: [{ ...labelled('Bag'), type: 'group', fields: [labelled('A'), labelled('a')] }] },
      /^Bag › a: the key is taken/,
    ],
    [
      { fields: [{ ...labelled('Cost'), max: 5, default: 9 }] },
      /^Cost: the default must be a number from 0 to 5/,
    ],
    [{ fields: Array.from({ length: 257 }, (_, at) => labelled(`n${at}`)) }, /257 entries; the limit is 256/],
  ])('%# is refused by name', (parts, message) => {
    expect(kindFault(shopProject(), quests(parts))).toMatch(message);
  });
});

describe('a changed declaration', () => {
  test('moves values to new keys, even swapped ones and those in a default, and deletes those of a removed field', () => {
    const [markUp, stock] = SHOPS.fields;
    const project = shopProject({
      setpiece: { hidden: ['shops.markUp', 'shops.stock.price'] },
      'kinds/shops': { fields: [markUp, { ...stock, default: [{ price: 1 }] }] },
      'shops/inn': { markUp: 2 },
    });
    const swapped = redeclared(
      project,
      'shops',
      ([
        ,
        {
          fields: [item, price],
          ...list
        },
      ]) => ({
        fields: [
          {
            ...list,
            key: 'wares',
            fields: [
              { ...item, key: 'price' },
              { ...price, key: 'item' },
            ],
          },
        ],
      }),
    );
    expect(swapped.shops).toEqual({
      inn: { name: '', wares: [{ item: 1 }] },
      smith: { name: 'Smith', wares: [{ price: 'railgun', item: 300 }] },
    });
    expect(swapped.told).toContain('Mark up deleted 1');
    expect(swapped.project.manifest.hidden).toEqual(['shops.wares.item']);
  });

  test('keeps what a narrower range or a single value cannot hold, and has it back when that is undone by hand', () => {
    const narrow = redeclared(thing({ isList: true }, [3, 80]), 'things', ([v]) => ({
      fields: [{ ...v, max: 50 }],
    }));
    expect([narrow.things.a.v, narrow.told, narrow.problems]).toEqual([
      [3, 80],
      ['V unfit 1'],
      ['things/a v[1]'],
    ]);
    const single = redeclared(narrow.project, 'things', ([v]) => ({
      fields: [{ ...v, isList: undefined, max: 99 }],
    }));
    expect([single.things.a.v, single.problems]).toEqual([[3, 80], ['things/a v']]);
    const back = redeclared(single.project, 'things', ([v]) => ({ fields: [{ ...v, isList: true }] }));
    expect([back.things.a.v, back.problems]).toEqual([[3, 80], []]);
  });

  test.each([
    [{ type: 'number' }, 5, { type: 'text' }, '5', 'converted'],
    [{ type: 'number' }, 5, { type: 'range' }, { min: 5, max: 5 }, 'converted'],
    [{ type: 'number' }, 5, { type: 'number', isList: true }, [5], 'converted'],
    [{ type: 'number', default: 5 }, 5, { type: 'range' }, { min: 5, max: 5 }, 'converted'],
    [{ type: 'number' }, 5, { type: 'flag' }, 5, 'unfit'],
    [{ type: 'number' }, 0, { type: 'color' }, '#ffffff', 'follows'],
    [{ type: 'range' }, { min: 2, max: 4 }, { type: 'number' }, { min: 2, max: 4 }, 'unfit'],
    [{ type: 'text' }, '2.5', { type: 'number' }, 2.5, 'converted'],
    [{ type: 'text' }, 'many', { type: 'number' }, 'many', 'unfit'],
    [{ type: 'text' }, 'Railgun', { type: 'reference', kind: 'weapons' }, 'railgun', 'converted'],
    [
      { type: 'reference', kind: 'weapons' },
      'railgun',
      { type: 'reference', kind: undefined },
      'weapons/railgun',
      'converted',
    ],
    [
      { type: 'reference', kind: 'weapons' },
      'railgun',
      { type: 'reference', kind: 'shops' },
      'railgun',
      'unfit',
    ],
    [{ type: 'choice', options: ['a', 'b'] }, 'b', { type: 'choice', options: ['a', 'c'] }, 'c', 'converted'],
    [
      { type: 'choice', options: ['a', 'b', 'c'] },
      'b',
      { type: 'choice', options: ['a', 'c'] },
      'b',
      'unfit',
    ],
  ])('%j with %j, made %j, holds %j', (from, value, to, wanted, what) => {
    const next = redeclared(thing(from, value), 'things', ([v]) => ({
      fields: [{ ...reshaped(v, to), ...to }],
    }));
    expect([next.things.a.v, next.told, next.problems.length]).toEqual([
      wanted,
      [`V ${what} 1`],
      Number(what === 'unfit'),
    ]);
  });

  test('a text for code loses that mark with its type, and has it again when it is back', () => {
    const number = reshaped(draftOf({ key: 'scene', type: 'text', isCode: true }), { type: 'number' });
    expect([number.isCode, reshaped(number, { type: 'text' }).isCode]).toEqual([undefined, true]);
  });

  test('gives a new default to the files that leave the field out, and to the rest if asked', () => {
    const project = shopProject({ 'shops/inn': { markUp: 1.5 }, 'shops/bar': { markUp: 3 } });
    const markUps = (resets) => {
      const { shops } = redeclared(
        project,
        'shops',
        ([markUp, stock]) => ({ fields: [{ ...markUp, default: 2 }, stock] }),
        resets,
      );
      return [shops.smith.markUp, shops.inn.markUp, shops.bar.markUp];
    };
    expect([markUps(false), markUps(true)]).toEqual([
      [2, 1.5, 3],
      [2, 2, 3],
    ]);
  });

  test('that changes only a label rewrites no item', () => {
    const project = shopProject();
    const { shops } = redeclared(project, 'shops', ([markUp, stock]) => ({
      fields: [stock, { ...markUp, label: 'Greed' }],
    }));
    expect(shops.smith).toBe(project.items.shops.smith);
  });

  test.each([1, 2, 3])(
    'tells of just the values that will be problems, whatever the types (seed %i)',
    (seed) => {
      const rng = createRng(seed);
      const project = shopProject({
        'kinds/things': { fields: EVERY_TYPE },
        'things/a': valuesFor(EVERY_TYPE, rng),
      });
      for (const at of EVERY_TYPE.keys()) {
        const shape = {
          type: FIELD_TYPES[Math.floor(nextRandom(rng) * FIELD_TYPES.length)],
          isList: nextRandom(rng) < 0.5,
        };
        const next = redeclared(project, 'things', (fields) => ({
          fields: fields.with(at, {
            ...reshaped(fields[at], shape),
            ...(shape.type === 'choice' && { options: ['low'] }),
          }),
        }));
        expect([at, shape, next.problems.length > 0]).toEqual([
          at,
          shape,
          next.told.some((line) => line.includes('unfit')),
        ]);
      }
    },
  );
});

describe('a kind', () => {
  const project = shopProject({
    setpiece: {
      hidden: ['weapons.damage'],
      customFields: [
        { on: 'enemies', key: 'holds', type: 'reference', kind: 'weapons' },
        { on: 'enemies', key: 'wants', type: 'reference', default: 'weapons/railgun' },
        { on: 'weapons', key: 'note', type: 'text' },
      ],
    },
    'enemies/imp': { custom: { holds: 'railgun' } },
    'tables/chest': { entries: [{ item: 'weapons/railgun' }] },
    'rooms/hall': { rows: ['.'], markers: [{ type: 'weapon', x: 0, y: 0, item: 'weapons/railgun' }] },
  });

  test('is renamed with its items and all that refers to them', () => {
    const {
      project: next,
      problems,
      ...items
    } = redeclared(project, 'weapons', ([damage]) => ({ id: 'guns', fields: [{ ...damage, key: 'hurt' }] }));
    expect([problems, items.weapons, items.guns]).toEqual([
      [],
      undefined,
      { railgun: { name: 'Railgun', hurt: 80 } },
    ]);
    expect([
      items.tables.chest.entries[0].item,
      items.rooms.hall.markers[0].item,
      items.kinds.shops.fields[1].fields[0].kind,
    ]).toEqual(['guns/railgun', 'guns/railgun', 'guns']);
    expect(next.manifest).toMatchObject({
      hidden: ['guns.hurt'],
      customFields: [{ kind: 'guns' }, { default: 'guns/railgun' }, { on: 'guns' }],
    });
  });

  test('is deleted with its items, their uses and the fields that refer to it', () => {
    const next = after(project, deleteKinds(project, ['weapons']));
    expect([
      problemsIn(next),
      next.items.weapons,
      next.items.shops.smith.stock,
      next.items.enemies.imp.custom,
    ]).toEqual([[], undefined, [{ price: 300 }], undefined]);
    expect([next.manifest.customFields.map(({ key }) => key), next.manifest.hidden]).toEqual([
      ['wants'],
      undefined,
    ]);
    expect(
      [...projectFiles(after(project, deleteKinds(project, ['weapons', 'shops']))).keys()].sort(),
    ).toEqual(['enemies/imp.json', 'rooms/hall.json', 'setpiece.json', 'tables/chest.json']);
  });

  test('is not renamed away from a file that cannot be read', () => {
    const torn = readProject(
      builtInKinds,
      new Map([...shopFiles(), ...filesOf({ 'shops/inn': { name: 7 } })]),
    );
    expect(kindFault(torn, { ...kindDraftOf(torn, 'shops'), id: 'stores' })).toMatch(
      /shops\/inn.json cannot be read/,
    );
  });
});

test.each([
  ['railgun', undefined],
  ['bow', 'railgun'],
])('a reference with a default lets go of the deleted %s', (id, wanted) => {
  const base = thing({ type: 'reference', kind: 'weapons', default: 'railgun' }, id);
  const project = after(base, { 'weapons/bow': { name: '', damage: 1 } });
  const next = after(project, deleteItem(project, `weapons/${id}`, 'remove'));
  expect([next.items.things.a.v, problemsIn(next)]).toEqual([wanted, []]);
});

test("a custom field's values follow it in the parts of items, and what would be covered is told", () => {
  const project = shopProject({
    setpiece: { customFields: [{ on: 'entries', key: 'tier' }] },
    'tables/chest': { entries: [{ custom: { tier: 2, rank: 'x' } }, {}, { custom: { tier: 70 } }] },
  });
  const draft = { ...draftOf(project.manifest.customFields[0]), key: 'rank', max: 9 };
  const { edits, consequences } = declareField(project, 0, draft);
  expect(told(consequences)).toEqual(['Rank covers 1', 'Rank moved 2', 'Rank unfit 1']);
  expect(after(project, edits).items.tables.chest.entries.map(({ custom }) => custom)).toEqual([
    { rank: 2 },
    undefined,
    { rank: 70 },
  ]);
});
