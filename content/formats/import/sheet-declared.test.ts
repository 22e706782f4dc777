import { expect, test } from 'vitest';
import { imported } from '../../../tests/imports.ts';
import { EVERY_TYPE, shopProject, valuesFor } from '../../../tests/own-kinds.ts';
import { textOf } from '../../../tests/packs.ts';
import { builtInKinds } from '../../kinds/kinds.ts';
import { createRng } from '../../math/rng.ts';
import { contentOf } from '../../project/project.ts';
import { exportContent } from '../formats.ts';

const csvOf = (project, address?) =>
  textOf(exportContent(builtInKinds, contentOf(project), 'csv', { address }));
const sheet = (text, more = {}) => imported({ 'sheet.csv': text }, {}, shopProject(more));

test('an own kind has a column for each plain field', () => {
  expect(csvOf(shopProject(), 'shops').trim().split('\r\n')).toEqual([
    'kind,id,name,markUp,stock.1.item,stock.1.price',
    'shops,smith,Smith,1.5,railgun,300',
  ]);
});

test.each([1, 2, 3, 4])(
  'values of every type come back from a sheet, over other values (seed %i)',
  (seed) => {
    const rng = createRng(seed);
    const fields = [...EVERY_TYPE, { key: 'id', type: 'text' }, { key: 'kind', type: 'number' }];
    const on = (holder) => EVERY_TYPE.map((field) => ({ ...field, on: holder }));
    const some = () => ({
      setpiece: { customFields: [...on('enemies'), ...on('entries')] },
      'kinds/things': { fields },
      'things/a': { name: 'A', ...valuesFor(fields, rng) },
      'things/b': { name: 'B', ...valuesFor(fields, rng) },
      'enemies/a': { custom: { ...valuesFor(EVERY_TYPE, rng), text: 'a' } },
      'tables/a': { entries: [{ item: 'things/a', custom: { ...valuesFor(EVERY_TYPE, rng), text: 'b' } }] },
    });
    const source = shopProject(some());
    const { errors, project } = sheet(csvOf(source), some());
    expect(errors).toBe('');
    expect(project.items).toEqual(source.items);
  },
);

test('headings may be labels, references may be names, and a list may stand in one cell', () => {
  const quests = {
    'kinds/quests': {
      name: 'Quests',
      fields: [
        { key: 'giver', label: 'Given by', type: 'reference', kind: 'shops' },
        { key: 'steps', type: 'text', isList: true },
      ],
    },
  };
  expect(sheet('Quest,Given by,Steps\nLost ring,Smith,Ask; Dig\n', quests).quests).toEqual({
    'lost-ring': { name: 'Lost ring', giver: 'smith', steps: ['Ask', 'Dig'] },
  });
  expect(sheet('Name;Mark up\nSmith;2,5\n').shops.smith).toMatchObject({
    markUp: 2.5,
    stock: [{ price: 300 }],
  });
  expect(sheet('name,mark up\nSmith,9\n').errors).toMatch(/must be a number from 1 to 5, not "9"/);
});

test("a custom field on a table's rows has its own column", () => {
  const setpiece = { customFields: [{ on: 'entries', key: 'glow', label: 'Shines', type: 'flag' }] };
  expect(sheet('item,weight,Shines\nRailgun,3,yes\n', { setpiece }).tables.sheet.entries).toMatchObject([
    { item: 'weapons/railgun', weight: 3, custom: { glow: true } },
  ]);
});
