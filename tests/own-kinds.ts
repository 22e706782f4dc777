// A small project with two kinds of its own, as files written by hand.

import { builtInKinds } from '../content/kinds/kinds.ts';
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
