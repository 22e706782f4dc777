// The checks remember what they found. After an edit they must say what they would say of a project that was just opened.

import { expect, test } from 'vitest';
import { pathOf, projectWith, walledRoom } from '../../tests/packs.ts';
import { parsePath, withValueAt } from '../data/path.ts';
import { checkAll, findProblems } from './checks.ts';

const across = pathOf([
  [-50, 300],
  [650, 300],
]);
const small = projectWith({
  ships: { s: {} },
  patterns: { p: { lanes: [{ path: across }] } },
  rounds: { r: { ship: 's', waves: [{ pattern: 'p' }] } },
  loot: { gold: {} },
  tables: { t: { entries: [{ item: 'loot/gold' }] } },
  rooms: { hall: walledRoom(9, 9, undefined, { tags: ['cave'] }) },
  dungeons: { d: { zones: [{ rooms: 2, chests: 0, tags: ['cave'] }] } },
});
const linesOf = (project) =>
  findProblems(project).map(({ item, path, message }) => `${item} ${path}: ${message}`);

test.each([
  ['another kind', 'items.ships.s.altitude', 790, 'patterns/p'],
  ['the field', 'manifest.field.height', 64, 'ships/s'],
  ['an item that is gone', 'items.patterns.p', undefined, 'refers to patterns/p'],
  ['a dungeon', 'items.dungeons.d.zones[0].tags', ['nowhere'], 'no dungeon can use this room'],
  ['its own item', 'items.rooms.hall.doors', [], 'rooms/hall doors'],
  ['a table inside itself', 'items.tables.t.entries[0].item', 'tables/t', 'tables/t'],
])(
  'a problem that comes of %s is found after the edit, and goes with its undo',
  (_, path, value, expected) => {
    const before = linesOf(small);
    const edited = withValueAt(small, parsePath(path), value);
    const found = linesOf(edited);
    expect(found.filter((line) => !before.includes(line)).join('\n')).toContain(expected);
    expect(linesOf({ ...small })).toEqual(before);
    const { manifest, items } = edited;
    expect(found).toEqual(linesOf({ ...edited, ...structuredClone({ manifest, items }) }));
  },
);

test('an item is judged under its new id after a rename', () => {
  const empty = { ...small.items.rounds.r, waves: [] };
  const itemsAtFault = (id) =>
    findProblems(withValueAt(small, ['items', 'rounds', id], empty))
      .filter(({ check }) => check === 'empty')
      .map(({ item }) => item);
  expect([itemsAtFault('one'), itemsAtFault('two')]).toEqual([['rounds/one'], ['rounds/two']]);
});

test('a check that throws is a problem of its own item, and the others are still checked', () => {
  const project = projectWith({ boards: { bad: { muted: ['no-pickups'] }, good: {} } });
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

test('checks that get a moment at a time come to an end, even if two items are one object', () => {
  const project = projectWith({ boards: { a: {}, b: {}, c: {} } });
  const twinned = withValueAt(project, ['items', 'boards', 'b'], project.items.boards.a);
  function turn() {
    const time = { isUp: false, spend: () => (time.isUp = true) };
    return checkAll(twinned, time, () => []).map(({ item }) => item);
  }
  expect(Array.from({ length: 50 }, turn).at(-1)).toEqual(['boards/a', 'boards/b', 'boards/c']);
});
