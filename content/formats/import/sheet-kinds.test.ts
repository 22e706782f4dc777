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
