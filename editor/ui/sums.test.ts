import { expect, test } from 'vitest';
import { readSum, typedNumber } from './sums.ts';

const ANY = { min: -1e6, max: 1e6, unit: '', whole: false };

test.each([
  ['5*1.2', 6],
  ['5 × 1,2', 6],
  ['2x3', 6],
  ['(1+2)^2/4', 2.25],
  ['=1+1', 2],
  ['0.1+0.2', 0.3],
  ['-5', -5],
  ['−5', -5],
  ['1 000 + ,5', 1000.5],
  ['1e-3', 0.001],
  ['round(7/2) + SQRT(9)', 7],
  ['200*15%', 30],
  ['*1.2', 48],
  ['x2', 80],
  ['/8', 5],
  ['+5', 45],
  ['-=5', 35],
  ['*2+1', 81],
  ['*=2+1', 120],
  ['+10%', 44],
  ['-12,5 %', 35],
  ['*150%', 60],
])('%s, typed over 40, is %d', (typed, value) => {
  expect(typedNumber(typed, 40, ANY)).toEqual({ value });
});

test('a unit may follow, and a whole number is rounded', () => {
  expect(typedNumber('2*30 px/s', 1, { ...ANY, unit: 'px/s' })).toEqual({ value: 60 });
  expect(typedNumber('1.5×', 1, { ...ANY, unit: '×' })).toEqual({ value: 1.5 });
  expect(typedNumber('+10%', 40, { ...ANY, unit: '%' })).toEqual({ value: 50 });
  expect(typedNumber('*50%', 40, { ...ANY, unit: '%' })).toEqual({ value: 20 });
  expect(typedNumber('*1.125', 100, { ...ANY, whole: true })).toEqual({ value: 113 });
  expect(typedNumber('+10,000', 1, { ...ANY, whole: true })).toEqual({ value: 10_001 });
});

test.each([
  ['1,200*2', 'could be 1200 or 1.2'],
  ['50+10%', 'could mean two things'],
  ['1/0', 'no finite result'],
  ['*3', '"*3" gives 120, which is not from 0 to 100.'],
  ['-5', '"-5" is not from 0 to 100. To subtract, type -=5.'],
  ...[
    '5*',
    '(1',
    'ten',
    '1 2',
    '1.2.3',
    'alert(1)',
    'constructor(1)',
    "'1'",
    '$',
    '1==1',
    'true',
    '5 % 2',
  ].map((typed) => [typed, 'is not a number']),
  ['('.repeat(100_000), 'is not a number'],
])('case %# is refused with its reason', (typed, reason) => {
  expect(typedNumber(typed, 40, { ...ANY, min: 0, max: 100 }).fault).toContain(reason);
});

test('a sum can name other numbers', () => {
  const named = (name) => ({ hitPoints: 3, 'speed.max': 70 })[name];
  expect(readSum('hitPoints*20 + speed.max', ANY)(0, named)).toBe(130);
  expect(() => readSum('armour*2', ANY)(0, named)).toThrow('no number called "armour"');
});
