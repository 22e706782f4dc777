import { expect, test } from 'vitest';
import { rawPack } from '../../tests/packs.ts';
import { openPack } from '../pack/load.ts';
import { findProblems } from './lint.ts';

test('a check that throws is a problem of its own item, and the others are still checked', () => {
  const project = openPack(rawPack({ boards: { bad: { muted: ['no-pickups'] }, good: {} } }));
  Object.defineProperty(project.items.boards.bad, 'length', {
    enumerable: false,
    get() {
      throw new RangeError('too deep');
    },
  });
  expect(findProblems(project).map(({ item, message }) => [item, message])).toEqual([
    ['boards/bad', 'could not be checked: too deep'],
    ['boards/good', 'has no rule, so there is nothing to eat'],
  ]);
});
