import { expect, test } from 'vitest';
import { projectWith } from '../../tests/packs.ts';
import { applyChanges, changesFor } from './change.ts';
import { deleteItems, duplicateItems, usesOf } from './many-items.ts';

const project = projectWith({
  loot: { gold: {}, gem: {}, key: {} },
  tables: { chest: { entries: ['gold', 'key', 'gem'].map((id) => ({ item: `loot/${id}`, weight: 1 })) } },
});
const after = (edits) => applyChanges(project, changesFor(project, edits)).items;

test('deleting several items takes all their uses out of one user', () => {
  const { loot, tables } = after(deleteItems(project, ['loot/gold', 'loot/gem'], 'remove'));
  expect(Object.keys(loot)).toEqual(['key']);
  expect(tables.chest.entries.flatMap(({ item }) => item ?? [])).toEqual(['loot/key']);
});

test('a use by an item that goes too is not asked about, and does not bring it back', () => {
  const both = ['tables/chest', 'loot/gold'];
  expect(usesOf(project, both)).toEqual([]);
  expect(after(deleteItems(project, both, 'remove')).tables).toEqual({});
});

test('each duplicate gets an id of its own', () => {
  const { edits, addresses } = duplicateItems(project, ['loot/gold', 'loot/gem']);
  expect(new Set([...addresses, 'loot/gold', 'loot/gem']).size).toBe(4);
  expect(Object.keys(after(edits).loot)).toHaveLength(5);
});
