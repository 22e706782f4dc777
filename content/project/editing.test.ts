// The checks remember what they found. After an edit they must say what they would say of a project that was just opened.

import { expect, test } from 'vitest';
import { starterPack } from '../../tests/packs.ts';
import { parsePath, withValueAt } from '../data/path.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { findProblems } from './checks.ts';
import { projectOfPack } from './kept-files.ts';

const starter = projectOfPack(builtInKinds, starterPack());
const linesOf = (project) =>
  findProblems(project).map(({ item, path, message }) => `${item} ${path}: ${message}`);
const first = (kind) => Object.keys(starter.items[kind])[0];

test.each([
  ['another kind', `items.ships.${first('ships')}.altitude`, 790, 'patterns/spiral'],
  ['the field', 'manifest.field.height', 64, 'ships/'],
  ['an item that is gone', 'items.patterns.spiral', undefined, 'refers to patterns/spiral'],
  ['a dungeon', 'items.dungeons.descent.zones[0].tags', ['nowhere'], 'no dungeon can use this room'],
  ['its own item', 'items.rooms.crossroads.doors', [], 'rooms/crossroads doors'],
  [
    'a table inside itself',
    `items.tables.${first('tables')}.entries[0].item`,
    `tables/${first('tables')}`,
    'tables/',
  ],
])(
  'a problem that comes of %s is found after the edit, and goes with its undo',
  (_, path, value, expected) => {
    const before = linesOf(starter);
    const edited = withValueAt(starter, parsePath(path), value);
    const found = linesOf(edited);
    expect(found.filter((line) => !before.includes(line)).join('\n')).toContain(expected);
    expect(linesOf({ ...starter })).toEqual(before);
    expect(found).toEqual(linesOf(structuredClone(edited)));
  },
);

test('an item is judged under its new id after a rename', () => {
  const empty = { ...starter.items.rounds[first('rounds')], waves: [] };
  const itemsAtFault = (id) =>
    findProblems(withValueAt(starter, ['items', 'rounds', id], empty))
      .filter(({ check }) => check === 'empty')
      .map(({ item }) => item);
  expect([itemsAtFault('one'), itemsAtFault('two')]).toEqual([['rounds/one'], ['rounds/two']]);
});
