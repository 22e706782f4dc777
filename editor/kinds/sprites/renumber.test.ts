import { expect, test } from 'vitest';
import { projectWith } from '../../../tests/packs.ts';
import { withFramesInOrder } from './renumber.ts';

const { items } = projectWith({
  formatVersion: 2,
  sprites: {
    s: {
      frames: ['.', '..', '...'].map((row) => ({ rows: [row] })),
      animations: [{ firstFrame: 2, lastFrame: 3 }],
    },
    other: {},
  },
  rooms: {
    a: {
      rows: ['...'],
      decor: [
        { sprite: 's', rows: ['0 1 2:3'] },
        { sprite: 'other', rows: ['0'], pictures: [{ sprite: 's', frame: 2 }] },
      ],
    },
    untouched: { rows: ['.'], decor: [{ sprite: 'other', rows: ['0'] }] },
  },
  tiles: { t: { sprite: 's', variants: [{ frame: 0 }, { frame: 2 }] } },
  tilesets: {
    t: {
      sprite: 's',
      layout: 'single',
      groups: [{ rules: [{ variants: [{ rows: ['0'] }, { rows: ['1 2'] }] }] }],
    },
  },
});

test('when a frame goes, all that showed the others still does', () => {
  const edits = withFramesInOrder(items, 's', [1, 2]);
  expect(Object.keys(edits).sort()).toEqual(['rooms/a', 'sprites/s', 'tiles/t', 'tilesets/t']);
  expect(edits).toMatchObject({
    'sprites/s': {
      frames: [{ rows: ['..'] }, { rows: ['...'] }],
      animations: [{ firstFrame: 1, lastFrame: 2 }],
    },
    'rooms/a': { decor: [{ rows: ['. 0 1:3'] }, { rows: ['0'], pictures: [{ frame: 1 }] }] },
    'tiles/t': { variants: [{ frame: 1 }] },
    'tilesets/t': { cases: [], groups: [{ rules: [{ variants: [{ rows: ['0 1'] }] }] }] },
  });
});

test('and when frames move or are copied', () => {
  const rowsAfter = (order) => withFramesInOrder(items, 's', order)['rooms/a'].decor[0].rows;
  expect([rowsAfter([1, 0, 2]), rowsAfter([0, 0, 1, 2])]).toEqual([['1 0 2:3'], ['0 2 3:3']]);
});
