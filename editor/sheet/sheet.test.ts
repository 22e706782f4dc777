import { describe, expect, test } from 'vitest';
import { kindNames } from '../../content/pack/content.ts';
import { shopProject } from '../../tests/own-kinds.ts';
import { bytesOf, projectWith, rawPack, refusal, wholePack } from '../../tests/packs.ts';
import { withBaseFrom } from '../document/base-edits.ts';
import { applyChanges, changesFor } from '../document/change.ts';
import { arrange, UNARRANGED } from './arrange.ts';
import { planEdits } from './cell-edits.ts';
import { editableText, textOf, valueOf } from './cell-text.ts';
import { cellText, cellValue } from './cells.ts';
import { cellsIn, copyCells, headingsIn, planPaste } from './clipboard.ts';
import { columnsOf, listsOf } from './columns.ts';
import { commandsFor, editsTyped } from './commands.ts';
import { rowsOf } from './rows.ts';
import { sharedCells } from './SharedFields.tsx';

const ARMOURY = {
  setpiece: { id: 'town', customFields: [{ on: 'enemies', key: 'damage', type: 'number', default: 2 }] },
  'kinds/weapons': {
    name: 'Weapons',
    fields: [
      { key: 'damage', type: 'number', max: 500, default: 10 },
      { key: 'shots', type: 'number', whole: true, min: 1, default: 1 },
      { key: 'note', type: 'text' },
      { key: 'reach', type: 'range', unit: 'px' },
    ],
  },
  'weapons/axe': { name: 'Axe', shots: 3, note: 'Épée-like' },
  'weapons/bow': { name: 'Bow', damage: 2.5, note: 'one\ntwo' },
  'shops/fence': { name: 'Fence', stock: [{ item: 'axe', price: 5 }] },
  'enemies/imp': { name: 'Imp' },
};
const town = shopProject(ARMOURY);

/** A sheet with a block selected: from a row's number and a column's key, to another. */
function sheetOf(project, subject, from = [0, 'name'], to = from, arrangement = {}) {
  const [kind, list = ''] = subject.split(' ');
  const source = { project, figure: () => ({ value: undefined, isPending: false }) };
  const columns = columnsOf(project, { kind, list }, []);
  const rows = arrange(source, rowsOf(project, { kind, list }), columns, { ...UNARRANGED, ...arrangement });
  const spot = ([row, key]) => ({ row, column: columns.findIndex((column) => column.key === key) });
  const selection = [{ from: spot(from), to: spot(to) }];
  return { source, subject: { kind, list }, rows, columns, allColumns: columns, selection };
}

const after = ({ source: { project } }, { edits }) => applyChanges(project, changesFor(project, edits)).items;
const typing = (sheet, text) => planEdits(sheet.source.project, editsTyped(sheet, text));
const pasting = (sheet, text) => planPaste(sheet, cellsIn(text), () => ({ fields: {}, edits: {} }), '.');
const messages = ({ faults }) => faults.map(({ message }) => message);

/** A field of the axe, the bow and the railgun. */
const valuesOf = ({ weapons }, key) => ['axe', 'bow', 'railgun'].map((id) => weapons[id][key]);

