import { expect, test } from 'vitest';
import { rawPack, walledRoom } from '../../tests/packs.ts';
import { checkDungeon } from '../kinds/dungeons/checks.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { findProblems } from './checks.ts';
import { projectOfPack } from './kept-files.ts';

test('a check that throws is a problem of its own item, and the others are still checked', () => {
  const project = projectOfPack(
    builtInKinds,
    rawPack({ boards: { bad: { muted: ['no-pickups'] }, good: {} } }),
  );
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

test('a large room past the cells that are walked says so, and so does a dungeon of it', () => {
  const filler = { rows: Array.from({ length: 256 }, () => '#'.repeat(256)) };
  const rooms = Object.fromEntries(Array.from({ length: 16 }, (_, at) => [`a${at}`, filler]));
  const { items, manifest } = projectOfPack(
    builtInKinds,
    rawPack({
      rooms: { ...rooms, large: walledRoom(65, 65, undefined, { tags: ['t'] }), small: walledRoom(9, 9) },
      dungeons: { d: { zones: [{ rooms: 2, chests: 0, tags: ['t'] }] } },
    }),
  );
  const content = { ...manifest, ...items };
  const isUnwalked = (warnings) => warnings.some(({ check }) => check === 'not-walked');
  expect(isUnwalked(warningsAbout(content, 'rooms/large'))).toBe(true);
  expect(isUnwalked(warningsAbout(content, 'rooms/small'))).toBe(false);
  expect(isUnwalked(checkDungeon(content, 'd'))).toBe(true);
});
