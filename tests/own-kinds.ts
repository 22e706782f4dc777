// A small project with two kinds of its own, as files written by hand.

import { builtInKinds } from '../content/kinds/kinds.ts';
import { nextRandom } from '../content/math/rng.ts';
import { readProject } from '../content/project/folder.ts';
import { bytesOf } from './packs.ts';

export const SHOPS = {
  name: 'Shops',
  fields: [
    { key: 'markUp', type: 'number', min: 1, max: 5, default: 1.5 },
    {
      key: 'stock',
      type: 'group',
      isList: true,
      fields: [
        { key: 'item', type: 'reference', kind: 'weapons' },
        { key: 'price', type: 'number', max: 9999 },
      ],
    },
  ],
};

/** A field of each type, alone and as a list. */
export const EVERY_TYPE = [
  { key: 'number', type: 'number', min: -9, max: 9000 },
  { key: 'range', type: 'range', max: 99 },
  { key: 'text', type: 'text' },
  { key: 'flag', type: 'flag' },
  { key: 'choice', type: 'choice', options: ['low', 'Low', 'high'] },
  { key: 'color', type: 'color' },
  { key: 'point', type: 'point' },
  { key: 'curve', type: 'curve' },
  { key: 'reference', type: 'reference', kind: 'weapons' },
  {
    key: 'group',
    type: 'group',
    fields: [
      { key: 'weight', type: 'number' },
      { key: 'tags', type: 'text', isList: true },
    ],
  },
].flatMap((field) => [field, { ...field, key: `${field.key}s`, isList: true }]);

const SOME = {
  number: [1.125, 0, 1200],
  range: [{ min: 2, max: 7 }],
  text: ['', '=1+1', 'Зал; "一"', '[a]'],
  flag: [true, false],
  choice: ['Low', 'high'],
  color: ['#123456'],
  point: [{ x: -4, y: 0.5 }],
  curve: [
    [
      { x: 0, y: 3 },
      { x: 2, y: 1 },
    ],
  ],
  reference: ['railgun'],
};

/** Values that fit some fields, by chance. */
export function valuesFor(fields, rng) {
  const below = (count) => Math.floor(nextRandom(rng) * count);
  const one = ({ type, fields: inside }) =>
    type === 'group' ? valuesFor(inside, rng) : SOME[type][below(SOME[type].length)];
  return Object.fromEntries(
    fields.map((field) => [
      field.key,
      field.isList ? Array.from({ length: below(3) }, () => one(field)) : one(field),
    ]),
  );
}

/** By path, without `.json`. */
export const TOWN = {
  setpiece: { id: 'town' },
  'kinds/shops': SHOPS,
  'kinds/weapons': { name: 'Weapons', fields: [{ key: 'damage', type: 'number', max: 500, default: 10 }] },
  'shops/smith': { name: 'Smith', stock: [{ item: 'railgun', price: 300 }] },
  'weapons/railgun': { name: 'Railgun', damage: 80 },
};

export const filesOf = (values) =>
  new Map(
    Object.entries<object>(values).map(([name, value]) => [
      `${name}.json`,
      bytesOf(JSON.stringify({ formatVersion: 2, ...value })),
    ]),
  );

export const shopFiles = (more = {}) => filesOf({ ...TOWN, ...more });

export const shopProject = (more = {}) => readProject(builtInKinds, shopFiles(more));