describe('typing', () => {
  const damage = sheetOf(town, 'weapons', [0, 'damage'], [2, 'damage']);

  test.each([
    ['*1.2', [12, 3, 96]],
    ['+5', [15, 7.5, 85]],
    ['5*1.2', [6, 6, 6]],
    ['=shots*7', [21, 7, 7]],
  ])('%s goes to every selected number', (text, expected) => {
    expect(valuesOf(after(damage, typing(damage, text)), 'damage')).toEqual(expected);
  });

  test('a change over whole rows rounds whole numbers, and leaves texts', () => {
    const sheet = sheetOf(town, 'weapons', [0, 'name'], [0, 'note']);
    const { axe } = after(sheet, typing(sheet, '*1.25')).weapons;
    expect(axe).toMatchObject({ name: 'Axe', damage: 12.5, shots: 4, note: 'Épée-like' });
  });

  test('a cell that refuses is named, and the others are kept apart', () => {
    const plan = typing(damage, '*10');
    expect(messages(plan)).toEqual(['Railgun, Damage: "*10" gives 800, which is not from 0 to 500.']);
    expect(Object.keys(plan.edits)).toEqual(['weapons/axe', 'weapons/bow']);
  });

  test('in an add-on, the base’s rows refuse and its own are changed', () => {
    const own = projectWith({ id: 'more', enemies: { orc: { name: 'Orc', hitPoints: 2 } } });
    const base = bytesOf(JSON.stringify(rawPack({ id: 'base', enemies: { imp: { name: 'Imp' } } })));
    const addOn = applyChanges(own, changesFor(own, withBaseFrom(own, base)));
    const plan = typing(sheetOf(addOn, 'enemies', [0, 'hitPoints'], [1, 'hitPoints']), '+5');
    expect(messages(plan)).toEqual([expect.stringMatching(/^Imp, Hit points: is the base pack’s/)]);
    expect(plan.edits).toEqual({ 'enemies/orc': expect.objectContaining({ hitPoints: 7 }) });
  });

  test('a text stays a text, with its line breaks', () => {
    const sheet = sheetOf(town, 'weapons', [1, 'note']);
    const start = editableText(town, sheet.columns[4], 'one\ntwo');
    expect(start).not.toContain('\n');
    expect(after(sheet, typing(sheet, `${start}!`)).weapons.bow.note).toBe('one\ntwo!');
    expect(after(sheet, typing(sheet, '+5')).weapons.bow.note).toBe('+5');
  });

  test('a custom field starts from its default, and one end of a range takes the other along', () => {
    const imp = sheetOf(town, 'enemies', [0, 'custom.damage']);
    expect(after(imp, typing(imp, '+5')).enemies.imp.custom).toEqual({ damage: 7 });
    const axe = sheetOf(town, 'weapons', [0, 'reach.min']);
    expect(after(axe, typing(axe, '40')).weapons.axe.reach).toEqual({ min: 40, max: 40 });
  });

  test.each([
    ['fillDown', [10, 10, 10]],
    ['fillEvenly', [10, 45, 80]],
  ])('%s works from the ends of the selection', (command, expected) => {
    const plans = [];
    commandsFor({ ...damage, editor: {}, apply: (_label, plan) => plans.push(plan()) })[command].run();
    expect(plans.map((plan) => valuesOf(after(damage, plan), 'damage'))).toEqual([expected]);
  });
});

test.each([
  [{ sorts: [{ key: 'damage', direction: -1 }] }, 'railgun axe bow'],
  [{ sorts: [{ key: 'note', direction: -1 }] }, 'bow axe railgun'],
  [{ search: 'EPEE' }, 'axe'],
  [{ search: '2.5' }, 'bow'],
  [{ filters: { damage: '>=10' } }, 'axe railgun'],
  [{ filters: { damage: '2,5..10', name: '!ax' } }, 'bow'],
  [{ filters: { note: '=' } }, 'railgun'],
  [{ filters: { '(uses)': '0' } }, 'bow'],
])('rows arranged by %j are %s', (arrangement, ids) => {
  const { rows } = sheetOf(town, 'weapons', undefined, undefined, arrangement);
  expect(rows.map(({ id }) => id)).toEqual(ids.split(' '));
});

