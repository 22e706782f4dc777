import { expect, test } from 'vitest';
import { imported } from '../../../tests/imports.ts';

const WEAPONS = `Name,Rate (/s),Reach,Rarity,Two-handed,Crit,Code,Tint,Luck
Bow,0.8,4-12,Rare,yes,5%,007,#44aa44,-1
Axe,1.5,2,Rare,no,10%,12,#888888,2
Pin,3,1-2,Common,,,A1,#ffffff,0
`;
const asNew = (files, choices = {}) => imported(files, { newKind: true, ...choices });
const fieldsOf = ({ project }, kind) => project.items.kinds[kind].fields;

test('each column becomes a field of the type that its cells have', () => {
  const plan = asNew({ 'weapons.csv': WEAPONS });
  expect(plan.errors).toBe('');
  expect(plan.created).toEqual(['kinds/weapons', 'weapons/bow', 'weapons/axe', 'weapons/pin']);
  expect(fieldsOf(plan, 'weapons')).toMatchObject([
    { key: 'rate', label: 'Rate', type: 'number', unit: '/s' },
    { key: 'reach', type: 'range' },
    { key: 'rarity', type: 'choice', options: ['Rare', 'Common'] },
    { key: 'twoHanded', type: 'flag' },
    { key: 'crit', type: 'number', unit: '%' },
    { key: 'code', type: 'text' },
    { key: 'tint', type: 'color' },
    { key: 'luck', type: 'number' },
  ]);
  expect(plan).toMatchObject({
    weapons: {
      bow: { rate: 0.8, reach: { min: 4, max: 12 }, twoHanded: true, crit: 5, code: '007', luck: -1 },
    },
  });
  expect(imported({ 'weapons.csv': WEAPONS }, {}, plan.project)).toMatchObject({ created: [], updated: [] });
});

test('a column refers to the rows of another sheet, and a built-in name is not taken', () => {
  const plan = asNew({ 'enemies.csv': 'Name,HP,Holds\nOrc,40,Axe\nElf,9,bow\n', 'weapons.csv': WEAPONS });
  expect(fieldsOf(plan, 'custom-enemies')[1]).toMatchObject({ type: 'reference', kind: 'weapons' });
  expect(plan).toMatchObject({ errors: '', 'custom-enemies': { orc: { hp: 40, holds: 'axe' } } });
});

test('any heading gives a key of its own, and the first column names the rows', () => {
  const text = 'Spell,Kind,Custom,Constructor,Cost,cost,Цена,Note\nZap,bolt,1,2,3,4,5,x y\n';
  const plan = asNew({ 'Pasted cells': text }, { newKind: 'Spells', columns: { Note: '' } });
  expect([plan.errors, plan.warnings]).toEqual(['', '']);
  expect(plan).toMatchObject({
    spells: { zap: { kind: 'bolt', custom2: 1, constructor2: 2, cost: 3, cost2: 4, columnG: 5 } },
  });
  expect(fieldsOf(plan, 'spells')).toHaveLength(6);
});

test('a range that became a date is an error, and not a column of text', () => {
  expect(asNew({ 'guns.csv': 'Name,Reach\nBow,20-40\nAxe,10-May\n' }).errors).toMatch(/row 3.*is a date/);
});

const withColumn = (cells) =>
  asNew({ 'things.tsv': `Name\tValue\n${cells.map((cell, at) => `Thing ${at}\t${cell}\n`).join('')}` });

test.each([
  ['text', ['x', 'y']],
  ['text', ['1,2,3', '4,5,6', '7']],
  ['text', ['1 2 3', '4 5']],
  ['text', ['15.03.2024', '20.04.2024']],
  ['text', ['1.2.3', '2.0.1']],
  ['text', ['1E3', '2E5']],
  ['flag', ['x', ''], [true, false]],
  ['flag', ['Yes', 'y', 'no'], [true, true, false]],
  ['number', ['8.0E-01', '1.25E+03'], [0.8, 1250]],
  ['number', ['1\u202f250', '12\u00a0000,5'], [1250, 12000.5]],
  ['number', ['１２', '3'], [12, 3]],
  ['choice', ['Rare', 'rare', 'Common', 'RARE'], ['Rare', 'Rare', 'Common', 'Rare']],
  ['choice', ['A', 'A+', 'a+', 'A', 'A+', 'A']],
])('a %s column holds %j', (type, cells, values = cells) => {
  const plan = withColumn(cells);
  expect([plan.errors, plan.warnings, fieldsOf(plan, 'things')[0].type]).toEqual(['', '', type]);
  expect(Object.values(plan.things).map(({ value }) => value)).toEqual(values);
});

test('the cell that makes text of a column of numbers is named', () => {
  expect(withColumn(['5', '#REF!', '7']).warnings).toMatch(/row 3, column B.*"#REF!" is not a number/);
});

test('a blank number, and numbers that carry their unit, are pointed out', () => {
  expect(withColumn(['5', '', '7']).warnings).toMatch(/row 3, column B.*read as 0/);
  expect(withColumn(['2 kg', '0,5 kg']).warnings).toMatch(/"2 kg" is not a number.*into brackets/);
  expect(withColumn(['$120', '4,50 €']).warnings).toMatch(/"\$120" is not a number.*into brackets/);
  expect(withColumn(['2 swords', 'a shield']).warnings).toBe('');
});