describe('the clipboard', () => {
  test('is text with tabs, quoted as spreadsheets do', () => {
    const sheet = sheetOf(town, 'weapons', [1, 'damage'], [1, 'reach.min']);
    expect(copyCells(sheet, ',', true)).toBe('Damage\tShots\tNote\tReach min (px)\n2,5\t1\t"one\ntwo"\t0');
  });

  test.each([
    ['=1+1', "'=1+1"],
    ['007', "'007"],
    ['1/2', "'1/2"],
    ['"Big" Bob', '"""Big"" Bob"'],
    ['a\tb', '"a\tb"'],
    ['</script><b> Зал 一', '</script><b> Зал 一'],
  ])('carries the text %j as %j', (note, copied) => {
    const project = shopProject({ ...ARMOURY, 'weapons/axe': { name: 'Axe', note } });
    expect(copyCells(sheetOf(project, 'weapons', [0, 'note']), '.')).toBe(copied);
    const bow = sheetOf(project, 'weapons', [1, 'note']);
    expect(after(bow, pasting(bow, `${copied}\r\n`)).weapons.bow.note).toBe(note);
  });

  test.each([
    ['1,5\r\n2\r\n', [1.5, 2, 80]],
    ['1.5\n\n3', [1.5, 2.5, 3]],
    ['\uFEFF 4 \r5', [4, 5, 80]],
  ])('reads the numbers of %j', (text, expected) => {
    const sheet = sheetOf(town, 'weapons', [0, 'damage']);
    expect(valuesOf(after(sheet, pasting(sheet, text)), 'damage')).toEqual(expected);
  });

  test('repeats one cell over a selection', () => {
    const sheet = sheetOf(town, 'weapons', [0, 'damage'], [2, 'damage']);
    expect(valuesOf(after(sheet, pasting(sheet, '9')), 'damage')).toEqual([9, 9, 9]);
  });

  test('gives rows to the items that they name, and adds the others', () => {
    const sheet = sheetOf(town, 'weapons');
    const items = after(sheet, pasting(sheet, 'Rail gun\trailgun\t1\nSling\t\t2'));
    expect(valuesOf(items, 'name')).toEqual(['Axe', 'Bow', 'Rail gun']);
    expect(valuesOf(items, 'damage')).toEqual([10, 2.5, 1]);
    expect(items.weapons.sling).toMatchObject({ name: 'Sling', damage: 2, shots: 1 });
  });

  test('goes by headings, and tells those that the import must ask about', () => {
    const sheet = sheetOf(town, 'weapons');
    expect(valuesOf(after(sheet, pasting(sheet, 'shots\tNAME\n6\tBow')), 'shots')).toEqual([3, 6, 1]);
    expect(headingsIn(sheet.columns, cellsIn('Name\tDrop rate\nBow\t5'))).toBe('foreign');
  });

  test('never puts an entry into the list of an item that it does not name', () => {
    const sheet = sheetOf(town, 'shops stock', [1, '(owner)']);
    const { fence, smith } = after(sheet, pasting(sheet, 'Fence\t1\tBow\t12\nFence\t2\tRailgun\t13')).shops;
    expect(smith).toBe(town.items.shops.smith);
    expect(fence.stock).toEqual([
      { item: 'bow', price: 12 },
      { item: 'railgun', price: 13 },
    ]);
  });

  test('says why cells have no place, or do not fit', () => {
    const last = sheetOf(town, 'weapons', [2, 'reach.max']);
    expect(refusal(() => pasting(last, '1\n2'))[0].message).toMatch('runs past the last row');
    expect(refusal(() => pasting(last, '1\t2\t3'))[0].message).toMatch(
      'It has 3 columns, and from here on the sheet has 2',
    );
    expect(refusal(() => cellsIn('\t'.repeat(1_000_000)))[0].message).toMatch('limit of 1,000,000 cells');
    const item = sheetOf(town, 'shops stock', [0, 'item']);
    expect(messages(pasting(item, 'Pike'))).toEqual(['Fence, Item: no weapon is called "Pike".']);
  });

  test('reads back the value of every field of every built-in kind', () => {
    const project = projectWith(wholePack());
    let count = 0;
    for (const kind of kindNames(project.kinds))
      for (const list of ['', ...listsOf(project, kind).map((each) => each.list)]) {
        const { source, rows, columns } = sheetOf(project, `${kind} ${list}`);
        for (const row of rows.slice(0, 3))
          for (const column of columns.filter(({ type }) => type === 'field')) {
            if (!cellText(source, row, column)) continue;
            const value = cellValue(source, row, column);
            const read = valueOf(project, column, textOf(project, column, value, ','), ',');
            expect(read, `${row.key} ${column.key}`).toEqual(value);
            count++;
          }
      }
    expect(count).toBeGreaterThan(500);
  });
});

test('items of two kinds share the fields that mean the same in both', () => {
  const project = projectWith({ enemies: { imp: {} }, loot: { gold: {} } });
  const shared = sharedCells(project, ['enemies/imp', 'loot/gold']);
  expect(shared.map(([{ column }]) => column.key)).toEqual(['sprite', 'points']);
});
